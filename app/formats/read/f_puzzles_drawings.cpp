#include "app/formats/read/f_puzzles_drawings.h"

#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/packed_json.h"

#include <QColor>
#include <QRegularExpression>

#include <map>

namespace ninegrid {
namespace {

using Points = std::vector<Drawing::Point>;

constexpr Drawing::Colour markGrey{0xFFB0'B0B0};
constexpr Drawing::Colour paperWhite{0xFFFF'FFFF};

Points fPuzzlesPoints(const QJsonValue& names, Published& published)
{
    Points points;
    for (const QJsonArray list = names.toArray(); const auto& name : list)
        if (const auto point = fPuzzlesPoint(name))
            points.push_back(*point);
        else
            published.noteLoss();
    if (points.empty())
        published.noteLoss();
    return points;
}

/// A shape stands amid its cells.
Points middleOf(const Points& points)
{
    double x = 0;
    double y = 0;
    for (const Drawing::Point point : points) {
        x += point.x;
        y += point.y;
    }
    const auto count = static_cast<double>(points.size());
    return points.empty() ? Points() : Points{{roundedMeasure(x / count), roundedMeasure(y / count)}};
}

/// Older data gives a colour's place in the site's palette.
Drawing::Colour cellColour(const QJsonValue& square)
{
    constexpr std::array<QRgb, 11> palette{0xA8A8A8, 0x000000, 0xFFA0A0, 0xFFE060, 0xFFFFB0, 0xB0FFB0,
                                           0x60D060, 0xD0D0FF, 0x8080F0, 0xFF80FF, 0xFFD0D0};
    const QJsonValue colour = isInUse(square[u"c"]) ? square[u"c"] : square[u"cArray"][0];
    bool isNumber = false;
    const unsigned place = textIn(colour).toUInt(&isNumber);
    return isNumber && place < palette.size() ? Drawing::Colour{0xFF00'0000 | palette[place]}
                                              : colourIn(colour);
}

void addCellColours(const QJsonValue& rows, Published& published)
{
    std::map<Drawing::Colour, Points> byColour;
    for (const Cell cell : rectangleOf({}, published.size(), published.size()))
        byColour[cellColour(rows[cell.row()][cell.column()])].push_back(centreOfCell(cell));
    for (const auto& [colour, points] : byColour)
        published.draw({.kind = Drawing::Kind::Fill, .points = points, .fill = colour});
}

/// A line in another colour than the game's stays, because the rule text may call it by that.
bool picturesAClue(const Drawing& line, const LayoutPlan& plan)
{
    const int hue = QColor(static_cast<QRgb>(line.stroke)).hue();
    const bool isGreen = hue >= 75 && hue <= 165;
    const bool isPurple = hue >= 260 && hue <= 330;
    return std::ranges::any_of(plan.clues, [&](const Clue& clue) {
        return ((isGreen && clue.rule == Rule("whisper")) || (isPurple && clue.rule == Rule("renban"))) &&
               std::ranges::all_of(line.points, [on = centresOfCells(clue.cells)](Drawing::Point point) {
                   return std::ranges::count(on, point) > 0;
               });
    });
}

void addLines(const QJsonValue& entry, Published& published)
{
    if (!entry[u"lines"].isArray())
        published.noteLoss();
    for (const QJsonArray lines = entry[u"lines"].toArray(); const auto& names : lines) {
        const Drawing line{.points = fPuzzlesPoints(names, published),
                           .width = measureIn(entry[u"width"], 0.25, fPuzzlesUnit),
                           .stroke = colourIn(entry[u"outlineC"], markGrey)};
        const bool isPicture = isInUse(entry[u"isNewConstraint"]) || isInUse(entry[u"fromConstraint"]);
        if (!isPicture || !picturesAClue(line, published.plan()))
            published.draw(line);
    }
}

void addShape(Drawing::Kind kind, const QJsonValue& entry, Published& published)
{
    const QString text = textIn(entry[u"value"]);
    if (kind == Drawing::Kind::Cage && (published.addLabel(text, isInUse(entry[u"cells"])) ||
                                        entry[u"fromConstraint"].toString() == u"Clone"))
        return;
    Drawing shape{.kind = kind,
                  .points = fPuzzlesPoints(entry[u"cells"], published),
                  .ink = text.isEmpty() ? Drawing::Colour::None : colourIn(entry[u"fontC"], blackInk),
                  .text = text.toStdString()};
    if (kind != Drawing::Kind::Cage) {
        shape.points = middleOf(shape.points);
        shape.angle = measureIn(entry[u"angle"], 0, 1);
    }
    if (kind == Drawing::Kind::Text)
        shape.height = measureIn(entry[u"size"], 1, fPuzzlesUnit);
    else
        shape.stroke = colourIn(entry[u"outlineC"], blackInk);
    if (kind == Drawing::Kind::Ellipse || kind == Drawing::Kind::Rectangle) {
        shape.width = measureIn(entry[u"width"], 0.5, 100);
        shape.height = measureIn(entry[u"height"], 0.5, 100);
        shape.fill = colourIn(entry[u"baseC"]);
    }
    published.draw(std::move(shape));
}

/// Nothing if the entry has no cells.
std::vector<Drawing> picturesOfEntry(const QJsonValue& entry, Drawing::Colour colour, Published& published)
{
    using enum Drawing::Kind;
    QString text = textIn(entry[u"value"]);
    for (const FPuzzlesDirection& direction : fPuzzlesDirections)
        if (entry[u"direction"].toString() == direction.name)
            text += QChar(direction.arrow);
    std::vector<Drawing> pictures;
    for (const QJsonArray lines = entry[u"lines"].toArray(); const auto& names : lines)
        pictures.push_back({.points = fPuzzlesPoints(names, published), .width = 12, .stroke = colour});
    const auto point = fPuzzlesPoint(entry[u"cell"]);
    const Drawing::Colour ink = text.isEmpty() ? Drawing::Colour::None : blackInk;
    if (point && text.isEmpty())
        pictures.push_back(
            {.kind = Ellipse, .points = {*point}, .width = 70, .height = 70, .stroke = colour});
    else if (point)
        pictures.push_back(
            {.kind = Text, .points = {*point}, .height = 45, .ink = ink, .text = text.toStdString()});
    else if (isInUse(entry[u"cells"]))
        pictures.push_back({.kind = Cage,
                            .points = fPuzzlesPoints(entry[u"cells"], published),
                            .stroke = colour,
                            .ink = ink,
                            .text = text.toStdString()});
    return pictures;
}

} // namespace

std::optional<Drawing::Point> fPuzzlesPoint(const QJsonValue& name)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^R(-?[\d.]+)C(-?[\d.]+)$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = pattern.match(name.toString());
    const auto centre = [&](int part) { return roundedMeasure(100 * parts.captured(part).toDouble() - 50); };
    return parts.hasMatch() ? std::optional(Drawing::Point{centre(2), centre(1)}) : std::nullopt;
}

void addFPuzzlesDrawings(const QJsonObject& data, Published& published)
{
    using enum Drawing::Kind;
    addCellColours(data[u"grid"], published);
    for (const QJsonArray entries = data[u"line"].toArray(); const auto& entry : entries)
        addLines(entry, published);
    for (const auto& [key, kind] : {std::pair(u"cage", Cage), std::pair(u"rectangle", Rectangle),
                                    std::pair(u"circle", Ellipse), std::pair(u"text", Text)})
        for (const QJsonArray entries = data[QStringView(key)].toArray(); const auto& entry : entries)
            addShape(kind, entry, published);
}

bool drawFPuzzlesRule(const QString& key, const QJsonValue& entries, Published& published)
{
    // Two such rules in one puzzle should look different.
    const auto bytes = key.toUtf8();
    const Drawing::Colour colour{QColor::fromHsv(qChecksum(bytes) % 360, 130, 220).rgba()};
    const std::vector<Drawing> own = published.plan().setting.drawings;
    for (const QJsonArray list = entries.toArray(); const auto& entry : list) {
        const std::vector<Drawing> pictures = picturesOfEntry(entry, colour, published);
        if (pictures.empty())
            return false;
        for (const Drawing& picture : pictures)
            if (std::ranges::none_of(own, [&](const Drawing& other) {
                    return other.points == picture.points &&
                           (picture.text.empty() || other.text == picture.text);
                }))
                published.draw(picture);
    }
    return entries.isArray();
}

void drawFPuzzlesMark(Rule rule, const std::vector<Cell>& cells, const QString& text, Published& published)
{
    using enum Drawing::Kind;
    const Points points = centresOfCells(cells);
    if (rule->form == RuleRow::Form::Neighbours || rule->form == RuleRow::Form::Corner) {
        const int side = rule->form == RuleRow::Form::Corner ? 56 : 30;
        const bool isBlack = rule == Rule("ratio");
        published.draw({.kind = Ellipse,
                        .points = middleOf(points),
                        .width = side,
                        .height = side,
                        .stroke = rule == Rule("xv") ? Drawing::Colour::None : blackInk,
                        .fill = isBlack ? blackInk : paperWhite,
                        .ink = isBlack ? paperWhite : blackInk,
                        .text = text.toStdString()});
        return;
    }
    if (rule != Rule("arrow")) {
        if (points.size() > 1)
            published.draw({.points = points, .width = 8, .stroke = markGrey});
        const Drawing::Colour fill = rule == Rule("between") ? paperWhite : markGrey;
        for (const Drawing::Point point : points)
            published.draw({Ellipse, {point}, 80, 80, 0, markGrey, fill});
    } else if (points.size() == 1) {
        published.draw({Ellipse, points, 80, 80, 0, markGrey});
    } else {
        // A thinner white line on a grey one leaves the outline of an oval, however it bends.
        published.draw({.points = points, .width = 80, .stroke = markGrey});
        published.draw({.points = points, .width = 72, .stroke = paperWhite});
    }
}

} // namespace ninegrid
