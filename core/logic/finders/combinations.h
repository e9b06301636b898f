#pragma once

#include "core/logic/candidates.h"

#include <array>

namespace ninegrid::finders {

/// Some of nine things: the cells of a house, parallel lines, or digits. Bit 0 is the first.
using Slots = unsigned;
/// For each of nine things, the slots open to it.
using SlotTable = std::array<Slots, 9>;

inline int countOf(Slots slots)
{
    return DigitSet::fromBits(slots).size();
}

constexpr bool hasSlot(Slots slots, int index)
{
    return (slots >> index & 1U) != 0;
}

inline CellSet cellsAt(House house, Slots positions)
{
    CellSet cells;
    int position = 0;
    for (const Cell cell : house.cells())
        if (hasSlot(positions, position++))
            cells.insert(cell);
    return cells;
}

/// The candidates of each of the house's cells.
inline SlotTable digitsByPosition(const Candidates& candidates, House house)
{
    SlotTable table{};
    std::size_t position = 0;
    for (const Cell cell : house.cells())
        table[position++] = candidates.at(cell).bits();
    return table;
}

/// Calls visit(chosen, covered) for each choice of `size` non-empty entries that together cover at most
/// `widest` slots. Subsets, fish and almost locked sets are all this one search.
template <typename Visit>
void forEachCombination(const SlotTable& table, int size, int widest, const Visit& visit, int from = 0,
                        Slots chosen = 0, Slots covered = 0)
{
    if (size == 0) {
        visit(chosen, covered);
        return;
    }
    for (int index = from; index + size <= 9; ++index)
        if (table[index] != 0 && countOf(covered | table[index]) <= widest)
            forEachCombination(table, size - 1, widest, visit, index + 1, chosen | 1U << index,
                               covered | table[index]);
}

} // namespace ninegrid::finders
