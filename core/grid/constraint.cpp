#include "core/grid/constraint.h"

#include "core/base/match.h"
#include "core/grid/grid.h"

#include <algorithm>

namespace ninegrid {
namespace {

using namespace constraint;

struct Violation {
    const Grid& grid;
    CellSet cells;

    DigitSet writtenIn(CellSet some) const
    {
        DigitSet digits;
        for (const Cell cell : some)
            if (const std::optional<Digit> digit = grid[cell])
                digits.insert(*digit);
        return digits;
    }
    CellSet allIf(bool broken) const { return broken ? cells : CellSet(); }

    CellSet operator()(const Different&) const { return {}; }
    CellSet operator()(const Allowed& allowed) const
    {
        return allIf(!allowed.digits.containsAll(writtenIn(cells)));
    }
    CellSet operator()(const Pair& pair) const
    {
        const std::optional<Digit> first = grid[pair.first];
        return allIf(first && !pair.partners[first->index()].containsAll(writtenIn({pair.second})));
    }
    /// A sum is broken once it is reached too early, or ends on another.
    CellSet operator()(const Sum& sum) const
    {
        int least = 0;
        int most = 0;
        bool open = false;
        for (const auto& [cell, weight] : sum.terms) {
            const std::optional<Digit> digit = grid[cell];
            open = open || (!digit && weight > 0);
            least += digit ? weight * digit->value() : std::min(weight, 0) * grid.layout().size();
            most += digit ? weight * digit->value() : weight;
        }
        return allIf(open ? least >= sum.total : least > sum.total || most < sum.total);
    }
    CellSet operator()(const Rising& rising) const
    {
        CellSet blamed;
        const std::vector<Cell>& path = rising.path;
        for (std::size_t high = 1; high < path.size(); ++high)
            for (std::size_t low = 0; low < high && grid[path[high]]; ++low)
                if (const std::optional<Digit> digit = grid[path[low]];
                    digit && digit->value() + static_cast<int>(high - low) > grid[path[high]]->value())
                    blamed |= {path[low], path[high]};
        return blamed;
    }
    CellSet operator()(const Run&) const
    {
        const DigitSet written = writtenIn(cells);
        return allIf(!written.empty() && written.last().value() - written.first().value() >= cells.size());
    }
    CellSet operator()(const Between& between) const
    {
        const CellSet ends{between.oneEnd, between.otherEnd};
        const DigitSet outer = writtenIn(ends);
        const DigitSet inner = writtenIn(cells - ends);
        if (outer.empty() || inner.empty())
            return allIf(outer.size() == 2 && outer.last().value() - outer.first().value() == 1);
        const bool below = outer.first() < inner.first();
        const bool above = outer.last() > inner.last();
        return allIf(outer.size() == 2 ? !below || !above : !below && !above);
    }
    CellSet operator()(Holding holding) const
    {
        int room = 0;
        for (const Cell cell : cells)
            if (const std::optional<Digit> digit = grid[cell])
                --holding.counts[digit->index()];
            else
                ++room;
        for (const int missing : holding.counts)
            room -= std::max(missing, 0);
        return allIf(room < 0);
    }
};

/// Requires an option in each of the cells.
struct Pruning {
    Options& options;
    CellSet cells;

    DigitSet& at(Cell cell) const { return options[cell.index()]; }
    void keep(CellSet some, DigitSet digits) const
    {
        for (const Cell cell : some)
            at(cell) &= digits;
    }

    void operator()(const Different&) const {}
    void operator()(const Allowed& allowed) const { keep(cells, allowed.digits); }
    void operator()(const Pair& pair) const
    {
        at(pair.second) &= pair.allowedBy(pair.first, at(pair.first));
        at(pair.first) &= pair.allowedBy(pair.second, at(pair.second));
    }
    void operator()(const Sum& sum) const
    {
        const auto rangeOf = [&](const Sum::Term& term) {
            const int first = term.weight * at(term.cell).first().value();
            const int last = term.weight * at(term.cell).last().value();
            return std::pair(std::min(first, last), std::max(first, last));
        };
        int least = 0;
        int most = 0;
        for (const Sum::Term& term : sum.terms) {
            least += rangeOf(term).first;
            most += rangeOf(term).second;
        }
        for (const Sum::Term& term : sum.terms) {
            const auto [low, high] = rangeOf(term);
            for (const Digit digit : at(term.cell))
                if (const int part = term.weight * digit.value();
                    least - low + part > sum.total || most - high + part < sum.total)
                    at(term.cell).erase(digit);
        }
    }
    void operator()(const Rising& rising) const
    {
        int floor = 0;
        for (const Cell cell : rising.path) {
            at(cell) &= DigitSet::range(floor + 1, 9);
            floor = at(cell).empty() ? 9 : at(cell).first().value();
        }
        int ceiling = 10;
        for (std::size_t index = rising.path.size(); index-- > 0;) {
            DigitSet& digits = at(rising.path[index]);
            digits &= DigitSet::range(1, ceiling - 1);
            ceiling = digits.empty() ? 1 : digits.last().value();
        }
    }
    void operator()(const Run&) const
    {
        DigitSet offered;
        for (const Cell cell : cells)
            offered |= at(cell);
        DigitSet usable;
        for (int low = 1, length = cells.size(); low + length <= 10; ++low)
            if (const DigitSet run = DigitSet::range(low, low + length - 1);
                offered.containsAll(run) &&
                std::ranges::all_of(cells, [&](Cell cell) { return at(cell).intersects(run); }))
                usable |= run;
        keep(cells, usable);
    }
    void operator()(const Between& between) const
    {
        const CellSet line = cells - CellSet{between.oneEnd, between.otherEnd};
        DigitSet ones;
        DigitSet others;
        DigitSet inner;
        for (const Digit one : at(between.oneEnd))
            for (const Digit other : at(between.otherEnd))
                if (const DigitSet inside =
                        DigitSet::range(std::min(one, other).value() + 1, std::max(one, other).value() - 1);
                    std::ranges::all_of(line, [&](Cell cell) { return at(cell).intersects(inside); })) {
                    ones.insert(one);
                    others.insert(other);
                    inner |= inside;
                }
        at(between.oneEnd) = ones;
        at(between.otherEnd) = others;
        keep(line, inner);
    }
    void operator()(Holding holding) const
    {
        CellSet open;
        for (const Cell cell : cells)
            if (at(cell).size() == 1)
                --holding.counts[at(cell).first().index()];
            else
                open.insert(cell);
        DigitSet missing;
        int spare = open.size();
        for (const Digit digit : DigitSet::all())
            if (const int count = holding.counts[digit.index()]; count > 0) {
                missing.insert(digit);
                spare -= count;
            }
        if (spare <= 0)
            keep(spare < 0 ? cells : open, spare < 0 ? DigitSet() : missing);
    }
};

} // namespace

DigitSet Pair::allowedBy(Cell cell, DigitSet digits) const
{
    DigitSet allowed;
    if (cell == first)
        for (const Digit digit : digits)
            allowed |= partners[digit.index()];
    else
        for (const Digit digit : DigitSet::all())
            if (partners[digit.index()].intersects(digits))
                allowed.insert(digit);
    return allowed;
}

CellSet Constraint::violatedBy(const Grid& grid) const
{
    return std::visit(Violation{grid, cells}, form);
}

bool Constraint::prune(Options& options) const
{
    const auto allHaveOne = [&] {
        return std::ranges::none_of(cells, [&](Cell cell) { return options[cell.index()].empty(); });
    };
    if (!allHaveOne())
        return false;
    std::visit(Pruning{options, cells}, form);
    return allHaveOne();
}

bool Constraint::prunesFully() const
{
    return isAnyOf<Allowed, Pair, Rising>(form);
}

CellSet Constraint::peersOf(Cell cell) const
{
    const CellSet others = cells - CellSet{cell};
    if (const auto* pair = std::get_if<Pair>(&form)) {
        const auto mayRepeat = [&](Digit digit) { return pair->partners[digit.index()].contains(digit); };
        return std::ranges::any_of(DigitSet::all(), mayRepeat) ? CellSet() : others;
    }
    if (const auto* between = std::get_if<Between>(&form)) {
        const CellSet ends{between->oneEnd, between->otherEnd};
        return ends.contains(cell) ? others : ends;
    }
    return isAnyOf<Different, Rising, Run>(form) ? others : CellSet();
}

bool Constraint::onlyMakesPeers(DigitSet digits) const
{
    if (const auto* pair = std::get_if<Pair>(&form))
        return std::ranges::all_of(
            digits, [&](Digit digit) { return pair->partners[digit.index()] == digits - DigitSet{digit}; });
    return std::holds_alternative<Different>(form);
}

} // namespace ninegrid
