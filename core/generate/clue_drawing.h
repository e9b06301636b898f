#pragma once

#include "core/base/rng.h"
#include "core/grid/grid.h"
#include "core/grid/variant.h"

namespace ninegrid {

/// Clues of Thermo, Arrow or Dots that are true of the full classic grid, as many as it has room for, and the
/// best last. A line bends at most twice and never sharply, and neither touches itself nor meets another.
std::vector<Clue> drawClues(Variant variant, const Grid& solution, Rng& rng);

} // namespace ninegrid
