#pragma once

#include "core/logic/candidates.h"

#include <bitset>

namespace ninegrid {

/// Up to nine blank cells whose digits must add up to a total.
struct OpenSum {
    CellSet cells;
    int total = 0;
    /// The candidates of each cell, in row order.
    std::array<DigitSet, 9> options{};
};

/// What is left of a sum over these cells, of which at most nine may be blank.
OpenSum openSum(const Candidates& candidates, CellSet cells, int total);

/// The ways to make a sum in which peers differ.
struct Fillings {
    /// For each cell, the options that some way uses.
    std::array<DigitSet, 9> usable{};
    /// The digits that every way uses.
    DigitSet always = DigitSet::all();
    /// By DigitSet::bits(), the digits of each way.
    std::bitset<512> digitSets;
    /// A measure of the time that the search took.
    int effort = 0;

    /// The members of digitSets, those with the lowest digits first.
    std::vector<DigitSet> combinations() const;
};

/// Only the ways that use all of `required`. Requires a cell.
Fillings fillingsOf(const OpenSum& sum, const Layout& layout, DigitSet required = {});
/// Only the ways that have the digit in one of the places.
Fillings fillingsWith(OpenSum sum, const Layout& layout, Digit digit, CellSet places);

/// For each of the cells, in row order, these digits.
CandidateSet candidatesAt(CellSet cells, const std::array<DigitSet, 9>& digits);
/// The options that no way uses.
CandidateSet unusable(const OpenSum& sum, const Fillings& fillings);

} // namespace ninegrid
