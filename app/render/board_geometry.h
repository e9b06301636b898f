#pragma once

#include "core/grid/shapes.h"

#include <QRect>

namespace ninegrid {

/// Where the cells and lines lie, in whole device pixels: the largest board that fits the area with
/// the margins that its shapes need, centred in it, with all cells the same size.
class BoardGeometry {
public:
    BoardGeometry(const QRect& area, Layout layout);

    const Layout& layout() const { return m_layout; }
    QRect board() const { return m_board; }
    QRect withMargins() const { return m_board + m_margins; }
    bool hasLabels() const { return m_room.labelled; }
    int cellSide() const { return m_cell; }
    int thinLine() const { return m_thin; }
    int thickLine() const { return m_thick; }
    /// What the widths of frames and strokes go by, so that a small grid's are no heavier than a large one's.
    qreal strokeUnit() const { return m_cell * m_layout.size() / 9.0; }
    /// The type size of a note.
    qreal noteSize() const;

    /// Inside the lines, but for the border of a region, which is wider than the room between two cells.
    QRect cell(Cell cell) const;
    /// With the lines to its right and below it, so that tiles touch.
    QRect tile(Cell cell) const;
    /// Inside the borders of regions too.
    QRect interior(Cell cell) const;
    /// Of a shape. A whole number lies in the middle of a line.
    QPointF point(Shape::Point point) const;
    /// Where two lines of this width cross, at a corner of a cell.
    QRect crossing(Shape::Point corner, int width) const;
    /// The fixed slot of a note.
    QRectF slot(Candidate candidate) const;
    /// Where a pencil mark goes outside the fixed slots: in line 0 to 2 of the cell, from `position` on, with
    /// both that and its width counted in slots.
    QRectF slotInLine(Cell cell, qreal line, qreal position, qreal width) const;
    /// Any point on the board has a cell, lines included.
    std::optional<Cell> cellAt(QPoint point) const;

private:
    /// Of a row or column, where a thick line follows so many of them.
    int offset(int position, int perBox) const;
    /// Of the line before that row or column.
    int lineWidth(int position, int perBox) const { return position % perBox == 0 ? m_thick : m_thin; }

    Layout m_layout;
    ShapeRoom m_room;
    /// As shares of a cell.
    QRectF m_notes;
    /// The columns and rows from one straight thick line to the next.
    QSize m_box;
    int m_thin;
    int m_thick;
    int m_cell;
    QRect m_board;
    QMargins m_margins;
};

} // namespace ninegrid
