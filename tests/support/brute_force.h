#pragma once

#include "core/grid/grid.h"

namespace ninegrid::test {

/// 0, 1 or 2, by plain backtracking. It shares no code with the solver or the logic, and works the houses out
/// anew from the layout's plan. Of the clues it knows cages, thermometers, arrows with one cell for a circle,
/// and plain white and black dots.
int countByBruteForce(const Grid& givens);

} // namespace ninegrid::test
