#include "core/grid/shape_list.h"

#include <algorithm>
#include <cmath>

namespace ninegrid {
namespace {

/// Both sides together.
constexpr double bandEdges = 0.04;
constexpr double labelType = 0.22;

} // namespace

void ShapeList::add(Layer layer, Role role, Shape::Form form, Colour own)
{
    m_shapes.push_back({layer, role, std::move(form), own});
}

void ShapeList::addBand(Role role, Shape::Line line, Colour own)
{
    add(Layer::Band, role, line, own);
    line.width += bandEdges;
    add(Layer::Edge, role, std::move(line), own);
}

void ShapeList::addBand(Role role, Shape::Plate plate)
{
    add(Layer::Band, role, plate);
    plate.size = plate.size + Point{bandEdges, bandEdges};
    plate.radii = plate.radii + Point{bandEdges, bandEdges} * 0.5;
    add(Layer::Edge, role, plate);
}

void ShapeList::addArrow(Layer layer, Role role, const Shape::Line& shaft, double barb, Colour own)
{
    add(layer, role, shaft, own);
    if (shaft.points.size() < 2)
        return;
    const Point tip = shaft.points.back();
    const Point back = directionOf(tip, shaft.points[shaft.points.size() - 2]) * barb;
    const Point aside = Point{-back.y, back.x} * 0.64;
    add(layer, role, Shape::Line{{tip + back * 0.77 + aside, tip, tip + back * 0.77 - aside}, shaft.width},
        own);
}

void ShapeList::addCage(CellSet cells, const std::string& text, Role outline, Role ink, Colour ownOutline,
                        Colour ownInk)
{
    std::size_t depth = 0;
    while (depth < m_caged.size() && m_caged[depth].intersects(cells))
        ++depth;
    if (depth < m_caged.size())
        m_caged[depth] |= cells;
    add(Layer::Cell, outline, Shape::Outline{cells, true, static_cast<int>(depth)}, ownOutline);
    addLabels(cells, isConnected(cells) ? text : text + nextLetter(), ink, ownInk);
}

void ShapeList::addLabels(CellSet cells, const std::string& text, Role role, Colour own)
{
    while (!cells.empty() && !text.empty()) {
        const Cell first = cells.first();
        add(Layer::Top, role, Shape::Label{first, m_indents[first.index()], text}, own);
        indentLabels(first, extentOf(text, labelType).x + 0.1);
        for (CellSet reached{first}; !reached.empty(); reached = cellsAround(reached) & cells)
            cells -= reached;
    }
}

std::string ShapeList::nextLetter()
{
    // Those that pass for a digit or a numeral are left out.
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUWYZ";
    const auto index = static_cast<std::size_t>(m_letters++);
    return std::string(1 + index / letters.size(), letters[index % letters.size()]);
}

std::vector<Shape> ShapeList::take()
{
    std::ranges::stable_sort(m_shapes, {}, &Shape::layer);
    return std::move(m_shapes);
}

Shape::Point directionOf(Shape::Point from, Shape::Point to)
{
    const Shape::Point step = to - from;
    return from == to ? step : step * (1 / std::hypot(step.x, step.y));
}

Shape::Point extentOf(const std::string& text, double size)
{
    double widest = 0;
    double width = 0;
    int lines = 1;
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        // Characters of three bytes and more are mostly square, and only a first byte counts.
        width += byte >= 0xE0 ? 1 : byte >= 0x80 && byte < 0xC0 ? 0 : 0.66;
        if (each == '\n') {
            width = 0;
            ++lines;
        }
        widest = std::max(widest, width);
    }
    return Shape::Point{widest, 1.2 * lines - 0.2} * size;
}

} // namespace ninegrid
