#include "app/formats/read/sudoku_pad.h"

#include "app/formats/read/lz_string.h"
#include "app/formats/read/packed_json.h"
#include "app/formats/read/published.h"

namespace ninegrid {
namespace {

/// Takes a text in either kind of quotes, and gives it in double ones.
QString takeSclText(QStringView& rest)
{
    const QChar quote = rest.front();
    QString text = QStringLiteral("\"");
    qsizetype at = 1;
    for (; at < rest.size() && rest[at] != quote; ++at) {
        const bool isEscaped = rest[at] == u'\\' && at + 1 < rest.size();
        at += isEscaped ? 1 : 0;
        if (rest[at] == u'"' || (isEscaped && rest[at] != u'\''))
            text += u'\\';
        text += rest[at];
    }
    rest = rest.mid(at + 1);
    return text + u'"';
}

/// Takes a key or value without quotes. A number becomes a text too, since a colour may look like one.
QString takeSclWord(QStringView& rest)
{
    const auto ends = [](QChar each) { return QStringView(u"{}[],:'\"").contains(each) || each.isSpace(); };
    QString word = QStringView(rest.begin(), std::ranges::find_if(rest, ends)).toString();
    rest = rest.sliced(word.size());
    if (!rest.startsWith(u':')) {
        if (word == u"t" || word == u"true")
            return QStringLiteral("true");
        if (word == u"f" || word == u"false" || word == u"null")
            return QStringLiteral("false");
        if (word == u"#0" || word == u"#F")
            word += QString(5, word.back());
    }
    return u'"' + word + u'"';
}

QByteArray sclAsJson(QStringView rest)
{
    QString json;
    while (!rest.isEmpty()) {
        const QChar next = rest.front();
        if (next == u'"' || next == u'\'') {
            json += takeSclText(rest);
        } else if (next.isSpace()) {
            rest = rest.sliced(1);
        } else if (QStringView(u"{}[],:").contains(next)) {
            // An empty object in a list is left out.
            if ((next == u',' && json.endsWith(u'[')) ||
                ((next == u',' || next == u']') && json.endsWith(u',')))
                json += u"{}";
            json += next;
            rest = rest.sliced(1);
        } else {
            json += takeSclWord(rest);
        }
    }
    return json.toUtf8();
}

/// An object whose keys may be in full or short.
class SclPart {
public:
    explicit SclPart(QJsonValue value) : m_value(std::move(value)) {}

    QJsonValue operator[](QStringView key) const
    {
        static constexpr std::pair<QStringView, QStringView> shortKeys[]{
            {u"arrows", u"a"},       {u"backgroundColor", u"c2"},
            {u"borderColor", u"c1"}, {u"cages", u"ca"},
            {u"cells", u"ce"},       {u"center", u"ct"},
            {u"color", u"c"},        {u"fontSize", u"fs"},
            {u"height", u"h"},       {u"lines", u"l"},
            {u"overlays", u"o"},     {u"regions", u"re"},
            {u"rounded", u"r"},      {u"text", u"te"},
            {u"thickness", u"th"},   {u"title", u"t"},
            {u"underlays", u"u"},    {u"value", u"v"},
            {u"wayPoints", u"wp"},   {u"width", u"w"}};
        for (const auto& [full, brief] : shortKeys)
            if (full == key && m_value[key].isUndefined())
                return m_value[brief];
        return m_value[key];
    }

    std::vector<SclPart> parts(QStringView key) const
    {
        std::vector<SclPart> all;
        for (const QJsonArray list = (*this)[key].toArray(); const auto& each : list)
            all.emplace_back(each);
        return all;
    }

private:
    QJsonValue m_value;
};

/// In hundredths of a cell, which SudokuPad draws 64 pixels wide.
constexpr double sclPixel = 100.0 / 64;

/// A row, then a column.
Drawing::Point sclPoint(const QJsonValue& place)
{
    return {roundedMeasure(100 * textIn(place[1]).toDouble()),
            roundedMeasure(100 * textIn(place[0]).toDouble())};
}

/// Nothing unless they are all in the grid.
std::optional<CellSet> sclCells(const QJsonValue& places, int size)
{
    CellSet cells;
    for (const QJsonArray list = places.toArray(); const auto& place : list) {
        const auto [x, y] = sclPoint(place);
        if (!place.isArray() || std::min(x, y) < 0 || std::max(x, y) >= 100 * size)
            return std::nullopt;
        cells.insert({y / 100, x / 100});
    }
    return cells;
}

void addSclCage(const SclPart& cage, Published& published)
{
    const QString text = textIn(cage[u"value"]);
    if (published.addLabel(text, isInUse(cage[u"cells"])) || !isInUse(cage[u"cells"]))
        return;
    const std::optional<CellSet> cells = sclCells(cage[u"cells"], published.size());
    const bool isHidden = isInUse(cage[u"hidden"]) || cage[u"style"].toString() == u"hidden";
    // A cage is a killer's unless it says that its digits may repeat.
    if (cells && cage[u"unique"].toBool(!isHidden)) {
        published.addCage(*cells, text.isEmpty() ? cage[u"sum"] : text);
    } else if (!isHidden) {
        Drawing outline{.kind = Drawing::Kind::Cage,
                        .stroke = colourIn(cage[u"borderColor"], colourIn(cage[u"outlineC"], blackInk)),
                        .ink = text.isEmpty() ? Drawing::Colour::None : colourIn(cage[u"fontC"], blackInk),
                        .text = text.toStdString()};
        for (const QJsonArray places = cage[u"cells"].toArray(); const auto& place : places)
            outline.points.push_back({sclPoint(place).x + 50, sclPoint(place).y + 50});
        published.draw(std::move(outline));
    }
}

void addSclLine(Drawing::Kind kind, const SclPart& part, Published& published)
{
    Drawing line{.kind = kind,
                 .width = measureIn(part[u"thickness"], 2, sclPixel),
                 .stroke = colourIn(part[u"color"], blackInk)};
    for (const QJsonArray places = part[u"wayPoints"].toArray(); const auto& place : places)
        line.points.push_back(sclPoint(place));
    // It may be a path of SVG instead.
    if (line.points.empty() && isInUse(part[u"d"]))
        published.noteLoss();
    published.draw(std::move(line));
}

void addSclShape(const SclPart& part, bool liesUnder, Published& published)
{
    using enum Drawing::Kind;
    const Drawing::Point centre = sclPoint(part[u"center"]);
    Drawing shape{.kind = isInUse(part[u"rounded"]) ? Ellipse : Rectangle,
                  .points = {centre},
                  .width = measureIn(part[u"width"], 0, 100),
                  .height = measureIn(part[u"height"], 0, 100),
                  .angle = measureIn(part[u"angle"], 0, 1),
                  .stroke = colourIn(part[u"borderColor"]),
                  .fill = colourIn(part[u"backgroundColor"])};
    const bool coversACell = shape.kind == Rectangle && shape.width == 100 && shape.height == 100 &&
                             shape.angle == 0 && centre.x % 100 == 50 && centre.y % 100 == 50;
    if (liesUnder && coversACell && (shape.stroke == Drawing::Colour::None || shape.stroke == shape.fill))
        published.draw({.kind = Fill, .points = {centre}, .fill = shape.fill});
    else if (shape.width > 0 && shape.height > 0)
        published.draw(shape);
    published.draw({.kind = Text,
                    .points = {centre},
                    .height = measureIn(part[u"fontSize"], 24, sclPixel),
                    .angle = shape.angle,
                    .ink = colourIn(part[u"textColor"], colourIn(part[u"color"], blackInk)),
                    .text = textIn(part[u"text"]).toStdString()});
}

void addSclDrawings(const SclPart& puzzle, Published& published)
{
    for (const SclPart& part : puzzle.parts(u"underlays"))
        addSclShape(part, true, published);
    for (const SclPart& part : puzzle.parts(u"lines"))
        addSclLine(Drawing::Kind::Line, part, published);
    for (const SclPart& part : puzzle.parts(u"arrows"))
        addSclLine(Drawing::Kind::Arrow, part, published);
    for (const SclPart& part : puzzle.parts(u"cages"))
        addSclCage(part, published);
    for (const SclPart& part : puzzle.parts(u"overlays"))
        addSclShape(part, false, published);
}

SavedGrid sclDigits(const wire::Json& json, const QJsonArray& rows, const Layout& plain)
{
    Grid givens(plain);
    Progress progress;
    for (const Cell cell : plain.cells()) {
        json.require(rows[cell.row()].toArray().size() == plain.size());
        const SclPart square(rows[cell.row()][cell.column()]);
        const auto digitIn = [&](const QJsonValue& value) {
            const std::optional<Digit> digit = Digit::checked(textIn(value).toInt());
            json.require(digit && plain.digits().contains(*digit));
            return *digit;
        };
        if (isInUse(square[u"value"]))
            givens.set(cell, digitIn(square[u"value"]));
        for (const char16_t* key : {u"centremarks", u"pencilMarks"})
            for (const QJsonArray notes = square[key].toArray(); const auto& note : notes)
                progress.notes[cell.index()].insert(digitIn(note));
    }
    return {givens, progress};
}

GridReading gridOfScl(const wire::Json& json, const QJsonObject& object)
{
    const SclPart puzzle(object);
    const QJsonArray rows = puzzle[u"cells"].toArray();
    const auto height = static_cast<int>(rows.size());
    const auto width = static_cast<int>(rows.at(0).toArray().size());
    json.require(width > 0);
    if (width != height)
        return ReadError(unreadable::OtherSize{height, width});
    const Result<Layout, ReadError> plain = layoutOfPlan({.size = height});
    if (!plain)
        return plain.error();
    if (isInUse(puzzle[u"foglight"]))
        return rulesNamed(u"foglight");
    Published published(*plain);
    for (const QJsonArray regions = puzzle[u"regions"].toArray(); const auto& region : regions)
        published.plan().regions.push_back(json.required(sclCells(region, height)));
    if (published.plan().regions.empty())
        return rulesNamed(u"noboxes");
    addSclDrawings(puzzle, published);
    for (const SclPart& facts : {puzzle, SclPart(puzzle[u"metadata"])})
        published.addFact("title", facts[u"title"]);
    published.addFacts(puzzle[u"metadata"].toObject());
    return published.around(sclDigits(json, rows, *plain));
}

} // namespace

GridReading gridOfSclCode(QStringView code)
{
    const Result<QString, ReadError> data = unpackedLzString(code);
    return data ? gridOfSclData(*data) : data.error();
}

GridReading gridOfSclData(QStringView data)
{
    return gridOfJson(sclAsJson(data), gridOfScl);
}

} // namespace ninegrid
