#include "app/render/overlay_painter.h"

#include "app/render/numerals.h"
#include "app/render/shape_painter.h"

#include <QPainter>

#include <algorithm>

namespace ninegrid {
namespace {

/// A proved digit with no other candidate to make room for may have the whole cell.
bool standsAlone(const Overlay::Mark& mark, const Overlay& overlay)
{
    const Cell cell = mark.candidate.cell;
    const auto inCell = [cell](const Overlay::Mark& other) { return other.candidate.cell == cell; };
    return mark.role == Overlay::Mark::Role::Placed && overlay.links.empty() &&
           overlay.candidates[cell.index()].size() <= 1 && std::ranges::count_if(overlay.marks, inCell) == 1;
}

void paintMark(QPainter& painter, const BoardGeometry& geometry, const Overlay::Mark& mark,
               const QRectF& slot, const Theme& theme)
{
    Numerals numerals(slot.width() * 0.86, mark.faint ? QFont::Normal : QFont::Bold);
    const qreal grow = slot.width() * 0.06;
    const QRectF disc = slot.adjusted(-grow, -grow, grow, grow);
    const auto outlineIn = [&](const QColor& colour, const QColor& fill) {
        painter.setPen(
            QPen(mark.faint ? theme.disabledInk : colour, strokeWidth(geometry) * (mark.faint ? 0.5 : 0.9)));
        painter.setBrush(fill);
    };
    const auto write = [&](const QColor& colour) {
        numerals.paint(painter, mark.candidate.digit, slot.center(), mark.faint ? theme.quietInk : colour);
    };

    switch (mark.role) {
    case Overlay::Mark::Role::Pattern:
        outlineIn(theme.success, mark.faint ? theme.paper : theme.patternTint);
        painter.drawEllipse(disc);
        write(theme.success);
        break;
    case Overlay::Mark::Role::Contrast:
        outlineIn(theme.contrast, mark.faint ? theme.paper : theme.contrastTint);
        painter.drawRect(slot);
        write(theme.contrast);
        break;
    case Overlay::Mark::Role::Placed:
        outlineIn(theme.success, theme.success);
        painter.drawEllipse(disc);
        write(theme.onAccent);
        break;
    case Overlay::Mark::Role::Struck:
        outlineIn(theme.errorTint, theme.errorTint);
        painter.drawEllipse(disc);
        write(theme.error);
        outlineIn(theme.error, theme.error);
        painter.drawLine(slot.bottomLeft(), slot.topRight());
        break;
    }
}

/// It lies on the lines round the cells, whatever their shape.
void paintOutline(QPainter& painter, const BoardGeometry& geometry, CellSet cells, const QColor& colour)
{
    const int reach = geometry.thickLine();
    QRegion shape;
    for (const Cell cell : cells)
        shape += geometry.cell(cell).adjusted(-reach, -reach, reach, reach) & geometry.board();
    const int width = reach + geometry.thinLine();
    QRegion inside = shape;
    for (const int across : {-width, width})
        for (const int down : {-width, width})
            inside &= shape.translated(across, down);
    for (const QRect& part : shape - inside)
        fillPixels(painter, part, colour);
}

} // namespace

qreal strokeWidth(const BoardGeometry& geometry)
{
    return std::max(1.1, geometry.strokeUnit() * 0.026);
}

void paintOverlayFrames(QPainter& painter, const BoardGeometry& geometry, const Overlay& overlay,
                        const Theme& theme)
{
    // Lines side by side share one outline, which leaves the borders of regions between them in sight.
    CellSet rows;
    CellSet columns;
    for (const House& house : overlay.houses)
        if (house.isLine())
            (house.kind() == House::Kind::Row ? rows : columns) |= house.cells();
        else
            paintOutline(painter, geometry, house.cells(), theme.success);
    for (const CellSet lines : {rows, columns})
        paintOutline(painter, geometry, lines, theme.success);
    const int frame = qRound(strokeWidth(geometry));
    for (const Cell cell : overlay.pattern)
        paintFrame(painter, geometry.interior(cell), frame, theme.success);
    for (const Cell cell : overlay.contrast)
        paintFrame(painter, geometry.interior(cell), frame, theme.contrast, Qt::DashLine);
    if (overlay.pointedAt)
        paintFrame(painter, geometry.interior(*overlay.pointedAt), 2 * frame + 1, theme.accent);
}

void paintOverlayMarks(QPainter& painter, const BoardGeometry& geometry, const Overlay& overlay,
                       const Theme& theme)
{
    painter.setPen(QPen(theme.quietInk, strokeWidth(geometry), Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : overlay.excluded) {
        const qreal inset = geometry.cellSide() * 0.37;
        const QRectF cross = QRectF(geometry.cell(cell)).adjusted(inset, inset, -inset, -inset);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.bottomLeft(), cross.topRight());
    }

    painter.setPen(QPen(theme.error, 2 * strokeWidth(geometry)));
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : overlay.wrong)
        painter.drawEllipse(QRectF(geometry.cell(cell)).center(), geometry.cellSide() * 0.41,
                            geometry.cellSide() * 0.41);

    for (const Overlay::Mark& mark : overlay.marks) {
        const qreal inset = geometry.cellSide() * (geometry.hasLabels() ? 0.28 : 0.19);
        const QRectF whole =
            QRectF(geometry.cell(mark.candidate.cell)).adjusted(inset, inset, -inset, -inset);
        paintMark(painter, geometry, mark, standsAlone(mark, overlay) ? whole : geometry.slot(mark.candidate),
                  theme);
    }
}

void paintFrame(QPainter& painter, const QRect& area, int width, const QColor& colour, Qt::PenStyle style)
{
    const qreal inset = width / 2.0;
    painter.setPen(QPen(colour, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(area).adjusted(inset, inset, -inset, -inset));
}

} // namespace ninegrid
