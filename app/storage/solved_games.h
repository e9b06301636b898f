#pragma once

#include "app/storage/packed_grid.h"
#include "core/play/solo_game.h"
#include "core/review/techniques_met.h"

#include <QString>

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace ninegrid {

/// One solved game.
struct SolvedGame {
    /// The game's id. A game is recorded once, however often it is added.
    QString game;
    PackedGrid givens;
    Level level = Level::Easy;
    /// The player's own date when it was solved.
    std::chrono::year_month_day date{};
    /// The date whose daily puzzle it was.
    std::optional<std::chrono::year_month_day> daily;
    Tally tally;
    /// Whether it may hold the best time: ranked, without hints, and the puzzle's first finish.
    bool counts = false;
    /// As in GameInfo. Its time stays out of the median.
    bool begunElsewhere = false;
    /// Release 1.0 recorded none, and a variant has none.
    std::optional<std::chrono::seconds> par;
    /// Present if its timeline was kept.
    std::optional<TechniquesMet> techniques;
    /// These two as in GameInfo.
    bool wrongDigitsShown = false;
    std::string name;
    /// The player gave up and looked at the solution, so it is no win.
    bool solutionSeen = false;

    bool isAided() const { return tally.hints > 0 || wrongDigitsShown; }
    /// A mix of rules is of no variant.
    bool isOf(Variant variant) const { return givens.variant() == variant; }

    /// Par and the techniques follow from the puzzle and the timeline, and are not compared.
    bool operator==(const SolvedGame& other) const;
};

/// What a finish meant at the time.
struct FinishOutcome {
    bool finishedBefore = false;
    bool counts = false;
    /// Also for the first finish of its level that counts. An equal time is no new best.
    bool newBest = false;
    std::optional<std::chrono::milliseconds> previousBest;

    bool operator==(const FinishOutcome&) const = default;
};

/// All finishes of one variant and level, whether they count for the best time or not.
struct LevelStatistics {
    /// The earliest first; as many as were solved.
    std::vector<SolvedGame> finishes;
    std::optional<std::chrono::milliseconds> best;
    /// Of the games that were played here from their first move.
    std::optional<std::chrono::milliseconds> median;
    qint64 mistakes = 0;
    qint64 hints = 0;
};

/// Runs of consecutive dates whose daily puzzles were solved, whenever that was.
struct Streak {
    /// The run up to today, or up to yesterday while today's puzzle is still to do.
    int current = 0;
    int longest = 0;
    bool solvedToday = false;

    bool operator==(const Streak&) const = default;
};

/// The finishes in the order that they happened, and everything that follows from them.
class SolvedGames {
public:
    SolvedGames() = default;
    explicit SolvedGames(std::vector<SolvedGame> finishes);

    /// Appends the finish, which does not count if its puzzle was finished before. For a game that is
    /// in the book already it only says what that finish meant.
    FinishOutcome add(SolvedGame finish);
    /// Requires one of finishes() itself, and not a copy.
    FinishOutcome outcomeOf(const SolvedGame& finish) const;

    const std::vector<SolvedGame>& finishes() const { return m_finishes; }
    bool hasFinished(const Grid& givens) const { return m_solved.contains(PackedGrid(givens)); }
    /// The first finish of each date's daily puzzle. They point into finishes().
    std::map<std::chrono::year_month_day, const SolvedGame*> dailies() const;
    bool hasSolved(Variant variant) const;
    std::optional<std::chrono::milliseconds> bestTime(Level level, Variant variant) const;
    LevelStatistics statistics(Level level, Variant variant) const;
    Streak streak(std::chrono::year_month_day today) const;

private:
    std::vector<SolvedGame> m_finishes;
    std::set<PackedGrid> m_solved;
};

} // namespace ninegrid
