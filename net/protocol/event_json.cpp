#include "net/protocol/event_json.h"

#include "core/base/match.h"
#include "net/codec/race_json.h"

namespace ninegrid::wire {
namespace {

constexpr Ids<SeatPresence, 3> presenceIds{{"here", "away", "left"}};
constexpr Ids<MoveRefusal::Reason, 4> refusalIds{{"clash", "given", "too-many-moves", "outside"}};

CellSet readCells(const Json& json)
{
    CellSet cells;
    for (const Json& cell : json.list(0, cellCount))
        cells.insert(readCell(cell));
    return cells;
}

QJsonObject seatJson(const SeatState& seat)
{
    QJsonObject json = toJson(seat.profile);
    json["seat"] = toJson(seat.id);
    json["presence"] = presenceIds(seat.presence);
    json["ready"] = seat.ready;
    json["wins"] = seat.wins;
    json["status"] = statusIds(seat.status);
    json["filled"] = seat.filled;
    json["stoppedAt"] = toJson(seat.stoppedAt);
    if (seat.ping)
        json["ping"] = toJson(*seat.ping);
    putUnlessEmpty(json, "givens", seat.givens);
    putUnlessEmpty(json, "cells", seat.cells);
    putUnlessEmpty(json, "headStart", seat.headStart);
    putUnlessEmpty(json, "points", seat.points);
    if (seat.colour)
        json["colour"] = *seat.colour;
    putUnlessEmpty(json, "helpingHand", seat.helpingHand);
    return json;
}

SeatState readSeatState(const Json& json)
{
    const int cells = json["cells"].count(cellCount);
    return {.id = readSeat(json["seat"]),
            .profile = readProfile(json),
            .presence = json["presence"].id(presenceIds),
            .ready = json["ready"].boolean(),
            .wins = json["wins"].number(0, largestCount),
            .ping = json["ping"].optionalTime(),
            .status = json["status"].id(statusIds),
            .filled = json["filled"].number(0, cellCount),
            .stoppedAt = json["stoppedAt"].time(),
            .givens = json["givens"].count(cells),
            .cells = cells,
            .headStart = json["headStart"].count(cellCount),
            .points = json["points"].count(largestCount),
            .colour = readColour(json["colour"]),
            .helpingHand = json["helpingHand"].flag()};
}

QJsonArray watchersJson(const std::vector<Watcher>& watchers)
{
    QJsonArray list;
    for (const Watcher& watcher : watchers) {
        QJsonObject json = toJson(watcher.profile);
        json["seat"] = toJson(watcher.id);
        json["presence"] = presenceIds(watcher.presence);
        json["waiting"] = watcher.waiting;
        putUnlessEmpty(json, "leftBehind", watcher.leftBehind);
        if (watcher.claims)
            json["claims"] = toJson(*watcher.claims);
        list.append(json);
    }
    return list;
}

QJsonArray scoresJson(const std::vector<Score>& scores)
{
    QJsonArray list;
    for (const Score& score : scores) {
        QJsonArray places;
        for (const int place : score.places)
            places.append(place);
        QJsonObject json{{"name", QString::fromStdString(score.name)},
                         {"wins", score.wins},
                         {"points", score.points},
                         {"rank", score.rank},
                         {"colour", score.colour}};
        putUnlessEmpty(json, "places", places);
        list.append(json);
    }
    return list;
}

Score readScore(const Json& json)
{
    Score score{.name = readName(json["name"]).toStdString(),
                .wins = json["wins"].number(0, largestCount),
                .points = json["points"].number(0, largestCount),
                .rank = json["rank"].number(1, mostScoresListed),
                .colour = json["colour"].number(0, mostSeats - 1)};
    for (const Json& place : json["places"].optionalList(Cup::lengths.back()))
        score.places.push_back(place.number(Score::missed, mostSeats));
    return score;
}

std::optional<LobbyChange> readChange(const Json& json)
{
    if (!json.present())
        return std::nullopt;
    return LobbyChange{.kind = json["kind"].id(changeIds),
                       .name = json["name"].present() ? readName(json["name"]).toStdString() : std::string()};
}

QJsonObject tableJson(const TableState& table)
{
    QJsonArray seats;
    for (const SeatState& seat : table.seats)
        seats.append(seatJson(seat));
    QJsonObject json{{"event", "table"},
                     {"phase", phaseIds(table.phase)},
                     {"level", toJson(table.level)},
                     {"rules", toJson(table.rules)},
                     {"capacity", table.capacity},
                     {"race", table.race},
                     {"startsAt", toJson(table.startsAt)},
                     {"endsAt", toJson(table.endsAt)},
                     {"lastMinute", table.lastMinute},
                     {"hinted", table.hinted},
                     {"seats", seats}};
    putUnlessEmpty(json, "watchers", watchersJson(table.watchers));
    putUnlessEmpty(json, "scores", scoresJson(table.scores));
    putUnlessEmpty(json, "interrupted", table.interrupted);
    putUnlessEmpty(json, "evenedOut", table.evenedOut);
    putUnlessEmpty(json, "host", table.host ? toJson(*table.host) : QJsonValue());
    putUnlessEmpty(json, "hostName", QString::fromStdString(table.hostName));
    putVariant(json, table.variant);
    putUnlessEmpty(json, "cupRaces", table.cup.races);
    putUnlessEmpty(json, "cupRun", table.cup.run);
    putUnlessEmpty(json, "goesWithoutAt", toJson(table.goesWithoutAt));
    if (table.change) {
        QJsonObject change{{"kind", changeIds(table.change->kind)}};
        putUnlessEmpty(change, "name", QString::fromStdString(table.change->name));
        json["change"] = change;
    }
    return json;
}

TableState readTable(const Json& json)
{
    const Variant variant = readVariant(json["variant"]);
    const int cupRaces = readCupRaces(json["cupRaces"]);
    TableState table{.phase = json["phase"].id(phaseIds),
                     .level = readLevel(json["level"], variant),
                     .rules = readRules(json["rules"]),
                     .capacity = json["capacity"].number(fewestSeats, mostSeats),
                     .race = json["race"].number(0, largestCount),
                     .startsAt = json["startsAt"].time(),
                     .endsAt = json["endsAt"].time(),
                     .lastMinute = json["lastMinute"].boolean(),
                     .hinted = json["hinted"].boolean(),
                     .interrupted = json["interrupted"].flag(),
                     .evenedOut = json["evenedOut"].flag(),
                     .variant = variant,
                     .cup = {.races = cupRaces, .run = json["cupRun"].count(cupRaces)},
                     .goesWithoutAt = json["goesWithoutAt"].optionalTime(),
                     .change = readChange(json["change"])};
    for (const Json& seat : json["seats"].list(0, table.capacity)) {
        seat.require(!table.find(readSeat(seat["seat"])));
        table.seats.push_back(readSeatState(seat));
    }
    for (const Json& watcher : json["watchers"].optionalList(mostWatchers)) {
        const SeatId id = readSeat(watcher["seat"]);
        watcher.require(!table.find(id) && !table.findWatcher(id));
        table.watchers.push_back({.id = id,
                                  .profile = readProfile(watcher),
                                  .presence = watcher["presence"].id(presenceIds),
                                  .waiting = watcher["waiting"].boolean(),
                                  .leftBehind = watcher["leftBehind"].flag()});
        if (watcher["claims"].present())
            table.watchers.back().claims = readSeat(watcher["claims"]);
    }
    for (const Json& score : json["scores"].optionalList(mostScoresListed))
        table.scores.push_back(readScore(score));
    if (json["host"].present())
        table.host = readSeat(json["host"]);
    if (json["hostName"].present())
        table.hostName = readName(json["hostName"]).toStdString();
    return table;
}

commands::Write readMove(const Json& json)
{
    const Command command = readCommand(json);
    json.require(std::holds_alternative<commands::Write>(command));
    return std::get<commands::Write>(command);
}

QJsonObject refusalJson(const MoveRefusal& refusal)
{
    return {{"event", "refused"},
            {"reason", refusalIds(refusal.reason)},
            {"move", toJson(refusal.move)},
            {"clashes", toJson(refusal.clashes)}};
}

MoveRefusal readRefusal(const Json& json)
{
    return {.reason = json["reason"].id(refusalIds),
            .move = readMove(json["move"]),
            .clashes = readCells(json["clashes"])};
}

} // namespace

QJsonObject eventJson(const Event& event)
{
    return match(
        event, [](const TableState& table) { return tableJson(table); },
        [](const events::Dealt& dealt) {
            return QJsonObject{{"event", "dealt"}, {"race", dealt.race}, {"board", toJson(dealt.board)}};
        },
        [](const events::Moved& moved) {
            return QJsonObject{{"event", "moved"}, {"move", toJson(moved.move)}};
        },
        [](const MoveRefusal& refusal) { return refusalJson(refusal); },
        [](const events::Marked& marked) {
            return QJsonObject{{"event", "marked"}, {"wrong", toJson(marked.wrong)}};
        },
        [](events::Pointed pointed) {
            return QJsonObject{{"event", "pointed"}, {"cell", pointed.cell.index()}};
        },
        [](const events::Progress& progress) {
            return QJsonObject{
                {"event", "progress"}, {"seat", toJson(progress.seat)}, {"filled", progress.filled}};
        },
        [](const events::Quiet& quiet) {
            return QJsonObject{{"event", "quiet"}, {"outAt", toJson(quiet.outAt)}};
        },
        [](const events::Latency& latency) {
            return QJsonObject{
                {"event", "latency"}, {"seat", toJson(latency.seat)}, {"ping", toJson(latency.ping)}};
        },
        [](const events::Over& over) {
            return QJsonObject{{"event", "over"}, {"race", over.race}, {"record", toJson(*over.record)}};
        });
}

std::optional<Event> readEvent(const Json& json)
{
    const QString kind = json["event"].text(32);
    if (kind == "progress")
        return events::Progress{.seat = readSeat(json["seat"]),
                                .filled = json["filled"].number(0, cellCount)};
    if (kind == "moved")
        return events::Moved{readMove(json["move"])};
    if (kind == "refused")
        return readRefusal(json);
    if (kind == "marked")
        return events::Marked{readCells(json["wrong"])};
    if (kind == "pointed")
        return events::Pointed{readCell(json["cell"])};
    if (kind == "table")
        return readTable(json);
    if (kind == "dealt")
        return events::Dealt{.race = json["race"].number(1, largestCount), .board = readBoard(json["board"])};
    if (kind == "quiet")
        return events::Quiet{json["outAt"].optionalTime()};
    if (kind == "latency")
        return events::Latency{.seat = readSeat(json["seat"]), .ping = json["ping"].time()};
    if (kind == "over")
        return events::Over{.race = json["race"].number(1, largestCount),
                            .record = std::make_shared<RaceRecord>(readRecord(json["record"]))};
    return std::nullopt;
}

} // namespace ninegrid::wire
