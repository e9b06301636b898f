#include "core/generate/cages.h"

#include "core/logic/advance.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int largestCage = 5;
/// Then the cutting starts afresh.
constexpr int mostRecuts = 60;

using Cutting = std::vector<CellSet>;

class CageCutter {
public:
    CageCutter(const Grid& solution, Level level, Rng& rng) : m_solution(solution), m_level(level), m_rng(rng)
    {
        for (const Cell cell : solution.filled())
            m_holders[*solution[cell]].insert(cell);
    }

    /// Recuts the cages where logic gets stuck, and keeps each change that leaves it no worse off.
    std::optional<Layout> solvableLayout()
    {
        Cutting cages;
        if (!cut(CellSet::all(), cages))
            return std::nullopt;
        if (m_level == Level::Easy)
            return layoutOf(cages);
        Candidates stuck = stuckIn(cages);
        for (int recuts = 0; recuts < mostRecuts && !stuck.full(); ++recuts) {
            Cutting changed = cages;
            if (!cut(takeCagesNear(m_rng.pick(stuck.blanks()), stuck.blanks(), changed), changed))
                continue;
            if (Candidates next = stuckIn(changed); countOf(next) <= countOf(stuck)) {
                cages = std::move(changed);
                stuck = std::move(next);
            }
        }
        return stuck.full() ? std::optional(stuck.layout()) : std::nullopt;
    }

private:
    static int countOf(const Candidates& candidates)
    {
        int count = 0;
        for (const Cell cell : candidates.blanks())
            count += candidates.at(cell).size();
        return count;
    }

    Layout layoutOf(const Cutting& cages) const
    {
        LayoutPlan plan;
        plan.clues.reserve(cages.size());
        for (const CellSet cells : cages) {
            Clue& cage = plan.clues.emplace_back(Clue::cage(cells, 0));
            for (const Cell cell : cells)
                cage.number += m_solution[cell]->value();
        }
        return *Layout::from(std::move(plan));
    }

    Candidates stuckIn(const Cutting& cages) const
    {
        Candidates position{Grid(layoutOf(cages))};
        advanceAt(m_level, position);
        return position;
    }

    /// Removes the cell's cage and two that touch it, unsolved ones if it can, and returns their cells.
    CellSet takeCagesNear(Cell cell, CellSet unsolved, Cutting& cages)
    {
        CellSet freed;
        for (int count = 0; count < 3; ++count) {
            const auto cage =
                std::ranges::find_if(cages, [&](CellSet cells) { return cells.contains(cell); });
            freed |= *cage;
            cages.erase(cage);
            const CellSet around = cellsAround(freed);
            cell = m_rng.pick(around.intersects(unsolved) ? around & unsolved : around);
        }
        return freed;
    }

    /// Adds cages that cover the cells. False if one is left on its own, which would be a given in disguise.
    bool cut(CellSet free, Cutting& cages)
    {
        constexpr std::array gentleSizes{2, 2, 2, 2, 2, 2, 3, 3, 3, 4};
        constexpr std::array hardSizes{2, 2, 2, 2, 3, 3, 3, 3, 4, 5};
        const auto& sizes = m_level < Level::Hard ? gentleSizes : hardSizes;
        while (!free.empty()) {
            CellSet cage{loneliest(free)};
            for (int size = sizes[m_rng.below(static_cast<int>(sizes.size()))]; size > 1; --size)
                if (const CellSet options = joinable(cage) & free; !options.empty())
                    cage.insert(m_rng.pick(options));
            free -= cage;
            if (!isSingle(cage)) {
                cages.push_back(cage);
                continue;
            }
            const auto host = std::ranges::find_if(cages, [&](CellSet other) {
                return other.size() < largestCage && joinable(other).intersects(cage);
            });
            if (host == cages.end())
                return false;
            *host |= cage;
        }
        return true;
    }

    /// One of the cells with the fewest free neighbours. Starting there leaves few on their own.
    Cell loneliest(CellSet free)
    {
        std::array<CellSet, 5> byNeighbours;
        int fewest = 4;
        for (const Cell cell : free) {
            const int count = (neighboursOf(cell) & free).size();
            byNeighbours[count].insert(cell);
            fewest = std::min(fewest, count);
        }
        return m_rng.pick(byNeighbours[fewest]);
    }

    /// The cells that touch the cage and would repeat none of its digits.
    CellSet joinable(CellSet cage) const
    {
        CellSet cells = cellsAround(cage);
        for (const Cell cell : cage)
            cells -= m_holders[*m_solution[cell]];
        return cells;
    }

    const Grid& m_solution;
    CandidateSet m_holders;
    Level m_level;
    Rng& m_rng;
};

} // namespace

Grid cutIntoCages(const Grid& solution, Level level, Rng& rng)
{
    CageCutter cutter(solution, level, rng);
    while (true)
        if (const std::optional<Layout> layout = cutter.solvableLayout())
            return Grid::parse(solution.toString(), *layout).value();
}

} // namespace ninegrid
