#include "app/formats/read/found_grid.h"

namespace ninegrid {
namespace {

bool keepsKnownRules(const Grid& solution, const Grid& givens)
{
    return !givens.differingFrom(solution).intersects(solution.filled()) && clashingCells(solution).empty();
}

} // namespace

Result<Layout, ReadError> layoutOfPlan(const LayoutPlan& plan)
{
    const Result<Layout, LayoutError> layout = Layout::from(plan);
    if (!layout)
        return ReadError(layout.error());
    for (const CellSet region : plan.regions)
        if (!isConnected(region))
            return ReadError(LayoutError{LayoutError::Kind::RegionInPieces, region.first()});
    return *layout;
}

Result<Puzzle, ReadError> puzzleIn(const SavedGrid& grid)
{
    using unreadable::UnreadRule;
    const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(grid.givens());
    const RuleSigns* const signs = grid.ruleSigns();
    if (puzzle && (!signs || signs->solution.differingFrom(puzzle->solution()).empty()))
        return *puzzle;
    if (!signs)
        return ReadError(puzzle.error());
    if (puzzle || !keepsKnownRules(signs->solution, grid.givens()))
        return ReadError(UnreadRule::OtherSolution);
    const bool isOpen = std::holds_alternative<TooFewClues>(puzzle.error()) ||
                        std::holds_alternative<SeveralSolutions>(puzzle.error());
    if (!isOpen)
        return ReadError(UnreadRule::Contradicts);
    if (signs->isAllShown && signs->solution.blanks().empty()) {
        Setting setting = grid.givens().layout().setting();
        setting.solution = signs->solution.toString();
        return *Puzzle::from(grid.givens().withSetting(std::move(setting)));
    }
    if (!signs->otherRules.isEmpty())
        return ReadError(unreadable::NeededRules{signs->otherRules});
    return ReadError(UnreadRule::Needed);
}

} // namespace ninegrid
