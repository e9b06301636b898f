#include "core/race/league.h"

#include "core/race/elo.h"
#include "core/race/pace.h"

#include <algorithm>
#include <tuple>

namespace ninegrid {

const Person* League::find(const std::string& name) const
{
    const auto person = std::ranges::find(m_people, name, &Person::name);
    return person == m_people.end() ? nullptr : &*person;
}

int League::colourFor(const std::string& name, const std::vector<SeatState>& seats) const
{
    const Person* own = find(name);
    return std::ranges::min(std::array<int, mostSeats>{0, 1, 2, 3}, {}, [&](int colour) {
        const auto owner = std::find_if(m_people.rbegin(), m_people.rend(), [&](const Person& person) {
            return person.colour == colour && !person.bot;
        });
        const bool worn =
            std::ranges::any_of(seats, [&](const SeatState& seat) { return seat.colour == colour; });
        return std::tuple(worn, !own || own->colour != colour, m_people.rend() - owner);
    });
}

void League::note(const RaceRecord& record, const std::vector<std::string>& champions)
{
    const std::vector<std::optional<Pace>> paces = pacesAfter(record, *this);
    const bool practice =
        std::ranges::count_if(record.racers, [](const Racer& racer) { return !racer.profile.bot; }) == 1;
    for (int index = 0; index < std::ssize(record.racers); ++index) {
        const Racer& racer = record.racers[index];
        const Person* known = find(racer.profile.name);
        Person person = known ? *known : Person{.name = racer.profile.name};
        person.bot = racer.profile.bot.has_value();
        person.colour = person.colour.value_or(record.colourOf(index));
        person.rating = ratingAfter(racer.profile.rating, record, index);
        if (record.rules.friendly)
            person.helpingHand = racer.helpingHand;
        if (paces[index])
            person.paces[record.givens.layout().size()] = *paces[index];
        if (!practice && record.result.outcome == RaceOutcome::Completed) {
            ++person.races;
            person.wins += record.result.standings[index].won() ? 1 : 0;
        }
        put(std::move(person));
    }
    // A champion may have left before the last race.
    for (Person& person : m_people)
        if (!practice && std::ranges::count(champions, person.name) > 0)
            ++person.cups;
}

void League::guessPacesFrom(int size)
{
    const int large = Layout().size();
    for (Person& person : m_people)
        if (size != large && person.paces.contains(size) && person.paces[large].races == 0)
            person.paces[large].slowness = person.paces[size].slowness;
}

void League::put(Person person)
{
    forget(person.name);
    if (std::ssize(m_people) >= most)
        m_people.erase(m_people.begin());
    m_people.push_back(std::move(person));
}

void League::forget(const std::string& name)
{
    std::erase_if(m_people, [&](const Person& person) { return person.name == name; });
}

void League::introduce(const std::string& name, const std::string& former)
{
    const Person* before = find(former);
    // Changing one's name over and over must not push anybody out.
    if (!before || find(name) || std::ssize(m_people) >= most)
        return;
    Person person{.name = name, .rating = before->rating, .paces = before->paces};
    for (auto& [size, pace] : person.paces)
        pace.races = 0;
    m_people.insert(m_people.begin(), std::move(person));
}

void League::respell(const std::string& name, const std::string& spelling)
{
    const auto person = std::ranges::find(m_people, name, &Person::name);
    if (person != m_people.end() && !find(spelling))
        person->name = spelling;
}

} // namespace ninegrid
