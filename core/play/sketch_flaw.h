#pragma once

#include "core/play/sketch.h"

#include <functional>

namespace ninegrid {

/// Something wrong with a sketch, or missing from it, that shows without solving.
struct SketchFlaw {
    /// In the order in which they are looked for: first the mistakes, then what is only unfinished.
    enum class Kind {
        RegionTooLarge,
        RegionInPieces,
        ImpossibleSum, ///< `number` is the cage's sum.
        WrongTotal,    ///< The cages cover the grid, and their sums make `number`.
        RegionTooSmall,
        RegionsMissing, ///< `cells` have none.
        SumMissing,
        CagesMissing ///< `cells` have none, and the sums so far make `number`.
    };
    Kind kind = Kind::CagesMissing;
    CellSet cells;
    int number = 0;

    bool isMistake() const { return kind <= Kind::WrongTotal; }
    bool operator==(const SketchFlaw&) const = default;
};

/// A sketch that makes no grid has one. A missing sum or cage need not keep it from being a puzzle.
std::optional<SketchFlaw> firstFlawIn(const Sketch& sketch);

/// Where the sums have the wrong total: the cages that would leave a solution if their sum alone were put
/// right. It solves once for each cage, and gives up with nothing if that is too hard or `goOn` says no.
std::vector<Clue> suspectCagesIn(const Sketch& sketch, const std::function<bool()>& goOn);

} // namespace ninegrid
