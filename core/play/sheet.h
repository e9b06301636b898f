#pragma once

#include "core/grid/digit_set.h"
#include "core/grid/grid.h"
#include "core/play/move.h"
#include "core/play/pencil_marks.h"

#include <map>
#include <memory>

namespace ninegrid {

/// What stands on the paper: givens, entries, notes, corner marks, tints and a bookmark. Givens never
/// change, and only blank cells have notes and corner marks. It accepts clashes and knows no solution.
class Sheet {
public:
    Sheet() = default;
    explicit Sheet(const Grid& givens) : m_givens(givens.filled()), m_digits(givens) {}

    /// The digits must include the givens.
    static Sheet withEntries(const Grid& givens, const Grid& digits);

    const Layout& layout() const { return m_digits.layout(); }
    CellSet givens() const { return m_givens; }
    CellSet entries() const { return m_digits.filled() - m_givens; }
    /// Givens and entries together.
    const Grid& digits() const { return m_digits; }
    const CellNotes& notes() const { return m_notes.shown(); }
    DigitSet notes(Cell cell) const { return m_notes.at(cell); }
    DigitSet corners(Cell cell) const { return m_corners.at(cell); }
    Tint tint(Cell cell) const { return m_tints[cell.index()]; }
    /// Of a note or corner mark.
    Tint tint(Candidate note) const;
    bool hasLiveNotes() const { return m_live; }
    bool hasBookmark() const { return m_bookmark != nullptr; }
    /// The entries that a return to the bookmark would take back.
    CellSet entriesSinceBookmark() const;
    /// How often the digit has yet to be written; never below zero.
    int missing(Digit digit) const;

    /// Equal to this sheet if the move changes nothing, as one does whose cells or digit the layout lacks.
    Sheet after(const Move& move) const;

    /// What a sheet only remembers does not count, so that every step of a history can be seen.
    bool operator==(const Sheet& other) const;

private:
    void apply(const moves::Write& write);
    void apply(const moves::Erase& erase);
    void apply(const moves::ToggleNote& toggle);
    void apply(const moves::ToggleTint& toggle);
    void apply(const moves::FillNotes& fill);
    void apply(const moves::Restart& restart);
    void apply(const moves::ToggleCorner& toggle);
    void apply(const moves::CycleNoteTint& cycle);
    void apply(const moves::CompleteNotes& complete);
    void apply(const moves::NoteAll& all);
    void apply(const moves::Strike& strike);
    void apply(const moves::RestoreNotes& restore);
    void apply(const moves::SetLiveNotes& set);
    void apply(const moves::WriteSeveral& write);
    void apply(moves::Bookmark bookmark);

    void liftEntry(Cell cell, ErasedNotes erased);
    void updateNotes();
    void complete(Cell cell);
    DigitSet digitsFor(Cell cell) const;
    bool isPencilled(Candidate mark) const;

    CellSet m_givens;
    /// The cells whose notes once listed every candidate, so that any they lack was removed on purpose.
    CellSet m_completed;
    Grid m_digits;
    std::array<Tint, cellCount> m_tints{};
    bool m_live = false;
    /// Whether the notes that it fills in leave out what a cage cannot use. The moves of releases before 1.2
    /// must replay without that, so the first newer one turns it on.
    bool m_mindsSums = false;
    PencilMarks m_notes;
    PencilMarks m_corners;
    std::map<Candidate, Tint> m_noteTints;
    /// It has no bookmark of its own.
    std::shared_ptr<const Sheet> m_bookmark;
};

} // namespace ninegrid
