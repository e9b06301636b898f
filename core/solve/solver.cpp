#include "core/solve/solver.h"

#include "core/solve/band_board.h"
#include "core/solve/layout_search.h"
#include "core/solve/weighted_search.h"

namespace ninegrid {
namespace {

/// The hardest known puzzles take a few thousand guesses. A grid that takes more is a trap.
constexpr int mostGuesses = 10'000;

/// A depth-first search that branches on a cell with the fewest candidates.
struct BandSearch {
    SolutionCount enough;
    Solutions found;
    int guesses = 0;

    bool trapped() const { return guesses >= mostGuesses; }

    void explore(BandBoard& board)
    {
        while (found.count != enough && !trapped() && board.propagate()) {
            const std::optional<Cell> cell = board.tightestCell();
            if (!cell) {
                found.add(board.solution());
                return;
            }
            const Candidate guess{*cell, board.candidatesOf(*cell).first()};
            ++guesses;
            BandBoard guessed = board;
            guessed.place(guess);
            explore(guessed);
            board.ruleOut(guess);
        }
    }
};

Solutions findSolutions(const Grid& grid, std::optional<Candidate> banned, SolutionCount enough)
{
    if (!grid.layout().isClassic())
        return layoutSearch(grid, banned, enough);
    BandBoard board(grid);
    if (banned)
        board.ruleOut(*banned);
    BandSearch search{.enough = enough};
    search.explore(board);
    return search.trapped() ? weightedSearch(grid, banned, enough) : search.found;
}

} // namespace

void Solutions::add(const Grid& solution)
{
    if (count == SolutionCount::None)
        *this = {SolutionCount::Unique, solution};
    else
        count = SolutionCount::Multiple;
}

Solutions solve(const Grid& grid)
{
    return findSolutions(grid, std::nullopt, SolutionCount::Multiple);
}

bool solvableWithout(const Grid& grid, Candidate candidate)
{
    return findSolutions(grid, candidate, SolutionCount::Unique).count != SolutionCount::None;
}

} // namespace ninegrid
