#include "app/storage/deleted_games.h"

#include "app/storage/stored_values.h"

#include <QJsonArray>

#include <algorithm>

namespace ninegrid {
namespace {

constexpr QLatin1String givensKey("givens");

/// Every dropped game rewrites the list, so givens are compared as text and none is read as a grid.
std::optional<DeletedGame> readDeleted(const QJsonObject& game)
{
    return wire::tryReading(game, [](const wire::Json& json) {
        json.require(!json["givens"].text().isEmpty());
        return DeletedGame{stored::readTally(json["tally"]), json["ranked"].boolean(),
                           json["elsewhere"].boolean()};
    });
}

bool isDeletedList(const QJsonObject& content)
{
    const QJsonArray games = content["games"].toArray();
    return content["games"].isArray() && games.size() <= DeletedGames::most &&
           std::all_of(games.begin(), games.end(),
                       [](const QJsonValue& game) { return readDeleted(game.toObject()).has_value(); });
}

QJsonArray::const_iterator findDeleted(const QJsonArray& games, const Grid& givens)
{
    return std::find_if(games.begin(), games.end(), [text = wire::toJson(givens)](const QJsonValue& game) {
        return game[givensKey] == text;
    });
}

DocumentFormat deletedFormat()
{
    return {.name = "ninegrid-deleted", .version = 1, .sizeLimit = 16 << 20, .isSound = isDeletedList};
}

} // namespace

DeletedGames::DeletedGames(const QString& folder, Disk& disk)
    : m_document(folder + "/deleted.json", deletedFormat(), disk)
{
}

std::optional<DeletedGame> DeletedGames::find(const Grid& givens) const
{
    const QJsonArray games = m_document.content().value("games").toArray();
    const auto found = findDeleted(games, givens);
    return found == games.end() ? std::nullopt : readDeleted((*found).toObject());
}

void DeletedGames::add(const SavedGame& game)
{
    const DeletedGame before = find(game.puzzle.givens()).value_or(DeletedGame{.ranked = true});
    change(game.puzzle.givens(),
           DeletedGame{.tally = {std::max(before.tally.time, game.tally.time),
                                 std::max(before.tally.mistakes, game.tally.mistakes),
                                 std::max(before.tally.hints, game.tally.hints)},
                       .ranked = before.ranked && game.info.ranked,
                       .begunElsewhere = before.begunElsewhere || game.info.begunElsewhere});
}

void DeletedGames::forget(const Grid& givens)
{
    if (find(givens))
        change(givens, std::nullopt);
}

void DeletedGames::change(const Grid& givens, const std::optional<DeletedGame>& game)
{
    m_document.edit([givens, game](QJsonObject& content) {
        QJsonArray games = content.take("games").toArray();
        if (const auto earlier = findDeleted(games, givens); earlier != games.cend())
            games.removeAt(earlier - games.cbegin());
        if (game)
            games.append(QJsonObject{{givensKey, wire::toJson(givens)},
                                     {"tally", stored::toJson(game->tally)},
                                     {"ranked", game->ranked},
                                     {"elsewhere", game->begunElsewhere}});
        while (games.size() > most)
            games.removeFirst();
        content["games"] = games;
    });
}

} // namespace ninegrid
