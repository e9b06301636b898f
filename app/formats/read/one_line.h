#pragma once

#include "app/formats/read/found_grid.h"

namespace ninegrid {

/// Reads what puzzleText() writes, from text that is meant as that. Punctuation may follow it.
GridReading gridOfVariantText(QStringView text);
/// The same for a word that begins as such a text does. Nothing for any other word.
std::optional<GridReading> gridOfBareVariantText(QStringView word);

/// Reads a word that is meant to be 81 cells. Punctuation that cannot be its blanks may cling to it.
GridReading gridOfWord(QStringView word);

/// Adds the grids that a line of plain text holds whole: as a character for each cell, links, codes or game
/// ids.
void findWholeGrids(QStringView line, int number, FoundGrids& found);

} // namespace ninegrid
