#pragma once

#include "core/grid/grid.h"

#include <vector>

namespace ninegrid {

/// The sets of digits that can still make the cage, its written ones included, the lowest first. They follow
/// from the digits on the grid alone, right or wrong.
std::vector<DigitSet> combinationsOf(const House& cage, const Grid& digits);

/// The digits that a blank cell's cage can use, going by its sum and the digits in it alone. All of them for
/// a cell in no cage.
DigitSet digitsForSum(const Grid& digits, Cell cell);

/// What the cells add up to, if written digits and the sums of cages tell: with any blank of a cage, all its
/// blanks must be among them.
std::optional<int> knownSumOf(CellSet cells, const Grid& digits);

} // namespace ninegrid
