#pragma once

#include "core/grid/grid.h"
#include "core/logic/candidate_set.h"

#include <variant>

namespace ninegrid {

/// What a player has pencilled in each cell.
using CellNotes = std::array<DigitSet, cellCount>;

/// Whether every blank cell has a note. Only then do the notes say what the player has ruled out.
bool areFull(const CellNotes& notes, const Grid& grid);

/// A position as logic sees it: the digits placed, and what is still possible in each blank cell.
class Candidates {
public:
    /// Every digit that no peer holds. Takes any grid.
    explicit Candidates(const Grid& grid);
    /// Of those, only what is noted, if the notes are full.
    Candidates(const Grid& grid, const CellNotes& notes);

    const Grid& grid() const { return m_grid; }
    const Layout& layout() const { return m_grid.layout(); }
    CellSet blanks() const { return m_blanks; }
    bool full() const { return m_blanks.empty(); }

    const CandidateSet& all() const { return m_places; }
    bool contains(Candidate candidate) const { return at(candidate.cell).contains(candidate.digit); }
    /// Empty for a filled cell.
    DigitSet at(Cell cell) const { return m_digits[cell.index()]; }
    CellSet placesOf(Digit digit) const { return m_places[digit]; }
    CellSet placesOf(Digit digit, House house) const { return m_places[digit] & house.cells(); }
    /// The digits that the house, which is no cage, still lacks.
    DigitSet missingFrom(House house) const { return m_missing[house.index()]; }
    /// The digits that the cells hold or may hold.
    DigitSet digitsWithin(CellSet cells) const;
    /// The cells with exactly this many candidates, which must be at least one.
    CellSet cellsWithCount(int count) const;
    /// The first with the fewest candidates. Requires a blank cell.
    Cell tightestCell() const;

    /// Writes the digit and rules out its rivals. Requires a blank cell.
    void place(Candidate candidate);
    void eliminate(Candidate candidate);

    bool operator==(const Candidates&) const = default;

private:
    Grid m_grid;
    CellSet m_blanks;
    // The same facts by digit and by cell, because finders ask both ways.
    CandidateSet m_places;
    std::array<DigitSet, cellCount> m_digits;
    std::array<DigitSet, Layout::mostHouses> m_missing;
};

struct CellWithoutDigit {
    Cell cell;
};
struct DigitWithoutPlace {
    House house;
    Digit digit;
};
/// Why a position cannot be completed.
using Contradiction = std::variant<CellWithoutDigit, DigitWithoutPlace>;

/// A dead end that shows at a glance. Nothing is no promise that the position has a solution.
std::optional<Contradiction> contradictionIn(const Candidates& candidates);

} // namespace ninegrid
