#pragma once

#include "app/formats/read/found_grid.h"

namespace ninegrid {

/// What follows "load=" in a link of f-puzzles, or "fpuzzles" in one of SudokuPad. The rules that the game
/// lacks become drawings.
GridReading gridOfFPuzzlesCode(QStringView code);
/// The JSON that such a code unpacks to.
GridReading gridOfFPuzzlesData(const QByteArray& json);

} // namespace ninegrid
