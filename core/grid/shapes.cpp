#include "core/grid/shapes.h"

#include "core/grid/shape_list.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Every so many columns and rows, from side to side.
Shape::Rulings rulingsOf(int size, int columns, int rows, bool heavy)
{
    Shape::Rulings rulings{{}, heavy};
    const double end = size;
    for (int line = 0; line <= size; ++line) {
        const double at = line;
        if (line % columns == 0)
            rulings.lines.push_back({{at, 0}, {at, end}});
        if (line % rows == 0)
            rulings.lines.push_back({{0, at}, {end, at}});
    }
    return rulings;
}

void addHouseShapes(ShapeList& list, const Layout& layout)
{
    using Layer = Shape::Layer;
    using Role = Shape::Role;
    const int size = layout.size();
    list.add(Layer::Grid, Role::CellLine, rulingsOf(size, 1, 1, false));
    if (layout.hasRegions()) {
        for (const House& region : layout.boxes()) {
            list.add(Layer::Grid, Role::BoxLine, Shape::Rulings{borderOf(region.cells(), 0), true});
            if (!isConnected(region.cells()))
                list.addLabels(region.cells(), list.nextLetter(), Role::Ink);
        }
    } else {
        const Cell last = layout.boxes().front().cellAt(size - 1);
        list.add(Layer::Grid, Role::BoxLine, rulingsOf(size, last.column() + 1, last.row() + 1, true));
    }
    for (const House& house : layout.extraHouses()) {
        list.add(Layer::Ground, Role::Shade, Shape::Fill{house.cells()});
        if (house.kind() == House::Kind::Diagonal) {
            Shape::Line diagonal{{}, 0.022 * size / 9};
            for (int step = 0; step <= size; ++step)
                diagonal.points.push_back({1.0 * (house.number() == 0 ? step : size - step), 1.0 * step});
            list.add(Layer::Cell, Role::ShadeLine, diagonal);
            continue;
        }
        list.add(Layer::Cell, Role::ShadeLine, Shape::Outline{house.cells()});
        if (!isConnected(house.cells()))
            list.addLabels(house.cells(), list.nextLetter(), Role::Ink);
    }
}

} // namespace

std::vector<Shape> shapesOf(const Layout& layout)
{
    ShapeList list;
    addClueShapes(list, layout);
    addDrawingShapes(list, layout);
    addHouseShapes(list, layout);
    return list.take();
}

std::vector<Shape> houseShapesOf(const Layout& layout)
{
    ShapeList list;
    addHouseShapes(list, layout);
    return list.take();
}

std::vector<std::pair<Shape::Point, Shape::Point>> borderOf(CellSet cells, double inset)
{
    std::vector<std::pair<Shape::Point, Shape::Point>> lines;
    for (const Cell cell : cells) {
        const auto joins = [&](int across, int down) {
            const int row = cell.row() + down;
            const int column = cell.column() + across;
            return row >= 0 && row < 9 && column >= 0 && column < 9 && cells.contains({row, column});
        };
        for (const auto& side : {std::pair(0, -1), std::pair(1, 0), std::pair(0, 1), std::pair(-1, 0)}) {
            const int across = side.first;
            const int down = side.second;
            // A stroke stops short at an outer corner, and runs on to meet the next at an inner one.
            const auto end = [&](int way) -> Shape::Point {
                const int x = way * down;
                const int y = way * across;
                const double reach = !joins(x, y)                  ? 0.5 - inset
                                     : joins(x + across, y + down) ? 0.5 + inset
                                                                   : 0.5;
                return {cell.column() + 0.5 + across * (0.5 - inset) + x * reach,
                        cell.row() + 0.5 + down * (0.5 - inset) + y * reach};
            };
            if (!joins(across, down))
                lines.emplace_back(end(-1), end(1));
        }
    }
    return lines;
}

void ShapeRoom::include(Shape::Point centre, Shape::Point reach, int gridSize)
{
    left = std::clamp(reach.x - centre.x, left, widestMargin);
    top = std::clamp(reach.y - centre.y, top, widestMargin);
    right = std::clamp(centre.x + reach.x - gridSize, right, widestMargin);
    bottom = std::clamp(centre.y + reach.y - gridSize, bottom, widestMargin);
}

std::pair<Shape::Point, Shape::Point> ShapeRoom::notes() const
{
    // At the least, they keep clear of the selection's frame.
    const double side = std::max(rim, labelled ? 0.125 : 0.05);
    if (labelled)
        return {{side, 0.245}, {1 - side, 1 - std::max(rim, 0.095)}};
    return {{side, side}, {1 - side, 1 - side}};
}

ShapeRoom shapeRoomOf(const Layout& layout)
{
    ShapeRoom room;
    if (layout.hasRegions() || !layout.extraHouses().empty())
        room.labelled = hasHouseInPieces(layout);
    addClueRoom(room, layout);
    addDrawingRoom(room, layout);
    return room;
}

bool hasHouseInPieces(const Layout& layout)
{
    return std::ranges::any_of(layout.houses().subspan(2 * layout.rows().size()), [](const House& house) {
        return house.kind() != House::Kind::Diagonal && !isConnected(house.cells());
    });
}

} // namespace ninegrid
