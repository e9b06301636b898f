#pragma once

#include "core/grid/grid.h"
#include "core/logic/difficulty.h"
#include "core/logic/level.h"
#include "core/logic/technique.h"

#include <optional>
#include <vector>

namespace ninegrid {

inline constexpr Difficulty highestBasicDifficulty = Difficulty::fromTenths(40);

/// The rating of a puzzle that needs nothing above highestBasicDifficulty; nothing for a harder one.
///
/// Up to there, Sudoku Explainer's order is not that of the levels. It puts an X-Wing before a hidden pair,
/// and a "direct" move, whose eliminations at once leave a hidden single, before a naked single. So the
/// puzzle is solved again in that order.
std::optional<Difficulty> basicDifficulty(const Grid& givens);

struct Grade {
    /// By the techniques alone; meetsLevel() also counts the clues.
    Level level = Level::Easy;
    Difficulty difficulty;
    /// Those of the solution path, each once, easiest first.
    std::vector<Technique> techniques;
    /// If logic ran out, the level is Extreme and the rating is difficultyBeyondLogic.
    bool solved = false;

    /// Nothing if not even one step was made.
    std::optional<Technique> hardest() const
    {
        return techniques.empty() ? std::nullopt : std::optional(techniques.back());
    }
    /// Those that make the puzzle its level, and which a player of that level may still have to learn.
    std::vector<Technique> worthKnowing() const;

    bool operator==(const Grade&) const = default;
};

/// Above every rating that a technique can earn. The true figure may be higher still.
inline constexpr Difficulty difficultyBeyondLogic = Difficulty::fromTenths(100);

/// Answers promptly for any grid, and meaningfully for one with exactly one solution.
Grade grade(const Grid& givens);

struct ClueRange {
    /// Where the generator stops removing clues.
    int target = 0;
    int most = 0;
};

/// Requires a served level.
constexpr ClueRange cluesFor(Level level)
{
    constexpr std::array<ClueRange, servedLevels.size()> ranges{{{40, 40}, {32, 32}, {28, 28}, {24, 27}}};
    return ranges[static_cast<std::size_t>(level)];
}

/// The same for any layout. Outside the classic game a puzzle may have fewer than the target.
ClueRange cluesFor(Level level, const Layout& layout);

/// Whether the grid has the level's number of clues and grade() would give it that level, but far quicker.
/// Never for Extreme. Up to Hard, true also proves that there is exactly one solution; for Expert the caller
/// must know that.
bool meetsLevel(const Grid& givens, Level level);

} // namespace ninegrid
