#pragma once

#include "core/solve/solver.h"

namespace ninegrid {

/// The solver for every layout but the classic one. It stops at `enough` solutions, or gives up after a fixed
/// amount of work, so that the same grid gets the same answer on every machine.
Solutions layoutSearch(const Grid& grid, std::optional<Candidate> banned, SolutionCount enough);

} // namespace ninegrid
