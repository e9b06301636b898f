#pragma once

#include "core/race/record.h"
#include "core/race/table_state.h"
#include "net/codec/json.h"

#include <limits>

/// The values that messages, records and tickets have in common. Every reader may throw Malformed.
namespace ninegrid::wire {

/// The most that a counter or id may be, with room to count on without overflow.
inline constexpr int largestCount = std::numeric_limits<int>::max() / 2;

inline constexpr Ids<BotStrength, 4> strengthIds{{"beginner", "casual", "skilled", "master"}};
inline constexpr Ids<RaceOutcome, 2> outcomeIds{{"completed", "abandoned"}};
inline constexpr Ids<SeatStatus, 5> statusIds{
    {"unfinished", "finished", "resigned", "timed-out", "disqualified"}};

QJsonValue toJson(SeatId seat);
QJsonArray toJson(CellSet cells);
QJsonValue toJson(Level level);
QJsonValue toJson(Variant variant);
/// With its layout, as puzzleText() has it.
QJsonValue toJson(const Grid& grid);
QJsonObject toJson(const SeatProfile& profile);
QJsonValue toJson(RaceSeed seed);
QJsonObject toJson(const RaceRules& rules);
QJsonObject toJson(const RaceBoard& board);
/// A word and its arguments, such as ["write", 40, 7].
QJsonArray toJson(const Command& command);
QJsonObject toJson(const RaceRecord& record);
/// As the field "variant", which the classic game goes without.
void putVariant(QJsonObject& object, Variant variant);

SeatId readSeat(const Json& json);
Cell readCell(const Json& json);
/// One of the served levels.
Level readLevel(const Json& json);
/// One of the variant's levels.
Level readLevel(const Json& json, Variant variant);
/// Classic if the field is missing.
Variant readVariant(const Json& json);
/// It has a sound layout and no clash.
Grid readGrid(const Json& json);
/// It comes back cleaned, as does a profile's.
QString readName(const Json& json);
SeatProfile readProfile(const Json& json);
RaceSeed readSeed(const Json& json);
/// Empty if the field is missing.
std::optional<int> readColour(const Json& json);
/// One of Cup::lengths; 0 if the field is missing.
int readCupRaces(const Json& json);
RaceRules readRules(const Json& json);
/// The grid holds the givens and has no clash.
RaceBoard readBoard(const Json& json);
Command readCommand(const Json& json);
/// Every move lies in the grid. A variant's grid meets its level, so it is quick to solve.
RaceRecord readRecord(const Json& json);

} // namespace ninegrid::wire
