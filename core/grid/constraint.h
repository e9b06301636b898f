#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/digit_set.h"

#include <variant>
#include <vector>

namespace ninegrid {

class Grid;

/// For each cell, the digits that it holds or may hold.
using Options = std::array<DigitSet, cellCount>;

namespace constraint {

/// The one cell holds one of these.
struct Allowed {
    DigitSet digits;
};

/// For each digit of one cell, those that it allows in another.
using Relation = std::array<DigitSet, 9>;

/// In a Layout, it allows no equal digits in two peers.
struct Pair {
    Cell first;
    Cell second;
    Relation partners;

    /// What these digits in one of the two cells allow in the other.
    DigitSet allowedBy(Cell cell, DigitSet digits) const;
    Cell otherThan(Cell cell) const { return cell == first ? second : first; }
};

/// Each digit times its weight adds up to the total. An arrow's circle has a negative weight.
struct Sum {
    struct Term {
        Cell cell;
        int weight = 1;
    };
    std::vector<Term> terms;
    int total = 0;
};

// The rest are conditions on the set of cells.

struct Different {};

struct Rising {
    std::vector<Cell> path;
};

/// The digits are consecutive, in any order.
struct Run {};

/// The other digits lie strictly between those of the ends.
struct Between {
    Cell oneEnd;
    Cell otherEnd;
};

/// Each digit stands in the cells at least so many times.
struct Holding {
    std::array<int, 9> counts{};
};

} // namespace constraint

/// What a clue asks of some cells, in a form that the solver and the hints work with, whatever its rule.
struct Constraint {
    using Form = std::variant<constraint::Allowed, constraint::Pair, constraint::Sum, constraint::Different,
                              constraint::Rising, constraint::Run, constraint::Between, constraint::Holding>;

    /// Its clue's place in Layout::clues().
    std::size_t clue = 0;
    CellSet cells;
    Form form;

    /// The cells to blame, if the digits that are written break it, and else none. It looks no further ahead
    /// than a player would call a clash, and leaves repeated digits to peers.
    CellSet violatedBy(const Grid& grid) const;
    /// Takes from its cells some options that cannot satisfy it, and returns whether all have one left. If
    /// each had one option, and peers differ, that tells whether it is satisfied.
    bool prune(Options& options) const;
    /// Whether prune() leaves only options that some filling uses, in which peers differ.
    bool prunesFully() const;
    /// The other cells that it keeps from having the same digit as this one of its own.
    CellSet peersOf(Cell cell) const;
    /// Whether that is all that it asks, on a grid with these digits.
    bool onlyMakesPeers(DigitSet digits) const;
};

} // namespace ninegrid
