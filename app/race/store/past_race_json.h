#pragma once

#include "app/race/store/race_history.h"

namespace ninegrid {

/// The list under the key "races" of the history's file. Nothing if any of it is damaged.
std::optional<std::vector<PastRace>> readPastRaces(const QJsonObject& content);
/// One entry of that list.
QJsonObject pastRaceJson(const PastRace& race);

} // namespace ninegrid
