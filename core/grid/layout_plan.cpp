#include "core/grid/layout_plan.h"

#include <array>

namespace ninegrid {
namespace {

using Fault = LayoutError::Kind;

constexpr auto neighbourTable = [] {
    std::array<CellSet, cellCount> table;
    for (const Cell cell : CellSet::all()) {
        const auto join = [&](Cell other) {
            table[cell.index()].insert(other);
            table[other.index()].insert(cell);
        };
        if (cell.row() > 0)
            join({cell.row() - 1, cell.column()});
        if (cell.column() > 0)
            join({cell.row(), cell.column() - 1});
    }
    return table;
}();

std::optional<LayoutError> faultInHouse(CellSet house, int size)
{
    if (house.empty() || !rectangleOf({}, size, size).containsAll(house))
        return LayoutError{Fault::OutsideGrid};
    if (house.size() != size)
        return LayoutError{Fault::HouseSize, house.first(), house.size()};
    return std::nullopt;
}

std::optional<LayoutError> faultInRegions(const LayoutPlan& plan)
{
    CellSet left = rectangleOf({}, plan.size, plan.size);
    for (const CellSet region : plan.regions) {
        if (const auto fault = faultInHouse(region, plan.size))
            return fault;
        if (!left.containsAll(region))
            return LayoutError{Fault::RegionsOverlap, (region - left).first()};
        left -= region;
    }
    if (!plan.regions.empty() && !left.empty())
        return LayoutError{Fault::RegionsOverlap, left.first()};
    return std::nullopt;
}

std::optional<LayoutError> faultInCages(const LayoutPlan& plan)
{
    const CellSet grid = rectangleOf({}, plan.size, plan.size);
    CellSet caged;
    int total = 0;
    for (const Clue& clue : plan.clues) {
        if (!clue.isCage())
            continue;
        const CellSet cells = clue.cellSet();
        const int sum = clue.number;
        const int count = cells.size();
        if (count == 0 || !grid.containsAll(cells))
            return LayoutError{Fault::OutsideGrid};
        if (caged.intersects(cells))
            return LayoutError{Fault::CagesOverlap, (caged & cells).first()};
        if (count > plan.size)
            return LayoutError{Fault::CageSize, cells.first(), count};
        if (const SumRange sums = sumsOfCage(count, plan.size); sum < sums.least || sum > sums.most)
            return LayoutError{Fault::ImpossibleSum, cells.first(), sum};
        caged |= cells;
        total += sum;
    }
    if (caged == grid && total != plan.size * houseSum(plan.size))
        return LayoutError{Fault::CagesTotal, {}, total};
    return std::nullopt;
}

} // namespace

std::optional<LayoutError> faultIn(const LayoutPlan& plan)
{
    if (plan.size != 4 && plan.size != 6 && plan.size != 9)
        return LayoutError{Fault::Size, {}, plan.size};
    if (plan.extraHouses.size() > mostExtraHouses)
        return LayoutError{Fault::TooManyHouses, {}, static_cast<int>(plan.extraHouses.size())};
    for (const CellSet house : plan.extraHouses)
        if (const auto fault = faultInHouse(house, plan.size))
            return fault;
    if (const auto fault = faultInRegions(plan))
        return fault;
    if (plan.clues.size() > mostClues)
        return LayoutError{Fault::TooManyClues, {}, static_cast<int>(plan.clues.size())};
    if (const auto fault = faultInCages(plan))
        return fault;
    for (const Clue& clue : plan.clues)
        if (!clue.isWellFormed(plan.size))
            return LayoutError{Fault::BadClue, clue.cells.empty() ? Cell() : clue.cells.front()};
    return std::nullopt;
}

std::vector<CellSet> diagonalsOf(int size)
{
    std::vector<CellSet> diagonals(2);
    for (int row = 0; row < size; ++row) {
        diagonals[0].insert({row, row});
        diagonals[1].insert({row, size - 1 - row});
    }
    return diagonals;
}

CellSet neighboursOf(Cell cell)
{
    return neighbourTable[cell.index()];
}

CellSet cellsAround(CellSet cells)
{
    CellSet around;
    for (const Cell cell : cells)
        around |= neighboursOf(cell);
    return around - cells;
}

bool isConnected(CellSet cells)
{
    CellSet frontier = cells.empty() ? CellSet() : CellSet{cells.first()};
    while (!frontier.empty()) {
        const Cell cell = frontier.first();
        cells.erase(cell);
        frontier = (frontier | neighboursOf(cell)) & cells;
    }
    return cells.empty();
}

} // namespace ninegrid
