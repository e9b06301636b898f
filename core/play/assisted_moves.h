#pragma once

#include "core/play/sheet.h"

namespace ninegrid {

/// The move that finishes the sheet, if singles alone do, going by its notes where they are full. Where the
/// whole puzzle is singles that is the game itself, so there only the last few count.
std::optional<moves::WriteSeveral> lastSingles(const Sheet& sheet);

/// All notes, keeping the earned ones. Live, it goes on after every move.
enum class Noting { Once, Live };
moves::NoteAll allNotes(const Sheet& sheet, Noting noting);

/// Apply, for a hint that began at `start` and drew the cells of `shown`. It keeps the earned notes.
moves::Strike applying(CandidateSet struck, CellSet shown, const Candidates& start, const CellNotes& notes);

/// The cells that had notes, and have more after the move.
CellSet cellsWithNotesAdded(const Sheet& sheet, const Move& move);

} // namespace ninegrid
