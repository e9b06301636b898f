#include "tests/support/brute_force.h"

#include <algorithm>
#include <map>

namespace ninegrid::test {
namespace {

/// A house or cage.
struct DigitGroup {
    /// By the digits used so far, those that can still join them and leave a way to the sum.
    std::array<unsigned, 512> open{};
    unsigned used = 0;
};

DigitGroup groupOf(int size, int count, int sum)
{
    DigitGroup group;
    for (unsigned whole = 0; whole < 1U << size; ++whole) {
        int total = 0;
        for (int bit = 0; bit < size; ++bit)
            total += (whole >> bit & 1U) != 0 ? bit + 1 : 0;
        if (total == sum && std::popcount(whole) == count)
            for (unsigned part = (whole - 1) & whole; part != whole; part = (part - 1) & whole)
                group.open[part] |= whole & ~part;
    }
    return group;
}

/// For each cell, bit N says that it may hold N + 1.
using Domains = std::array<unsigned, cellCount>;

int lowestOf(unsigned bits)
{
    return std::countr_zero(bits) + 1;
}

int highestOf(unsigned bits)
{
    return static_cast<int>(std::bit_width(bits));
}

unsigned digitsFromTo(int low, int high)
{
    low = std::max(low, 1);
    high = std::min(high, 9);
    return low > high ? 0U : (1U << high) - (1U << (low - 1));
}

/// Digits rise from the bulb.
void narrowThermometer(const std::vector<Cell>& cells, Domains& domains)
{
    for (std::size_t index = 1; index < cells.size(); ++index) {
        unsigned& lower = domains[cells[index - 1].index()];
        unsigned& higher = domains[cells[index].index()];
        higher &= digitsFromTo(lowestOf(lower) + 1, 9);
        lower &= digitsFromTo(1, highestOf(higher) - 1);
    }
}

/// The first cell is the sum of the others.
void narrowArrow(const std::vector<Cell>& cells, Domains& domains)
{
    const std::span shaft = std::span(cells).subspan(1);
    int least = 0;
    int most = 0;
    for (const Cell cell : shaft) {
        least += lowestOf(domains[cell.index()]);
        most += highestOf(domains[cell.index()]);
    }
    const unsigned circle = domains[cells.front().index()] &= digitsFromTo(least, most);
    for (const Cell cell : shaft) {
        unsigned& own = domains[cell.index()];
        own &=
            digitsFromTo(lowestOf(circle) - most + highestOf(own), highestOf(circle) - least + lowestOf(own));
    }
}

/// Across a white dot digits differ by 1, and across a black one, one is twice the other.
void narrowDot(bool white, const std::vector<Cell>& cells, Domains& domains)
{
    const auto partnersOf = [white](unsigned bits) {
        if (white)
            return bits << 1 | bits >> 1;
        unsigned partners = 0;
        for (int half = 1; half <= 4; ++half)
            partners |= (bits >> (half - 1) & 1U) << (2 * half - 1) | (bits >> (2 * half - 1) & 1U)
                                                                          << (half - 1);
        return partners;
    };
    domains[cells[0].index()] &= partnersOf(domains[cells[1].index()]);
    domains[cells[1].index()] &= partnersOf(domains[cells[0].index()]);
}

/// Each digit stands once. Clues leave so few givens that the search would take minutes without this.
void narrowHouse(CellSet cells, Domains& domains)
{
    unsigned once = 0;
    unsigned twice = 0;
    unsigned settled = 0;
    for (const Cell cell : cells) {
        const unsigned own = domains[cell.index()];
        twice |= once & own;
        once |= own;
        if (std::has_single_bit(own)) {
            domains[cell.index()] &= ~settled;
            settled |= own;
        }
    }
    for (const Cell cell : cells)
        if (unsigned& own = domains[cell.index()]; !std::has_single_bit(own))
            own &= (own & ~twice) != 0 ? ~twice : ~settled;
}

class Backtracker {
public:
    explicit Backtracker(const LayoutPlan& plan)
    {
        const int size = plan.size;
        const int boxRows = size == 9 ? 3 : 2;
        const int sum = size * (size + 1) / 2;
        std::map<int, CellSet> houses;
        for (int row = 0; row < size; ++row)
            for (int column = 0; column < size; ++column) {
                houses[row].insert({row, column});
                houses[10 + column].insert({row, column});
                if (plan.regions.empty())
                    houses[20 + row / boxRows * 3 + column / (size / boxRows)].insert({row, column});
            }
        const DigitGroup house = groupOf(size, size, sum);
        for (const auto& [key, cells] : houses)
            m_houses.push_back(cells);
        for (const auto& others : {plan.regions, plan.extraHouses})
            m_houses.insert(m_houses.end(), others.begin(), others.end());
        for (const CellSet cells : m_houses)
            add(cells, house);
        for (const Clue& clue : plan.clues)
            if (clue.isCage())
                add(clue.cellSet(), groupOf(size, clue.cellSet().size(), clue.number));
            else
                m_clues.push_back(clue);
    }

    unsigned optionsOf(Cell cell) const
    {
        unsigned options = ~0U;
        for (const std::size_t group : m_groupsOf[cell.index()])
            options &= m_groups[group].open[m_groups[group].used];
        return options;
    }

    void toggle(Cell cell, unsigned bit)
    {
        m_written[cell.index()] ^= bit;
        for (const std::size_t group : m_groupsOf[cell.index()])
            m_groups[group].used ^= bit;
    }

    int count(CellSet blanks)
    {
        const std::optional<Domains> domains =
            m_clues.empty() ? std::nullopt : std::optional(narrowed(blanks));
        if (domains &&
            std::ranges::any_of(m_houses, [&](CellSet cells) { return lacksADigit(cells, *domains); }))
            return 0;
        if (blanks.empty())
            return 1;
        const auto openIn = [&](Cell cell) { return domains ? (*domains)[cell.index()] : optionsOf(cell); };
        Cell best;
        int fewest = 10;
        for (const Cell cell : blanks)
            if (const int options = DigitSet::fromBits(openIn(cell)).size(); options < fewest) {
                best = cell;
                fewest = options;
                if (fewest < 2)
                    break;
            }
        int found = 0;
        for (unsigned options = openIn(best); options != 0 && found < 2; options &= options - 1) {
            const unsigned bit = 1U << std::countr_zero(options);
            toggle(best, bit);
            found += count(blanks - CellSet{best});
            toggle(best, bit);
        }
        return std::min(found, 2);
    }

private:
    static bool lacksADigit(CellSet house, const Domains& domains)
    {
        unsigned offered = 0;
        for (const Cell cell : house) {
            if (domains[cell.index()] == 0)
                return true;
            offered |= domains[cell.index()];
        }
        return std::popcount(offered) < house.size();
    }

    Domains narrowed(CellSet blanks) const
    {
        Domains domains = m_written;
        for (const Cell cell : blanks)
            domains[cell.index()] = optionsOf(cell);
        for (Domains before{}; before != domains;) {
            before = domains;
            for (const Clue& clue : m_clues)
                if (clue.rule == Rule("thermometer"))
                    narrowThermometer(clue.cells, domains);
                else if (clue.rule == Rule("arrow"))
                    narrowArrow(clue.cells, domains);
                else
                    narrowDot(clue.rule == Rule("difference"), clue.cells, domains);
            for (const CellSet house : m_houses)
                narrowHouse(house, domains);
        }
        return domains;
    }

    void add(CellSet cells, const DigitGroup& group)
    {
        for (const Cell cell : cells)
            m_groupsOf[cell.index()].push_back(m_groups.size());
        m_groups.push_back(group);
    }

    std::vector<CellSet> m_houses;
    /// Those that are no cages.
    std::vector<Clue> m_clues;
    Domains m_written{};
    std::vector<DigitGroup> m_groups;
    std::array<std::vector<std::size_t>, cellCount> m_groupsOf;
};

} // namespace

int countByBruteForce(const Grid& givens)
{
    Backtracker backtracker(givens.layout().plan());
    for (const Cell cell : givens.filled()) {
        const unsigned bit = 1U << givens[cell]->index();
        if ((backtracker.optionsOf(cell) & bit) == 0)
            return 0;
        backtracker.toggle(cell, bit);
    }
    return backtracker.count(givens.blanks());
}

} // namespace ninegrid::test
