#include "app/ui/puzzles/batch.h"

#include "app/formats/read/found_grid.h"
#include "core/logic/grade.h"

namespace ninegrid {

std::vector<PrintedPuzzle> newBatch(const NewPuzzles& wanted, std::uint64_t seed,
                                    const Background::Watch& watch)
{
    const std::span<const Level> levels = levelsOf(wanted.variant);
    Rng rng(seed);
    std::vector<PrintedPuzzle> puzzles;
    while (std::ssize(puzzles) < wanted.count && watch(static_cast<double>(puzzles.size()) / wanted.count)) {
        const Level level = wanted.level.value_or(levels[puzzles.size() * levels.size() / wanted.count]);
        const Puzzle puzzle =
            generate(PuzzleKind{.variant = wanted.variant, .level = level, .symmetry = wanted.symmetry}, rng);
        puzzles.push_back({Sheet(puzzle.givens()), puzzle.solution(), level});
    }
    return puzzles;
}

std::vector<PrintedPuzzle> listedBatch(std::span<const ListedGrid> grids, int count,
                                       const Background::Watch& watch)
{
    std::vector<PrintedPuzzle> puzzles;
    for (const auto& [grid, number, underWay] : grids) {
        if (std::ssize(puzzles) == count || !watch(static_cast<double>(puzzles.size()) / count))
            break;
        if (const auto puzzle = puzzleIn(grid))
            puzzles.push_back({Sheet(puzzle->givens()), puzzle->solution(), grade(puzzle->givens()).level,
                               underWay, number});
    }
    return puzzles;
}

} // namespace ninegrid
