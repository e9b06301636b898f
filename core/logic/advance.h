#pragma once

#include "core/logic/candidates.h"
#include "core/logic/technique.h"

namespace ninegrid {

/// Makes every deduction of the first of the techniques that has any, and returns that technique. They are
/// true if the position leads to its puzzle's only solution.
std::optional<Technique> applyFirstOf(std::span<const Technique> techniques, Candidates& position);

/// Goes as far as the techniques of a served level can, far quicker than a solution path. Up to Hard, a
/// position that it fills has exactly one solution or none.
void advanceAt(Level level, Candidates& candidates);

} // namespace ninegrid
