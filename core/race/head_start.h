#pragma once

#include "core/generate/race_seed.h"
#include "core/grid/grid.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"

namespace ninegrid {

/// The blanks of a level's race grids. Some have a few more. Requires a served level.
int fewestBlanks(Level level, Variant variant);
/// The largest head start that leaves a fifth of the blanks on every grid of the level.
int mostHeadStart(Level level, Variant variant);
/// The same for one grid.
int mostHeadStart(const Grid& givens);

/// The givens and the first so many of their blanks, in an order that follows from the seed, filled with
/// the solution. A fifth of the blanks always remain. Records rely on the order, so it may never change.
Grid withHeadStart(const Grid& givens, RaceSeed seed, int squares);

/// One with the variant's kind of rules, for what a lobby must know before there is a grid.
inline Layout sampleLayoutOf(Variant variant)
{
    const Layout plain = plainLayoutOf(variant);
    LayoutPlan plan = plain.plan();
    plan.clues = sampleCluesOf(variant);
    if (variant == Variant::Jigsaw)
        for (const House& row : plain.rows())
            plan.regions.push_back(row.cells());
    return *Layout::from(std::move(plan));
}

} // namespace ninegrid
