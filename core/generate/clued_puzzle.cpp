#include "core/generate/clued_puzzle.h"

#include "core/generate/clue_drawing.h"
#include "core/generate/full_grid.h"
#include "core/logic/advance.h"
#include "core/logic/grade.h"
#include "core/solve/solver.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int mostBareBoxes = 1;
/// A beginner needs more than one way forward, so an Easy puzzle keeps clues on this many cells.
constexpr int fewestCluedCellsOfEasy = 32;
constexpr int mostLooksAhead = 3;

/// As advanceAt(), but Expert may only look ahead, and only a few times. That is far quicker than its chains,
/// and gives puzzles that turn on their clues.
bool isSolvedAt(Level level, const Grid& givens)
{
    Candidates position(givens);
    for (int looks = level == Level::Expert ? mostLooksAhead : 0;; --looks) {
        advanceAt(std::min(level, Level::Hard), position);
        if (position.full() || looks == 0 || !applyFirstOf(std::array{Technique::LookAhead}, position))
            return position.full();
    }
}

CellSet cellsOn(std::span<const Clue> clues)
{
    CellSet cells;
    for (const Clue& clue : clues)
        cells |= clue.cellSet();
    return cells;
}

bool isSpread(CellSet cells)
{
    const auto isBare = [&](const House& box) { return !box.cells().intersects(cells); };
    return std::ranges::count_if(Layout().boxes(), isBare) <= mostBareBoxes;
}

/// One attempt at a puzzle: the clues that a full grid has room for, the givens that they need, and then
/// without whatever can be spared.
class ClueSetter {
public:
    ClueSetter(const PuzzleKind& kind, Rng& rng)
        : m_kind(kind),
          m_rng(rng),
          m_solution(randomFullGrid(rng)),
          m_clues(drawClues(kind.variant, m_solution, rng)),
          m_layout(*Layout::from({.clues = m_clues}))
    {
    }

    std::optional<Grid> givens()
    {
        const Level level = m_kind.level;
        addNeededGivens();
        dropGivens();
        // Dropping clues takes the longest, and seldom lifts a puzzle to Expert.
        if (level == Level::Expert && isSolvedAt(Level::Hard, gridOf(m_layout, m_given)))
            return std::nullopt;
        topUpGivens();
        dropClues();
        const Grid grid = gridOf(m_layout, m_given);
        const bool good = isSpread(cellsOn(m_clues)) && meetsLevel(grid, level) &&
                          solve(gridOf({}, m_given)).count == SolutionCount::Multiple;
        return good ? std::optional(grid) : std::nullopt;
    }

private:
    Grid gridOf(const Layout& layout, CellSet given) const
    {
        Grid grid(layout);
        for (const Cell cell : given)
            grid.set(cell, m_solution[cell]);
        return grid;
    }

    CellSet withTwin(Cell cell) const
    {
        return {cell, m_kind.symmetry == Symmetry::HalfTurn ? Cell(cellCount - 1 - cell.index()) : cell};
    }

    /// Each goes where logic knows least, which takes few and keeps most of them off the clues.
    void addNeededGivens()
    {
        const Level level = std::min(m_kind.level, Level::Hard);
        Candidates position{Grid(m_layout)};
        for (advanceAt(level, position); !position.full(); advanceAt(level, position)) {
            int most = 0;
            for (const Cell cell : position.blanks())
                most = std::max(most, position.at(cell).size());
            const CellSet cells = withTwin(m_rng.pick(position.cellsWithCount(most)));
            m_given |= cells;
            for (const Cell cell : cells& position.blanks())
                position.place({cell, *m_solution[cell]});
        }
    }

    void dropGivens()
    {
        std::vector<Cell> order(m_given.begin(), m_given.end());
        m_rng.shuffle(order);
        for (const Cell cell : order)
            if (const CellSet cells = withTwin(cell);
                cell == cells.first() && isSolvedAt(m_kind.level, gridOf(m_layout, m_given - cells)))
                m_given -= cells;
    }

    /// Easier levels get more than they need, each in the box that has fewest.
    void topUpGivens()
    {
        const auto givensIn = [&](const House& box) { return (box.cells() & m_given).size(); };
        std::vector<House> boxes(m_layout.boxes().begin(), m_layout.boxes().end());
        m_rng.shuffle(boxes);
        while (m_given.size() < cluesFor(m_kind.level, m_layout).target)
            m_given |= withTwin(m_rng.pick(std::ranges::min(boxes, {}, givensIn).cells() - m_given));
    }

    void dropClues()
    {
        std::erase_if(m_clues, [&](const Clue& clue) { return m_given.containsAll(clue.cellSet()); });
        m_layout = *Layout::from({.clues = m_clues});
        for (const Clue& clue : std::vector(m_clues)) {
            std::vector<Clue> fewer = m_clues;
            std::erase(fewer, clue);
            if (const CellSet clued = cellsOn(fewer);
                m_kind.level == Level::Easy && (clued.size() < fewestCluedCellsOfEasy || !isSpread(clued)))
                continue;
            if (const Layout layout = *Layout::from({.clues = fewer});
                isSolvedAt(m_kind.level, gridOf(layout, m_given))) {
                m_clues = std::move(fewer);
                m_layout = layout;
            }
        }
    }

    const PuzzleKind& m_kind;
    Rng& m_rng;
    Grid m_solution;
    /// Those of the layout, in the order in which they are to be dropped.
    std::vector<Clue> m_clues;
    Layout m_layout;
    CellSet m_given;
};

} // namespace

Puzzle cluedPuzzle(const PuzzleKind& kind, Rng& rng)
{
    while (true)
        if (const std::optional<Grid> givens = ClueSetter(kind, rng).givens())
            return *Puzzle::from(*givens);
}

} // namespace ninegrid
