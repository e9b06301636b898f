// How a setter's drawings are drawn. What a digit may lie on is toned down, and the rest keeps its colour.

#include "core/grid/shape_list.h"

#include <algorithm>
#include <cmath>

namespace ninegrid {
namespace {

constexpr double drawnBorder = 0.025;

Shape::Point inCells(Drawing::Point point)
{
    return {point.x / 100.0, point.y / 100.0};
}

bool isVisible(Drawing::Colour colour)
{
    return static_cast<std::uint32_t>(colour) >> 24 != 0;
}

bool isWhite(Drawing::Colour colour)
{
    return (static_cast<std::uint32_t>(colour) & 0xFCFCFC) == 0xFCFCFC;
}

/// Of the type. In a circle or rectangle it is as large as fits.
double typeOf(const Drawing& drawing)
{
    if (drawing.kind == Drawing::Kind::Text)
        return drawing.height / 100.0;
    const Shape::Point extent = extentOf(drawing.text, 1);
    return std::min(drawing.height * 0.0068 / extent.y, drawing.width * 0.0086 / std::max(0.1, extent.x));
}

/// How far a circle, rectangle or text reaches from its centre, either way.
Shape::Point reachOf(const Drawing& drawing)
{
    const Shape::Point whole = drawing.kind == Drawing::Kind::Text ? extentOf(drawing.text, typeOf(drawing))
                                                                   : inCells({drawing.width, drawing.height});
    const double diagonal = std::hypot(whole.x, whole.y);
    return (drawing.angle % 180 == 0  ? whole
            : drawing.angle % 90 == 0 ? Shape::Point{whole.y, whole.x}
                                      : Shape::Point{diagonal, diagonal}) *
           0.5;
}

/// From the middle of the nearest cell to the drawing, which is less than 0 if it covers that point.
double distanceFromDigits(const Drawing& drawing, int size)
{
    const Shape::Point centre = inCells(drawing.points.front());
    const Shape::Point reach = reachOf(drawing);
    const auto away = [size](double at) {
        return std::abs(at - std::clamp(std::floor(at), 0.0, size - 1.0) - 0.5);
    };
    return std::max(away(centre.x) - reach.x, away(centre.y) - reach.y);
}

bool isClearOfDigits(const Drawing& drawing, int size)
{
    return distanceFromDigits(drawing, size) >= (drawing.kind == Drawing::Kind::Text ? 0.05 : 0.12);
}

bool followsGridLines(const Drawing& drawing)
{
    return std::ranges::adjacent_find(drawing.points, [](Drawing::Point from, Drawing::Point to) {
               return (from.x != to.x || from.x % 100 != 0) && (from.y != to.y || from.y % 100 != 0);
           }) == drawing.points.end();
}

class DrawingShapes {
public:
    DrawingShapes(ShapeList& list, int size) : m_list(list), m_size(size) {}

    void add(const Drawing& drawing)
    {
        switch (drawing.kind) {
        case Drawing::Kind::Line:
        case Drawing::Kind::Arrow: return addLine(drawing);
        case Drawing::Kind::Ellipse:
        case Drawing::Kind::Rectangle: return addPlate(drawing);
        case Drawing::Kind::Text:
            return isClearOfDigits(drawing, m_size) ? addText(drawing, Layer::Top, Role::OwnInk)
                                                    : addText(drawing, Layer::Stroke, Role::OwnFaint);
        case Drawing::Kind::Cage: return addCage(drawing);
        case Drawing::Kind::Fill:
            if (isVisible(drawing.fill))
                m_list.add(Layer::Ground, Role::OwnGround, Shape::Fill{cellsOf(drawing)}, drawing.fill);
            return;
        }
    }

private:
    using Layer = Shape::Layer;
    using Role = Shape::Role;

    CellSet cellsOf(const Drawing& drawing) const
    {
        CellSet cells;
        for (const auto [x, y] : drawing.points)
            if (std::min(x, y) >= 0 && std::max(x, y) < 100 * m_size)
                cells.insert({y / 100, x / 100});
        return cells;
    }

    void addLine(const Drawing& drawing)
    {
        if (!isVisible(drawing.stroke))
            return;
        Shape::Line line{{}, std::max(0.02, drawing.width / 100.0)};
        std::ranges::transform(drawing.points, std::back_inserter(line.points), inCells);
        const bool clear = followsGridLines(drawing) || cellsOf(drawing).empty();
        const bool fine = line.width < 0.1;
        const Layer layer = clear ? Layer::Top : fine ? Layer::Stroke : Layer::Band;
        const Role role = clear ? Role::OwnInk : fine ? Role::OwnFaint : Role::OwnGround;
        if (drawing.kind == Drawing::Kind::Arrow)
            m_list.addArrow(layer, role, line, 0.12 + 2 * line.width, drawing.stroke);
        else if (layer == Layer::Band && !isWhite(drawing.stroke))
            m_list.addBand(role, line, drawing.stroke);
        else
            m_list.add(layer, role, line, drawing.stroke);
    }

    void addPlate(const Drawing& drawing)
    {
        const Shape::Point size = inCells({drawing.width, drawing.height});
        const bool round = drawing.kind == Drawing::Kind::Ellipse;
        Shape::Plate plate{inCells(drawing.points.front()), size, size * (round ? 0.5 : 0),
                           1.0 * drawing.angle};
        const bool clear = isClearOfDigits(drawing, m_size);
        // A black or white dot must stay so, but white behind writing is only paper.
        const bool exact =
            clear && isVisible(drawing.fill) &&
            !(isWhite(drawing.fill) && (!drawing.text.empty() || drawing.stroke == drawing.fill));
        const bool large = std::min(size.x, size.y) > 0.95;
        const Layer layer = clear ? Layer::Top : large ? Layer::Ground : Layer::Stroke;
        const CellSet cells = cellsOf(drawing);
        if (isVisible(drawing.fill)) {
            const bool isCell = !round && size == Shape::Point{1, 1} && drawing.angle % 90 == 0 &&
                                !cells.empty() && centreOf(cells.first()) == plate.centre;
            m_list.add(layer, exact ? Role::OwnExact : Role::OwnGround,
                       isCell ? Shape::Form(Shape::Fill{cells}) : plate, drawing.fill);
        }
        plate.border = drawnBorder;
        if (isVisible(drawing.stroke))
            m_list.add(layer, clear ? Role::OwnInk : Role::OwnFaint, plate, drawing.stroke);
        addText(drawing, layer, exact ? Role::OwnExact : clear ? Role::OwnInk : Role::OwnFaint);
    }

    void addText(const Drawing& drawing, Layer layer, Role role)
    {
        if (!drawing.text.empty() && isVisible(drawing.ink))
            m_list.add(layer, role,
                       Shape::Text{inCells(drawing.points.front()), typeOf(drawing), drawing.text,
                                   1.0 * drawing.angle},
                       drawing.ink);
    }

    void addCage(const Drawing& drawing)
    {
        const CellSet cells = cellsOf(drawing);
        const std::string text = isVisible(drawing.ink) ? drawing.text : "";
        if (isVisible(drawing.stroke))
            m_list.addCage(cells, text, Role::OwnInk, Role::OwnInk, drawing.stroke,
                           isVisible(drawing.ink) ? drawing.ink : drawing.stroke);
        else
            m_list.addLabels(cells, text, Role::OwnInk, drawing.ink);
    }

    ShapeList& m_list;
    int m_size;
};

void addRoomOfMark(ShapeRoom& room, const Drawing& drawing, int size)
{
    const Shape::Point centre = inCells(drawing.points.front());
    // A symbol may be larger than its type.
    const double beyond = drawing.kind == Drawing::Kind::Text ? 0.1 * typeOf(drawing) : drawnBorder;
    room.include(centre, reachOf(drawing) + Shape::Point{beyond, beyond}, size);
    const bool inside = std::min(centre.x, centre.y) > 0 && std::max(centre.x, centre.y) < size;
    // Beyond this, the notes would be too small to read.
    constexpr double widestRim = 0.2;
    if (inside && isClearOfDigits(drawing, size))
        room.rim = std::clamp(0.5 - distanceFromDigits(drawing, size), room.rim, widestRim);
}

} // namespace

void addDrawingShapes(ShapeList& list, const Layout& layout)
{
    DrawingShapes shapes(list, layout.size());
    for (const Drawing& drawing : layout.setting().drawings)
        if (!drawing.points.empty())
            shapes.add(drawing);
}

void addDrawingRoom(ShapeRoom& room, const Layout& layout)
{
    for (const Drawing& drawing : layout.setting().drawings)
        switch (drawing.kind) {
        case Drawing::Kind::Line:
        case Drawing::Kind::Arrow: {
            const double reach = drawing.width / 200.0 + (drawing.kind == Drawing::Kind::Arrow ? 0.1 : 0.02);
            for (const Drawing::Point point : drawing.points)
                room.include(inCells(point), {reach, reach}, layout.size());
            break;
        }
        case Drawing::Kind::Ellipse:
        case Drawing::Kind::Rectangle:
        case Drawing::Kind::Text:
            if (!drawing.points.empty())
                addRoomOfMark(room, drawing, layout.size());
            break;
        case Drawing::Kind::Cage: room.labelled = true; break;
        case Drawing::Kind::Fill: break;
        }
}

} // namespace ninegrid
