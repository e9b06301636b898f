#pragma once

#include "core/grid/layout.h"

namespace ninegrid {

/// What the rule of 45 says of an area of whole houses: one, some lines side by side, or two boxes that
/// touch.
struct AreaSum {
    enum class Side {
        Innies, ///< The area's cells less the cages that lie wholly in it.
        Outies  ///< The cells beyond the area of the cages that cover it.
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

/// Those of at most nine cells, the smallest areas first. They follow from the cages alone, and not from the
/// digits written, so no step can spoil one and any order of steps ends in the same position.
std::vector<AreaSum> areaSumsOf(const Layout& layout);

} // namespace ninegrid
