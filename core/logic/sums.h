#pragma once

#include "core/grid/layout.h"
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

/// What the rule of 45 says of an area of whole houses: one, some lines side by side, or two boxes that
/// touch.
struct AreaSum {
    enum class Side {
        Innies, ///< The area's cells less the sums that lie wholly in it. An arrow's circle stands in for the
                ///< arrow.
        Outies  ///< The cells beyond the area of the sums that cover it.
    };
    /// A bit for each House::index().
    std::uint64_t houseIndices = 0;
    CellSet area;
    Side side = Side::Innies;
    CellSet cells;
    /// What `cells` add up to.
    int total = 0;

    int houseCount() const { return std::popcount(houseIndices); }
    std::vector<House> houses(const Layout& layout) const;
    /// Whether a player who knows only the plain rule of 45 can use it, once one cell is left.
    bool isPlain() const { return houseCount() <= 2; }
    /// How many of the cells may be blank for a player to work out their sum.
    int mostBlanks() const { return side == Side::Innies && houseCount() == 1 ? 5 : 3; }
};

/// Those of at most nine cells, the smallest areas first. They follow from the clues alone, and not from the
/// digits written, so no step can spoil one and any order of steps ends in the same position.
std::vector<AreaSum> areaSumsOf(const Layout& layout);

} // namespace ninegrid
