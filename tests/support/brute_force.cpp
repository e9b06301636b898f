#include "tests/support/brute_force.h"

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
            add(cells, house);
        for (const auto& others : {plan.regions, plan.extraHouses})
            for (const CellSet cells : others)
                add(cells, house);
        for (const Clue& clue : plan.clues)
            if (clue.isCage())
                add(clue.cellSet(), groupOf(size, clue.cellSet().size(), clue.number));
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
        for (const std::size_t group : m_groupsOf[cell.index()])
            m_groups[group].used ^= bit;
    }

    int count(CellSet blanks)
    {
        if (blanks.empty())
            return 1;
        Cell best;
        int fewest = 10;
        for (const Cell cell : blanks)
            if (const int options = DigitSet::fromBits(optionsOf(cell)).size(); options < fewest) {
                best = cell;
                fewest = options;
                if (fewest < 2)
                    break;
            }
        int found = 0;
        for (unsigned options = optionsOf(best); options != 0 && found < 2; options &= options - 1) {
            const unsigned bit = 1U << std::countr_zero(options);
            toggle(best, bit);
            found += count(blanks - CellSet{best});
            toggle(best, bit);
        }
        return std::min(found, 2);
    }

private:
    void add(CellSet cells, const DigitGroup& group)
    {
        for (const Cell cell : cells)
            m_groupsOf[cell.index()].push_back(m_groups.size());
        m_groups.push_back(group);
    }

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
