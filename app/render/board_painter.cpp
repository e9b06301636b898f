#include "app/render/board_painter.h"

#include "app/render/cell_look.h"
#include "app/render/layout_painter.h"
#include "app/render/line_painter.h"
#include "app/render/numerals.h"
#include "app/render/overlay_painter.h"

#include <QPainter>
#include <QPainterPath>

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
    CellPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme, NumeralCache& numerals)
        : m_painter(painter),
          m_geometry(geometry),
          m_theme(theme),
          m_numerals(numerals),
          m_side(geometry.cellSide())
    {
    }

    void paint(Cell cell, const CellLook& look, const QRectF& clip)
    {
        const QRectF area = m_geometry.cell(cell);
        const QRect interior = m_geometry.interior(cell);
        const std::vector<PencilSlot> marks = pencilSlots(cell, look, m_geometry);
        const QRectF sum = sumArea(cell, look);
        fillPixels(m_painter, area.toRect(), look.ground);
        if (!m_geometry.layout().extraHouses().empty())
            paintExtraHouses(m_painter, m_geometry, cell, areasTaken(cell, look, marks), m_theme);
        if (const std::optional<House> cage = m_geometry.layout().cageOf(cell))
            paintCage(m_painter, m_geometry, cell, *cage, sum, m_theme);
        if (look.tint != Tint::None)
            paintTintWedge(m_painter, interior, look.tint, m_theme.quietInk);
        if (look.digit)
            paintDigit(area, look);
        if (look.veiled)
            paintDot(area, look);
        if (look.wrong && !look.digit)
            paintFrame(m_painter, interior, qRound(m_geometry.strokeUnit() / 16), m_theme.error,
                       Qt::DashLine);
        if (look.sinceBookmark)
            paintRibbon(area);
        for (const PencilSlot& slot : marks)
            if (clip.intersects(reachOf(slot, look)))
                paintPencilMark(slot, look);
        if (look.frame == CellLook::Frame::Cursor)
            paintFrame(m_painter, interior, std::max(2, qRound(m_geometry.strokeUnit() / 24)),
                       m_theme.accent);
        else if (look.frame == CellLook::Frame::Selected)
            paintFrame(m_painter, interior, m_geometry.thinLine(), m_theme.accent);
        if (!sum.isEmpty())
            sums().paint(m_painter, *look.sum, sum.center(), m_theme.ink);
    }

private:
    Numerals& sums() { return m_numerals.of(std::clamp(10.0, m_side * 0.215, m_side * 0.26), QFont::Bold); }

    /// Empty if there is no sum, or it would be too small to read.
    QRectF sumArea(Cell cell, const CellLook& look)
    {
        if (!look.sum || m_side < 22)
            return {};
        // The first tint's wedge has this corner.
        const qreal left = look.tint == markingTints.front() ? 0.16 : 0.04;
        return {m_geometry.cell(cell).topLeft() + QPointF(left, 0.045) * m_side,
                QSizeF(sums().width(*look.sum) + 0.04 * m_side, 0.22 * m_side)};
    }

    std::vector<QRectF> areasTaken(Cell cell, const CellLook& look, const std::vector<PencilSlot>& marks)
    {
        const qreal rim = m_side * 0.25;
        std::vector<QRectF> areas{sumArea(cell, look)};
        if (look.digit || look.veiled)
            areas.push_back(QRectF(m_geometry.cell(cell)).adjusted(rim, rim, -rim, -rim));
        for (const PencilSlot& mark : marks) {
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
            const QColor edge =
                QColor::fromHsv(ground.hue(), 200, m_theme.paper.lightness() < 128 ? 255 : 190);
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
    qreal m_side;
};

void paintNumbers(QPainter& painter, const BoardGeometry& geometry, std::optional<Cell> pointedAt,
                  const Theme& theme)
{
    const qreal size = std::max(10.0, geometry.strokeUnit() * 0.215);
    Numerals plain(size, QFont::Normal);
    Numerals bold(size, QFont::Bold);
    const QPointF outside = geometry.board().topLeft() - QPointF(size, size) * 0.55;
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
    NumeralCache numerals;
    paintBoard(painter, area, view, theme, numerals);
}

void paintBoard(QPainter& painter, const QRectF& area, const BoardView& view, const Theme& theme,
                NumeralCache& numerals, std::span<const QRect> parts)
{
    const QTransform toDevice = painter.deviceTransform();
    const DevicePixels pixels(painter);
    const BoardGeometry geometry = pixels.boardIn(area, view.sheet.layout());
    CellPainter cells(painter, geometry, theme, numerals);
    const auto paintWithin = [&](const QRect& clip) {
        for (const Cell cell : geometry.layout().cells())
            if (clip.intersects(geometry.cell(cell)))
                cells.paint(cell, lookOf(cell, view, theme), clip);
        // After the cells, whose fills a PDF viewer may round outward over a thin line.
        paintGridLines(painter, geometry, clip, theme);
        paintOverlayLines(painter, geometry, view, theme);
        paintOverlay(painter, geometry, view.overlay, theme);
        if (view.overlay.numbered)
            paintNumbers(painter, geometry, view.overlay.pointedAt, theme);
    };
    if (parts.empty())
        paintWithin(painter.hasClipping() ? painter.clipBoundingRect().toAlignedRect() : geometry.board());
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
