#include "core/grid/clue.h"

#include "core/grid/layout_plan.h"

#include <algorithm>
#include <cstdlib>

namespace ninegrid {
namespace {

using Form = RuleRow::Form;
using CellPairs = std::vector<std::pair<Cell, Cell>>;

bool isDiagonalFromEdge(std::span<const Cell> cells, int size)
{
    const Cell start = cells.front();
    const int down = cells.size() > 1 ? cells[1].row() - start.row() : 1;
    const int across = cells.size() > 1 ? cells[1].column() - start.column() : 1;
    int step = 0;
    return std::abs(down * across) == 1 && !rectangleOf({1, 1}, size - 2, size - 2).contains(start) &&
           std::ranges::all_of(cells, [&](Cell cell) {
               const int steps = step++;
               return cell.row() == start.row() + steps * down &&
                      cell.column() == start.column() + steps * across;
           });
}

bool surroundsACorner(CellSet cells)
{
    const Cell first = cells.first();
    return first.row() < 8 && first.column() < 8 && cells == rectangleOf(first, 2, 2);
}

/// Turns the clues of one grid into constraints.
class ConstraintList {
public:
    ConstraintList(std::span<const Clue> clues, int size) : m_clues(clues), m_size(size)
    {
        m_constraints.reserve(2 * clues.size());
        for (m_index = 0; m_index < clues.size(); ++m_index)
            if (const Clue& clue = clues[m_index]; clue.rule->relation)
                addPairs(clue);
            else
                addConditions(clue);
    }

    std::vector<Constraint> take() { return std::move(m_constraints); }

private:
    void add(CellSet cells, Constraint::Form form)
    {
        m_constraints.push_back({m_index, cells, std::move(form)});
    }

    void addPairs(const Clue& clue)
    {
        constraint::Relation partners{};
        DigitSet alone;
        for (int first = 1; first <= m_size; ++first)
            for (int second = 1; second <= m_size; ++second)
                if (clue.rule->relation(first, second, clue.number)) {
                    partners[Digit(first).index()].insert(Digit(second));
                    alone |= first == second ? DigitSet{Digit(first)} : DigitSet();
                }
        for (const auto& [first, second] : pairsOf(clue))
            if (first == second)
                add({first}, constraint::Allowed{alone});
            else
                add({first, second}, constraint::Pair{first, second, partners});
    }

    CellPairs pairsOf(const Clue& clue) const
    {
        using Figure = RuleRow::Figure;
        const std::vector<Cell>& cells = clue.cells;
        const std::size_t half = cells.size() / 2;
        const auto joined = [&](std::size_t count, const auto& partnerOf) {
            CellPairs pairs;
            for (std::size_t index = 0; index < count; ++index)
                pairs.emplace_back(cells[index], cells[partnerOf(index)]);
            return pairs;
        };
        switch (clue.rule->form) {
        case Form::Alone: return {{cells.front(), cells.front()}};
        case Form::Mirror: return joined(half, [&](std::size_t index) { return cells.size() - 1 - index; });
        case Form::Halves: return joined(half, [&](std::size_t index) { return half + index; });
        case Form::Around: return pairsAround(clue);
        case Form::KingsMoves: return pairsApart(2, {});
        case Form::KnightsMoves: return pairsApart(5, {});
        case Form::Undotted: return pairsApart(1, {Figure::WhiteDot, Figure::BlackDot});
        case Form::Unnumbered: return pairsApart(1, {Figure::Numeral});
        default: return joined(cells.size() - 1, [](std::size_t index) { return index + 1; });
        }
    }

    CellPairs pairsAround(const Clue& clue) const
    {
        CellSet others = neighboursOf(clue.cells.front()) & rectangleOf({}, m_size, m_size);
        for (const Clue& other : m_clues)
            if (other.rule == clue.rule)
                others -= other.cellSet();
        CellPairs pairs;
        for (const Cell other : others)
            pairs.emplace_back(clue.cells.front(), other);
        return pairs;
    }

    /// Those whose distance has this square, but for the ones that a clue marks with one of these figures.
    CellPairs pairsApart(int square, std::initializer_list<RuleRow::Figure> marks) const
    {
        const auto isMarked = [&](CellSet both) {
            return std::ranges::any_of(m_clues, [&](const Clue& clue) {
                return std::ranges::count(marks, clue.rule->figure) > 0 && clue.cellSet() == both;
            });
        };
        CellPairs pairs;
        for (CellSet rest = rectangleOf({}, m_size, m_size); !rest.empty(); rest = rest.withoutFirst())
            for (const Cell first = rest.first(); const Cell second : rest) {
                const int down = second.row() - first.row();
                const int across = second.column() - first.column();
                if (down * down + across * across == square && !isMarked({first, second}))
                    pairs.emplace_back(first, second);
            }
        return pairs;
    }

    void addConditions(const Clue& clue)
    {
        const CellSet cells = clue.cellSet();
        const Form form = clue.rule->form;
        if (form == Form::Cage || form == Form::Distinct)
            add(cells, constraint::Different{});
        switch (form) {
        case Form::Cage:
        case Form::Diagonal: return add(cells, sumOf(clue.cells, 0, clue.number));
        case Form::Arrow: return add(cells, sumOf(clue.cells, clue.number, 0));
        case Form::Rising: return add(cells, constraint::Rising{clue.cells});
        case Form::Run: return add(cells, constraint::Run{});
        case Form::Between: return add(cells, constraint::Between{clue.cells.front(), clue.cells.back()});
        case Form::Corner: return add(cells, holdingOf(clue.number));
        default: return;
        }
    }

    /// The first so many cells are a figure on the other side of the equation.
    static constraint::Sum sumOf(std::span<const Cell> cells, int figure, int total)
    {
        constexpr std::array placeValues{1, 10, 100};
        constraint::Sum sum{{}, total};
        sum.terms.reserve(cells.size());
        for (const Cell cell : cells)
            sum.terms.push_back({cell, figure > 0 ? -placeValues[static_cast<std::size_t>(--figure)] : 1});
        return sum;
    }

    static constraint::Holding holdingOf(int digits)
    {
        constraint::Holding holding;
        for (; digits > 0; digits /= 10)
            ++holding.counts[Digit(digits % 10).index()];
        return holding;
    }

    std::span<const Clue> m_clues;
    int m_size;
    std::size_t m_index = 0;
    std::vector<Constraint> m_constraints;
};

} // namespace

Clue Clue::cage(CellSet cells, int sum)
{
    return {Rule("cage"), {cells.begin(), cells.end()}, sum};
}

bool Clue::isWellFormed(int size) const
{
    const CellSet set = cellSet();
    const auto count = std::ssize(cells);
    const bool once = set.size() == count;
    if (number < rule->least || number > rule->most || count > cellCount + 1 ||
        !rectangleOf({}, size, size).containsAll(set))
        return false;
    switch (rule->form) {
    case Form::Alone:
    case Form::Around: return count == 1;
    case Form::Neighbours: return count == 2 && neighboursOf(cells.front()).contains(cells.back());
    case Form::Line:
    case Form::Mirror: return count >= 2;
    case Form::Halves: return count >= 2 && count % 2 == 0;
    case Form::KingsMoves:
    case Form::KnightsMoves:
    case Form::Undotted:
    case Form::Unnumbered: return count == 0;
    case Form::Cage:
    case Form::Distinct: return once && count >= 1 && count <= size;
    case Form::Rising: return once && count >= 2 && count <= size;
    case Form::Run: return count >= 2 && set.size() <= size;
    case Form::Between: return once && count >= 3;
    case Form::Arrow: return once && count > number;
    case Form::Diagonal: return count >= 1 && isDiagonalFromEdge(cells, size);
    case Form::Corner: return count == 4 && surroundsACorner(set) && !isDigitOf(number, 0);
    }
    return false;
}

std::vector<Constraint> constraintsOf(std::span<const Clue> clues, int size)
{
    return ConstraintList(clues, size).take();
}

} // namespace ninegrid
