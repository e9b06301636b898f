#include "app/render/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace ninegrid {
namespace {

/// In cells. Regions leave no room for their borders, so the whole grid is then spaced as one box.
QSize boxSizeOf(const Layout& layout)
{
    if (layout.hasRegions())
        return {layout.size(), layout.size()};
    const Cell last = layout.boxes().front().cellAt(layout.size() - 1);
    return {last.column() + 1, last.row() + 1};
}

} // namespace

BoardGeometry::BoardGeometry(const QRect& area, Layout layout)
    : m_layout(std::move(layout)), m_room(shapeRoomOf(m_layout)), m_box(boxSizeOf(m_layout))
{
    const auto [from, to] = m_room.notes();
    m_notes = QRectF(QPointF(from.x, from.y), QPointF(to.x, to.y));
    const int room = std::min(area.width(), area.height());
    m_thin = std::max(1, room / 620);
    m_thick = std::max(room < 150 ? 1 : 2, room / 210);
    // A border is centred on a thin line.
    if (m_layout.hasRegions())
        m_thick += (m_thick - m_thin) % 2;

    const int size = m_layout.size();
    const auto linesAcross = [&](int perBox) {
        return (size + 1) * m_thin + (size / perBox + 1) * (m_thick - m_thin);
    };
    const QSize lines(linesAcross(m_box.width()), linesAcross(m_box.height()));
    const auto fitting = [&](int linesWidth, double margins) {
        return static_cast<int>((room - linesWidth) / (size + margins));
    };
    m_cell = std::max(1, std::min(fitting(lines.width(), m_room.left + m_room.right),
                                  fitting(lines.height(), m_room.top + m_room.bottom)));
    const auto pixels = [this](double margin) { return static_cast<int>(margin * m_cell); };
    m_margins = {pixels(m_room.left), pixels(m_room.top), pixels(m_room.right), pixels(m_room.bottom)};
    const QSize whole = (lines + QSize(m_cell, m_cell) * size).grownBy(m_margins);
    m_board = QRect(area.topLeft() +
                        QPoint((area.width() - whole.width()) / 2, (area.height() - whole.height()) / 2),
                    whole) -
              m_margins;
}

int BoardGeometry::offset(int position, int perBox) const
{
    const int boxes = position / perBox;
    return position * m_cell + (boxes + 1) * m_thick + (position - boxes) * m_thin;
}

qreal BoardGeometry::noteSize() const
{
    // Beside clues they are smaller, but a small board's take what room there is.
    if (const qreal line = m_cell * m_notes.height() / 3; m_room.labelled || m_room.rim > 0)
        return std::min(std::clamp(9.0, line * 0.977, line * 1.09), m_cell * 0.25);
    return m_cell * (m_layout.size() < 9 ? 0.25 : 0.28);
}

QRect BoardGeometry::cell(Cell cell) const
{
    return {m_board.left() + offset(cell.column(), m_box.width()),
            m_board.top() + offset(cell.row(), m_box.height()), m_cell, m_cell};
}

QRect BoardGeometry::tile(Cell cell) const
{
    return {this->cell(cell).topLeft(),
            m_board.topLeft() + QPoint(offset(cell.column() + 1, m_box.width()) - 1,
                                       offset(cell.row() + 1, m_box.height()) - 1)};
}

QRect BoardGeometry::interior(Cell cell) const
{
    QRect area = this->cell(cell);
    const int reach = m_layout.hasRegions() ? (m_thick - m_thin) / 2 : 0;
    if (reach == 0)
        return area;
    for (const Cell other : (neighboursOf(cell) & m_layout.cells()) - m_layout.boxOf(cell).cells())
        area.adjust(other.column() < cell.column() ? reach : 0, other.row() < cell.row() ? reach : 0,
                    other.column() > cell.column() ? -reach : 0, other.row() > cell.row() ? -reach : 0);
    return area;
}

QPointF BoardGeometry::point(Shape::Point point) const
{
    const int size = m_layout.size();
    const auto along = [&](double at, int perBox) {
        const int position = static_cast<int>(std::clamp(std::floor(at), 0.0, qreal(size)));
        const qreal line = lineWidth(position, perBox);
        const qreal back = at == position ? line / 2 : at < position ? line : 0;
        return offset(position, perBox) + (at - position) * m_cell - back;
    };
    return m_board.topLeft() + QPointF(along(point.x, m_box.width()), along(point.y, m_box.height()));
}

QRect BoardGeometry::crossing(Shape::Point corner, int width) const
{
    const auto start = [&](double at, int perBox) {
        const int position = qRound(at);
        return offset(position, perBox) - (lineWidth(position, perBox) + width) / 2;
    };
    return {m_board.left() + start(corner.x, m_box.width()), m_board.top() + start(corner.y, m_box.height()),
            width, width};
}

QRectF BoardGeometry::slot(Candidate candidate) const
{
    const int columns = m_layout.size() == 4 ? 2 : 3;
    // Two slots take the middle of the room for three.
    const auto place = [](int index, int count) { return count == 3 ? index : 0.4 + 1.2 * index; };
    const int index = candidate.digit.index();
    return slotInLine(candidate.cell, place(index / columns, m_layout.size() / columns),
                      place(index % columns, columns), 1);
}

QRectF BoardGeometry::slotInLine(Cell cell, qreal line, qreal position, qreal width) const
{
    const QSizeF one = m_notes.size() * m_cell / 3;
    return {this->cell(cell).topLeft() + m_notes.topLeft() * m_cell +
                QPointF(position * one.width(), line * one.height()),
            QSizeF(width * one.width(), one.height())};
}

std::optional<Cell> BoardGeometry::cellAt(QPoint point) const
{
    if (!m_board.contains(point))
        return std::nullopt;
    const auto position = [this](int distance, int perBox) {
        int found = m_layout.size() - 1;
        while (found > 0 && distance < offset(found, perBox))
            --found;
        return found;
    };
    return Cell(position(point.y() - m_board.top(), m_box.height()),
                position(point.x() - m_board.left(), m_box.width()));
}

} // namespace ninegrid
