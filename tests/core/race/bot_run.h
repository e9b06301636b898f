#pragma once

#include "core/generate/race_grid.h"
#include "core/race/bot.h"
#include "core/race/race_board.h"
#include "core/solve/solver.h"

#include <algorithm>

namespace ninegrid::test {

/// A bot's play of one race grid to its end, with no time limit.
struct BotRun {
    std::vector<Bot::Turn> turns;
    RaceTime time{};
    int slips = 0;
    bool solved = false;

    static Grid gridFor(Variant variant, Level level, std::uint64_t seed)
    {
        return raceGrid(variant, level, {.high = seed, .low = seed * 7919});
    }

    BotRun(BotStyle style, Level level, std::uint64_t seed)
        : BotRun(style, gridFor(Variant::Classic, level, seed), seed)
    {
    }

    BotRun(BotStyle style, const Grid& givens, std::uint64_t seed)
    {
        const Grid solution = solve(givens).first;
        RaceBoard board{.givens = givens, .grid = givens};
        Bot bot(style, givens, seed);
        for (auto turn = bot.next(board.grid); turn && !board.play(turn->move, {});
             turn = bot.next(board.grid)) {
            turns.push_back(*turn);
            time += turn->thinking;
            slips += turn->move.digit && turn->move.digit != solution[turn->move.cell] ? 1 : 0;
        }
        solved = board.grid == solution;
    }
};

inline RaceTime medianBotTime(BotStrength strength, Level level, int runs)
{
    std::vector<RaceTime> times(runs);
    for (int seed = 0; seed < runs; ++seed)
        times[seed] = BotRun({.strength = strength}, level, seed).time;
    std::ranges::sort(times);
    return times[runs / 2];
}

/// One for each strength, all on the same grids, since a variant's take long to make.
inline std::vector<RaceTime> medianBotTimes(Variant variant, Level level, int runs)
{
    std::vector<Grid> grids(runs);
    for (int seed = 0; seed < runs; ++seed)
        grids[seed] = BotRun::gridFor(variant, level, seed);
    std::vector<RaceTime> medians;
    for (const BotStrength strength : botStrengths) {
        std::vector<RaceTime> times(runs);
        for (int seed = 0; seed < runs; ++seed)
            times[seed] = BotRun({.strength = strength}, grids[seed], seed).time;
        std::ranges::sort(times);
        medians.push_back(times[runs / 2]);
    }
    return medians;
}

} // namespace ninegrid::test
