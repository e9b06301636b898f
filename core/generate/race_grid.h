#pragma once

#include "core/generate/race_seed.h"
#include "core/grid/grid.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"

namespace ninegrid {

inline constexpr int bankSize = 600;

/// The givens of a grid of resources/bank. Requires one of servedLevels and an index below bankSize.
Grid bankGrid(Level level, int index);

/// The givens of a race: the bank grid that the seed chooses, in the disguise that it chooses. Guests and
/// race records rebuild the grid from the seed, so neither this function nor the bank may ever change.
Grid raceGrid(Level level, RaceSeed seed);
/// The same for any variant, which is generated from the seed. Requires one of its levels.
Grid raceGrid(Variant variant, Level level, RaceSeed seed);

} // namespace ninegrid
