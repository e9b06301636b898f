#pragma once

#include "core/grid/candidate.h"
#include "core/grid/grid.h"

namespace ninegrid {

enum class SolutionCount { None, Unique, Multiple };

struct Solutions {
    SolutionCount count = SolutionCount::None;
    /// A solution, unless there is none. Which of several is not promised.
    Grid first;
    /// The count is Multiple only for want of proof, and `first` is no solution. Never for a classic grid.
    bool gaveUp = false;

    void add(const Grid& solution);
};

/// Takes any grid, however empty or contradictory, and stops at the second solution.
Solutions solve(const Grid& grid);

/// Whether the grid has a solution with some other digit in that cell.
bool solvableWithout(const Grid& grid, Candidate candidate);

} // namespace ninegrid
