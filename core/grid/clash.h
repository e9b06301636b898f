#pragma once

#include "core/grid/digit_set.h"
#include "core/grid/grid.h"
#include "core/grid/house.h"

namespace ninegrid {

/// A digit that stands more than once in a house or cage.
struct Clash {
    House house;
    Digit digit;
    bool operator==(const Clash&) const = default;
};

/// The other cells that the digit would clash with if it were written in this cell. A digit that would break
/// a clue clashes with the cells that Constraint::violatedBy() blames, this one included.
CellSet clashesWith(const Grid& grid, Cell cell, Digit digit);
/// Every filled cell that is part of a clash.
CellSet clashingCells(const Grid& grid);
/// The first repeated digit, looking at the layout's houses in their order, then at its cages.
std::optional<Clash> firstClash(const Grid& grid);
/// The digits that no peer of the cell holds. Working out sums is left to the player.
DigitSet fittingDigits(const Grid& grid, Cell cell);

} // namespace ninegrid
