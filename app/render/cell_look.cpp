#include "app/render/cell_look.h"

#include <algorithm>

namespace ninegrid {
namespace {

bool isShaded(Cell cell, const Layout& layout)
{
    return std::ranges::any_of(layout.extraHouses(),
                               [cell](const House& house) { return house.cells().contains(cell); });
}

/// The one tint that wins in the cell.
QColor groundOf(Cell cell, const CellLook& look, const BoardView& view, const Theme& theme)
{
    const Overlay& overlay = view.overlay;
    if (overlay.pointedAt == cell)
        return theme.selectionTint;
    if (look.clash || look.wrong)
        return theme.errorTint;
    if (overlay.pattern.contains(cell))
        return theme.patternTint;
    if (overlay.contrast.contains(cell))
        return theme.contrastTint;
    if (std::ranges::any_of(overlay.houses, [cell](House house) { return house.cells().contains(cell); }))
        return theme.hintTint;
    if (look.tint != Tint::None)
        return colourOf(look.tint, theme);
    if (look.frame != CellLook::Frame::None)
        return theme.selectionTint;
    if ((look.digit && look.highlighted) || view.filter.passes(view.sheet, cell))
        return theme.sameDigitTint;
    if (view.highlightsHouses && view.selection &&
        view.sheet.layout().peersOf(view.selection->cursor()).contains(cell))
        return look.shaded ? theme.shadeHouseTint : theme.houseTint;
    return look.shaded ? theme.shade : theme.paper;
}

void addPencilMarks(CellLook& look, Cell cell, const BoardView& view)
{
    const Overlay& overlay = view.overlay;
    if (look.digit || overlay.excluded.contains(cell))
        return;
    if (view.filter.isOn() && !view.filter.passes(view.sheet, cell))
        return;
    const DigitSet passing =
        view.filter.digit && !view.filter.pairs ? DigitSet{*view.filter.digit} : DigitSet::all();
    const DigitSet candidates = overlay.candidates[cell.index()];
    look.notes = candidates.empty() ? view.sheet.notes(cell) & passing : candidates;
    // Corner marks push the notes out of their slots, where the overlay needs them.
    look.corners = candidates.empty() ? view.sheet.corners(cell) & passing : DigitSet();
    // The overlay draws the candidates that it marks, and a proved digit supersedes the player's notes.
    for (const Overlay::Mark& mark : overlay.marks) {
        if (mark.candidate.cell != cell)
            continue;
        if (mark.role == Overlay::Mark::Role::Placed)
            look.notes = look.notes & candidates;
        look.notes.erase(mark.candidate.digit);
        look.corners = {};
    }
    for (const Digit digit : look.notes | look.corners)
        look.noteTints[digit.index()] = view.sheet.tint({cell, digit});
}

} // namespace

std::vector<PencilSlot> pencilSlots(Cell cell, const CellLook& look, const BoardGeometry& geometry)
{
    std::vector<PencilSlot> placed;
    const qreal noteWidth = std::min(0.66, 3.0 / std::max(1, look.notes.size()));
    qreal position = (3 - noteWidth * look.notes.size()) / 2;
    for (const Digit digit : look.notes) {
        placed.push_back({digit, look.corners.empty() ? geometry.slot({cell, digit})
                                                      : geometry.slotInLine(cell, 1, position, noteWidth)});
        position += noteWidth;
    }

    const int count = look.corners.size();
    const int onTop = count <= 2 ? count : (count + 1) / 2;
    int index = 0;
    for (const Digit digit : look.corners) {
        const bool top = index < onTop;
        const int inLine = top ? onTop : count - onTop;
        const qreal width = std::min(1.0, 3.0 / inLine);
        const qreal step = (3 - width) / std::max(1, inLine - 1);
        placed.push_back({digit,
                          geometry.slotInLine(cell, top ? 0 : 2, step * (top ? index : index - onTop), width),
                          true});
        ++index;
    }
    return placed;
}

CellLook lookOf(Cell cell, const BoardView& view, const Theme& theme)
{
    CellLook look;
    look.given = view.sheet.givens().contains(cell);
    if (view.veiled)
        return {.ground = isShaded(cell, view.sheet.layout()) ? theme.shade : theme.paper,
                .ink = look.given ? theme.ink : theme.accent,
                .given = look.given,
                .veiled = view.sheet.digits()[cell].has_value()};
    look.digit = view.sheet.digits()[cell];
    look.shaded = isShaded(cell, view.sheet.layout());
    look.clash = view.clashes.contains(cell);
    look.wrong = (view.errors | view.overlay.wrong).contains(cell);
    look.tint = view.sheet.tint(cell);
    look.sinceBookmark = look.digit && view.sheet.entriesSinceBookmark().contains(cell);
    addPencilMarks(look, cell, view);

    if (view.highlightedDigit &&
        (look.digit == view.highlightedDigit || (look.notes | look.corners).contains(*view.highlightedDigit)))
        look.highlighted = view.highlightedDigit;
    if (view.selection && view.selection->cells().contains(cell))
        look.frame = cell == view.selection->cursor() ? CellLook::Frame::Cursor : CellLook::Frame::Selected;

    look.ground = groundOf(cell, look, view, theme);
    const QColor usual = look.given ? theme.ink : theme.accent;
    look.ink = look.clash || look.wrong ? theme.error : usual;
    return look;
}

std::optional<DigitSet> slotsThatDiffer(const CellLook& one, const CellLook& other)
{
    CellLook rest = other;
    rest.notes = one.notes;
    rest.highlighted = one.highlighted;
    // Corner marks move the notes, and a diagonal makes way for them.
    if (rest != one || one.digit || !one.corners.empty() || one.shaded)
        return std::nullopt;
    DigitSet digits = (one.notes - other.notes) | (other.notes - one.notes);
    for (const std::optional<Digit> highlighted : {one.highlighted, other.highlighted})
        if (highlighted && one.highlighted != other.highlighted)
            digits.insert(*highlighted);
    return digits;
}

QColor colourOf(Tint tint, const Theme& theme)
{
    return theme.markingTints.at(static_cast<std::size_t>(tint) - 1);
}

} // namespace ninegrid
