// How each figure in the table of rules is drawn.

#include "core/grid/shape_list.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ninegrid {
namespace {

constexpr double ringRadius = 0.43;
constexpr double cornerRadius = 0.25;
constexpr double outsideType = 0.36;

Shape::Plate discAt(Shape::Point centre, double radius, double border = 0)
{
    return {centre, {2 * radius, 2 * radius}, {radius, radius}, 0, border};
}

std::vector<Shape::Point> centresOf(std::span<const Cell> cells)
{
    std::vector<Shape::Point> centres;
    std::ranges::transform(cells, std::back_inserter(centres), centreOf);
    return centres;
}

/// Where a diagonal meets the edge of the grid, and a step along it.
std::pair<Shape::Point, Shape::Point> entranceOf(const Clue& clue, int size)
{
    const Cell first = clue.cells.front();
    const auto inwards = [size](int line) { return line == 0 ? 1.0 : line == size - 1 ? -1.0 : 0.0; };
    Shape::Point step{inwards(first.column()), inwards(first.row())};
    if (clue.cells.size() > 1)
        step = centreOf(clue.cells[1]) - centreOf(first);
    else if (step.x != 0 && step.y != 0)
        // It only cuts the grid's corner.
        step.x = -step.x;
    return {centreOf(first) - step * 0.5, step};
}

Shape::Text outsideSumOf(const Clue& clue, int size)
{
    const auto [entrance, step] = entranceOf(clue, size);
    return {entrance - step * 0.48, outsideType, std::to_string(clue.number)};
}

class ClueShapes {
public:
    ClueShapes(ShapeList& list, const Layout& layout) : m_list(list), m_layout(layout) {}

    void add(const Clue& clue)
    {
        using enum RuleRow::Figure;
        switch (clue.rule->figure) {
        case None: return;
        case Cage:
            return m_list.addCage(clue.cellSet(), clue.number > 0 ? std::to_string(clue.number) : "",
                                  Role::QuietInk, Role::Ink);
        case WhiteDot: return addDot(clue, Role::White, Role::Black);
        case BlackDot: return addDot(clue, Role::Black, Role::White);
        case Numeral: return addNumeral(clue);
        case Thermometer:
            m_list.addBand(Role::Grey, discAt(centreOf(clue.cells.front()), 0.37));
            return m_list.addBand(Role::Grey, {centresOf(clue.cells), 0.26});
        case Arrow: return addArrow(clue);
        case DigitsInCircle: return addDigitsInCircle(clue);
        // Their widths and a stripe tell these three apart without colour.
        case GreenLine: return addLine(clue, Role::Green, 0.15);
        case PurpleLine: return addLine(clue, Role::Purple, 0.36);
        case GreyLine:
            addLine(clue, Role::Grey, 0.26);
            return m_list.add(Layer::Band, Role::Paper, Shape::Line{centresOf(clue.cells), 0.05});
        case LineBetweenCircles: return addLineBetweenCircles(clue);
        case SumOutside: return addSumOutside(clue);
        case Circle: return addPlates(clue, 0.72, 0.36);
        case Square: return addPlates(clue, 0.7, 0.02);
        case SmallDigits: return addSmallDigits(clue);
        case ShadedTwins: return addTwins(clue);
        case PointingIn: return addChevrons(clue, -1);
        case PointingOut: return addChevrons(clue, 1);
        }
    }

private:
    using Layer = Shape::Layer;
    using Role = Shape::Role;
    using Point = Shape::Point;

    static constexpr double fineLine = 0.04;
    static constexpr double hairline = 0.022;

    /// On the side that the clue's cells share, next to any mark that is there already.
    Point placeBetween(const Clue& clue)
    {
        const Point one = centreOf(clue.cells.front());
        const Point other = centreOf(clue.cells.back());
        const Point middle = (one + other) * 0.5;
        const auto before = static_cast<double>(std::ranges::count(m_marked, middle));
        m_marked.push_back(middle);
        return middle + Point{std::abs(other.y - one.y), std::abs(other.x - one.x)} * (0.28 * before);
    }

    void addDot(const Clue& clue, Role fill, Role ink)
    {
        const Point centre = placeBetween(clue);
        const bool usual = clue.number == clue.rule->least;
        const double radius = usual ? 0.105 : 0.14;
        m_list.add(Layer::Top, fill, discAt(centre, radius));
        m_list.add(Layer::Top, Role::Ink, discAt(centre, radius, hairline));
        if (!usual)
            m_list.add(Layer::Top, ink, Shape::Text{centre, 0.22, std::to_string(clue.number)});
    }

    void addNumeral(const Clue& clue)
    {
        const Point centre = placeBetween(clue);
        const std::string text = clue.number == 5    ? "V"
                                 : clue.number == 10 ? "X"
                                                     : std::to_string(clue.number);
        m_list.add(Layer::Top, Role::Paper, discAt(centre, 0.15));
        m_list.add(Layer::Top, Role::Ink, Shape::Text{centre, text.size() == 1 ? 0.29 : 0.22, text});
    }

    void addLine(const Clue& clue, Role role, double width)
    {
        m_list.addBand(role, {centresOf(clue.cells), width});
        if (std::ranges::any_of(m_layout.clues(), [&](const Clue& other) {
                return other.rule == clue.rule && other.number != clue.number;
            }))
            m_list.add(Layer::Top, Role::Ink,
                       Shape::Text{(centreOf(clue.cells.front()) + centreOf(clue.cells.at(1))) * 0.5, 0.24,
                                   std::to_string(clue.number)});
    }

    void addArrow(const Clue& clue)
    {
        const std::vector<Point> centres = centresOf(clue.cells);
        const auto shaftStart = centres.begin() + std::max(1, clue.number);
        const auto distance = [](Point step) { return std::hypot(step.x, step.y); };
        const Point along = *(shaftStart - 1) - centres.front();
        Shape::Plate oval = discAt(centres.front() + along * 0.5, ringRadius, fineLine);
        oval.size.x += distance(along);
        oval.angle = std::atan2(along.y, along.x) * 180 / std::numbers::pi;
        m_list.add(Layer::Stroke, Role::ClueLine, oval);

        const Point source = *std::ranges::min_element(
            centres.begin(), shaftStart, {}, [&](Point centre) { return distance(*shaftStart - centre); });
        Shape::Line shaft{{source + directionOf(source, *shaftStart) * ringRadius}, fineLine};
        shaft.points.insert(shaft.points.end(), shaftStart, centres.end());
        // The head shows beyond a digit.
        Point& tip = shaft.points.back();
        tip = tip + directionOf(shaft.points[shaft.points.size() - 2], tip) * 0.36;
        m_list.addArrow(Layer::Stroke, Role::ClueLine, shaft, 0.19);
    }

    void addDigitsInCircle(const Clue& clue)
    {
        const Point centre = (centreOf(clue.cells.front()) + centreOf(clue.cells.back())) * 0.5;
        m_list.add(Layer::Top, Role::Paper, discAt(centre, cornerRadius));
        m_list.add(Layer::Top, Role::Ink, discAt(centre, cornerRadius, hairline));
        const std::string digits = std::to_string(clue.number);
        const std::size_t count = digits.size();
        for (std::size_t index = 0; index < count; ++index) {
            const bool alone = index + 1 == count && count % 2 == 1;
            const Point offset{alone            ? 0
                               : index % 2 == 0 ? -1.0
                                                : 1.0,
                               count <= 2  ? 0
                               : index < 2 ? -1.0
                                           : 1.0};
            m_list.add(Layer::Top, Role::Ink,
                       Shape::Text{centre + offset * 0.088, count <= 2 ? 0.25 : 0.2, {digits[index]}});
        }
    }

    void addLineBetweenCircles(const Clue& clue)
    {
        constexpr double width = 0.1;
        std::vector<Point> points = centresOf(clue.cells);
        const auto stopAtRing = [&](Point& end, Point next) {
            m_list.add(Layer::Stroke, Role::ClueLine, discAt(end, ringRadius, fineLine));
            end = end + directionOf(end, next) * (ringRadius + width / 2);
        };
        stopAtRing(points.front(), points.at(1));
        stopAtRing(points.back(), points[points.size() - 2]);
        m_list.addBand(Role::Grey, {points, width});
    }

    void addSumOutside(const Clue& clue)
    {
        const auto [entrance, step] = entranceOf(clue, m_layout.size());
        m_list.add(Layer::Top, Role::Ink, outsideSumOf(clue, m_layout.size()));
        m_list.addArrow(Layer::Top, Role::Ink, {{entrance - step * 0.26, entrance - step * 0.07}, 0.028},
                        0.13);
    }

    void addPlates(const Clue& clue, double side, double radius)
    {
        for (const Cell cell : clue.cells)
            m_list.addBand(Role::Grey, Shape::Plate{centreOf(cell), {side, side}, {radius, radius}});
    }

    /// On a tab in the top right corner, so that nobody takes them for a sum or for their own notes.
    void addSmallDigits(const Clue& clue)
    {
        const std::string digits = std::to_string(clue.number);
        const double type = std::min(0.21, 0.82 / extentOf(digits, 1).x);
        const double width = extentOf(digits, type).x + 0.1;
        for (const Cell cell : clue.cells) {
            const Point centre = centreOf(cell) + Point{0.46 - width / 2, -0.36};
            m_list.add(Layer::Stroke, Role::Grey, Shape::Plate{centre, {width, 0.21}, {0.06, 0.06}});
            m_list.add(Layer::Stroke, Role::Ink, Shape::Text{centre, type, digits});
        }
    }

    void addTwins(const Clue& clue)
    {
        const std::span cells(clue.cells);
        const std::string letter = m_list.nextLetter();
        for (const std::span<const Cell> half :
             {cells.first(cells.size() / 2), cells.subspan(cells.size() / 2)}) {
            m_list.add(Layer::Ground, Role::Grey, Shape::Fill{CellSet::of(half)});
            m_list.add(Layer::Cell, Role::ClueLine, Shape::Outline{CellSet::of(half)});
            m_list.addLabels(CellSet::of(half), letter, Role::Ink);
        }
    }

    /// One on each side that the rule speaks of.
    void addChevrons(const Clue& clue, double outwards)
    {
        const Cell cell = clue.cells.front();
        CellSet others = neighboursOf(cell) & m_layout.cells();
        for (const Clue& other : m_layout.clues())
            if (other.rule == clue.rule)
                others -= other.cellSet();
        m_list.add(Layer::Ground, Role::Grey, Shape::Fill{{cell}});
        for (const Cell other : others) {
            const Point out = centreOf(other) - centreOf(cell);
            const Point aside = Point{-out.y, out.x} * 0.11;
            const Point base = centreOf(cell) + out * (0.4 - 0.04 * outwards);
            m_list.add(Layer::Top, Role::QuietInk,
                       Shape::Line{{base + aside, base + out * (0.08 * outwards), base - aside}, 0.03});
        }
    }

    ShapeList& m_list;
    const Layout& m_layout;
    std::vector<Point> m_marked;
};

} // namespace

void addClueShapes(ShapeList& list, const Layout& layout)
{
    for (const Clue& clue : layout.clues())
        if (clue.rule->figure == RuleRow::Figure::DigitsInCircle && !clue.cells.empty())
            list.indentLabels(clue.cells.back(), cornerRadius);
    ClueShapes shapes(list, layout);
    for (const Clue& clue : layout.clues())
        if (!clue.cells.empty())
            shapes.add(clue);
}

void addClueRoom(ShapeRoom& room, const Layout& layout)
{
    using enum RuleRow::Figure;
    for (const Clue& clue : layout.clues())
        switch (clue.rule->figure) {
        case Cage:
        case SmallDigits:
        case ShadedTwins: room.labelled = true; break;
        case WhiteDot:
        case BlackDot: room.rim = std::max(room.rim, clue.number == clue.rule->least ? 0.11 : 0.14); break;
        case Numeral:
        case Arrow:
        case DigitsInCircle:
        case LineBetweenCircles:
        case PointingIn:
        case PointingOut: room.rim = std::max(room.rim, 0.15); break;
        case SumOutside: {
            const Shape::Text sum = outsideSumOf(clue, layout.size());
            room.include(sum.centre, extentOf(sum.text, sum.size) * 0.55, layout.size());
            break;
        }
        case None:
        case Thermometer:
        case GreenLine:
        case GreyLine:
        case PurpleLine:
        case Circle:
        case Square: break;
        }
}

} // namespace ninegrid
