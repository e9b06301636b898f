#pragma once

#include "core/grid/variant.h"

namespace ninegrid {

/// One with the variant's kind of rules, for what a lobby must know before there is a grid.
inline Layout sampleLayoutOf(Variant variant)
{
    const Layout plain = plainLayoutOf(variant);
    LayoutPlan plan = plain.plan();
    if (variant == Variant::Killer)
        plan.cages.push_back({.cells = {Cell()}, .sum = 1});
    if (variant == Variant::Jigsaw)
        for (const House& row : plain.rows())
            plan.regions.push_back(row.cells());
    return *Layout::from(std::move(plan));
}

} // namespace ninegrid
