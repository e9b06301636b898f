#include "core/logic/sums.h"

#include <algorithm>
#include <cassert>

namespace ninegrid {
namespace {

/// Tries each cell's options in turn.
class FillingSearch {
public:
    FillingSearch(const OpenSum& sum, const Layout& layout, DigitSet required)
        : m_options(sum.options), m_required(required)
    {
        CellSet earlier;
        for (const Cell cell : sum.cells) {
            m_allDiffer = m_allDiffer && layout.peersOf(cell).containsAll(earlier);
            m_peers[m_count] = layout.peersOf(cell);
            m_cells[m_count++] = cell;
            earlier.insert(cell);
        }
        for (std::size_t index = m_count; index-- > 0;) {
            const unsigned bits = m_options[index].bits();
            m_least[index] = m_least[index + 1] + std::countr_zero(bits) + 1;
            m_most[index] = m_most[index + 1] + static_cast<int>(std::bit_width(bits));
        }
        fill(0, {}, sum.total);
    }

    const Fillings& result() const { return m_result; }

private:
    /// Whether the cells from this one on can make up the rest.
    bool fill(std::size_t index, DigitSet used, int rest)
    {
        ++m_result.effort;
        if (index == m_count)
            return accept(used);
        // Where all differ, the digits used say all that matters, whatever their order.
        if (m_allDiffer && m_tried[used.bits()])
            return m_succeeded[used.bits()];
        bool any = false;
        for (const Digit digit : optionsAt(index, used, rest)) {
            m_chosen[index] = digit;
            if (fill(index + 1, used | DigitSet{digit}, rest - digit.value())) {
                m_result.usable[index].insert(digit);
                any = true;
            }
        }
        m_tried[used.bits()] = true;
        m_succeeded[used.bits()] = any;
        return any;
    }

    DigitSet optionsAt(std::size_t index, DigitSet used, int rest) const
    {
        const int lowest = std::clamp(rest - m_most[index + 1], 1, 10);
        const int highest = std::clamp(rest - m_least[index + 1], 0, 9);
        DigitSet options =
            m_options[index] & DigitSet::fromBits(((1U << highest) - 1) & (~0U << (lowest - 1)));
        if (m_allDiffer)
            return options - used;
        for (std::size_t earlier = 0; earlier < index; ++earlier)
            if (m_peers[index].contains(m_cells[earlier]))
                options.erase(m_chosen[earlier]);
        return options;
    }

    bool accept(DigitSet used)
    {
        if (!used.containsAll(m_required))
            return false;
        m_result.always &= used;
        m_result.digitSets[used.bits()] = true;
        return true;
    }

    const std::array<DigitSet, 9>& m_options;
    DigitSet m_required;
    std::size_t m_count = 0;
    bool m_allDiffer = true;
    std::array<Cell, 9> m_cells;
    std::array<CellSet, 9> m_peers;
    /// What the cells from each one on can add up to.
    std::array<int, 10> m_least{};
    std::array<int, 10> m_most{};
    std::array<Digit, 9> m_chosen;
    std::bitset<512> m_tried;
    std::bitset<512> m_succeeded;
    Fillings m_result;
};

} // namespace

OpenSum openSum(const Candidates& candidates, CellSet cells, int total)
{
    OpenSum sum{cells & candidates.blanks(), total};
    assert(sum.cells.size() <= 9);
    std::size_t count = 0;
    for (const Cell cell : cells)
        if (const std::optional<Digit> digit = candidates.grid()[cell])
            sum.total -= digit->value();
        else
            sum.options[count++] = candidates.at(cell);
    return sum;
}

std::vector<DigitSet> Fillings::combinations() const
{
    std::vector<DigitSet> sets;
    for (unsigned bits = 0; bits < digitSets.size(); ++bits)
        if (digitSets[bits])
            sets.push_back(DigitSet::fromBits(bits));
    std::ranges::sort(sets, [](DigitSet one, DigitSet other) {
        return std::lexicographical_compare(one.begin(), one.end(), other.begin(), other.end());
    });
    return sets;
}

Fillings fillingsOf(const OpenSum& sum, const Layout& layout, DigitSet required)
{
    return FillingSearch(sum, layout, required).result();
}

Fillings fillingsWith(OpenSum sum, const Layout& layout, Digit digit, CellSet places)
{
    std::size_t index = 0;
    for (const Cell cell : sum.cells)
        sum.options[index++] -= places.contains(cell) ? DigitSet() : DigitSet{digit};
    return fillingsOf(sum, layout, {digit});
}

CandidateSet candidatesAt(CellSet cells, const std::array<DigitSet, 9>& digits)
{
    CandidateSet candidates;
    std::size_t index = 0;
    for (const Cell cell : cells)
        for (const Digit digit : digits[index++])
            candidates.insert({cell, digit});
    return candidates;
}

CandidateSet unusable(const OpenSum& sum, const Fillings& fillings)
{
    std::array<DigitSet, 9> unused = sum.options;
    for (std::size_t index = 0; index < unused.size(); ++index)
        unused[index] -= fillings.usable[index];
    return candidatesAt(sum.cells, unused);
}

} // namespace ninegrid
