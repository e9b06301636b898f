#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ninegrid {

/// Something that a setter drew, to which only their words give a meaning. Lengths are in hundredths of a
/// cell, and places count from the grid's top left corner, so they may be negative.
struct Drawing {
    enum class Kind {
        Line,      ///< Through the points, `width` thick.
        Arrow,     ///< The same, with a head at the last point.
        Ellipse,   ///< Around the one point, `width` by `height`, with the text in it.
        Rectangle, ///< The same.
        Text,      ///< Centred on the one point, in type `height` high.
        Cage,      ///< A dashed outline of the cells that have the points, with the text in its corner.
        Fill       ///< The background of the cells that have the points.
    };
    struct Point {
        int x = 0;
        int y = 0;
        auto operator<=>(const Point&) const = default;
    };
    /// 0xAARRGGBB, meant for white paper. With no alpha, nothing is drawn.
    enum class Colour : std::uint32_t { None = 0 };

    Kind kind = Kind::Line;
    std::vector<Point> points;
    int width = 0;
    int height = 0;
    /// In degrees, clockwise.
    int angle = 0;
    Colour stroke = Colour::None;
    Colour fill = Colour::None;
    /// The colour of the text.
    Colour ink = Colour::None;
    /// Plain UTF-8.
    std::string text;

    bool operator==(const Drawing&) const = default;
};

/// What a setter publishes with a puzzle besides its givens and the rules that Ninegrid knows. The texts are
/// plain UTF-8, and may be empty.
struct Setting {
    std::string title;
    std::string setter;
    std::string rules;
    std::vector<Drawing> drawings;
    /// Only for a puzzle that is played as drawn: the setter's digit for each cell, as Grid::toString() has
    /// it.
    std::string solution;

    bool operator==(const Setting&) const = default;
};

} // namespace ninegrid
