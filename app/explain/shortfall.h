#pragma once

#include "core/logic/fillings.h"

#include <QString>

namespace ninegrid {

/// The digits of a sum make too much, or too little, however they are chosen.
struct Shortfall {
    bool over = false;
    /// The way that comes nearest, and the total that it misses.
    QString nearest;
    int limit = 0;
};

std::optional<Shortfall> shortfallOf(const constraint::Sum& sum, const Layout& layout,
                                     const Options& options);

} // namespace ninegrid
