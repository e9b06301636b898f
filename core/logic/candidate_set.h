#pragma once

#include "core/grid/candidate.h"
#include "core/grid/digit_set.h"
#include "core/grid/layout.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace ninegrid {

/// A set of candidates, held as the cells of each digit.
class CandidateSet {
public:
    CandidateSet() = default;
    /// Each of the digits in each of the cells.
    CandidateSet(CellSet cells, DigitSet digits)
    {
        for (const Digit digit : digits)
            (*this)[digit] = cells;
    }
    explicit CandidateSet(std::span<const Candidate> candidates)
    {
        for (const Candidate candidate : candidates)
            insert(candidate);
    }

    CellSet operator[](Digit digit) const { return m_cells[digit.index()]; }
    CellSet& operator[](Digit digit) { return m_cells[digit.index()]; }

    bool empty() const { return cells().empty(); }
    bool contains(Candidate candidate) const { return (*this)[candidate.digit].contains(candidate.cell); }
    bool containsAll(const CandidateSet& other) const { return (other - *this).empty(); }
    CellSet cells() const
    {
        CellSet all;
        for (const CellSet cells : m_cells)
            all |= cells;
        return all;
    }
    DigitSet at(Cell cell) const
    {
        DigitSet digits;
        for (const Digit digit : DigitSet::all())
            if (contains({cell, digit}))
                digits.insert(digit);
        return digits;
    }
    /// By digit, then by cell.
    std::vector<Candidate> list() const
    {
        std::vector<Candidate> members;
        for (const Digit digit : DigitSet::all())
            for (const Cell cell : (*this)[digit])
                members.push_back({cell, digit});
        return members;
    }

    void insert(Candidate candidate) { (*this)[candidate.digit].insert(candidate.cell); }

    CandidateSet& operator|=(const CandidateSet& other)
    {
        for (std::size_t index = 0; index < m_cells.size(); ++index)
            m_cells[index] |= other.m_cells[index];
        return *this;
    }
    CandidateSet& operator&=(const CandidateSet& other)
    {
        for (std::size_t index = 0; index < m_cells.size(); ++index)
            m_cells[index] &= other.m_cells[index];
        return *this;
    }
    CandidateSet& operator-=(const CandidateSet& other)
    {
        for (std::size_t index = 0; index < m_cells.size(); ++index)
            m_cells[index] -= other.m_cells[index];
        return *this;
    }
    friend CandidateSet operator|(CandidateSet left, const CandidateSet& right) { return left |= right; }
    friend CandidateSet operator&(CandidateSet left, const CandidateSet& right) { return left &= right; }
    friend CandidateSet operator-(CandidateSet left, const CandidateSet& right) { return left -= right; }
    bool operator==(const CandidateSet&) const = default;

private:
    std::array<CellSet, 9> m_cells;
};

/// What cannot be true together with this candidate: its cell's other digits, and its digit in the peers.
inline CandidateSet rivalsOf(Candidate candidate, const Layout& layout)
{
    CandidateSet rivals({candidate.cell}, DigitSet::all());
    rivals[candidate.digit] = layout.peersOf(candidate.cell);
    return rivals;
}

/// Quicker than size(), which is a library call on the baseline instruction set.
constexpr bool isSingle(CellSet cells)
{
    return !cells.empty() && cells.withoutFirst().empty();
}

constexpr bool isPair(CellSet cells)
{
    return !cells.empty() && isSingle(cells.withoutFirst());
}

inline CellSet cellsOf(std::span<const House> houses)
{
    CellSet cells;
    for (const House house : houses)
        cells |= house.cells();
    return cells;
}

} // namespace ninegrid
