#pragma once

#include "core/logic/candidates.h"
#include "core/logic/level.h"

namespace ninegrid {

/// Goes as far as the techniques of a served level can, far quicker than a solution path. Up to Hard, a
/// position that it fills has exactly one solution or none.
void advanceAt(Level level, Candidates& candidates);

} // namespace ninegrid
