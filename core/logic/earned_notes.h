#pragma once

#include "core/logic/candidates.h"

namespace ninegrid {

/// The blank cells whose notes are earned: techniques up to Hard, without placing a digit, rule out every
/// candidate that they leave out. Other partial notes may only be reminders.
CellSet cellsWithEarnedNotes(const Grid& grid, const CellNotes& notes);

/// What the player has shown that they know: all their notes if those are full, and else the earned ones.
Candidates knownFrom(const Grid& grid, const CellNotes& notes);

} // namespace ninegrid
