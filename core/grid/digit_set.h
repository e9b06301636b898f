#pragma once

#include "core/grid/digit.h"
#include "core/grid/set_iterator.h"

#include <array>
#include <bit>
#include <initializer_list>

namespace ninegrid {

/// A set of digits, iterated in ascending order.
class DigitSet {
public:
    constexpr DigitSet() = default;
    constexpr DigitSet(std::initializer_list<Digit> digits)
    {
        for (const Digit digit : digits)
            insert(digit);
    }

    /// Bit 0 is the digit 1. Bits above the ninth are dropped.
    static constexpr DigitSet fromBits(unsigned bits)
    {
        DigitSet set;
        set.m_bits = static_cast<std::uint16_t>(bits & allBits);
        return set;
    }
    static constexpr DigitSet all() { return fromBits(allBits); }
    /// Empty if the highest is below the lowest. Requires a lowest of 1 to 10, and a highest of 0 to 9.
    static constexpr DigitSet range(int lowest, int highest)
    {
        return fromBits(((1U << highest) - 1) & (~0U << (lowest - 1)));
    }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return sizes[m_bits]; }
    constexpr bool contains(Digit digit) const { return (bits() >> digit.index() & 1U) != 0; }
    constexpr bool containsAll(DigitSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(DigitSet other) const { return !(*this & other).empty(); }
    /// These require a member.
    constexpr Digit first() const { return Digit::fromIndex(std::countr_zero(bits())); }
    constexpr Digit last() const { return Digit(static_cast<int>(std::bit_width(bits()))); }
    constexpr DigitSet withoutFirst() const { return fromBits(bits() & (bits() - 1)); }

    constexpr void insert(Digit digit) { *this |= fromBits(1U << digit.index()); }
    constexpr void erase(Digit digit) { *this -= fromBits(1U << digit.index()); }

    constexpr DigitSet operator|(DigitSet other) const { return fromBits(bits() | other.bits()); }
    constexpr DigitSet operator&(DigitSet other) const { return fromBits(bits() & other.bits()); }
    constexpr DigitSet operator-(DigitSet other) const { return fromBits(bits() & ~other.bits()); }
    constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
    constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
    constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
    constexpr bool operator==(const DigitSet&) const = default;

    constexpr SetIterator<DigitSet, Digit> begin() const { return SetIterator<DigitSet, Digit>(*this); }
    constexpr SetIterator<DigitSet, Digit> end() const { return {}; }

private:
    static constexpr unsigned allBits = 0x1FF;
    // Without a newer instruction set than the baseline, std::popcount is a library call.
    static constexpr auto sizes = [] {
        std::array<std::uint8_t, allBits + 1> table{};
        for (unsigned bits = 0; bits <= allBits; ++bits)
            table[bits] = static_cast<std::uint8_t>(std::popcount(bits));
        return table;
    }();

    std::uint16_t m_bits = 0;
};

} // namespace ninegrid
