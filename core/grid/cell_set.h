#pragma once

#include "core/grid/cell.h"
#include "core/grid/set_iterator.h"

#include <bit>
#include <initializer_list>
#include <span>

namespace ninegrid {

/// A set of cells, iterated in row order.
class CellSet {
public:
    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    static constexpr CellSet of(std::span<const Cell> cells)
    {
        CellSet set;
        for (const Cell cell : cells)
            set.insert(cell);
        return set;
    }
    static constexpr CellSet all() { return ofWords(~Word{0}, (Word{1} << (cellCount - wordBits)) - 1); }

    constexpr bool empty() const { return (m_low | m_high) == 0; }
    constexpr int size() const { return std::popcount(m_low) + std::popcount(m_high); }
    constexpr bool contains(Cell cell) const { return intersects(only(cell)); }
    constexpr bool containsAll(CellSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(CellSet other) const { return !(*this & other).empty(); }
    /// Requires a member.
    constexpr Cell first() const
    {
        return Cell(m_low != 0 ? std::countr_zero(m_low) : wordBits + std::countr_zero(m_high));
    }
    constexpr CellSet withoutFirst() const
    {
        return ofWords(m_low & (m_low - 1), m_low != 0 ? m_high : m_high & (m_high - 1));
    }

    constexpr void insert(Cell cell) { *this |= only(cell); }
    constexpr void erase(Cell cell) { *this -= only(cell); }

    constexpr CellSet operator|(CellSet other) const
    {
        return ofWords(m_low | other.m_low, m_high | other.m_high);
    }
    constexpr CellSet operator&(CellSet other) const
    {
        return ofWords(m_low & other.m_low, m_high & other.m_high);
    }
    constexpr CellSet operator-(CellSet other) const
    {
        return ofWords(m_low & ~other.m_low, m_high & ~other.m_high);
    }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
    constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
    constexpr auto operator<=>(const CellSet&) const = default;

    constexpr SetIterator<CellSet, Cell> begin() const { return SetIterator<CellSet, Cell>(*this); }
    constexpr SetIterator<CellSet, Cell> end() const { return {}; }

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    static constexpr CellSet ofWords(Word low, Word high)
    {
        CellSet set;
        set.m_low = low;
        set.m_high = high;
        return set;
    }
    static constexpr CellSet only(Cell cell)
    {
        const Word bit = Word{1} << (cell.index() % wordBits);
        return cell.index() < wordBits ? ofWords(bit, 0) : ofWords(0, bit);
    }

    Word m_low = 0;
    Word m_high = 0;
};

} // namespace ninegrid
