#include "app/web/board_json.h"

#include "app/text/places.h"
#include "app/web/clash_json.h"
#include "core/base/match.h"
#include "core/grid/shapes.h"
#include "net/codec/race_json.h"

namespace ninegrid {
namespace {

constexpr wire::Ids<Shape::Role, 6> roleIds{{"shade", "cell-line", "diagonal", "box-line", "cage", "sum"}};

QJsonObject shapeJson(const Shape& shape)
{
    QJsonObject json = match(
        shape.form,
        [](const Shape::Lines& lines) {
            QString path;
            for (const auto& [from, to] : lines)
                path += QString("M%1 %2L%3 %4").arg(from.x).arg(from.y).arg(to.x).arg(to.y);
            return QJsonObject{{"path", path}};
        },
        [](CellSet cells) { return QJsonObject{{"cells", wire::toJson(cells)}}; },
        [](const Shape::Text& label) {
            return QJsonObject{
                {"x", label.at.x}, {"y", label.at.y}, {"text", QString::fromStdString(label.text)}};
        });
    json["role"] = roleIds(shape.role);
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
    return {{"size", layout.size()},
            {"cells", cells},
            {"sums", sumsJson(layout)},
            {"pairs", pairsJson(layout)},
            {"shapes", shapes}};
}

} // namespace ninegrid
