#pragma once

#include "app/render/board_geometry.h"
#include "app/render/board_view.h"
#include "app/render/theme.h"

#include <vector>

namespace ninegrid {

/// Everything that decides how one cell is drawn, so that a cell whose look is unchanged needs no repaint.
struct CellLook {
    enum class Frame { None, Selected, Cursor };

    QColor ground;
    QColor ink;
    std::optional<Digit> digit;
    DigitSet notes;
    /// The cell's digit, or one of its notes, that is picked out.
    std::optional<Digit> highlighted;
    Tint tint = Tint::None;
    Frame frame = Frame::None;
    bool given = false;
    bool clash = false;
    bool wrong = false;
    /// A dot stands for a digit that is not to be seen.
    bool veiled = false;
    DigitSet corners;
    /// By digit.
    std::array<Tint, 9> noteTints{};
    bool sinceBookmark = false;
    bool shaded = false;

    bool operator==(const CellLook&) const = default;
};

CellLook lookOf(Cell cell, const BoardView& view, const Theme& theme);

/// The notes whose fixed slots hold all that differs between two looks, or nothing if more does.
std::optional<DigitSet> slotsThatDiffer(const CellLook& one, const CellLook& other);

/// Requires a marking tint.
QColor colourOf(Tint tint, const Theme& theme);

struct PencilSlot {
    Digit digit;
    QRectF area;
    bool corner = false;
};

/// Where the cell's notes and corner marks go. Each note has its fixed slot, but beside corner marks the
/// notes close ranks in the middle line.
std::vector<PencilSlot> pencilSlots(Cell cell, const CellLook& look, const BoardGeometry& geometry);

} // namespace ninegrid
