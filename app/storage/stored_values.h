#pragma once

#include "core/logic/technique.h"
#include "core/play/solo_game.h"
#include "net/codec/race_json.h"

#include <chrono>

/// The values that several stored formats hold, beyond those that the network has too. Every reader may throw
/// wire::Malformed.
namespace ninegrid::stored {

using wire::Json;

/// With its layout. Unlike one from the network, it is not searched for a clash.
Grid readGrid(const Json& json);
/// The keys "givens" and "setting".
Grid readGivens(const Json& content);
void putGivens(QJsonObject& content, const Grid& givens);
/// The grid with the setting that this JSON holds.
Grid withStoredSetting(const Grid& grid, const Json& json);
/// Any, Extreme too.
Level readLevel(const Json& json);

std::chrono::year_month_day readDate(const Json& json);
std::optional<std::chrono::year_month_day> readOptionalDate(const Json& json);
QJsonValue toJson(std::chrono::year_month_day date);

/// Of a puzzle. Empty if it is absent, and cut to longestPuzzleName.
std::string readName(const Json& json);

Tally readTally(const Json& json);
QJsonValue toJson(const Tally& tally);

Timeline readTimeline(const Json& json);
QJsonValue toJson(const Timeline& timeline);

/// Their ids, with spaces between them. One that only a later release knows is passed over.
std::vector<Technique> readTechniques(const Json& json);
QJsonValue toJson(const std::vector<Technique>& techniques);

/// The keys "moves" and "position": notes, colours and what can be undone.
History readHistory(const Json& content, const Grid& givens);
void putHistory(QJsonObject& content, const std::vector<Move>& moves, std::size_t position);
/// Whether the key "moves" holds more than are read.
bool hasTooManyMoves(const QJsonObject& content);

} // namespace ninegrid::stored
