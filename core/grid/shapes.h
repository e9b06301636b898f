#pragma once

#include "core/grid/layout.h"

#include <string>
#include <vector>

namespace ninegrid {

/// Something drawn on a grid besides its digits, for a painter that knows no variant. Lengths are in cells,
/// from the grid's top left corner.
struct Shape {
    /// What it stands for, which decides its colour and stroke. In the order in which they are drawn.
    enum class Role { Shade, CellLine, Diagonal, BoxLine, Cage, Sum };

    struct Point {
        double x = 0;
        double y = 0;
    };
    /// Straight strokes, each from one point to another.
    using Lines = std::vector<std::pair<Point, Point>>;
    /// One line, with its top left corner at the point.
    struct Text {
        Point at;
        std::string text;
    };

    Role role = Role::CellLine;
    /// A set of cells is filled.
    std::variant<Lines, CellSet, Text> form;
};

/// All that the layout draws, the lowest first.
std::vector<Shape> shapesOf(const Layout& layout);

} // namespace ninegrid
