#include "net/codec/race_json.h"

#include "core/base/match.h"
#include "core/generate/generator.h"
#include "core/grid/clash.h"
#include "core/grid/puzzle_text.h"
#include "core/logic/grade.h"
#include "net/codec/limits.h"
#include "net/codec/names.h"

namespace ninegrid::wire {
namespace {

/// Any part of a race fits in a day, so a clock or a slider can count it in an int.
std::chrono::milliseconds readSpan(const Json& json)
{
    return std::chrono::milliseconds(json.number(0, 24 * 60 * 60 * 1000));
}

QJsonArray logLineJson(const TimedAction& line)
{
    const Command command = std::visit([](auto action) { return Command(action); }, line.action);
    return {toJson(line.at), line.racer, toJson(command)};
}

TimedAction readLogLine(const Json& json, const RaceRecord& record)
{
    const std::vector<Json> parts = json.list(3, 3);
    const RaceAction action = match(readCommand(parts[2]), [](const auto& command) -> RaceAction {
        if constexpr (std::is_constructible_v<RaceAction, decltype(command)>)
            return command;
        else
            throw Malformed("log");
    });
    const auto* move = std::get_if<commands::Write>(&action);
    json.require(!move || move->liesIn(record.givens.layout()));
    const int racers = static_cast<int>(record.racers.size());
    return {.at = readSpan(parts[0]), .racer = parts[1].number(0, racers - 1), .action = action};
}

QJsonObject racerJson(const Racer& racer, const Standing& standing)
{
    QJsonObject json = toJson(racer.profile);
    json["seat"] = toJson(racer.seat);
    json["place"] = standing.place ? QJsonValue(*standing.place) : QJsonValue();
    json["status"] = statusIds(standing.status);
    json["ms"] = toJson(standing.time);
    json["filled"] = standing.filled;
    json["right"] = standing.right;
    putUnlessEmpty(json, "headStart", racer.headStart);
    if (racer.colour)
        json["colour"] = *racer.colour;
    putUnlessEmpty(json, "helpingHand", racer.helpingHand);
    return json;
}

Standing readStanding(const Json& json, const RaceRecord& record)
{
    const int cells = record.givens.layout().cells().size();
    const Json place = json["place"];
    place.require(place.present() == (record.result.outcome == RaceOutcome::Completed));
    return {.place = place.present() ? std::optional(place.number(1, mostSeats)) : std::nullopt,
            .status = json["status"].id(statusIds),
            .time = readSpan(json["ms"]),
            .filled = json["filled"].number(0, cells),
            .right = json["right"].number(0, cells)};
}

} // namespace

QJsonValue toJson(SeatId seat)
{
    return static_cast<int>(seat);
}

QJsonArray toJson(CellSet cells)
{
    QJsonArray list;
    for (const Cell cell : cells)
        list.append(cell.index());
    return list;
}

QJsonValue toJson(Level level)
{
    return QString::fromStdString(std::string(levelId(level)));
}

QJsonValue toJson(Variant variant)
{
    return QString::fromStdString(std::string(variantId(variant)));
}

QJsonValue toJson(const Grid& grid)
{
    return QString::fromStdString(puzzleText(grid));
}

QJsonObject toJson(const SeatProfile& profile)
{
    QJsonObject json{{"name", cleanName(QString::fromStdString(profile.name))},
                     {"rating", std::clamp(profile.rating, lowestRating, highestRating)}};
    if (profile.bot)
        json["bot"] = strengthIds(*profile.bot);
    return json;
}

QJsonValue toJson(RaceSeed seed)
{
    return QString::fromStdString(seed.toHex());
}

QJsonObject toJson(const RaceRules& rules)
{
    QJsonObject json{{"countdown", toJson(rules.countdown)},
                     {"lastMinute", toJson(rules.lastMinute)},
                     {"longestRace", toJson(rules.longestRace)},
                     {"fastestSquare", toJson(rules.fastestSquare)},
                     {"quietLimit", toJson(rules.quietLimit)},
                     {"quietWarning", toJson(rules.quietWarning)},
                     {"mostMoves", rules.mostMoves}};
    putUnlessEmpty(json, "friendly", rules.friendly);
    return json;
}

QJsonObject toJson(const RaceBoard& board)
{
    return {{"givens", toJson(board.givens)},
            {"grid", QString::fromStdString(board.grid.toString())},
            {"moves", board.moves}};
}

QJsonArray toJson(const Command& command)
{
    return match(
        command, [](commands::Ready ready) { return QJsonArray{"ready", ready.ready}; },
        [](commands::Write move) {
            return move.digit ? QJsonArray{"write", move.cell.index(), move.digit->value()}
                              : QJsonArray{"clear", move.cell.index()};
        },
        [](commands::StillHere) { return QJsonArray{"here"}; },
        [](commands::UseHint) { return QJsonArray{"hint"}; },
        [](commands::Resign) { return QJsonArray{"resign"}; },
        [](commands::Leave) { return QJsonArray{"leave"}; },
        [](commands::HeadStart own) { return QJsonArray{"head-start", own.squares}; },
        [](commands::HelpingHand hand) { return QJsonArray{"helping-hand", hand.on}; },
        [](commands::AskWhere) { return QJsonArray{"where"}; },
        [](const commands::Rename& to) {
            return QJsonArray{"name", cleanName(QString::fromStdString(to.name))};
        },
        [](commands::StandUp) { return QJsonArray{"stand"}; },
        [](commands::AskForSeat) { return QJsonArray{"sit"}; });
}

QJsonObject toJson(const RaceRecord& record)
{
    QJsonArray seats;
    for (std::size_t racer = 0; racer < record.racers.size(); ++racer)
        seats.append(racerJson(record.racers[racer], record.result.standings[racer]));
    QJsonArray log;
    for (const TimedAction& line : record.log)
        log.append(logLineJson(line));
    QJsonObject json{{"level", toJson(record.level)},
                     {"seed", toJson(record.seed)},
                     {"rules", toJson(record.rules)},
                     {"grid", toJson(record.givens)},
                     {"outcome", outcomeIds(record.result.outcome)},
                     {"ms", toJson(record.result.length)},
                     {"hinted", record.result.hinted},
                     {"seats", seats},
                     {"log", log}};
    putVariant(json, record.variant);
    putUnlessEmpty(json, "closedEarly", record.result.closedEarly);
    putUnlessEmpty(json, "interrupted", record.result.interrupted);
    if (record.result.lastMinuteCalledAt)
        json["lastMinuteCalledAt"] = toJson(*record.result.lastMinuteCalledAt);
    return json;
}

void putVariant(QJsonObject& object, Variant variant)
{
    if (variant != Variant::Classic)
        object["variant"] = toJson(variant);
}

SeatId readSeat(const Json& json)
{
    return SeatId{json.number(1, largestCount)};
}

Cell readCell(const Json& json)
{
    return Cell(json.number(0, cellCount - 1));
}

Level readLevel(const Json& json)
{
    const std::optional<Level> level = levelFromId(json.text(16).toStdString());
    json.require(level && level != Level::Extreme);
    return *level;
}

Level readLevel(const Json& json, Variant variant)
{
    const Level level = readLevel(json);
    json.require(level == nearestLevel(variant, level));
    return level;
}

Variant readVariant(const Json& json)
{
    const std::optional<Variant> variant =
        json.present() ? variantFromId(json.text(16).toStdString()) : Variant::Classic;
    json.require(variant.has_value());
    return *variant;
}

Grid readGrid(const Json& json)
{
    const Result<Grid, PuzzleTextError> grid = readPuzzleText(json.text(longestPuzzleText).toStdString());
    json.require(grid && clashingCells(*grid).empty());
    return *grid;
}

QString readName(const Json& json)
{
    return cleanName(json.text(256));
}

SeatProfile readProfile(const Json& json)
{
    const Json bot = json["bot"];
    return {.name = readName(json["name"]).toStdString(),
            .rating = json["rating"].number(lowestRating, highestRating),
            .bot = bot.present() ? std::optional(bot.id(strengthIds)) : std::nullopt};
}

RaceSeed readSeed(const Json& json)
{
    const std::optional<RaceSeed> seed = RaceSeed::fromHex(json.text(32).toStdString());
    json.require(seed.has_value());
    return *seed;
}

std::optional<int> readColour(const Json& json)
{
    return json.present() ? std::optional(json.number(0, mostSeats - 1)) : std::nullopt;
}

int readCupRaces(const Json& json)
{
    const int races = json.count(Cup::lengths.back());
    json.require(std::ranges::count(Cup::lengths, races) > 0);
    return races;
}

RaceRules readRules(const Json& json)
{
    return {.countdown = readSpan(json["countdown"]),
            .lastMinute = readSpan(json["lastMinute"]),
            .longestRace = readSpan(json["longestRace"]),
            .fastestSquare = readSpan(json["fastestSquare"]),
            .quietLimit = readSpan(json["quietLimit"]),
            .quietWarning = readSpan(json["quietWarning"]),
            .mostMoves = json["mostMoves"].number(0, limits::recordLines),
            .friendly = json["friendly"].flag()};
}

RaceBoard readBoard(const Json& json)
{
    const Grid givens = readGrid(json["givens"]);
    const std::optional<Grid> grid = Grid::parse(json["grid"].text(cellCount).toStdString(), givens.layout());
    json.require(grid && clashingCells(*grid).empty() && givens.differingFrom(*grid).empty());
    return {.givens = givens, .grid = *grid, .moves = json["moves"].number(0, limits::recordLines)};
}

Command readCommand(const Json& json)
{
    const std::vector<Json> parts = json.list(1, 3);
    const QString word = parts[0].text(16);
    const auto is = [&](const char* name, std::size_t arguments) {
        return word == QLatin1String(name) && parts.size() == 1 + arguments;
    };
    if (is("write", 2))
        return commands::Write{.cell = readCell(parts[1]), .digit = Digit(parts[2].number(1, 9))};
    if (is("clear", 1))
        return commands::Write{.cell = readCell(parts[1])};
    if (is("ready", 1))
        return commands::Ready{parts[1].boolean()};
    if (is("here", 0))
        return commands::StillHere{};
    if (is("hint", 0))
        return commands::UseHint{};
    if (is("resign", 0))
        return commands::Resign{};
    if (is("head-start", 1))
        return commands::HeadStart{parts[1].number(0, cellCount)};
    if (is("helping-hand", 1))
        return commands::HelpingHand{parts[1].boolean()};
    if (is("where", 0))
        return commands::AskWhere{};
    if (is("name", 1))
        return commands::Rename{readName(parts[1]).toStdString()};
    if (is("stand", 0))
        return commands::StandUp{};
    if (is("sit", 0))
        return commands::AskForSeat{};
    json.require(is("leave", 0));
    return commands::Leave{};
}

RaceRecord readRecord(const Json& json)
{
    const Variant variant = readVariant(json["variant"]);
    RaceRecord record{.level = readLevel(json["level"], variant),
                      .seed = readSeed(json["seed"]),
                      .rules = readRules(json["rules"]),
                      .givens = readGrid(json["grid"]),
                      .result = {.outcome = json["outcome"].id(outcomeIds),
                                 .length = readSpan(json["ms"]),
                                 .hinted = json["hinted"].boolean(),
                                 .closedEarly = json["closedEarly"].flag(),
                                 .interrupted = json["interrupted"].flag()},
                      .variant = variant};
    json["grid"].require(variantOf(record.givens.layout()) == variant &&
                         (variant == Variant::Classic || meetsLevel(record.givens, record.level)));
    record.result.friendly = record.rules.friendly;
    if (const Json calledAt = json["lastMinuteCalledAt"]; calledAt.present())
        record.result.lastMinuteCalledAt = readSpan(calledAt);
    for (const Json& seat : json["seats"].list(fewestSeats, mostSeats)) {
        const SeatId id = readSeat(seat["seat"]);
        seat.require(!record.racerAt(id));
        record.racers.push_back({.seat = id,
                                 .profile = readProfile(seat),
                                 .headStart = seat["headStart"].count(cellCount),
                                 .colour = readColour(seat["colour"]),
                                 .helpingHand = seat["helpingHand"].flag()});
        record.result.standings.push_back(readStanding(seat, record));
    }
    for (const Json& line : json["log"].list(0, limits::recordLines))
        record.log.push_back(readLogLine(line, record));
    return record;
}

} // namespace ninegrid::wire
