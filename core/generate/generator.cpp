#include "core/generate/generator.h"

#include "core/generate/cages.h"
#include "core/generate/clued_puzzle.h"
#include "core/generate/full_grid.h"
#include "core/logic/advance.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"
#include "core/logic/path.h"
#include "core/solve/solver.h"

#include <algorithm>
#include <cassert>

namespace ninegrid {
namespace {

/// For givens that had one solution before they lost these cells: a second would have to differ in one of
/// them.
bool isStillUnique(const Grid& givens, CellSet removed, const Grid& solution)
{
    return std::ranges::none_of(removed,
                                [&](Cell cell) { return solvableWithout(givens, {cell, *solution[cell]}); });
}

/// Whether givens that have just lost these cells still do for the level.
bool canSpare(const Grid& givens, CellSet removed, const Grid& solution, Level level)
{
    if (givens.layout().isClassic())
        return isStillUnique(givens, removed, solution);
    const auto isNakedSingle = [&](Cell cell) { return fittingDigits(givens, cell).size() == 1; };
    if (level != Level::Easy && std::ranges::all_of(removed, isNakedSingle))
        return true;
    // Singles settle most cases, and a second solution shows sooner than Hard's techniques run out.
    Candidates position(givens);
    advanceAt(std::min(level, Level::Medium), position);
    if (position.full() || level <= Level::Medium ||
        !isStillUnique(position.grid(), removed & position.blanks(), solution))
        return position.full();
    if (level == Level::Hard)
        advanceAt(level, position);
    return position.full() || level == Level::Expert;
}

/// Removes clues in random order, until the level's target is met or none can go.
Grid withCluesRemoved(const Grid& solution, Level level, Symmetry symmetry, Rng& rng)
{
    const Layout& layout = solution.layout();
    const int target = cluesFor(level, layout).target;
    std::vector<Cell> order(layout.cells().begin(), layout.cells().end());
    rng.shuffle(order);

    Grid givens = solution;
    CellSet untried = layout.cells();
    int clues = untried.size();
    for (const Cell cell : order) {
        const Cell opposite(layout.size() - 1 - cell.row(), layout.size() - 1 - cell.column());
        const CellSet cells = CellSet{cell, symmetry == Symmetry::HalfTurn ? opposite : cell} & untried;
        untried -= cells;
        if (cells.empty() || clues - cells.size() < target)
            continue;
        Grid fewer = givens;
        for (const Cell removed : cells)
            fewer.set(removed, std::nullopt);
        if (canSpare(fewer, cells, solution, level)) {
            givens = std::move(fewer);
            clues -= cells.size();
        }
    }
    return givens;
}

/// Whether only a forcing chain gets past some point, and logic does finish the puzzle.
bool isFairlyExtreme(const Grid& givens)
{
    Candidates position(givens);
    advanceAt(Level::Expert, position);
    return !position.full() && solutionPath(givens).solved;
}

Puzzle extremePuzzle(Symmetry symmetry, Rng& rng)
{
    while (true)
        if (const Grid givens = withCluesRemoved(randomFullGrid(rng), Level::Expert, symmetry, rng);
            isFairlyExtreme(givens))
            return *Puzzle::from(givens);
}

/// Tries full grids until one gives a puzzle of the level.
template <typename NextFullGrid>
Puzzle firstPuzzleFrom(const NextFullGrid& next, Level level, Symmetry symmetry, Rng& rng)
{
    assert(level != Level::Extreme);
    while (true) {
        const std::optional<Grid> solution = next();
        if (!solution)
            continue;
        const bool bare = cluesFor(level, solution->layout()).most == 0;
        const Grid givens =
            bare ? Grid(solution->layout()) : withCluesRemoved(*solution, level, symmetry, rng);
        if (meetsLevel(givens, level))
            return *Puzzle::from(givens);
    }
}

} // namespace

Puzzle generate(Level level, Rng& rng)
{
    return generate(Layout(), level, Symmetry::None, rng);
}

Puzzle generate(Level level, Leaning leaning, Rng& rng)
{
    return generate({.level = level, .leaning = leaning}, rng);
}

Puzzle generate(const Layout& layout, Level level, Symmetry symmetry, Rng& rng)
{
    return firstPuzzleFrom([&] { return randomFullGrid(layout, rng); }, level, symmetry, rng);
}

Puzzle generate(const PuzzleKind& kind, Rng& rng)
{
    if (kind.variant == Variant::Classic && kind.level == Level::Extreme)
        return extremePuzzle(kind.symmetry, rng);
    assert(nearestLevel(kind.variant, kind.level) == kind.level);
    if (hasLinesOrDots(kind.variant))
        return cluedPuzzle(kind, rng);
    if (kind.variant == Variant::Killer)
        return firstPuzzleFrom([&] { return cutIntoCages(randomFullGrid(rng), kind.level, rng); }, kind.level,
                               kind.symmetry, rng);
    if (kind.variant == Variant::Jigsaw)
        return firstPuzzleFrom([&] { return randomFullGrid(randomJigsaw(rng), rng); }, kind.level,
                               kind.symmetry, rng);
    const Layout layout = plainLayoutOf(kind.variant);
    while (true) {
        Puzzle puzzle = generate(layout, kind.level, kind.symmetry, rng);
        if (kind.leaning == Leaning::Any || !layout.isClassic() ||
            leaningOf(puzzle.givens(), kind.level) == kind.leaning)
            return puzzle;
    }
}

std::span<const Level> levelsOf(Variant variant)
{
    constexpr std::array<std::size_t, allVariants.size()> counts{4, 3, 4, 4, 3, 1, 4, 4, 4};
    return std::span(servedLevels).first(counts[static_cast<std::size_t>(variant)]);
}

std::span<const Level> soloLevelsOf(Variant variant)
{
    return variant == Variant::Classic ? allLevels : levelsOf(variant);
}

Level nearestLevel(Variant variant, Level level)
{
    return std::min(level, levelsOf(variant).back());
}

Leaning leaningOf(const Grid& givens, Level level)
{
    const bool gentle = level == Level::Expert ? solutionPath(givens, Technique::FinnedJellyfish).solved
                                               : parTime(givens) < typicalPar(level);
    return gentle ? Leaning::Gentler : Leaning::Tougher;
}

} // namespace ninegrid
