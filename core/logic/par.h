#pragma once

#include "core/grid/grid.h"
#include "core/logic/level.h"

#include <array>
#include <chrono>

namespace ninegrid {

/// The work that a puzzle is for somebody who writes whatever single they come upon. The first two are means
/// over several random orders.
struct Effort {
    /// The sum, over all placements, of the blank cells divided by the cells with a single on offer.
    double search = 0;
    /// Placements at which no box had a single, so that the player had to look along lines or at cells.
    double beyondBoxes = 0;
    /// Steps that place no digit.
    int eliminations = 0;

    /// What the logarithm of par is a weighted sum of.
    using Terms = std::array<double, 4>;
    Terms terms() const;
};

/// The same givens always give the same effort. These require a puzzle.
Effort effortFor(const Grid& givens);
/// How long a typical player needs. docs/techniques.md explains the model.
std::chrono::seconds parTime(const Grid& givens);
/// The par that players are shown. The model is fitted to classic puzzles, so no other has one.
inline std::optional<std::chrono::seconds> shownPar(const Grid& givens)
{
    return givens.layout().isClassic() ? std::optional(parTime(givens)) : std::nullopt;
}
/// The median par of the puzzles that are dealt at this served level.
std::chrono::seconds typicalPar(Level level);

} // namespace ninegrid
