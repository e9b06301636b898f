#include "core/race/pace.h"

#include "core/race/head_start.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ninegrid {
namespace {

/// The pace is the mean of this many races, and then gives each new one this share, since people improve.
constexpr int racesAveraged = 5;
constexpr double ratingPointsPerDoubling = 400;

/// The work of filling so many blanks. A fuller grid is quicker to read, so the last squares count least.
double workOf(int blanks)
{
    return blanks * (blanks + 6.0);
}

/// Empty if the race says nothing about the racer's pace.
std::optional<double> slownessIn(const RaceRecord& record, int racer)
{
    constexpr int fewestSquaresOfAResigner = 5;
    const Standing& standing = record.result.standings[racer];
    const int blanks = record.blanksOf(racer);
    const int solved = record.solvedBy(racer);
    const bool tried = standing.status == SeatStatus::Finished || standing.status == SeatStatus::Unfinished ||
                       (standing.status == SeatStatus::Resigned && solved >= fewestSquaresOfAResigner);
    if (!tried || standing.time <= RaceTime(0))
        return std::nullopt;
    const double work = workOf(blanks) - workOf(blanks - std::max(solved, 1));
    return std::log(static_cast<double>(standing.time.count()) / work);
}

Pace paceOf(const SeatProfile& player, int size, const League& league)
{
    if (const Person* person = league.find(player.name)) {
        if (person->paces.contains(size))
            return person->paces.at(size);
        if (person->paces.contains(Layout().size()))
            return {.slowness = person->paces.at(Layout().size()).slowness};
    }
    return {.slowness = (firstRating - player.rating) / ratingPointsPerDoubling * std::numbers::ln2};
}

} // namespace

std::vector<std::optional<Pace>> pacesAfter(const RaceRecord& record, const League& league)
{
    // Grids and levels differ, so a race tells only how its racers compare with each other.
    const int size = record.givens.layout().size();
    std::map<int, double> surprises;
    double total = 0;
    for (int racer = 0; racer < std::ssize(record.racers); ++racer)
        if (const std::optional<double> slowness = slownessIn(record, racer))
            total += surprises[racer] =
                *slowness - paceOf(record.racers[racer].profile, size, league).slowness;

    std::vector<std::optional<Pace>> paces(record.racers.size());
    if (record.result.hinted || surprises.size() < 2)
        return paces;
    for (const auto& [racer, surprise] : surprises) {
        Pace& pace = paces[racer].emplace(paceOf(record.racers[racer].profile, size, league));
        pace.races = std::min(pace.races + 1, racesAveraged);
        pace.slowness += (surprise - total / static_cast<double>(surprises.size())) / pace.races;
    }
    return paces;
}

std::vector<int> evenHeadStarts(const std::vector<SeatProfile>& players, Level level, Variant variant,
                                const League& league)
{
    const int size = plainLayoutOf(variant).size();
    double quickest = HUGE_VAL;
    for (const SeatProfile& player : players)
        quickest = std::min(quickest, paceOf(player, size, league).slowness);

    const int blanks = fewestBlanks(level, variant);
    const int most = mostHeadStart(level, variant);
    std::vector<int> headStarts;
    for (const SeatProfile& player : players) {
        const double fairWork = workOf(blanks) * std::exp(quickest - paceOf(player, size, league).slowness);
        const auto miss = [&](int squares) { return std::abs(workOf(blanks - squares) - fairWork); };
        int squares = 0;
        while (squares < most && miss(squares + 1) < miss(squares))
            ++squares;
        headStarts.push_back(squares);
    }
    return headStarts;
}

} // namespace ninegrid
