#pragma once

#include "core/grid/candidate.h"
#include "core/grid/cell_set.h"

#include <array>
#include <variant>
#include <vector>

namespace ninegrid {

/// A colour that the player marks cells and notes with. It means nothing to the rules.
enum class Tint : std::uint8_t { None, Yellow, Green, Blue, Violet };
inline constexpr std::array markingTints{Tint::Yellow, Tint::Green, Tint::Blue, Tint::Violet};

/// Whether a digit erases itself from the notes of its houses. It is part of the move, so that a
/// saved game replays the same whatever the setting is by then.
enum class NoteErasing : std::uint8_t { Automatic, Manual };

/// Whether a digit that leaves its cell gives back the notes that it erased. In release 1.0 none did.
enum class ErasedNotes : std::uint8_t { StayErased, ComeBack };

namespace moves {

/// Replaces the cell's entry or notes.
struct Write {
    Cell cell;
    Digit digit;
    NoteErasing erasing = NoteErasing::Automatic;
    ErasedNotes erased = ErasedNotes::StayErased;
    bool operator==(const Write&) const = default;
};
/// Takes the cells' entries, notes and corner marks, or their tints if they have none of these.
struct Erase {
    CellSet cells;
    ErasedNotes erased = ErasedNotes::StayErased;
    bool operator==(const Erase&) const = default;
};
/// Notes the digit in the blank ones among the cells, or takes it away if they all have it.
struct ToggleNote {
    CellSet cells;
    Digit digit;
    bool operator==(const ToggleNote&) const = default;
};
/// Tints the cells, or takes the tint away if they all have it.
struct ToggleTint {
    CellSet cells;
    Tint tint = Tint::Yellow;
    bool operator==(const ToggleTint&) const = default;
};
/// All notes as release 1.0 stored it: every digit that clashes with nothing.
struct FillNotes {
    bool operator==(const FillNotes&) const = default;
};
/// Leaves only the givens.
struct Restart {
    bool operator==(const Restart&) const = default;
};
/// As ToggleNote, for a corner mark.
struct ToggleCorner {
    CellSet cells;
    Digit digit;
    bool operator==(const ToggleCorner&) const = default;
};
/// Gives the digit, where the cells have it pencilled, the next tint: each in turn, and then none.
struct CycleNoteTint {
    CellSet cells;
    Digit digit;
    bool operator==(const CycleNoteTint&) const = default;
};
/// All notes and Apply as release 1.1 stored them: every digit that clashes with nothing, but for those that
/// the player has removed, and these.
struct CompleteNotes {
    std::vector<Candidate> without;
    bool operator==(const CompleteNotes&) const = default;
};
/// Notes every digit that a cell can take: those that clash with nothing and that its cage can use. It brings
/// back none that the player has removed, and adds none to the kept cells.
struct NoteAll {
    CellSet kept;
    /// It goes on doing so after every move.
    bool live = false;

    bool operator==(const NoteAll&) const = default;
};

/// Makes a hint's step: removes the candidates from the notes. Any of `shown` that is then without notes, or
/// is cut down to one reminder, gets those that it can take, less these.
struct Strike {
    std::vector<Candidate> candidates;
    CellSet shown;

    bool operator==(const Strike&) const = default;
};

/// Notes all candidates of one cell, those that the player has removed included.
struct RestoreNotes {
    Cell cell;
    bool operator==(const RestoreNotes&) const = default;
};
/// Ends live notes. Release 1.1 also began them with it, and those take no account of sums.
struct SetLiveNotes {
    bool live = true;
    bool operator==(const SetLiveNotes&) const = default;
};
struct WriteSeveral {
    std::vector<Candidate> entries;
    bool operator==(const WriteSeveral&) const = default;
};
/// A bookmark is the sheet as it was when it was set. Returning to it keeps it.
enum class Bookmark : std::uint8_t { Set, Remove, Return };

} // namespace moves

/// One undoable step.
using Move = std::variant<moves::Write, moves::Erase, moves::ToggleNote, moves::ToggleTint, moves::FillNotes,
                          moves::Restart, moves::ToggleCorner, moves::CycleNoteTint, moves::CompleteNotes,
                          moves::RestoreNotes, moves::SetLiveNotes, moves::WriteSeveral, moves::Bookmark,
                          moves::NoteAll, moves::Strike>;

} // namespace ninegrid
