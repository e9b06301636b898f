#include "app/storage/saved_game.h"

#include "app/storage/move_notation.h"
#include "app/storage/stored_values.h"
#include "net/codec/ghost_text.h"

namespace ninegrid {
namespace {

/// The last millisecond of the year 9999.
constexpr qint64 latestTime = 253'402'300'799'999;

GameInfo readGameInfo(const wire::Json& json)
{
    // A ghost that is damaged does not spoil the game.
    const Result<Ghost, GhostError> ghost =
        decodeGhost(json["ghost"].present() ? json["ghost"].text() : QString());
    return {stored::readLevel(json["level"]),
            json["ranked"].boolean(),
            stored::readOptionalDate(json["daily"]),
            json["elsewhere"].flag(),
            json["wrongShown"].flag(),
            ghost ? std::optional(*ghost) : std::nullopt,
            stored::readName(json["name"])};
}

Selection readSelection(const wire::Json& json, const Layout& layout)
{
    const auto cellsAt = [&](const char* key) {
        return json.required(notation::readCells(json[key].text().toStdString()));
    };
    json.require(cellsAt("cursor").size() == 1);
    const Selection selection(cellsAt("cursor").first(), cellsAt("selection"));
    json.require(layout.cells().containsAll(selection.cells()));
    return selection;
}

bool fitsGame(const Timeline& timeline, const History& history, const Tally& tally)
{
    return timeline.latest() <= tally.time && timeline.leadsTo(history);
}

/// Searching a variant for a second solution can take seconds, which the launch must not wait for.
bool keepsSolution(const Layout& layout)
{
    return !layout.isClassic() && !layout.isAsDrawn();
}

Puzzle readSavedPuzzle(const wire::Json& json)
{
    const Grid givens = stored::readGivens(json);
    return json.required(keepsSolution(givens.layout()) && json["solution"].present()
                             ? Puzzle::withSolution(givens, json["solution"].text().toStdString())
                             : Puzzle::from(givens));
}

SavedGame readSavedGame(const wire::Json& json)
{
    const Puzzle puzzle = readSavedPuzzle(json);
    const Tally tally = stored::readTally(json["tally"]);
    History history = stored::readHistory(json, puzzle.givens());
    // A save from release 1.0 has no timeline. The game is sound without it.
    std::optional<Timeline> timeline = wire::tryReading(json["timeline"], stored::readTimeline);
    if (timeline && !fitsGame(*timeline, history, tally))
        timeline.reset();
    return SavedGame::of(SoloGame(puzzle, readGameInfo(json), std::move(history), tally,
                                  readSelection(json, puzzle.layout()), std::move(timeline)),
                         {}, json["dealt"].boolean() ? Origin::Dealt : Origin::Chosen,
                         QDateTime::fromMSecsSinceEpoch(json["played"].wideNumber(-latestTime, latestTime)));
}

} // namespace

SavedGame SavedGame::of(const SoloGame& game, SoloGame::Moment now, Origin origin, const QDateTime& played)
{
    return {.puzzle = game.puzzle(),
            .info = game.info(),
            .origin = origin,
            .moves = game.history().moves(),
            .position = game.history().position(),
            .sheet = game.sheet(),
            .selection = game.selection(),
            .tally = game.tally(now),
            .played = played,
            .timeline = game.timeline()};
}

SoloGame SavedGame::game() const
{
    return {puzzle, info,      History::replay(puzzle.givens(), moves, position).value(),
            tally,  selection, timeline};
}

bool SavedGame::isToldBy(const Timeline& other) const
{
    return fitsGame(other, game().history(), tally);
}

DocumentFormat SavedGame::format()
{
    return {.name = "ninegrid-game",
            .version = 3,
            .sizeLimit = 16 << 20,
            .isSound = [](const QJsonObject& json) { return fromJson(json).has_value(); },
            .isBeyondLimits = stored::hasTooManyMoves};
}

std::optional<SavedGame> SavedGame::fromJson(const QJsonObject& json)
{
    return wire::tryReading(json, readSavedGame);
}

QJsonObject SavedGame::toJson() const
{
    QJsonObject json{{"level", wire::toJson(info.level)},
                     {"ranked", info.ranked},
                     {"dealt", origin == Origin::Dealt},
                     {"cursor", QString::fromStdString(notation::text(CellSet{selection.cursor()}))},
                     {"selection", QString::fromStdString(notation::text(selection.cells()))},
                     {"tally", stored::toJson(tally)},
                     {"played", played.toMSecsSinceEpoch()}};
    stored::putGivens(json, puzzle.givens());
    if (keepsSolution(puzzle.layout()))
        json["solution"] = QString::fromStdString(puzzle.solution().toString());
    stored::putHistory(json, moves, position);
    if (!timeline.isFull())
        json["timeline"] = stored::toJson(timeline);
    if (info.ghost)
        json["ghost"] = encodeGhost(*info.ghost);
    if (!info.name.empty())
        json["name"] = QString::fromStdString(info.name);
    if (info.daily)
        json["daily"] = stored::toJson(*info.daily);
    if (info.begunElsewhere)
        json["elsewhere"] = true;
    if (info.wrongDigitsShown)
        json["wrongShown"] = true;
    return json;
}

} // namespace ninegrid
