#include "core/race/scoreboard.h"

#include <utility>

namespace ninegrid {

int pointsFor(const Standing& standing)
{
    return standing.place && standing.status != SeatStatus::Disqualified ? mostSeats + 1 - *standing.place
                                                                         : 0;
}

namespace {

/// The lesser leads: the most points, then the better place in the last race, in the one before, and so on.
std::vector<int> standingOf(const Score& score)
{
    std::vector<int> key(score.places.rbegin(), score.places.rend());
    std::ranges::replace(key, Score::missed, mostSeats + 1);
    key.insert(key.begin(), -score.points);
    return key;
}

} // namespace

void Scoreboard::note(const RaceRecord& record)
{
    if (m_cup.races > 0 && record.result.outcome == RaceOutcome::Abandoned)
        return;
    if (m_cup.races > 0)
        ++m_cup.run;
    for (int racer = 0; racer < std::ssize(record.racers); ++racer) {
        const std::string& name = record.racers[racer].profile.name;
        const Standing& standing = record.result.standings[racer];
        auto score = std::ranges::find(m_scores, name, &Score::name);
        if (score == m_scores.end())
            score = m_scores.insert(score, {.name = name});
        score->wins += standing.won() ? 1 : 0;
        score->points += pointsFor(standing);
        score->colour = record.colourOf(racer);
        score->places.resize(m_cup.run, Score::missed);
        if (m_cup.races > 0)
            score->places.back() = *standing.place;
    }
    for (Score& score : m_scores)
        score.places.resize(m_cup.run, Score::missed);
}

void Scoreboard::setCupRaces(int races)
{
    if (m_cup.isUnderWay() && races > m_cup.run)
        m_cup.races = races;
    else
        *this = Scoreboard(races);
}

void Scoreboard::rename(const std::string& name, const std::string& to)
{
    const auto score = std::ranges::find(m_scores, name, &Score::name);
    if (score != m_scores.end() && std::ranges::count(m_scores, to, &Score::name) == 0)
        score->name = to;
}

Score Scoreboard::scoreOf(const std::string& name) const
{
    const auto score = std::ranges::find(m_scores, name, &Score::name);
    return score == m_scores.end() ? Score{.name = name} : *score;
}

std::vector<Score> Scoreboard::leaders() const
{
    std::vector<Score> listed = m_scores;
    std::ranges::sort(listed, {},
                      [](const Score& score) { return std::pair(standingOf(score), score.name); });
    listed.resize(std::min<std::size_t>(listed.size(), mostScoresListed));
    for (int index = 0; index < std::ssize(listed); ++index) {
        const bool level = index > 0 && standingOf(listed[index]) == standingOf(listed[index - 1]);
        listed[index].rank = level ? listed[index - 1].rank : index + 1;
    }
    return listed;
}

std::vector<std::string> Scoreboard::champions() const
{
    std::vector<std::string> names;
    for (const Score& score : leaders())
        if (m_cup.isDecided() && score.rank == 1)
            names.push_back(score.name);
    return names;
}

} // namespace ninegrid
