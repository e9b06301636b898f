#include "app/render/board_painter.h"

#include "app/render/cell_look.h"
#include "app/render/line_painter.h"
#include "app/render/overlay_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace ninegrid {
namespace {

/// A bare note stays well inside its slot, so the repaint of the one beside it can pass it by.
QRectF reachOf(const PencilSlot& slot, const CellLook& look)
{
    const bool bare = look.corners.empty() && look.highlighted != slot.digit &&
                      look.noteTints[slot.digit.index()] == Tint::None;
    return slot.area + (QMarginsF() + slot.area.height() * (bare ? -0.05 : 0.2));
}

class CellPainter {
public:
    /// A cell that is being drawn.
    struct Shown {
        Cell cell;
        CellLook look;
        std::vector<PencilSlot> marks;
        /// Where its labels stand, as far as they are large enough to read.
        std::vector<QRectF> labels;
    };

    CellPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme, BoardCache& cache)
        : m_painter(painter),
          m_geometry(geometry),
          m_theme(theme),
          m_numerals(cache.numerals),
          m_shapes(*cache.shapes),
          m_side(geometry.cellSide())
    {
    }

    Shown paintGround(Cell cell, const CellLook& look)
    {
        const std::array quiet{m_theme.paper, m_theme.houseTint, m_theme.shade, m_theme.shadeHouseTint};
        m_shapes.paintGround(m_painter, cell, look.ground, std::ranges::count(quiet, look.ground) == 0);
        return {cell, look, pencilSlots(cell, look, m_geometry), labelAreas(cell, look)};
    }

    void paintFrames(const Shown& shown)
    {
        const CellLook& look = shown.look;
        const QRect interior = m_geometry.interior(shown.cell);
        m_shapes.paintCell(m_painter, shown.cell, shown.labels,
                           m_shapes.hasLineThrough(shown.cell) ? areasTaken(shown) : std::vector<QRectF>());
        if (look.tint != Tint::None)
            paintTintWedge(m_painter, interior, look.tint, m_theme.quietInk);
        if (look.wrong && !look.digit)
            paintFrame(m_painter, interior, qRound(m_geometry.strokeUnit() / 16), m_theme.error,
                       Qt::DashLine);
        if (look.frame == CellLook::Frame::Cursor)
            paintFrame(m_painter, interior, std::max(2, qRound(m_geometry.strokeUnit() / 24)),
                       m_theme.accent);
        else if (look.frame == CellLook::Frame::Selected)
            paintFrame(m_painter, interior, m_geometry.thinLine(), m_theme.accent);
    }

    void paintContents(const Shown& shown, const QRectF& clip)
    {
        const CellLook& look = shown.look;
        const QRectF area = m_geometry.cell(shown.cell);
        if (look.digit)
            paintDigit(area, look);
        if (look.veiled)
            paintDot(area, look);
        if (look.sinceBookmark)
            paintRibbon(area);
        for (const PencilSlot& slot : shown.marks)
            if (clip.intersects(reachOf(slot, look)))
                paintPencilMark(slot, look);
        for (std::size_t index = 0; index < shown.labels.size(); ++index) {
            const ShapePainter::Writing& label = m_shapes.labelsIn(shown.cell)[index];
            labelType(label).paint(m_painter, label.text, shown.labels[index].center(), label.colour);
        }
    }

private:
    /// A long label is set smaller, to stay inside its cell.
    Numerals& labelType(const ShapePainter::Writing& label)
    {
        const qreal usual = std::clamp(10.0, m_side * 0.215, m_side * 0.26);
        Numerals& type = m_numerals.of(usual, QFont::Bold);
        const qreal share =
            std::max(0.1, 0.78 - label.indent) * m_side / std::max(1.0, type.width(label.text));
        return share >= 1 ? type : m_numerals.of(std::floor(usual * share), QFont::Bold);
    }

    std::vector<QRectF> labelAreas(Cell cell, const CellLook& look)
    {
        std::vector<QRectF> areas;
        // The first tint's wedge has this corner.
        const qreal left = look.tint == markingTints.front() ? 0.16 : 0.04;
        for (const ShapePainter::Writing& label : m_shapes.labelsIn(cell))
            if (m_side >= 22 && label.indent < 0.7)
                areas.emplace_back(m_geometry.cell(cell).topLeft() +
                                       QPointF(left + label.indent, 0.045) * m_side,
                                   QSizeF(labelType(label).width(label.text) + 0.04 * m_side, 0.22 * m_side));
        return areas;
    }

    std::vector<QRectF> areasTaken(const Shown& shown) const
    {
        const qreal rim = m_side * 0.25;
        std::vector<QRectF> areas = shown.labels;
        if (shown.look.digit || shown.look.veiled)
            areas.push_back(QRectF(m_geometry.cell(shown.cell)).adjusted(rim, rim, -rim, -rim));
        for (const PencilSlot& mark : shown.marks) {
            const qreal air = mark.area.height() * 0.12;
            areas.push_back(mark.area.adjusted(air, air, -air, -air));
        }
        return areas;
    }

    void paintDigit(const QRectF& area, const CellLook& look)
    {
        m_numerals.of(m_side * (look.given ? 0.58 : 0.6), look.given ? QFont::Bold : QFont::Normal)
            .paint(m_painter, *look.digit, area.center(), look.ink);
        const auto at = [&](qreal x, qreal y) { return area.topLeft() + QPointF(x, y) * m_side; };
        const QPen pen(m_theme.error, std::max(1.2, m_side * 0.035), Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
        if (look.clash) {
            QPainterPath zigzag(at(0.26, 0.85));
            for (int step = 1; step <= 6; ++step)
                zigzag.lineTo(at(0.26 + step * 0.08, step % 2 == 0 ? 0.85 : 0.79));
            m_painter.strokePath(zigzag, pen);
        }
        if (look.wrong) {
            m_painter.setPen(pen);
            m_painter.drawLine(at(0.2, 0.76), at(0.8, 0.24));
        }
    }

    void paintDot(const QRectF& area, const CellLook& look)
    {
        const qreal radius = m_side * 0.17;
        m_painter.setPen(QPen(look.ink, std::max(1.0, m_side * 0.06)));
        m_painter.setBrush(look.given ? QBrush(look.ink) : Qt::NoBrush);
        m_painter.drawEllipse(area.center(), radius, radius);
    }

    /// It hangs from the top edge, clear of the digit and of a tint's wedge.
    void paintRibbon(const QRectF& area)
    {
        const auto at = [&](qreal x, qreal y) { return area.topLeft() + QPointF(x, y) * m_side; };
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.accent);
        m_painter.drawPolygon(
            QPolygonF({at(0.7, 0), at(0.82, 0), at(0.82, 0.22), at(0.76, 0.16), at(0.7, 0.22)}));
    }

    void paintPencilMark(const PencilSlot& slot, const CellLook& look)
    {
        const QRectF area = slot.area;
        const Tint tint = look.noteTints[slot.digit.index()];
        const bool highlighted = look.highlighted == slot.digit;
        if (tint != Tint::None) {
            // A patch this small needs a stronger edge than the tint of a whole cell.
            const QColor ground = colourOf(tint, m_theme);
            const QColor edge = QColor::fromHsv(ground.hue(), 200, m_theme.isDark() ? 255 : 190);
            m_painter.setPen(QPen(edge, std::max(1.0, m_side * 0.022)));
            m_painter.setBrush(ground);
            m_painter.drawRect(area);
            paintTintWedge(m_painter, area, tint, edge, 0.36);
        } else if (highlighted) {
            m_numerals.paintPatch(m_painter, area.toRect(), m_theme.selectionTint);
        }
        const QColor noteInk = highlighted || tint != Tint::None ? m_theme.ink : m_theme.quietInk;
        const QColor ink = slot.corner ? m_theme.accent : noteInk;
        const qreal usual = m_geometry.noteSize();
        const qreal fitting = area.width() * 1.55;
        m_numerals
            .of(fitting < usual * 0.96 ? fitting : usual,
                highlighted || slot.corner ? QFont::Bold : QFont::Normal)
            .paint(m_painter, slot.digit, area.center(), ink);
    }

    QPainter& m_painter;
    const BoardGeometry& m_geometry;
    const Theme& m_theme;
    NumeralCache& m_numerals;
    ShapePainter& m_shapes;
    qreal m_side;
};

void paintNumbers(QPainter& painter, const BoardGeometry& geometry, std::optional<Cell> pointedAt,
                  const Theme& theme)
{
    const qreal size = std::max(10.0, geometry.strokeUnit() * 0.215);
    Numerals plain(size, QFont::Normal);
    Numerals bold(size, QFont::Bold);
    const QPointF outside = geometry.withMargins().topLeft() - QPointF(size, size) * 0.55;
    for (const Digit number : geometry.layout().digits()) {
        const auto write = [&](QPointF centre, bool lit) {
            (lit ? bold : plain).paint(painter, number, centre, lit ? theme.accent : theme.quietInk);
        };
        const int line = number.index();
        const QPointF middle = QRectF(geometry.cell(Cell(line, line))).center();
        write({middle.x(), outside.y()}, pointedAt && pointedAt->column() == line);
        write({outside.x(), middle.y()}, pointedAt && pointedAt->row() == line);
    }
}

} // namespace

DevicePixels::DevicePixels(QPainter& painter) : m_painter(painter), m_toDevice(painter.deviceTransform())
{
    painter.save();
    painter.setWorldTransform(m_toDevice.inverted() * painter.worldTransform());
    painter.setRenderHint(QPainter::Antialiasing);
}

DevicePixels::~DevicePixels()
{
    m_painter.restore();
}

void paintBoard(QPainter& painter, const QRectF& area, const BoardView& view, const Theme& theme)
{
    BoardCache cache;
    paintBoard(painter, area, view, theme, cache);
}

void paintBoard(QPainter& painter, const QRectF& area, const BoardView& view, const Theme& theme,
                BoardCache& cache, std::span<const QRect> parts)
{
    const QTransform toDevice = painter.deviceTransform();
    const DevicePixels pixels(painter);
    const BoardGeometry geometry = pixels.boardIn(area, view.sheet.layout());
    if (!cache.shapes || !cache.shapes->suits(geometry, theme, view.veiled))
        cache.shapes.emplace(geometry, theme, view.veiled);
    CellPainter cells(painter, geometry, theme, cache);
    std::vector<CellPainter::Shown> shown;
    std::vector<std::pair<Cell, QRect>> places;
    for (const Cell cell : geometry.layout().cells())
        places.emplace_back(cell, geometry.cell(cell));
    const auto paintWithin = [&](const QRect& clip) {
        shown.clear();
        for (const auto& [cell, place] : places)
            if (clip.intersects(place))
                shown.push_back(cells.paintGround(cell, lookOf(cell, view, theme)));
        cache.shapes->paintBands(painter);
        for (const CellPainter::Shown& each : shown)
            cells.paintFrames(each);
        // After the cells, whose fills a PDF viewer may round outward over a thin line.
        cache.shapes->paintGrid(painter, clip);
        paintOverlayFrames(painter, geometry, view.overlay, theme);
        cache.shapes->paintTop(painter);
        for (const CellPainter::Shown& each : shown)
            cells.paintContents(each, clip);
        paintOverlayLines(painter, geometry, view, theme);
        paintOverlayMarks(painter, geometry, view.overlay, theme);
        if (view.overlay.numbered)
            paintNumbers(painter, geometry, view.overlay.pointedAt, theme);
    };
    if (parts.empty())
        paintWithin(painter.hasClipping() ? painter.clipBoundingRect().toAlignedRect()
                                          : geometry.withMargins());
    // Qt paints several times quicker inside a rectangle than inside any other shape.
    for (const QRect& part : parts) {
        const QRect clip = toDevice.mapRect(QRectF(part)).toAlignedRect();
        painter.setClipRect(clip);
        paintWithin(clip);
    }
}

int roomForNumbers(int side)
{
    return std::max(10, side / 42);
}

void paintTintWedge(QPainter& painter, const QRectF& area, Tint tint, const QColor& colour, qreal share)
{
    const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()};
    const QPointF corner = corners.at(static_cast<std::size_t>(tint) - 1);
    const QPointF inward = (area.center() - corner) * 2 * share;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({corner, corner + QPointF(inward.x(), 0), corner + QPointF(0, inward.y())}));
}

} // namespace ninegrid
