#pragma once

#include "app/render/board_geometry.h"
#include "app/render/numerals.h"
#include "app/render/theme.h"

namespace ninegrid {

/// Draws a layout's shapes on one board in one theme, a layer at a time. What crosses cells is smoothed once
/// and then copied, so a repaint costs the same however many clues there are. It requires device pixels.
class ShapePainter {
public:
    /// Behind a veil, only the houses show.
    ShapePainter(BoardGeometry geometry, const Theme& theme, bool veiled);
    bool suits(const BoardGeometry& geometry, const Theme& theme, bool veiled) const;

    /// Of a label, as it stands in its cell.
    struct Writing {
        QString text;
        qreal indent = 0;
        QColor colour;
    };
    std::span<const Writing> labelsIn(Cell cell) const { return m_cells[cell.index()].labels; }

    /// A tint that must be seen takes the middle of a filled cell, and leaves the fill as a border.
    void paintGround(QPainter& painter, Cell cell, const QColor& ground, bool tinted) const;
    void paintBands(QPainter& painter) { paintSheet(painter, m_bands); }
    bool hasLineThrough(Cell cell) const { return !m_cells[cell.index()].lines.empty(); }
    /// The cell's part of the lines and outlines, which pass behind its labels. Lines also pass behind all
    /// that is taken.
    void paintCell(QPainter& painter, Cell cell, std::span<const QRectF> labels,
                   std::span<const QRectF> taken) const;
    void paintGrid(QPainter& painter, const QRect& clip) const;
    void paintTop(QPainter& painter) { paintSheet(painter, m_top); }

private:
    struct CellParts {
        std::vector<QColor> fills;
        std::vector<std::pair<QLineF, QPen>> lines;
        std::vector<std::pair<Shape::Outline, QColor>> outlines;
        std::vector<Writing> labels;
    };
    struct Overlaid {
        std::vector<std::pair<Shape::Form, QColor>> forms;
        Stamp stamp;
    };

    void add(const Shape& shape);
    void addSteps(const Shape::Line& line, const QColor& colour);
    void paintSheet(QPainter& painter, Overlaid& sheet) const;

    BoardGeometry m_geometry;
    Theme m_theme;
    bool m_veiled;
    std::array<CellParts, cellCount> m_cells;
    std::vector<std::pair<QRect, QColor>> m_rulings;
    Overlaid m_bands;
    Overlaid m_top;
};

/// Whether two layouts have the same shapes. Equal ones may differ in their drawings.
bool lookAlike(const Layout& one, const Layout& other);

/// Several times quicker than a smoothed fill, and the same on whole pixels.
void fillPixels(QPainter& painter, const QRect& area, const QColor& colour);

} // namespace ninegrid
