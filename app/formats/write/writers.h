#pragma once

#include "app/formats/saved_grid.h"
#include "core/logic/level.h"

#include <QByteArray>
#include <QString>

#include <span>

namespace ninegrid {

// Of these, only our own links hold a variant. The other forms require a classic grid.

/// A character for each cell, with '.' for a blank. For a variant that is its digits without its rules.
QString puzzleLine(const Grid& grid);
/// Nine framed rows for a forum or a mail, each with its line end.
QString forumGrid(const Grid& grid);
/// The position as forums show it, each row with its line end. An entry has 'u' before it, as in SudoCue, and
/// notes have 'n' wherever they could be taken for digits.
QString pencilMarkGrid(const Sheet& sheet);
/// ninegrid://puzzle#d=hard&p=... A variant stands under the key v instead, and the setting follows under t.
/// A puzzle that is played as drawn has no d.
QString puzzleLink(const Grid& givens, Level level);
/// The same without a level, which readers work out anyway.
QString puzzleLink(const Grid& givens);
/// Opens the puzzle in a browser, for someone who has no Ninegrid.
QString sudokuExchangeLink(const Grid& givens);

/// A link a line.
QByteArray linksFile(std::span<const SavedGrid> grids);
/// SudoCue's nine rows, or SadMan's sections when there are entries or notes to keep.
QByteArray sdkFile(const SavedGrid& grid);
/// The givens, a line each, with 0 for a blank.
QByteArray sdmFile(std::span<const SavedGrid> grids);
/// OpenSudoku 2 with one folder of this name. Keeps entries, notes and time.
QByteArray openSudokuFile(std::span<const SavedGrid> grids, const QString& folder);

} // namespace ninegrid
