#include "tests/support/random_clues.h"

#include "core/solve/solver.h"

#include <algorithm>

namespace ninegrid::test {
namespace {

using Form = RuleRow::Form;

std::vector<Cell> randomWalk(int length, CellSet grid, Rng& rng)
{
    std::vector<Cell> path{rng.pick(grid)};
    while (std::ssize(path) < length) {
        CellSet next;
        for (const Cell cell : grid - CellSet::of(path))
            if (std::abs(cell.row() - path.back().row()) <= 1 &&
                std::abs(cell.column() - path.back().column()) <= 1)
                next.insert(cell);
        if (next.empty())
            break;
        path.push_back(rng.pick(next));
    }
    return path;
}

Clue randomAttempt(Rule rule, int size, Rng& rng)
{
    Clue clue{rule, randomWalk(rng.below(6), rectangleOf({}, size, size), rng),
              rule->least + rng.below(std::min(rule->most - rule->least, 5 * size) + 1)};
    if (rng.below(6) == 0)
        clue.cells.clear();
    if (rule->form == Form::Corner) {
        const CellSet cells = rectangleOf({rng.below(size - 1), rng.below(size - 1)}, 2, 2);
        clue.cells.assign(cells.begin(), cells.end());
    }
    if (rule->form == Form::Corner || rule->figure == RuleRow::Figure::SmallDigits) {
        clue.number = 0;
        for (int count = rng.below(4); count >= 0; --count)
            clue.number = 10 * clue.number + 1 + rng.below(size);
    }
    return clue;
}

/// A full grid that keeps the plan's clues, which loses its last ones while no such grid is found.
Grid randomSolution(LayoutPlan& plan, Rng& rng)
{
    for (int tries = 1;; ++tries) {
        Grid grid(*Layout::from(plan));
        for (int given = 0; given < plan.size / 2; ++given)
            grid.set(rng.pick(grid.blanks()), rng.pick(grid.layout().digits()));
        if (const Solutions found = solve(grid); found.count != SolutionCount::None && !found.gaveUp)
            return found.first;
        if (tries % 8 == 0 && !plan.clues.empty())
            plan.clues.pop_back();
    }
}

} // namespace

Clue randomClue(Rule rule, int size, Rng& rng)
{
    while (true)
        if (Clue clue = randomAttempt(rule, size, rng); !faultIn({.size = size, .clues = {clue}}))
            return clue;
}

Puzzle randomPuzzle(std::span<const Rule> rules, int size, Rng& rng)
{
    LayoutPlan plan{.size = size};
    for (const Rule rule : rules)
        if (const Clue clue = randomClue(rule, size, rng); clue.cells.empty() && plan.clues.empty())
            plan.clues.push_back(clue);
    Grid solution = randomSolution(plan, rng);
    for (const Rule rule : rules)
        for (int tries = 0, added = 0; tries < 200 && added < size; ++tries) {
            LayoutPlan more = plan;
            more.clues.push_back(randomClue(rule, size, rng));
            const Result<Layout, LayoutError> layout = Layout::from(more);
            if (!layout || more.clues.back().cells.empty())
                continue;
            if (const Grid full = *Grid::parse(solution.toString(), *layout); clashingCells(full).empty()) {
                plan = more;
                solution = full;
                ++added;
            }
        }
    std::vector<Cell> order(solution.layout().cells().begin(), solution.layout().cells().end());
    rng.shuffle(order);
    Grid givens = solution;
    for (const Cell cell : std::span(order).first(order.size() * 7 / 8)) {
        givens.set(cell, std::nullopt);
        if (solve(givens).count != SolutionCount::Unique)
            givens.set(cell, solution[cell]);
    }
    return *Puzzle::from(givens);
}

} // namespace ninegrid::test
