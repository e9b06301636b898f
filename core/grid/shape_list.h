#pragma once

#include "core/grid/shapes.h"

namespace ninegrid {

/// Gathers a layout's shapes, and keeps labels and outlines out of each other's way.
class ShapeList {
public:
    using Layer = Shape::Layer;
    using Role = Shape::Role;
    using Point = Shape::Point;
    using Colour = Drawing::Colour;

    void add(Layer layer, Role role, Shape::Form form, Colour own = Colour::None);
    /// With its edge.
    void addBand(Role role, Shape::Line line, Colour own = Colour::None);
    void addBand(Role role, Shape::Plate plate);
    /// With a head at the last point, whose barbs are so long.
    void addArrow(Layer layer, Role role, const Shape::Line& shaft, double barb, Colour own = Colour::None);
    /// A dashed outline. If it is in pieces, each has the text and one letter.
    void addCage(CellSet cells, const std::string& text, Role outline, Role ink, Colour ownOutline = {},
                 Colour ownInk = {});
    /// In the first cell of each piece.
    void addLabels(CellSet cells, const std::string& text, Role role, Colour own = Colour::None);
    /// Later labels of the cell begin so much further to the right.
    void indentLabels(Cell cell, double width) { m_indents[cell.index()] += width; }
    /// One that nothing else on this grid has.
    std::string nextLetter();

    std::vector<Shape> take();

private:
    std::vector<Shape> m_shapes;
    std::array<double, cellCount> m_indents{};
    /// The cells that have a cage of each depth.
    std::array<CellSet, 2> m_caged{};
    int m_letters = 0;
};

inline Shape::Point centreOf(Cell cell)
{
    return {cell.column() + 0.5, cell.row() + 0.5};
}

/// Of length 1, or 0 if the points are the same.
Shape::Point directionOf(Shape::Point from, Shape::Point to);
/// About what the UTF-8 takes in type of this size.
Shape::Point extentOf(const std::string& text, double size);

void addClueShapes(ShapeList& list, const Layout& layout);
void addClueRoom(ShapeRoom& room, const Layout& layout);
void addDrawingShapes(ShapeList& list, const Layout& layout);
void addDrawingRoom(ShapeRoom& room, const Layout& layout);

} // namespace ninegrid
