#include "core/grid/layout.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr CellSet plainBox(int size, int number)
{
    const int rows = size == 9 ? 3 : 2;
    const int columns = size / rows;
    return rectangleOf({number / rows * rows, number % rows * columns}, rows, columns);
}

/// Leaves one way to state each set of rules.
void normalise(LayoutPlan& plan)
{
    std::ranges::sort(plan.regions, {}, &CellSet::first);
    std::ranges::sort(plan.cages, {}, [](const Cage& cage) { return cage.cells.first(); });
    std::vector<CellSet>& extras = plan.extraHouses;
    std::ranges::sort(extras, {}, [](CellSet cells) { return std::pair(cells.first(), cells); });
    extras.erase(std::unique(extras.begin(), extras.end()), extras.end());

    int number = 0;
    if (std::ranges::all_of(plan.regions,
                            [&](CellSet cells) { return cells == plainBox(plan.size, number++); }))
        plan.regions.clear();
}

} // namespace

constexpr void Layout::Tables::addPeers(CellSet members)
{
    for (const Cell cell : members)
        peers[cell.index()] |= members - CellSet{cell};
}

constexpr void Layout::Tables::addHouse(House::Kind kind, int number, CellSet members)
{
    const House house(kind, number, static_cast<int>(houseCount), members, houseSum(size));
    for (const Cell cell : members) {
        housesOf[cell.index()] |= std::uint64_t{1} << houseCount;
        if (house.isBox())
            boxOf[cell.index()] = static_cast<std::uint8_t>(houseCount);
    }
    houses[houseCount++] = house;
    addPeers(members);
}

constexpr void Layout::Tables::addCage(const Cage& cage)
{
    cages[cageCount] = House(House::Kind::Cage, static_cast<int>(cageCount), 0, cage.cells, cage.sum);
    ++cageCount;
    addPeers(cage.cells);
}

constexpr Layout::Tables::Tables(int sideLength, std::span<const CellSet> regions)
    : size(sideLength), cells(rectangleOf({}, size, size)), digits(DigitSet::fromBits((1U << size) - 1))
{
    for (int number = 0; number < size; ++number)
        addHouse(House::Kind::Row, number, House::row(number).cells() & cells);
    for (int number = 0; number < size; ++number)
        addHouse(House::Kind::Column, number, House::column(number).cells() & cells);
    for (int number = 0; number < size; ++number)
        if (regions.empty())
            addHouse(House::Kind::Box, number, plainBox(size, number));
        else
            addHouse(House::Kind::Region, number, regions[number]);
}

constinit const Layout::Tables Layout::classicTables(9, {});

Result<Layout, LayoutError> Layout::from(LayoutPlan plan)
{
    if (const std::optional<LayoutError> fault = faultIn(plan))
        return *fault;
    normalise(plan);
    Layout layout;
    if (plan.size == 9 && plan.regions.empty() && plan.extraHouses.empty() && plan.cages.empty())
        return layout;

    const auto tables = std::make_shared<Tables>(plan.size, plan.regions);
    const std::vector<CellSet> diagonals = diagonalsOf(plan.size);
    int extras = 0;
    for (const CellSet cells : plan.extraHouses)
        if (cells == diagonals[0] || cells == diagonals[1])
            tables->addHouse(House::Kind::Diagonal, cells == diagonals[0] ? 0 : 1, cells);
        else
            tables->addHouse(House::Kind::Extra, extras++, cells);
    for (const Cage& cage : plan.cages)
        tables->addCage(cage);
    layout.m_tables = tables.get();
    layout.m_owner.emplace<1>(tables);
    return layout;
}

LayoutPlan Layout::plan() const
{
    LayoutPlan result{.size = size()};
    for (const House& house : houses())
        if (house.kind() == House::Kind::Region)
            result.regions.push_back(house.cells());
    for (const House& house : extraHouses())
        result.extraHouses.push_back(house.cells());
    for (const House& cage : cages())
        result.cages.push_back({cage.cells(), cage.sum()});
    return result;
}

std::optional<House> Layout::cageOf(Cell cell) const
{
    for (const House& cage : cages())
        if (cage.cells().contains(cell))
            return cage;
    return std::nullopt;
}

std::vector<House> Layout::housesAndCageOf(Cell cell) const
{
    std::vector<House> all;
    for (const House& house : housesOf(cell))
        all.push_back(house);
    if (const std::optional<House> cage = cageOf(cell))
        all.push_back(*cage);
    return all;
}

CellSet Layout::commonPeers(CellSet cells) const
{
    CellSet common = m_tables->cells;
    for (const Cell cell : cells)
        common &= peersOf(cell);
    return common;
}

CellSet Layout::peersOfAny(CellSet cells) const
{
    CellSet peers;
    for (const Cell cell : cells)
        peers |= peersOf(cell);
    return peers;
}

std::optional<House> Layout::commonHouse(CellSet cells) const
{
    for (const House& house : housesOf(cells.first()))
        if (house.cells().containsAll(cells))
            return house;
    const std::optional<House> cage = cageOf(cells.first());
    return cage && cage->cells().containsAll(cells) ? cage : std::nullopt;
}

std::strong_ordering Layout::operator<=>(const Layout& other) const
{
    if (m_tables == other.m_tables)
        return std::strong_ordering::equal;
    const auto order = m_tables->houses <=> other.m_tables->houses;
    return std::is_neq(order) ? order : m_tables->cages <=> other.m_tables->cages;
}

} // namespace ninegrid
