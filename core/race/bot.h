#pragma once

#include "core/base/rng.h"
#include "core/grid/grid.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"
#include "core/race/command.h"
#include "core/race/table_state.h"

#include <vector>

namespace ninegrid {

struct BotStyle {
    BotStrength strength = BotStrength::Casual;
    /// Squares a minute, evenly and without errors, in place of the strength's own rhythm.
    std::optional<int> pace;
};

/// The median time in which a bot solves a race grid, to show when choosing one. Requires a served level.
std::chrono::seconds typicalBotTime(BotStrength strength, Level level, Variant variant);

/// Whether it typically finishes this table's grids before the race's time is up.
bool finishesInTime(BotStrength strength, const TableState& table);
/// That strength, or else the weakest that does. A Master always does.
BotStrength strongEnough(BotStrength wanted, const TableState& table);

/// Plays one grid by the logic engine at a human rhythm. It is given no solution.
class Bot {
public:
    struct Turn {
        /// From the previous move, or from the start, to this one.
        std::chrono::milliseconds thinking{};
        commands::Write move;
    };

    /// The same arguments give the same play on every platform.
    Bot(BotStyle style, const Grid& givens, std::uint64_t seed);

    /// The next move on this grid, never a clash. Empty once it is full or logic has run out.
    std::optional<Turn> next(const Grid& grid);

private:
    /// A digit that logic proves, and the work of finding it, where 100 is a hidden single in a box.
    struct Step {
        Cell cell;
        Digit digit;
        int effort = 0;
    };

    void plan(const Grid& givens);
    std::chrono::milliseconds thinkingTime(int effort, int blanks);

    BotStyle m_style;
    Rng m_rng;
    std::vector<Step> m_steps;
    Grid m_proved;
    /// How many more digits the bot writes before it notices its wrong one.
    int m_unaware = 0;
};

} // namespace ninegrid
