#include "core/generate/puzzle.h"

#include "core/solve/solver.h"

namespace ninegrid {

Result<Puzzle, PuzzleError> Puzzle::from(const Grid& givens)
{
    if (const std::optional<Clash> clash = firstClash(givens))
        return PuzzleError{*clash};
    if (givens.layout().isAsDrawn())
        return withSolution(givens, givens.layout().setting().solution);
    if (const int clues = givens.filled().size(); clues < fewestClues && givens.layout().isClassic())
        return PuzzleError{TooFewClues{clues}};
    const Solutions solutions = solve(givens);
    if (solutions.count == SolutionCount::None)
        return PuzzleError{NoSolution{}};
    if (solutions.count == SolutionCount::Multiple)
        return PuzzleError{SeveralSolutions{solutions.gaveUp}};
    return Puzzle(givens, solutions.first);
}

Result<Puzzle, PuzzleError> Puzzle::withSolution(const Grid& givens, std::string_view solution)
{
    const std::optional<Grid> full = Grid::parse(solution, givens.layout());
    if (!full || !full->blanks().empty() || !givens.differingFrom(*full).empty() ||
        !clashingCells(*full).empty())
        return PuzzleError{NoSolution{}};
    return Puzzle(givens, *full);
}

} // namespace ninegrid
