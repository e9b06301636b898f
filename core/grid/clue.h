#pragma once

#include "core/grid/constraint.h"
#include "core/grid/rule.h"

#include <span>

namespace ninegrid {

/// One thing that a puzzle asks beyond its houses, as the player sees it: a cage, a thermometer, a dot.
struct Clue {
    Rule rule;
    /// The rule's form says what these stand for.
    std::vector<Cell> cells;
    int number = 0;

    static Clue cage(CellSet cells, int sum);

    CellSet cellSet() const { return CellSet::of(cells); }
    bool isCage() const { return rule == Rule("cage"); }
    /// Whether its number and the count and places of its cells suit its rule, on a grid of this size.
    bool isWellFormed(int size) const;

    auto operator<=>(const Clue&) const = default;
};

/// What the clues ask of a grid of this size, in their order. Requires well-formed clues.
std::vector<Constraint> constraintsOf(std::span<const Clue> clues, int size);

} // namespace ninegrid
