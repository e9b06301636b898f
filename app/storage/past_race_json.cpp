#include "app/storage/past_race_json.h"

#include "app/storage/stored_values.h"
#include "core/race/elo.h"
#include "net/codec/race_json.h"

#include <QJsonArray>

namespace ninegrid {
namespace {

PastRace::Seat readPastSeat(const wire::Json& json)
{
    json.require(!json["name"].text().isEmpty());
    return {.name = json["name"].text(),
            .bot = json["bot"].flag(),
            .place =
                json["place"].present() ? std::optional(json["place"].number(1, mostSeats)) : std::nullopt};
}

PastRace::Run readRun(const wire::Json& json)
{
    return {json["friendly"].boolean(), json["hinted"].boolean(), json["headStart"].number(0, cellCount),
            json["ms"].optionalTime()};
}

PastRace readPastRace(const wire::Json& json)
{
    const std::vector<wire::Json> seats = json["seats"].list(1);
    PastRace race{.seed = json["seed"].present() ? std::optional(wire::readSeed(json["seed"])) : std::nullopt,
                  .ended = QDateTime::fromString(json["ended"].text(), Qt::ISODate),
                  .level = stored::readLevel(json["level"]),
                  .self = json["self"].number(0, static_cast<int>(seats.size()) - 1),
                  .rated = json["rated"].boolean(),
                  .ratingBefore = json["ratingBefore"].number(lowestRating, highestRating),
                  .ratingAfter = json["ratingAfter"].number(lowestRating, highestRating),
                  .run = wire::tryReading(json["run"], readRun),
                  // A later release may know more of them.
                  .variant = wire::tryReading(json["variant"], wire::readVariant).value_or(Variant::Classic),
                  .ghost = json["ghost"].flag()};
    json.require(race.ended.isValid());
    for (const wire::Json& seat : seats)
        race.seats.push_back(readPastSeat(seat));
    return race;
}

} // namespace

std::optional<std::vector<PastRace>> readPastRaces(const QJsonObject& content)
{
    return wire::tryReading(content, [](const wire::Json& json) {
        std::vector<PastRace> races;
        for (const wire::Json& race : json["races"].list())
            races.push_back(readPastRace(race));
        return races;
    });
}

QJsonObject pastRaceJson(const PastRace& race)
{
    QJsonArray seats;
    for (const PastRace::Seat& seat : race.seats) {
        QJsonObject json{{"name", seat.name}, {"bot", seat.bot}};
        if (seat.place)
            json["place"] = *seat.place;
        seats.append(json);
    }
    QJsonObject json{{"ended", race.ended.toUTC().toString(Qt::ISODate)},
                     {"level", wire::toJson(race.level)},
                     {"seats", seats},
                     {"self", race.self},
                     {"rated", race.rated},
                     {"ratingBefore", race.ratingBefore},
                     {"ratingAfter", race.ratingAfter}};
    if (const std::optional<PastRace::Run>& run = race.run)
        json["run"] = QJsonObject{{"friendly", run->friendly},
                                  {"hinted", run->hinted},
                                  {"headStart", run->headStart},
                                  {"ms", run->time ? wire::toJson(*run->time) : QJsonValue()}};
    wire::putVariant(json, race.variant);
    wire::putUnlessEmpty(json, "ghost", race.ghost);
    if (race.seed)
        json["seed"] = QString::fromStdString(race.seed->toHex());
    return json;
}

} // namespace ninegrid
