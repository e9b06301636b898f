#pragma once

#include "app/formats/read/found_grid.h"

namespace ninegrid {

/// What follows "scl" or "ctc": SudokuPad's own form, whose only rules are regions and cages.
GridReading gridOfSclCode(QStringView code);
/// The text that such a code unpacks to, which is JSON or SudokuPad's shorthand for that.
GridReading gridOfSclData(QStringView data);

} // namespace ninegrid
