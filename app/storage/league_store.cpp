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

} // namespace

LeagueStore::LeagueStore(const QString& path, Disk& disk)
    : m_disk(disk), m_document(path, leagueFormat(), disk)
{
}

LeagueStore::~LeagueStore()
{
    m_disk.retire(this);
}

League LeagueStore::league() const
{
    return withUnwritten(m_document.load().value_or(QJsonObject()));
}

void LeagueStore::learnFrom(const Table& table)
{
    const auto isConcerned = [&table](const std::string& name) {
        const auto raced = [&](const Racer& racer) { return racer.profile.name == name; };
        const auto won = [&](const Score& score) { return score.name == name && score.rank == 1; };
        return std::ranges::any_of(table.lastRecord()->racers, raced) ||
               (table.state().cup.isDecided() && std::ranges::any_of(table.state().scores, won));
    };
    for (const Person& person : table.league().people())
        if (isConcerned(person.name))
            m_unwritten.emplace_back(person);
    m_disk.save(this, [this] { return write(); });
}

void LeagueStore::forget(const QString& name)
{
    m_unwritten.emplace_back(name);
    m_disk.save(this, [this] { return write(); });
}

League LeagueStore::withUnwritten(const QJsonObject& content) const
{
    League league = readStoredLeague(content).value_or(League());
    for (const Change& change : m_unwritten) {
        const auto* person = std::get_if<Person>(&change);
        const QString name = person ? QString::fromStdString(person->name) : std::get<QString>(change);
        for (const Person& known : std::vector(league.people()))
            if (isSameName(QString::fromStdString(known.name), name))
                league.forget(known.name);
        if (person)
            league.put(*person);
    }
    return league;
}

bool LeagueStore::write()
{
    const bool written = m_document.update(
        [this](QJsonObject& content) { content["people"] = wire::toJson(withUnwritten(content)); });
    if (written)
        m_unwritten.clear();
    return written;
}

} // namespace ninegrid
