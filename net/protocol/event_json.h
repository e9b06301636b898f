#pragma once

#include "core/race/event.h"
#include "net/codec/json.h"

namespace ninegrid::wire {

inline constexpr Ids<LobbyChange::Kind, 7> changeIds{
    {"joined", "left", "renamed", "head-start", "helping-hand", "next-race", "host-away"}};

inline constexpr Ids<RacePhase, 3> phaseIds{{"lobby", "countdown", "racing"}};

QJsonObject eventJson(const Event& event);
/// Empty for a kind of event that this release does not know. Throws Malformed.
std::optional<Event> readEvent(const Json& json);

} // namespace ninegrid::wire
