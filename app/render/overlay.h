#pragma once

#include "core/grid/candidate.h"
#include "core/grid/digit_set.h"
#include "core/grid/house.h"

#include <array>
#include <optional>
#include <vector>

namespace ninegrid {

/// What a hint or a review draws over the board. Every part has a shape as well as a colour.
struct Overlay {
    struct Mark {
        enum class Role {
            Pattern,  ///< Ringed: part of the pattern, or assumed true in a chain.
            Contrast, ///< Boxed: a fin, the second set, or assumed false in a chain.
            Struck,   ///< Crossed out: ruled out.
            Placed    ///< On a filled disc: proved.
        };
        Candidate candidate;
        Role role = Role::Pattern;
        /// An earlier part of a chain, which steps back behind the present one.
        bool faint = false;
        bool operator==(const Mark&) const = default;
    };
    /// An arrow between two candidates: solid if strong, dashed if weak.
    struct Link {
        enum class Strength { Strong, Weak };
        Candidate from;
        Candidate to;
        Strength strength = Strength::Strong;
        bool faint = false;
        bool operator==(const Link&) const = default;
    };
    /// A line from a digit to a cell where it keeps that digit out, or a stroke of an X-Wing's X.
    struct Block {
        Cell from;
        Cell to;
        bool operator==(const Block&) const = default;
    };

    /// Tinted and outlined.
    std::vector<House> houses;
    /// Framed with a solid line. On a filled cell this points at its digit.
    CellSet pattern;
    /// Framed with a dashed line.
    CellSet contrast;
    /// Crossed, as a cell where the digit in question cannot go.
    CellSet excluded;
    /// Marked as Check marks a wrong digit, and ringed to stand out from those.
    CellSet wrong;
    /// Where a cell's set is not empty, it is shown in place of the player's notes.
    std::array<DigitSet, cellCount> candidates{};
    /// A marked candidate is shown whether or not it is among the candidates or notes.
    std::vector<Mark> marks;
    std::vector<Link> links;
    std::vector<Block> blocks;
    /// Whether the rows and columns are numbered, for words that name cells.
    bool numbered = false;
    /// The cell whose name is under the pointer.
    std::optional<Cell> pointedAt;

    bool operator==(const Overlay&) const = default;
};

} // namespace ninegrid
