#pragma once

#include "app/storage/game_store.h"
#include "core/generate/generator.h"
#include "tests/support/manual_clock.h"

namespace ninegrid::test {

inline SoloGame::Moment atMs(qint64 milliseconds)
{
    return SoloGame::Moment(std::chrono::milliseconds(milliseconds));
}

/// Its clock started at moment 0. Another seed gives another puzzle.
inline SoloGame runningGame(int seed, const GameInfo& info = {.ranked = true})
{
    Rng rng(static_cast<std::uint64_t>(seed));
    SoloGame game(generate(Level::Easy, rng), info);
    game.resume({});
    return game;
}

/// Writes the right digits into the first blanks.
inline void fillIn(SoloGame& game, int count, SoloGame::Moment now = {})
{
    for (const Cell cell : game.sheet().digits().blanks())
        if (count-- > 0)
            game.play(moves::Write{cell, *game.puzzle().solution()[cell]}, now);
}

/// Any one thing that a player can do, short of solving the puzzle.
inline void actAtRandom(SoloGame& game, Rng& rng, SoloGame::Moment now)
{
    const Cell cell(rng.below(cellCount));
    const Digit digit = Digit::fromIndex(rng.below(9));
    const CellSet cells = game.selection().cells();
    switch (rng.below(22)) {
    case 0: game.undo(); break;
    case 1: game.redo(); break;
    case 2: game.countHelp(Timeline::Event::Hint, {}); break;
    case 3: game.select(Selection(cell)); break;
    case 4:
    case 5: game.select(game.selection().extendedTo(cell)); break;
    case 6: game.play(moves::Erase{cells}, now); break;
    case 7:
        game.play(moves::ToggleTint{cells, markingTints[digit.index() % markingTints.size()]}, now);
        break;
    case 8: game.play(digit.value() == 1 ? Move(moves::Restart{}) : Move(moves::FillNotes{}), now); break;
    case 9:
    case 10: game.play(moves::ToggleNote{cells, digit}, now); break;
    case 11: game.play(moves::Write{cell, digit, NoteErasing::Manual}, now); break;
    case 12: game.play(moves::ToggleCorner{cells, digit}, now); break;
    case 13: game.play(moves::CycleNoteTint{cells, digit}, now); break;
    case 14: game.play(moves::Erase{cells, ErasedNotes::ComeBack}, now); break;
    case 15: game.play(static_cast<moves::Bookmark>(digit.index() % 3), now); break;
    case 16: game.play(moves::NoteAll{cells, digit.value() == 1}, now); break;
    case 17: game.play(moves::Strike{{{cell, digit}}, cells}, now); break;
    default: game.play(moves::Write{cell, digit}, now); break;
    }
}

/// Compares all that a save promises to keep.
inline bool isSameGame(const SoloGame& loaded, const SoloGame& live, SoloGame::Moment now = {})
{
    return loaded.puzzle() == live.puzzle() && loaded.info() == live.info() &&
           loaded.history().moves() == live.history().moves() &&
           loaded.history().position() == live.history().position() && loaded.sheet() == live.sheet() &&
           loaded.selection() == live.selection() && loaded.tally(now) == live.tally(now);
}

/// The stores of one running copy.
struct RunningCopy {
    explicit RunningCopy(const QString& folder, Clock& clock = systemClock())
        : records(folder, disk), games(folder, records, disk, clock)
    {
    }

    /// Starts a game and saves it with some digits written.
    SoloGame play(int seed, int digits, const GameInfo& info = {.ranked = true}, SoloGame::Moment now = {})
    {
        SoloGame game = runningGame(seed, info);
        games.start(game, {}, Origin::Dealt);
        fillIn(game, digits, now);
        games.save(game, now);
        return game;
    }

    std::vector<StorageProblem::Kind> problemKinds() const
    {
        std::vector<StorageProblem::Kind> kinds;
        for (const StorageProblem& problem : disk.problems())
            kinds.push_back(problem.kind);
        return kinds;
    }

    Disk disk;
    SolvedGameStore records;
    GameStore games;
};

} // namespace ninegrid::test
