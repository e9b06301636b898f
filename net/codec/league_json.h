#pragma once

#include "core/race/league.h"
#include "net/codec/json.h"

/// A league, as its file and a journal's heading have it.
namespace ninegrid::wire {

QJsonArray toJson(const League& league);
/// Nobody if the field is missing. It may throw Malformed.
League readLeague(const Json& json);

} // namespace ninegrid::wire
