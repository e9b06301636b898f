#pragma once

#include "core/race/league.h"

/// The sums behind "Even it out". They read names, ratings and results, and never whether a seat is a bot.
namespace ninegrid {

/// Each racer's pace at this size of grid, with the race taken into account. Empty for those of whom it
/// says nothing.
std::vector<std::optional<Pace>> pacesAfter(const RaceRecord& record, const League& league);

/// One for each player, such that all should finish together. The quickest gets none.
std::vector<int> evenHeadStarts(const std::vector<SeatProfile>& players, Level level, Variant variant,
                                const League& league);

} // namespace ninegrid
