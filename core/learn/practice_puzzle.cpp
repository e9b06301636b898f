#include "core/learn/practice_puzzle.h"

#include "core/generate/disguise.h"
#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/learn/teaching_order.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Arrays and not pointers, which the loader would have to relocate at every launch.
struct BankLine {
    char technique[32];
    char givens[cellCount + 1];
};

// CMake makes the file from resources/practice.
constexpr BankLine practiceBank[] = {
#include "practice_bank.inc"
};

/// Each cell is taken from a house that is still full, so in reverse order each is a last cell.
Grid ofLastCells(Rng& rng)
{
    Grid givens = randomFullGrid(rng);
    std::vector<Cell> order(CellSet::all().begin(), CellSet::all().end());
    rng.shuffle(order);
    for (const Cell cell : order)
        if (std::ranges::any_of(housesOf(cell),
                                [&](House house) { return givens.filled().containsAll(house.cells()); }))
            givens.set(cell, std::nullopt);
    return givens;
}

} // namespace

std::vector<Grid> bankedPuzzles(Technique technique)
{
    std::vector<Grid> puzzles;
    for (const BankLine& line : practiceBank)
        if (line.technique == techniqueId(technique))
            puzzles.push_back(Grid::parse(line.givens).value());
    return puzzles;
}

Grid likelyToNeed(Technique technique, Rng& rng)
{
    if (technique == Technique::LastCell)
        return ofLastCells(rng);
    if (!isBanked(technique))
        return generate({variantFor(technique), levelOf(technique)}, rng).givens();
    const std::vector<Grid> puzzles = bankedPuzzles(technique);
    return disguised(puzzles.at(rng.below(static_cast<int>(puzzles.size()))), rng);
}

Puzzle practicePuzzle(Technique technique, Rng& rng)
{
    // Even a banked puzzle is checked: a disguise reorders the steps, and one may then spoil another.
    while (true)
        if (const Grid givens = likelyToNeed(technique, rng); needsTechnique(givens, technique))
            return *Puzzle::from(givens);
}

} // namespace ninegrid
