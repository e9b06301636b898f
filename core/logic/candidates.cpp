#include "core/logic/candidates.h"

#include <algorithm>

namespace ninegrid {

bool areFull(const CellNotes& notes, const Grid& grid)
{
    return std::ranges::none_of(grid.blanks(), [&](Cell cell) { return notes[cell.index()].empty(); });
}

Candidates::Candidates(const Grid& grid) : m_grid(grid), m_blanks(grid.blanks())
{
    m_missing.fill(layout().digits());
    m_places = CandidateSet(m_blanks, layout().digits());
    for (const Cell cell : layout().cells() - m_blanks) {
        const Digit digit = *grid[cell];
        m_places[digit] -= layout().peersOf(cell);
        for (const House& house : layout().housesOf(cell))
            m_missing[house.index()].erase(digit);
    }
    for (const Digit digit : layout().digits())
        for (const Cell cell : m_places[digit])
            m_digits[cell.index()].insert(digit);
}

Candidates::Candidates(const Grid& grid, const CellNotes& notes) : Candidates(grid)
{
    if (areFull(notes, grid))
        for (const Cell cell : m_blanks)
            for (const Digit digit : at(cell) - notes[cell.index()])
                eliminate({cell, digit});
}

DigitSet Candidates::digitsWithin(CellSet cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_grid[cell] ? DigitSet{*m_grid[cell]} : at(cell);
    return digits;
}

CellSet Candidates::cellsWithCount(int count) const
{
    CellSet cells;
    for (const Cell cell : m_blanks)
        if (at(cell).size() == count)
            cells.insert(cell);
    return cells;
}

Cell Candidates::tightestCell() const
{
    Cell tightest = m_blanks.first();
    for (const Cell cell : m_blanks)
        if (at(cell).size() < at(tightest).size())
            tightest = cell;
    return tightest;
}

void Candidates::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(m_blanks.contains(cell));
    m_grid.set(cell, digit);
    m_blanks.erase(cell);
    for (const Digit other : at(cell))
        m_places[other].erase(cell);
    m_digits[cell.index()] = {};
    const CellSet peers = layout().peersOf(cell);
    for (const Cell peer : m_places[digit] & peers)
        m_digits[peer.index()].erase(digit);
    m_places[digit] -= peers;
    for (const House& house : layout().housesOf(cell))
        m_missing[house.index()].erase(digit);
}

void Candidates::eliminate(Candidate candidate)
{
    m_places[candidate.digit].erase(candidate.cell);
    m_digits[candidate.cell.index()].erase(candidate.digit);
}

std::optional<Contradiction> contradictionIn(const Candidates& candidates)
{
    if (const CellSet bare = candidates.blanks() - candidates.all().cells(); !bare.empty())
        return CellWithoutDigit{bare.first()};
    for (const House& house : candidates.layout().houses())
        for (const Digit digit : candidates.missingFrom(house))
            if (candidates.placesOf(digit, house).empty())
                return DigitWithoutPlace{house, digit};
    return std::nullopt;
}

} // namespace ninegrid
