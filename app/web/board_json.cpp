#include "app/web/board_json.h"

#include "app/render/shape_colours.h"
#include "app/text/places.h"
#include "app/web/clash_json.h"
#include "core/base/match.h"
#include "core/grid/shapes.h"
#include "net/codec/race_json.h"

namespace ninegrid {
namespace {

QString svgPoint(Shape::Point point)
{
    return QString("%1 %2").arg(point.x, 0, 'g', 4).arg(point.y, 0, 'g', 4);
}

QJsonObject svgElement(const char* tag, const char* style, const QJsonObject& attributes)
{
    return {{"tag", tag}, {"style", style}, {"attributes", attributes}};
}

QJsonObject svgStrokes(const char* style, const std::vector<std::pair<Shape::Point, Shape::Point>>& strokes)
{
    QString path;
    for (const auto& [from, to] : strokes)
        path += 'M' + svgPoint(from) + 'L' + svgPoint(to);
    return svgElement("path", style, {{"d", path}});
}

QJsonObject svgText(const char* style, const Shape::Text& text)
{
    // Browsers draw very small type badly, however far it is then enlarged.
    QJsonObject json = svgElement(
        "text", style,
        {{"font-size", text.size * 100},
         {"y", text.size * 36},
         {"transform",
          QString("translate(%1) rotate(%2) scale(0.01)").arg(svgPoint(text.centre)).arg(text.angle)}});
    json["text"] = QString::fromStdString(text.text);
    return json;
}

QJsonObject svgOf(const Shape::Form& form)
{
    return match(
        form, [](const Shape::Fill& fill) { return QJsonObject{{"cells", wire::toJson(fill.cells)}}; },
        [](const Shape::Rulings& rulings) {
            return svgStrokes(rulings.heavy ? "ruled heavy" : "ruled", rulings.lines);
        },
        [](const Shape::Outline& outline) {
            return svgStrokes(outline.dashed ? "ruled dashed" : "ruled",
                              borderOf(outline.cells, outline.dashed ? 0.08 + 0.05 * outline.depth : 0.03));
        },
        [](const Shape::Line& line) {
            QStringList points;
            std::ranges::transform(line.points, std::back_inserter(points), svgPoint);
            return svgElement("polyline", "stroked",
                              {{"points", points.join(u' ')}, {"stroke-width", line.width}});
        },
        [](const Shape::Plate& plate) {
            return svgElement(
                "rect", plate.border > 0 ? "stroked" : "filled",
                {{"x", -plate.size.x / 2},
                 {"y", -plate.size.y / 2},
                 {"width", plate.size.x},
                 {"height", plate.size.y},
                 {"rx", plate.radii.x},
                 {"ry", plate.radii.y},
                 {"stroke-width", plate.border},
                 {"transform",
                  QString("translate(%1) rotate(%2)").arg(svgPoint(plate.centre)).arg(plate.angle)}});
        },
        [](const Shape::Text& text) { return svgText("filled middle", text); },
        [](const Shape::Label& label) {
            return svgText(
                "filled label",
                {{label.cell.column() + 0.04 + label.indent, label.cell.row() + 0.156}, 0.26, label.text});
        });
}

/// An element of SVG or the cells that it fills, with its colour for a light and a dark page.
QJsonObject shapeJson(const Shape& shape)
{
    QJsonObject json = svgOf(shape.form);
    json["beneath"] = shape.layer < Shape::Layer::Cell;
    json["light"] = colourOf(shape, Theme::light()).name();
    json["dark"] = colourOf(shape, Theme::dark()).name();
    return json;
}

} // namespace

QJsonObject boardJson(const Grid& givens)
{
    const Layout& layout = givens.layout();
    QJsonArray cells;
    for (const Cell cell : layout.cells())
        cells.append(
            QJsonObject{{"cell", cell.index()},
                        {"row", cell.row()},
                        {"column", cell.column()},
                        {"given", givens[cell] ? givens[cell]->value() : 0},
                        {"peers", wire::toJson(layout.peersOf(cell))},
                        {"within", QJsonArray::fromStringList(Places::unusualHouses(cell, layout))}});
    QJsonArray shapes;
    for (const Shape& shape : shapesOf(layout))
        shapes.append(shapeJson(shape));
    const ShapeRoom room = shapeRoomOf(layout);
    const auto [from, to] = room.notes();
    const QJsonObject lengths{{"margin", std::max({room.left, room.top, room.right, room.bottom})},
                              {"notes-left", from.x},
                              {"notes-top", from.y},
                              {"note-width", (to.x - from.x) / 3},
                              {"note-height", (to.y - from.y) / 3}};
    return {{"size", layout.size()},      {"cells", cells},   {"sums", sumsJson(layout)},
            {"pairs", pairsJson(layout)}, {"shapes", shapes}, {"lengths", lengths}};
}

} // namespace ninegrid
