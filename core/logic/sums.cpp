#include "core/logic/sums.h"

#include "core/base/match.h"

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
        DigitSet options = m_options[index] & DigitSet::range(lowest, highest);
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

/// Longer runs of lines say what shorter ones from the other edge do.
constexpr std::size_t mostLinesInArea = 4;

/// Cells that a clue makes add up to a total, or to the digit in an arrow's circle.
struct ClueSum {
    CellSet cells;
    int total = 0;
    CellSet circle;
};

std::optional<ClueSum> clueSumOf(const constraint::Sum& sum)
{
    ClueSum known{.total = sum.total};
    for (const auto& [cell, weight] : sum.terms)
        (weight > 0 ? known.cells : known.circle).insert(cell);
    return known.circle.size() <= 1 ? std::optional(known) : std::nullopt;
}

std::optional<ClueSum> clueSumOf(const constraint::Pair& pair)
{
    unsigned totals = 0;
    for (const Digit digit : DigitSet::all())
        totals |= pair.partners[digit.index()].bits() << (digit.value() + 1);
    if (!std::has_single_bit(totals))
        return std::nullopt;
    return ClueSum{{pair.first, pair.second}, std::countr_zero(totals)};
}

/// Arrows come last, so where sums overlap it is those with a total that count.
std::vector<ClueSum> clueSumsOf(const Layout& layout)
{
    std::vector<ClueSum> sums;
    for (const Constraint& constraint : layout.constraints())
        if (const std::optional<ClueSum> sum = match(
                constraint.form, [](const constraint::Sum& some) { return clueSumOf(some); },
                [](const constraint::Pair& pair) { return clueSumOf(pair); },
                [](const auto&) { return std::optional<ClueSum>(); }))
            sums.push_back(*sum);
    std::ranges::stable_partition(sums, [](const ClueSum& sum) { return sum.circle.empty(); });
    return sums;
}

void addAreaSums(std::vector<AreaSum>& sums, std::span<const ClueSum> known, std::span<const House> houses)
{
    AreaSum innies;
    for (const House& house : houses) {
        innies.houseIndices |= std::uint64_t{1} << house.index();
        innies.area |= house.cells();
        innies.total += house.sum();
    }
    innies.cells = innies.area;
    AreaSum outies{innies.houseIndices, innies.area, AreaSum::Side::Outies, {}, -innies.total};
    for (const auto& [cells, total, circle] : known) {
        if (!innies.area.intersects(cells))
            continue;
        if (circle.empty() && !outies.cells.intersects(cells)) {
            outies.cells |= cells;
            outies.total += total;
        }
        if ((innies.area & innies.cells).containsAll(cells) &&
            !(innies.area | innies.cells).intersects(circle)) {
            innies.cells = (innies.cells - cells) | circle;
            innies.total -= total;
        }
    }
    const auto add = [&](const AreaSum& sum) {
        if (!sum.cells.empty() && sum.cells.size() <= 9)
            sums.push_back(sum);
    };
    if (innies.cells != innies.area)
        add(innies);
    if (outies.cells.containsAll(outies.area)) {
        outies.cells -= outies.area;
        add(outies);
    }
}

void addTouchingBoxes(std::vector<AreaSum>& sums, std::span<const ClueSum> known, const Layout& layout)
{
    for (const House& box : layout.boxes()) {
        const CellSet around = cellsAround(box.cells());
        for (const House& other : layout.boxes())
            if (box < other && around.intersects(other.cells()))
                addAreaSums(sums, known, std::array{box, other});
    }
}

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

std::vector<House> AreaSum::houses(const Layout& layout) const
{
    std::vector<House> members;
    for (const House& house : layout.houses())
        if ((houseIndices >> house.index() & 1U) != 0)
            members.push_back(house);
    return members;
}

std::vector<AreaSum> areaSumsOf(const Layout& layout)
{
    std::vector<AreaSum> sums;
    const std::vector<ClueSum> known = clueSumsOf(layout);
    if (known.empty())
        return sums;
    for (const auto houses : {layout.boxes(), layout.rows(), layout.columns(), layout.extraHouses()})
        for (const House& house : houses)
            addAreaSums(sums, known, {&house, 1});
    addTouchingBoxes(sums, known, layout);
    for (std::size_t count = 2; count <= mostLinesInArea; ++count)
        for (const auto lines : {layout.rows(), layout.columns()})
            for (std::size_t first = 0; first + count <= lines.size(); ++first)
                addAreaSums(sums, known, lines.subspan(first, count));
    return sums;
}

} // namespace ninegrid
