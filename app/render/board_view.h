#pragma once

#include "app/render/overlay.h"
#include "core/play/selection.h"
#include "core/play/sheet.h"

namespace ninegrid {

/// Which notes are shown. The cells that pass are tinted.
struct NoteFilter {
    std::optional<Digit> digit;
    /// Only cells with two notes.
    bool pairs = false;

    bool isOn() const { return digit || pairs; }
    bool passes(const Sheet& sheet, Cell cell) const
    {
        return isOn() && (!pairs || sheet.notes(cell).size() == 2) &&
               (!digit || (sheet.notes(cell) | sheet.corners(cell)).contains(*digit));
    }
    bool operator==(const NoteFilter&) const = default;
};

/// All that the board shows, as a plain value. It never holds a solution.
struct BoardView {
    Sheet sheet;
    CellSet clashes;
    /// Entries that are known to be wrong, and blank cells whose notes are known to lack their digit.
    CellSet errors;
    Overlay overlay;
    std::optional<Selection> selection;
    /// Tints the cursor's houses and cage.
    bool highlightsHouses = false;
    /// Picked out wherever it stands, in notes too.
    std::optional<Digit> highlightedDigit;
    /// Shows only which cells are filled, and no clue or drawing, for a game whose clock is stopped.
    bool veiled = false;
    NoteFilter filter;

    bool operator==(const BoardView&) const = default;
};

} // namespace ninegrid
