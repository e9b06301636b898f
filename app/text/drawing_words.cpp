#include "app/text/drawing_words.h"

#include "app/text/places.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// A point on a line of the grid touches the cells on both sides, and one outside it the nearest.
CellSet cellsTouchedBy(Drawing::Point point, int size)
{
    const auto line = [size](int at) { return std::clamp(at / 100, 0, size - 1); };
    const int row = line(point.y - 1);
    const int column = line(point.x - 1);
    return rectangleOf({row, column}, line(point.y) - row + 1, line(point.x) - column + 1);
}

} // namespace

QStringList DrawingWords::spoken(Cell cell, const Layout& layout)
{
    QStringList names;
    for (const Drawing& drawing : layout.setting().drawings)
        if (std::ranges::any_of(drawing.points, [&](Drawing::Point point) {
                return cellsTouchedBy(point, layout.size()).contains(cell);
            }))
            names << (drawing.points.size() == 1 ? mark(drawing, cell, layout.size()) : nameOf(drawing));
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QString DrawingWords::nameOf(const Drawing& drawing)
{
    const QString text = QString::fromStdString(drawing.text).simplified();
    const auto withText = [&text](const QString& name) {
        //: Read aloud. %1 is "a drawn circle" or the like, and %2 is what the setter wrote in it.
        return text.isEmpty() ? name : tr("%1 with “%2”").arg(name, text);
    };
    switch (drawing.kind) {
    //: This and the next five are read aloud for a cell, and name what the puzzle's setter drew there.
    case Drawing::Kind::Line: return tr("a drawn line");
    case Drawing::Kind::Arrow: return tr("a drawn arrow");
    case Drawing::Kind::Ellipse: return withText(tr("a drawn circle"));
    case Drawing::Kind::Rectangle: return withText(tr("a drawn rectangle"));
    case Drawing::Kind::Cage: return withText(tr("a drawn cage"));
    case Drawing::Kind::Fill: return tr("a coloured background");
    //: Read aloud for a cell. %1 is what the puzzle's setter wrote there.
    case Drawing::Kind::Text: return text.isEmpty() ? text : tr("the text “%1”").arg(text);
    }
    Q_UNREACHABLE();
}

QString DrawingWords::mark(const Drawing& drawing, Cell cell, int size)
{
    QString name = nameOf(drawing);
    if (name.isEmpty())
        return name;
    const auto [x, y] = drawing.points.front();
    if (x < 0 || x > 100 * size)
        //: Read aloud for a cell. Here and in the next three, %1 is a drawing: "the text “12”".
        return (x < 0 ? tr("%1 to the left of the grid") : tr("%1 to the right of the grid")).arg(name);
    if (y < 0 || y > 100 * size)
        return (y < 0 ? tr("%1 above the grid") : tr("%1 below the grid")).arg(name);
    const CellSet others = cellsTouchedBy({x, y}, size) - CellSet{cell};
    //: Read aloud for a cell. %1 is a drawing on its border, and %2 lists the other cells that it touches.
    return others.empty() ? name : tr("%1 shared with %2").arg(name, Places::cells(others));
}

} // namespace ninegrid
