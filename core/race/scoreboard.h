#pragma once

#include "core/race/record.h"
#include "core/race/table_state.h"

namespace ninegrid {

/// 4, 3, 2 or 1 by place, however many raced. Nothing for the disqualified, or in an abandoned race.
int pointsFor(const Standing& standing);

/// The points at one table: of the cup, or else of the evening. It goes by name, so that a player who has to
/// join again keeps them.
class Scoreboard {
public:
    /// For single races, or a cup of so many.
    explicit Scoreboard(int cupRaces = 0) : m_cup{.races = cupRaces} {}

    /// An abandoned race does not count towards a cup.
    void note(const RaceRecord& record);
    /// A cup under way keeps its points if it still has a race to come. Any other change starts afresh.
    void setCupRaces(int races);
    /// Unless the new name has points of its own.
    void rename(const std::string& name, const std::string& to);

    const Cup& cup() const { return m_cup; }
    Score scoreOf(const std::string& name) const;
    /// As TableState::scores.
    std::vector<Score> leaders() const;
    /// Empty until the cup is decided. Several only if they had the same place in every race.
    std::vector<std::string> champions() const;

private:
    Cup m_cup;
    std::vector<Score> m_scores;
};

} // namespace ninegrid
