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
    for (Clue& clue : plan.clues)
        if (clue.rule->figure == RuleRow::Figure::Cage || clue.rule->form == RuleRow::Form::Corner)
            std::ranges::sort(clue.cells);
    std::ranges::sort(plan.clues);
    plan.clues.erase(std::unique(plan.clues.begin(), plan.clues.end()), plan.clues.end());
    std::vector<CellSet>& extras = plan.extraHouses;
    std::ranges::sort(extras, {}, [](CellSet cells) { return std::pair(cells.first(), cells); });
    extras.erase(std::unique(extras.begin(), extras.end()), extras.end());

    int number = 0;
    if (std::ranges::all_of(plan.regions,
                            [&](CellSet cells) { return cells == plainBox(plan.size, number++); }))
        plan.regions.clear();
}

std::strong_ordering compared(std::span<const Clue> some, std::span<const Clue> others)
{
    const auto [one, other] = std::ranges::mismatch(some, others);
    if (one == some.end() || other == others.end())
        return some.size() <=> others.size();
    return *one < *other ? std::strong_ordering::less : std::strong_ordering::greater;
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
    // An unfinished region may be too large for its digits to differ.
    if (members.size() <= size)
        addPeers(members);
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

struct Layout::OwnTables : Tables {
    explicit OwnTables(LayoutPlan plan)
        : Tables(plan.size, plan.regions),
          ownSetting(std::move(plan.setting)),
          ownClues(std::move(plan.clues)),
          ownConstraints(constraintsOf(ownClues, size))
    {
        const std::vector<CellSet> diagonals = diagonalsOf(size);
        int extras = 0;
        for (const CellSet members : plan.extraHouses)
            if (members == diagonals[0] || members == diagonals[1])
                addHouse(House::Kind::Diagonal, members == diagonals[0] ? 0 : 1, members);
            else
                addHouse(House::Kind::Extra, extras++, members);
        for (const Clue& clue : ownClues)
            if (clue.isCage())
                ownCages.push_back(
                    {House::Kind::Cage, static_cast<int>(ownCages.size()), 0, clue.cellSet(), clue.number});
        settleConstraints();
        clues = ownClues;
        cages = ownCages;
        constraints = ownConstraints;
        setting = &ownSetting;
        classic = size == 9 && plan.regions.empty() && plan.extraHouses.empty() && clues.empty() &&
                  ownSetting.solution.empty();
    }

    void settleConstraints()
    {
        for (const Constraint& constraint : ownConstraints)
            for (const Cell cell : constraint.cells)
                peers[cell.index()] |= constraint.peersOf(cell);
        for (Constraint& constraint : ownConstraints)
            if (auto* pair = std::get_if<constraint::Pair>(&constraint.form);
                pair && peers[pair->first.index()].contains(pair->second))
                for (const Digit digit : digits)
                    pair->partners[digit.index()].erase(digit);
        const auto tells = [&](const Constraint& constraint) { return !constraint.onlyMakesPeers(digits); };
        tellingCount = static_cast<std::size_t>(
            std::stable_partition(ownConstraints.begin(), ownConstraints.end(), tells) -
            ownConstraints.begin());
    }

    Setting ownSetting;
    std::vector<Clue> ownClues;
    std::vector<Constraint> ownConstraints;
    std::vector<House> ownCages;
};

Result<Layout, LayoutError> Layout::from(LayoutPlan plan)
{
    if (const std::optional<LayoutError> fault = faultIn(plan))
        return *fault;
    return unfinished(std::move(plan));
}

Layout Layout::unfinished(LayoutPlan plan)
{
    normalise(plan);
    Layout layout;
    if (plan.size == 9 && plan.regions.empty() && plan.extraHouses.empty() && plan.clues.empty() &&
        plan.setting == Setting())
        return layout;
    const auto tables = std::make_shared<const OwnTables>(std::move(plan));
    layout.m_tables = tables.get();
    layout.m_owner.emplace<1>(tables);
    return layout;
}

const Setting& Layout::setting() const
{
    static const Setting none;
    return m_tables->setting ? *m_tables->setting : none;
}

LayoutPlan Layout::plan() const
{
    LayoutPlan result{.size = size(), .setting = setting()};
    for (const House& house : houses())
        if (house.kind() == House::Kind::Region)
            result.regions.push_back(house.cells());
    for (const House& house : extraHouses())
        result.extraHouses.push_back(house.cells());
    result.clues.assign(clues().begin(), clues().end());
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

std::optional<Clue> Layout::clueSeparating(Cell one, Cell other) const
{
    for (const Constraint& constraint : m_tables->constraints)
        if (constraint.cells.contains(one) && constraint.peersOf(one).contains(other))
            return clueOf(constraint);
    return std::nullopt;
}

std::strong_ordering Layout::operator<=>(const Layout& other) const
{
    if (m_tables == other.m_tables)
        return std::strong_ordering::equal;
    if (const auto order = m_tables->houses <=> other.m_tables->houses; std::is_neq(order))
        return order;
    if (const auto order = compared(clues(), other.clues()); std::is_neq(order))
        return order;
    return setting().solution.compare(other.setting().solution) <=> 0;
}

} // namespace ninegrid
