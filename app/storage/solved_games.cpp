#include "app/storage/solved_games.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace ninegrid {
namespace {

using std::chrono::milliseconds;

std::optional<milliseconds> bestAmong(std::span<const SolvedGame> finishes, Level level, Variant variant)
{
    std::optional<milliseconds> best;
    for (const SolvedGame& finish : finishes)
        if (finish.counts && finish.level == level && (!best || finish.tally.time < *best) &&
            finish.isOf(variant))
            best = finish.tally.time;
    return best;
}

std::optional<milliseconds> medianOf(std::vector<milliseconds> times)
{
    if (times.empty())
        return std::nullopt;
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace

bool SolvedGame::operator==(const SolvedGame& other) const
{
    const auto facts = [](const SolvedGame& finish) {
        return std::tie(finish.game, finish.givens, finish.level, finish.date, finish.daily, finish.tally,
                        finish.counts, finish.begunElsewhere, finish.wrongDigitsShown, finish.name,
                        finish.solutionSeen);
    };
    return facts(*this) == facts(other);
}

SolvedGames::SolvedGames(std::vector<SolvedGame> finishes) : m_finishes(std::move(finishes))
{
    for (const SolvedGame& finish : m_finishes)
        m_solved.insert(finish.givens);
}

FinishOutcome SolvedGames::add(SolvedGame finish)
{
    const auto index = static_cast<std::size_t>(
        std::ranges::find(m_finishes, finish.game, &SolvedGame::game) - m_finishes.begin());
    if (index == m_finishes.size()) {
        finish.counts = m_solved.insert(finish.givens).second && finish.counts;
        m_finishes.push_back(std::move(finish));
    }
    return outcomeOf(m_finishes[index]);
}

FinishOutcome SolvedGames::outcomeOf(const SolvedGame& finish) const
{
    const std::span<const SolvedGame> earlier(m_finishes.data(), &finish);
    const std::optional<Variant> variant = finish.givens.variant();
    const std::optional<milliseconds> best =
        variant ? bestAmong(earlier, finish.level, *variant) : std::nullopt;
    return {.finishedBefore = std::ranges::find(earlier, finish.givens, &SolvedGame::givens) != earlier.end(),
            .counts = finish.counts,
            .newBest = finish.counts && (!best || finish.tally.time < *best),
            .previousBest = best};
}

std::map<std::chrono::year_month_day, const SolvedGame*> SolvedGames::dailies() const
{
    std::map<std::chrono::year_month_day, const SolvedGame*> dailies;
    for (const SolvedGame& finish : m_finishes)
        if (finish.daily)
            dailies.emplace(*finish.daily, &finish);
    return dailies;
}

bool SolvedGames::hasSolved(Variant variant) const
{
    return std::ranges::any_of(m_finishes,
                               [variant](const SolvedGame& finish) { return finish.isOf(variant); });
}

std::optional<milliseconds> SolvedGames::bestTime(Level level, Variant variant) const
{
    return bestAmong(m_finishes, level, variant);
}

LevelStatistics SolvedGames::statistics(Level level, Variant variant) const
{
    LevelStatistics statistics{.best = bestTime(level, variant)};
    std::vector<milliseconds> times;
    for (const SolvedGame& finish : m_finishes) {
        if (finish.level != level || !finish.isOf(variant))
            continue;
        statistics.finishes.push_back(finish);
        statistics.mistakes += finish.tally.mistakes;
        statistics.hints += finish.tally.hints;
        if (!finish.begunElsewhere)
            times.push_back(finish.tally.time);
    }
    statistics.median = medianOf(std::move(times));
    return statistics;
}

Streak SolvedGames::streak(std::chrono::year_month_day today) const
{
    using std::chrono::sys_days;
    constexpr std::chrono::days day(1);
    std::set<sys_days> solved;
    for (const SolvedGame& finish : m_finishes)
        if (finish.daily)
            solved.emplace(*finish.daily);

    Streak streak{.solvedToday = solved.contains(sys_days(today))};
    int run = 0;
    for (const sys_days date : solved) {
        run = solved.contains(date - day) ? run + 1 : 1;
        streak.longest = std::max(streak.longest, run);
        if (date == sys_days(today) || date == sys_days(today) - day)
            streak.current = run;
    }
    return streak;
}

} // namespace ninegrid
