#include "app/storage/league_store.h"

#include "net/codec/league_json.h"
#include "net/codec/names.h"
#include "net/table/table.h"

namespace ninegrid {
namespace {

std::optional<League> readStoredLeague(const QJsonObject& content)
{
    return wire::tryReading(content, [](const wire::Json& json) {
        json.require(json["people"].present());
        return wire::readLeague(json["people"]);
    });
}

DocumentFormat leagueFormat()
{
    return {.name = "ninegrid-league",
            .version = 1,
            .sizeLimit = 1 << 20,
            .isSound = [](const QJsonObject& content) { return readStoredLeague(content).has_value(); },
            .isBeyondLimits =
                [](const QJsonObject& content) { return content["people"].toArray().size() > League::most; }};
}

/// Forgets the name however it is capitalised.
void forgetIn(League& league, const QString& name)
{
    for (const Person& known : std::vector(league.people()))
        if (isSameName(QString::fromStdString(known.name), name))
            league.forget(known.name);
}

EditedDocument::Edit leagueEdit(std::function<void(League&)> change)
{
    return [change = std::move(change)](QJsonObject& content) {
        League league = readStoredLeague(content).value_or(League());
        change(league);
        content["people"] = wire::toJson(league);
    };
}

} // namespace

LeagueStore::LeagueStore(const QString& path, Disk& disk) : m_document(path, leagueFormat(), disk) {}

League LeagueStore::league() const
{
    return readStoredLeague(m_document.content()).value_or(League());
}

void LeagueStore::learnFrom(const Table& table)
{
    const auto isConcerned = [&table](const Person& person) {
        const auto raced = [&](const Racer& racer) { return racer.profile.name == person.name; };
        const auto won = [&](const Score& score) { return score.name == person.name && score.rank == 1; };
        return std::ranges::any_of(table.lastRecord()->racers, raced) ||
               (table.state().cup.isDecided() && std::ranges::any_of(table.state().scores, won));
    };
    std::vector<Person> concerned;
    std::ranges::copy_if(table.league().people(), std::back_inserter(concerned), isConcerned);
    m_document.edit(leagueEdit([concerned](League& league) {
        for (const Person& person : concerned) {
            forgetIn(league, QString::fromStdString(person.name));
            league.put(person);
        }
    }));
}

void LeagueStore::forget(const QString& name)
{
    m_document.edit(leagueEdit([name](League& league) { forgetIn(league, name); }));
}

} // namespace ninegrid
