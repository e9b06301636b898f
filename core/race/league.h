#pragma once

#include "core/race/record.h"

#include <map>

namespace ninegrid {

/// How quick somebody is at one size of grid.
struct Pace {
    /// The logarithm of the time for a piece of work. Only differences between players mean anything.
    double slowness = 0;
    /// How many races it rests on. With none it is a first guess.
    int races = 0;
    bool operator==(const Pace&) const = default;
};

/// What a host remembers of somebody who has raced there.
struct Person {
    std::string name;
    /// A bot is remembered for its pace.
    bool bot = false;
    /// The first that they wore, which they get whenever it is free.
    std::optional<int> colour;
    /// After their last race. It stands in for a browser, which keeps none.
    int rating = firstRating;
    /// As in their last Friendly race.
    bool helpingHand = false;
    /// Practice alone against bots counts for none of the three.
    int races = 0;
    int wins = 0;
    int cups = 0;
    /// By size of grid: a small one is won by quick fingers, and a large one by thought.
    std::map<int, Pace> paces;

    bool operator==(const Person&) const = default;
};

/// The people who have raced with one host, by name.
class League {
public:
    /// Beyond this, whoever raced longest ago is forgotten.
    static constexpr int most = 200;

    /// Whoever raced last comes last.
    const std::vector<Person>& people() const { return m_people; }
    /// Null for a stranger.
    const Person* find(const std::string& name) const;
    /// A colour that none of these seats has: the name's own if possible, or else the one that has gone
    /// unused for longest.
    int colourFor(const std::string& name, const std::vector<SeatState>& seats) const;

    /// The champions are those who won a cup with this race.
    void note(const RaceRecord& record, const std::vector<std::string>& champions = {});
    /// For those who have raced only on small grids, whose pace on one of them is the best guess for any
    /// other.
    void guessPacesFrom(int size);
    /// In place of anybody of that name, and as the latest.
    void put(Person person);
    void forget(const std::string& name);
    /// Starts a stranger off with the pace of the name that they had until now.
    void introduce(const std::string& name, const std::string& former);
    /// For the same person, who now types the name with other capitals.
    void respell(const std::string& name, const std::string& spelling);

    bool operator==(const League&) const = default;

private:
    std::vector<Person> m_people;
};

} // namespace ninegrid
