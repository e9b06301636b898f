#pragma once

#include "core/grid/layout.h"

namespace ninegrid::test {

/// Each number is a row and a column, counted from 1: 23 is R2C3.
inline std::vector<Cell> cellsNamed(std::initializer_list<int> names)
{
    std::vector<Cell> cells;
    for (const int name : names)
        cells.emplace_back(name / 10 - 1, name % 10 - 1);
    return cells;
}

/// Every figure in the table of rules. It is for looking at, and has no solution.
inline Layout layoutWithEveryFigure()
{
    return *Layout::from({.clues = {{Rule("cage"), cellsNamed({11, 12, 21}), 12},
                                    {Rule("cage"), cellsNamed({88, 97}), 9},
                                    {Rule("distinct"), cellsNamed({12, 13})},
                                    {Rule("thermometer"), cellsNamed({14, 15, 26, 25})},
                                    {Rule("thermometer"), cellsNamed({14, 24})},
                                    {Rule("arrow"), cellsNamed({17, 18, 29}), 1},
                                    {Rule("arrow"), cellsNamed({37, 38, 49, 48, 47}), 2},
                                    {Rule("quadruple"), cellsNamed({77, 78, 87, 88}), 1259},
                                    {Rule("quadruple"), cellsNamed({22, 23, 32, 33}), 37},
                                    {Rule("between"), cellsNamed({34, 35, 46})},
                                    {Rule("little-killer"), cellsNamed({31, 22, 13}), 14},
                                    {Rule("little-killer"), cellsNamed({96, 87, 78, 69}), 23},
                                    {Rule("renban"), cellsNamed({41, 42, 53, 43})},
                                    {Rule("whisper"), cellsNamed({51, 52, 63, 62}), 5},
                                    {Rule("palindrome"), cellsNamed({44, 45, 56, 57})},
                                    {Rule("difference"), cellsNamed({54, 55}), 1},
                                    {Rule("difference"), cellsNamed({54, 64}), 3},
                                    {Rule("ratio"), cellsNamed({55, 65}), 2},
                                    {Rule("ratio"), cellsNamed({64, 65}), 3},
                                    {Rule("xv"), cellsNamed({66, 67}), 10},
                                    {Rule("xv"), cellsNamed({58, 68}), 5},
                                    {Rule("clone"), cellsNamed({71, 72, 91, 92})},
                                    {Rule("odd"), cellsNamed({73})},
                                    {Rule("even"), cellsNamed({83})},
                                    {Rule("allowed"), cellsNamed({74}), 247},
                                    {Rule("minimum"), cellsNamed({85})},
                                    {Rule("maximum"), cellsNamed({79})}}});
}

/// Every kind of drawing, some of them outside the grid, with a title, a setter and rules.
inline Layout layoutWithEveryDrawing()
{
    using enum Drawing::Kind;
    const auto opaque = [](std::uint32_t rgb) { return Drawing::Colour{0xFF000000 | rgb}; };
    const Drawing::Colour black = opaque(0);
    const Drawing::Colour white = opaque(0xFFFFFF);
    return *Layout::from(
        {.size = 6,
         .setting = {
             .title = "A <b>bold</b> title",
             .setter = "Ada",
             .rules = "Digits on the blue line are even.\nRed cells are odd.",
             .drawings = {{.kind = Line,
                           .points = {{50, 50}, {150, 50}, {250, 150}},
                           .width = 30,
                           .stroke = opaque(0x2040FF)},
                          {.kind = Arrow, .points = {{350, 50}, {550, 50}}, .width = 4, .stroke = black},
                          {.kind = Ellipse,
                           .points = {{200, 250}},
                           .width = 40,
                           .height = 40,
                           .stroke = black,
                           .fill = white,
                           .ink = black,
                           .text = "12"},
                          {.kind = Rectangle,
                           .points = {{450, 250}},
                           .width = 50,
                           .height = 50,
                           .angle = 45,
                           .stroke = black,
                           .fill = opaque(0xFFE060)},
                          {.kind = Text, .points = {{-50, 350}}, .height = 50, .ink = black, .text = "21"},
                          {.kind = Text, .points = {{250, 450}}, .height = 60, .ink = black, .text = "K"},
                          {.kind = Cage,
                           .points = {{450, 450}, {550, 450}},
                           .stroke = black,
                           .ink = black,
                           .text = "x3"},
                          {.kind = Fill, .points = {{50, 550}, {150, 550}}, .fill = opaque(0xFFA0A0)}}}});
}

} // namespace ninegrid::test
