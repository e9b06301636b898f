#include "net/codec/league_json.h"

#include "net/codec/race_json.h"

namespace ninegrid::wire {
namespace {

/// Far beyond any two people, and still safe to raise e to.
constexpr double largestSlowness = 100;
constexpr int largestSize = 9;

QJsonObject personJson(const Person& person)
{
    QJsonArray paces;
    for (const auto& [size, pace] : person.paces)
        paces.append(QJsonObject{{"size", size},
                                 {"slowness", std::clamp(pace.slowness, -largestSlowness, largestSlowness)},
                                 {"races", pace.races}});
    QJsonObject json{{"name", QString::fromStdString(person.name)},
                     {"rating", person.rating},
                     {"races", person.races},
                     {"wins", person.wins},
                     {"cups", person.cups},
                     {"paces", paces}};
    if (person.colour)
        json["colour"] = *person.colour;
    putUnlessEmpty(json, "bot", person.bot);
    putUnlessEmpty(json, "helpingHand", person.helpingHand);
    return json;
}

Person readPerson(const Json& json)
{
    Person person{.name = readName(json["name"]).toStdString(),
                  .bot = json["bot"].flag(),
                  .colour = readColour(json["colour"]),
                  .rating = json["rating"].number(lowestRating, highestRating),
                  .helpingHand = json["helpingHand"].flag(),
                  .races = json["races"].count(largestCount),
                  .wins = json["wins"].count(largestCount),
                  .cups = json["cups"].count(largestCount)};
    for (const Json& pace : json["paces"].optionalList(largestSize))
        person.paces[pace["size"].number(1, largestSize)] = {
            .slowness = pace["slowness"].fraction(-largestSlowness, largestSlowness),
            .races = pace["races"].count(largestCount)};
    return person;
}

} // namespace

QJsonArray toJson(const League& league)
{
    QJsonArray people;
    for (const Person& person : league.people())
        people.append(personJson(person));
    return people;
}

League readLeague(const Json& json)
{
    League league;
    for (const Json& person : json.optionalList(League::most))
        league.put(readPerson(person));
    return league;
}

} // namespace ninegrid::wire
