#include "core/generate/regions.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// A square has 12, and a snake 20.
constexpr int longestOutline = 16;
constexpr int squareOutline = 12;
constexpr int tradesTried = 300;

/// The regions at `n` and `8 - n` are each other turned by 180°.
using Regions = std::array<CellSet, 9>;

int outlineOf(CellSet region)
{
    int sides = 0;
    for (const Cell cell : region)
        sides += 4 - (neighboursOf(cell) & region).size();
    return sides;
}

void moveCell(Regions& regions, Cell cell, std::size_t to)
{
    const Cell opposite(cellCount - 1 - cell.index());
    for (CellSet& region : regions)
        region -= {cell, opposite};
    regions[to].insert(cell);
    regions[regions.size() - 1 - to].insert(opposite);
}

/// Two neighbours give each other a cell, unless that spoils a region.
void tradeCells(Regions& regions, Rng& rng)
{
    const auto one = static_cast<std::size_t>(rng.below(static_cast<int>(regions.size())));
    const Cell taken = rng.pick(cellsAround(regions[one]));
    const auto holdsTaken = [&](CellSet region) { return region.contains(taken); };
    const auto other = static_cast<std::size_t>(std::ranges::find_if(regions, holdsTaken) - regions.begin());
    Regions traded = regions;
    moveCell(traded, rng.pick(cellsAround(regions[other]) & regions[one]), other);
    moveCell(traded, taken, one);
    const auto isFit = [](CellSet region) {
        return region.size() == 9 && outlineOf(region) <= longestOutline && isConnected(region);
    };
    if (isFit(traded[one]) && isFit(traded[other]))
        regions = traded;
}

} // namespace

Layout randomJigsaw(Rng& rng)
{
    Regions regions;
    for (int number = 0; number < 9; ++number)
        regions[number] = House::box(number).cells();
    do
        for (int trade = 0; trade < tradesTried; ++trade)
            tradeCells(regions, rng);
    while (std::ranges::count(regions, squareOutline, outlineOf) > 1);
    return *Layout::from({.regions = {regions.begin(), regions.end()}});
}

} // namespace ninegrid
