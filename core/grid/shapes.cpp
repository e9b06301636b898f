#include "core/grid/shapes.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr double cageInset = 0.08;

/// The border of the cells, so far inside them.
Shape::Lines outlineOf(CellSet cells, double inset)
{
    Shape::Lines lines;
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

} // namespace

std::vector<Shape> shapesOf(const Layout& layout)
{
    using Role = Shape::Role;
    const double size = layout.size();
    Shape::Lines cellLines;
    for (int line = 1; line < layout.size(); ++line) {
        const double at = line;
        cellLines.push_back({{at, 0}, {at, size}});
        cellLines.push_back({{0, at}, {size, at}});
    }
    std::vector<Shape> shapes{{Role::CellLine, cellLines}};
    for (const House& box : layout.boxes())
        shapes.push_back({Role::BoxLine, outlineOf(box.cells(), 0)});
    for (const House& house : layout.extraHouses()) {
        shapes.push_back({Role::Shade, house.cells()});
        if (house.kind() == House::Kind::Diagonal)
            shapes.push_back({Role::Diagonal, house.number() == 0 ? Shape::Lines{{{0, 0}, {size, size}}}
                                                                  : Shape::Lines{{{size, 0}, {0, size}}}});
    }
    for (const House& cage : layout.cages()) {
        const Cell first = cage.cells().first();
        shapes.push_back({Role::Cage, outlineOf(cage.cells(), cageInset)});
        shapes.push_back(
            {Role::Sum, Shape::Text{{first.column() + cageInset / 2, first.row() + cageInset / 2},
                                    std::to_string(cage.sum())}});
    }
    std::ranges::stable_sort(shapes, {}, &Shape::role);
    return shapes;
}

} // namespace ninegrid
