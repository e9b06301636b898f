#pragma once

#include "core/grid/layout.h"

#include <string>
#include <variant>
#include <vector>

namespace ninegrid {

/// Something drawn on a grid besides its digits, in one colour, for a painter that knows no variant. Lengths
/// are in cells, from the grid's top left corner, and angles in degrees clockwise.
struct Shape {
    /// From the lowest. Digits and notes lie above them all.
    enum class Layer {
        Ground,
        Edge, ///< A band again, wider and in a stronger colour, which keeps it in sight on any tint.
        Band,
        Stroke,
        Cell, ///< What makes way for a cell's contents. A line here crosses one cell with each step.
        Grid,
        Top ///< On the grid's lines, or outside it.
    };
    /// What a theme colours it by.
    enum class Role {
        Shade,
        ShadeLine,
        CellLine,
        BoxLine,
        Paper,
        Ink,
        QuietInk,
        ClueLine,
        // Digits can be read on these.
        Grey,
        Green,
        Purple,
        // These are the same in every theme.
        White,
        Black,
        // The setter's own colour.
        OwnGround, ///< Changed so that digits can be read on it.
        OwnFaint,  ///< For writing that a digit may lie on.
        OwnInk,    ///< Changed so that it can be seen on the theme's paper.
        OwnExact
    };

    struct Point {
        double x = 0;
        double y = 0;

        Point operator+(Point other) const { return {x + other.x, y + other.y}; }
        Point operator-(Point other) const { return {x - other.x, y - other.y}; }
        Point operator*(double factor) const { return {x * factor, y * factor}; }
        bool operator==(const Point&) const = default;
    };
    /// The background of cells.
    struct Fill {
        CellSet cells;
    };
    /// Straight lines of the grid, each from one corner of a cell to another.
    struct Rulings {
        std::vector<std::pair<Point, Point>> lines;
        bool heavy = false;
    };
    /// Just inside the border of the cells.
    struct Outline {
        CellSet cells;
        bool dashed = false;
        /// How many other outlines it must stay inside.
        int depth = 0;
    };
    /// With round ends and corners.
    struct Line {
        std::vector<Point> points;
        double width = 0;
    };
    /// A rectangle, whose corners may be rounded as far as to make it an ellipse.
    struct Plate {
        Point centre;
        Point size;
        Point radii;
        double angle = 0;
        /// With a width, only its border is drawn.
        double border = 0;
    };
    struct Text {
        Point centre;
        /// Of the type.
        double size = 0;
        std::string text;
        double angle = 0;
    };
    /// Small bold text in a cell's top left corner, such as a cage's sum.
    struct Label {
        Cell cell;
        double indent = 0;
        std::string text;
    };
    using Form = std::variant<Fill, Rulings, Outline, Line, Plate, Text, Label>;

    Layer layer = Layer::Ground;
    Role role = Role::Ink;
    Form form;
    /// For the roles that take it.
    Drawing::Colour own = Drawing::Colour::None;
};

/// All that the layout draws, the lowest first.
std::vector<Shape> shapesOf(const Layout& layout);
/// The same without its clues and drawings.
std::vector<Shape> houseShapesOf(const Layout& layout);

/// The border of the cells, so far inside them, as straight strokes.
std::vector<std::pair<Shape::Point, Shape::Point>> borderOf(CellSet cells, double inset);

/// The room that a layout's shapes need, in cells. It is far quicker to find than they are.
struct ShapeRoom {
    /// What lies further from the grid is cut off.
    static constexpr double widestMargin = 3;

    /// The margins round the grid.
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    /// Along each side of a cell, where no note may stand.
    double rim = 0;
    /// Whether there are labels, for which the notes move down.
    bool labelled = false;

    /// Makes margins for what reaches so far from the centre, either way.
    void include(Shape::Point centre, Shape::Point reach, int gridSize);
    /// The top left and bottom right corners of what is left for the notes in a cell.
    std::pair<Shape::Point, Shape::Point> notes() const;
};

ShapeRoom shapeRoomOf(const Layout& layout);

/// The pieces of such a region or extra house are drawn with one letter.
bool hasHouseInPieces(const Layout& layout);

} // namespace ninegrid
