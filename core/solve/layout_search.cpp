#include "core/solve/layout_search.h"

#include "core/base/match.h"
#include "core/grid/clash.h"
#include "core/logic/advance.h"

namespace ninegrid {
namespace {

/// In the units of ClueFiller::effort(). It is about two seconds on a slow core.
constexpr std::int64_t mostEffort = 100'000'000;
constexpr std::int64_t effortPerGuess = 300;

/// Guesses where there are few candidates and earlier guesses have failed.
class LayoutSearch {
public:
    LayoutSearch(const Layout& layout, SolutionCount enough) : m_filler(layout, Level::Hard), m_enough(enough)
    {
        m_failures.fill(1);
    }

    Solutions run(const Candidates& start)
    {
        explore(start, CellSet::all());
        if (isSpent() && m_found.count != m_enough)
            return {.count = SolutionCount::Multiple, .gaveUp = true};
        return m_found;
    }

private:
    bool isSpent() const { return m_filler.effort() + m_guesses * effortPerGuess > mostEffort; }

    void explore(Candidates position, CellSet changed)
    {
        while (m_found.count != m_enough && !isSpent() && survives(position, changed)) {
            if (position.full()) {
                m_found.add(position.grid());
                return;
            }
            const Cell cell = mostPressingCell(position);
            const Candidate guess{cell, position.at(cell).first()};
            ++m_guesses;
            Candidates guessed = position;
            guessed.place(guess);
            explore(guessed, (position.all() - guessed.all()).cells());
            position.eliminate(guess);
            changed = {cell};
        }
    }

    bool survives(Candidates& position, CellSet changed)
    {
        const bool summed = m_filler.fill(position, changed);
        const std::optional<Contradiction> contradiction = contradictionIn(position);
        if (contradiction) {
            const CellSet blamed = match(
                *contradiction, [](CellWithoutDigit dead) { return CellSet{dead.cell}; },
                [](const DigitWithoutPlace& dead) { return dead.house.cells(); });
            for (const Cell cell : blamed)
                ++m_failures[cell.index()];
        }
        return summed && !contradiction;
    }

    Cell mostPressingCell(const Candidates& position) const
    {
        Cell best = position.blanks().first();
        for (const Cell cell : position.blanks())
            if (m_failures[cell.index()] * position.at(best).size() >
                m_failures[best.index()] * position.at(cell).size())
                best = cell;
        return best;
    }

    ClueFiller m_filler;
    SolutionCount m_enough;
    Solutions m_found;
    std::int64_t m_guesses = 0;
    std::array<std::int64_t, cellCount> m_failures{};
};

} // namespace

Solutions layoutSearch(const Grid& grid, std::optional<Candidate> banned, SolutionCount enough)
{
    if (firstClash(grid) || (grid.layout().hasCluesBesidesCages() && !clashingCells(grid).empty()))
        return {};
    Candidates start(grid);
    if (banned)
        start.eliminate(*banned);
    return LayoutSearch(grid.layout(), enough).run(start);
}

} // namespace ninegrid
