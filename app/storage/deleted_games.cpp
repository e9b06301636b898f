#include "app/storage/deleted_games.h"

#include "app/storage/stored_values.h"

#include <QJsonArray>

#include <algorithm>
#include <span>

namespace ninegrid {
namespace {

using DeletedList = std::vector<std::pair<Grid, DeletedGame>>;

std::optional<DeletedList> readDeleted(const QJsonObject& content)
{
    const QJsonArray games = content["games"].toArray();
    if (!content["games"].isArray() || games.size() > DeletedGames::most)
        return std::nullopt;
    DeletedList list;
    list.reserve(static_cast<std::size_t>(games.size()));
    for (const auto& game : games) {
        const QJsonObject json = game.toObject();
        const std::optional<Grid> givens = stored::grid(json["givens"]);
        const std::optional<Tally> tally = stored::tally(json["tally"]);
        if (!givens || !tally || !json["ranked"].isBool() || !json["elsewhere"].isBool())
            return std::nullopt;
        list.emplace_back(*givens, DeletedGame{*tally, json["ranked"].toBool(), json["elsewhere"].toBool()});
    }
    return list;
}

DocumentFormat deletedFormat()
{
    return {.name = "ninegrid-deleted",
            .version = 1,
            .sizeLimit = 16 << 20,
            .isSound = [](const QJsonObject& content) { return readDeleted(content).has_value(); }};
}

} // namespace

DeletedGames::DeletedGames(const QString& folder, Disk& disk)
    : m_disk(disk), m_document(folder + "/deleted.json", deletedFormat(), disk)
{
}

DeletedGames::~DeletedGames()
{
    m_disk.retire(this);
}

std::optional<DeletedGame> DeletedGames::find(const Grid& givens) const
{
    if (const auto changed = m_unwritten.find(givens); changed != m_unwritten.end())
        return changed->second;
    const DeletedList list = readDeleted(m_document.load().value_or(QJsonObject())).value_or(DeletedList());
    const auto found = std::ranges::find(list, givens, &DeletedList::value_type::first);
    return found == list.end() ? std::nullopt : std::optional(found->second);
}

void DeletedGames::add(const SavedGame& game)
{
    const DeletedGame before = find(game.puzzle.givens()).value_or(DeletedGame{.ranked = true});
    change(game.puzzle.givens(),
           DeletedGame{.tally = {std::max(before.tally.time, game.tally.time),
                                 std::max(before.tally.mistakes, game.tally.mistakes),
                                 std::max(before.tally.hints, game.tally.hints)},
                       .ranked = before.ranked && game.billing.ranked,
                       .begunElsewhere = before.begunElsewhere || game.billing.begunElsewhere});
}

void DeletedGames::forget(const Grid& givens)
{
    if (find(givens))
        change(givens, std::nullopt);
}

void DeletedGames::change(const Grid& givens, const std::optional<DeletedGame>& game)
{
    m_unwritten[givens] = game;
    m_disk.save(this, [this] { return write(); });
}

bool DeletedGames::write()
{
    const bool written = m_document.update([this](QJsonObject& content) {
        DeletedList list = readDeleted(content).value_or(DeletedList());
        std::erase_if(list, [this](const auto& entry) { return m_unwritten.contains(entry.first); });
        for (const auto& [givens, game] : m_unwritten)
            if (game)
                list.emplace_back(givens, *game);
        QJsonArray games;
        for (const auto& [givens, game] : std::span(list).last(std::min<std::size_t>(list.size(), most)))
            games.append(QJsonObject{{"givens", stored::json(givens)},
                                     {"tally", stored::json(game.tally)},
                                     {"ranked", game.ranked},
                                     {"elsewhere", game.begunElsewhere}});
        content["games"] = games;
    });
    if (written)
        m_unwritten.clear();
    return written;
}

} // namespace ninegrid
