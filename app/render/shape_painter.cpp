#include "app/render/shape_painter.h"

#include "app/render/shape_colours.h"
#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// The outline of a set of cells runs through the middle of the first and last dash, so every corner is inked
/// and the rhythm carries on from cell to cell.
constexpr int dashesInCell = 7;
/// Below this side, dashes would be specks.
constexpr int smallestDashedCell = 26;

/// The strokes, `inset` inside the cell, that belong to the outline of these cells.
std::vector<QRect> outlineIn(const BoardGeometry& geometry, Cell cell, CellSet cells, int inset, int width)
{
    const auto joins = [&](int rows, int columns) {
        const int row = cell.row() + rows;
        const int column = cell.column() + columns;
        return row >= 0 && row < 9 && column >= 0 && column < 9 && cells.contains({row, column});
    };
    const int side = geometry.cellSide();
    std::vector<QRect> strokes;
    // Each quarter of the cell is worked out as the top left one, and mirrored.
    for (const int down : {-1, 1}) {
        for (const int across : {-1, 1}) {
            const auto add = [&](int left, int top, int right, int bottom) {
                strokes.push_back(QRect(across < 0 ? left : side - right, down < 0 ? top : side - bottom,
                                        right - left, bottom - top)
                                      .translated(geometry.cell(cell).topLeft()));
            };
            const bool above = joins(down, 0);
            const bool beside = joins(0, across);
            const int edge = inset + width;
            if (!above)
                add(beside ? 0 : inset, inset, (side + 1) / 2, edge);
            if (!beside)
                add(inset, above ? 0 : inset, edge, (side + 1) / 2);
            if (above && beside && !joins(down, across)) {
                add(0, inset, edge, edge);
                add(inset, 0, edge, edge);
            }
        }
    }
    return strokes;
}

void paintDashes(QPainter& painter, const BoardGeometry& geometry, Cell cell, const Shape::Outline& outline,
                 std::span<const QRectF> taken, const QColor& colour)
{
    const int side = geometry.cellSide();
    const qreal period = qreal(side) / dashesInCell;
    const int width = std::max(1, qRound(geometry.strokeUnit() / 62));
    const int length = qRound(period * 0.62);
    const QRect area = geometry.cell(cell);
    const int inset = std::max(1, qRound((period - width) / 2)) + outline.depth * 3 * width;
    for (const QRect& stroke : outlineIn(geometry, cell, outline.cells, inset, width)) {
        if (side < smallestDashedCell) {
            fillPixels(painter, stroke, colour);
            continue;
        }
        for (int index = 0; index < dashesInCell; ++index) {
            const int start = qRound((index + 0.5) * period - length / 2.0);
            const QRect dash =
                stroke & (stroke.height() == width ? QRect(area.left() + start, area.top(), length, side)
                                                   : QRect(area.left(), area.top() + start, side, length));
            if (!dash.isEmpty() &&
                std::ranges::none_of(taken, [&](const QRectF& one) { return one.intersects(dash); }))
                fillPixels(painter, dash, colour);
        }
    }
}

void paintBehind(QPainter& painter, const QLineF& line, const QPen& pen, std::span<const QRectF> taken)
{
    const auto isFree = [&](qreal along) {
        return std::ranges::none_of(taken,
                                    [&](const QRectF& one) { return one.contains(line.pointAt(along)); });
    };
    const qreal width = pen.widthF();
    // Qt smooths a pen's line differently when a clip cuts it, but not a polygon.
    const QPointF aside = QLineF::fromPolar(width / 2, line.angle() + 90).p2();
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    // The corners of its ends stay inside the cell, which is repainted alone.
    const qreal margin = width / 2 / line.length();
    constexpr int steps = 40;
    const auto at = [&](int step) { return std::clamp(qreal(step) / steps, margin, 1 - margin); };
    for (int start = 0; start < steps; ++start) {
        int end = start;
        while (end < steps && isFree(at(end)) && isFree(at(end + 1)))
            ++end;
        const QPointF from = line.pointAt(at(start));
        const QPointF to = line.pointAt(at(end));
        if (end > start)
            painter.drawPolygon(QPolygonF({from + aside, to + aside, to - aside, from - aside}));
        start = end;
    }
}

void paintText(QPainter& painter, const Shape::Text& text, qreal cellSide)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(text.size * cellSide)));
    // Small type needs the weight to stand up beside the grid's lines.
    font.setWeight(text.size < 0.3 ? QFont::Bold : QFont::Normal);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    const QFontMetricsF metrics(font, painter.device());
    const QStringList lines = QString::fromStdString(text.text).split(u'\n');
    qreal baseline = -metrics.boundingRect(QChar(u'8')).center().y() -
                     metrics.height() * static_cast<qreal>(lines.size() - 1) / 2;
    for (const QString& line : lines) {
        painter.drawText(QPointF(-metrics.horizontalAdvance(line) / 2, baseline), line);
        baseline += metrics.height();
    }
}

void paintSmooth(QPainter& painter, const BoardGeometry& geometry, const Shape::Form& form,
                 const QColor& colour)
{
    const qreal side = geometry.cellSide();
    const auto penOf = [&](double width) {
        return QPen(colour, std::max(1.0, width * side), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    const auto turnAbout = [&](Shape::Point centre, double angle) {
        painter.translate(geometry.point(centre));
        painter.rotate(angle);
    };
    painter.save();
    match(
        form,
        [&](const Shape::Line& line) {
            QPolygonF points;
            for (const Shape::Point point : line.points)
                points << geometry.point(point);
            painter.setPen(penOf(line.width));
            painter.drawPolyline(points);
        },
        [&](const Shape::Plate& plate) {
            turnAbout(plate.centre, plate.angle);
            painter.setPen(plate.border > 0 ? penOf(plate.border) : QPen(Qt::NoPen));
            painter.setBrush(plate.border > 0 ? QBrush() : QBrush(colour));
            const QPointF reach = QPointF(plate.size.x, plate.size.y) * side / 2;
            painter.drawRoundedRect(QRectF(-reach, reach), plate.radii.x * side, plate.radii.y * side);
        },
        [&](const Shape::Text& text) {
            turnAbout(text.centre, text.angle);
            painter.setPen(colour);
            paintText(painter, text, side);
        },
        [](const auto&) {});
    painter.restore();
}

} // namespace

ShapePainter::ShapePainter(BoardGeometry geometry, const Theme& theme, bool veiled)
    : m_geometry(std::move(geometry)), m_theme(theme), m_veiled(veiled)
{
    for (const Shape& shape : veiled ? houseShapesOf(m_geometry.layout()) : shapesOf(m_geometry.layout()))
        add(shape);
}

bool ShapePainter::suits(const BoardGeometry& geometry, const Theme& theme, bool veiled) const
{
    return geometry.board() == m_geometry.board() && geometry.cellSide() == m_geometry.cellSide() &&
           veiled == m_veiled && theme == m_theme && lookAlike(geometry.layout(), m_geometry.layout());
}

void ShapePainter::add(const Shape& shape)
{
    const QColor colour = colourOf(shape, m_theme);
    const auto addSmooth = [&](const auto&) {
        (shape.layer == Shape::Layer::Top ? m_top : m_bands).forms.emplace_back(shape.form, colour);
    };
    match(
        shape.form,
        [&](const Shape::Fill& fill) {
            // A cell's look has the shade already, with a tint of its own for the cursor's peers.
            for (const Cell cell : shape.role == Shape::Role::Shade ? CellSet() : fill.cells)
                m_cells[cell.index()].fills.push_back(colour);
        },
        [&](const Shape::Rulings& rulings) {
            const int width = rulings.heavy ? m_geometry.thickLine() : m_geometry.thinLine();
            for (const auto& [from, to] : rulings.lines)
                m_rulings.emplace_back(m_geometry.crossing(from, width) | m_geometry.crossing(to, width),
                                       colour);
        },
        [&](const Shape::Outline& outline) {
            const bool speck = outline.dashed && m_geometry.cellSide() < smallestDashedCell;
            for (const Cell cell : outline.cells)
                m_cells[cell.index()].outlines.emplace_back(outline, speck ? m_theme.disabledInk : colour);
        },
        [&](const Shape::Line& line) {
            shape.layer == Shape::Layer::Cell ? addSteps(line, colour) : addSmooth(line);
        },
        [&](const Shape::Label& label) {
            m_cells[label.cell.index()].labels.push_back(
                {QString::fromStdString(label.text), label.indent, colour});
        },
        addSmooth);
}

void ShapePainter::addSteps(const Shape::Line& line, const QColor& colour)
{
    const qreal side = m_geometry.cellSide();
    for (std::size_t step = 1; step < line.points.size(); ++step) {
        const Shape::Point middle = (line.points[step - 1] + line.points[step]) * 0.5;
        const Shape::Point half = (line.points[step] - middle) * side;
        const Cell cell(static_cast<int>(middle.y), static_cast<int>(middle.x));
        m_cells[cell.index()].lines.emplace_back(
            QLineF(-half.x, -half.y, half.x, half.y).translated(m_geometry.point(middle)),
            QPen(colour, std::max(1.0, line.width * side)));
    }
}

void ShapePainter::paintGround(QPainter& painter, Cell cell, const QColor& ground, bool tinted) const
{
    const std::vector<QColor>& fills = m_cells[cell.index()].fills;
    const QRect whole = m_geometry.cell(cell);
    fillPixels(painter, whole, ground);
    // The thin lines are about as dark as a fill, so a gap keeps the cells apart.
    const QRect area = whole - (QMargins() + m_geometry.thinLine());
    int index = 0;
    for (const QColor& fill : fills)
        fillPixels(painter, area.adjusted(area.width() * index++ / static_cast<int>(fills.size()), 0, 0, 0),
                   fill);
    if (tinted && !fills.empty())
        fillPixels(painter, whole - (QMargins() + whole.width() / 7), ground);
}

void ShapePainter::paintCell(QPainter& painter, Cell cell, std::span<const QRectF> labels,
                             std::span<const QRectF> taken) const
{
    const CellParts& parts = m_cells[cell.index()];
    for (const auto& [line, pen] : parts.lines)
        paintBehind(painter, line, pen, taken);
    for (const auto& [outline, colour] : parts.outlines) {
        if (outline.dashed) {
            paintDashes(painter, m_geometry, cell, outline, labels, colour);
            continue;
        }
        for (const QRect& stroke :
             outlineIn(m_geometry, cell, outline.cells, 0, std::max(1, qRound(m_geometry.strokeUnit() / 36))))
            fillPixels(painter, stroke, colour);
    }
}

void ShapePainter::paintGrid(QPainter& painter, const QRect& clip) const
{
    for (const auto& [line, colour] : m_rulings)
        if (clip.intersects(line))
            fillPixels(painter, line, colour);
}

void ShapePainter::paintSheet(QPainter& painter, Overlaid& sheet) const
{
    if (sheet.forms.empty())
        return;
    const QRect whole = m_geometry.withMargins();
    sheet.stamp.paint(painter, whole, [&](QPainter& target, const QRect& area) {
        target.save();
        target.setClipRect(area, Qt::IntersectClip);
        target.translate(area.topLeft() - whole.topLeft());
        for (const auto& [form, colour] : sheet.forms)
            paintSmooth(target, m_geometry, form, colour);
        target.restore();
    });
}

bool lookAlike(const Layout& one, const Layout& other)
{
    return &one.setting() == &other.setting() ||
           (one == other && one.setting().drawings == other.setting().drawings);
}

void fillPixels(QPainter& painter, const QRect& area, const QColor& colour)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, colour);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace ninegrid
