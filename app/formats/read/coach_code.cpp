#include "app/formats/read/coach_code.h"

#include "app/formats/read/layout_parts.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/packed_json.h"
#include "app/formats/read/published.h"

namespace ninegrid {
namespace {

Grid coachDigits(const wire::Json& digits, const Layout& layout)
{
    const std::optional<Grid> grid = Grid::parse(digits.text(cellCount).toStdString(), layout);
    digits.require(grid.has_value());
    return *grid;
}

/// Numbers between dashes, in which bit 1 is the note 1.
void addCoachNotes(const wire::Json& masks, int size, Progress& progress)
{
    if (!masks.present())
        return;
    const QStringList fields = masks.text(5 * cellCount).split(u'-');
    masks.require(fields.size() <= size * size);
    for (qsizetype index = 0; index < fields.size(); ++index) {
        bool isNumber = false;
        const unsigned bits = fields[index].toUInt(&isNumber) >> 1;
        masks.require((isNumber || fields[index].isEmpty()) && bits <= DigitSet::all().bits());
        progress.notes[cellInRowOrder(index, size).index()] |= DigitSet::fromBits(bits);
    }
}

constexpr int longestCoachList = 1000;

CellSet coachCells(const wire::Json& segment, int size)
{
    CellSet cells;
    for (const wire::Json& index : segment["cells"].list(1, cellCount))
        cells.insert(cellInRowOrder(index.number(0, size * size - 1), size));
    return cells;
}

/// What the layers of "givenConstraints" add up to.
struct CoachLayers {
    Published published;
    QStringList otherRules;

    void add(const wire::Json& layer, const QJsonValue& plainLayer)
    {
        const QString type = layer["type"].text(1000);
        if (type == u"diagonalNegative" || type == u"diagonalPositive")
            published.plan().extraHouses.push_back(
                diagonalsOf(published.size())[type == u"diagonalNegative" ? 0 : 1]);
        else if (type == u"cage" || type == u"region")
            addSegments(layer, plainLayer, type == u"cage");
        else if (!type.startsWith(u"cosmetic"))
            otherRules << type;
        else if (isInUse(plainLayer[u"segments"]))
            published.noteLoss();
    }

    void addSegments(const wire::Json& layer, const QJsonValue& plainLayer, bool areCages)
    {
        if (areCages)
            otherRules << unknownKeys(plainLayer[u"settings"].toObject(),
                                      {u"horizontalOffset", u"colour", u"textColour"});
        qsizetype index = 0;
        for (const wire::Json& segment : layer["segments"].optionalList(longestCoachList)) {
            const QJsonObject parameters = plainLayer[u"segments"][index++][u"parameters"].toObject();
            otherRules << unknownKeys(parameters, {u"sum"});
            const CellSet cells = coachCells(segment, published.size());
            if (areCages)
                published.addCage(cells, parameters[u"sum"]);
            else
                published.plan().extraHouses.push_back(cells);
        }
    }
};

std::vector<CellSet> coachRegions(const wire::Json& json, const QJsonArray& regions, int size)
{
    std::vector<double> ids;
    for (const auto& id : regions) {
        json.require(id.isDouble());
        ids.push_back(id.toDouble());
    }
    json.require(std::ssize(ids) == size * size);
    return cellsSharingIds(ids, size);
}

void addCoachFacts(const QJsonObject& object, Published& published)
{
    const QJsonObject meta = object[u"meta"].toObject();
    // A text of nothing but zeros colours no cell.
    const QJsonValue colours = object[u"givenColours"];
    const auto isColour = [](QChar each) { return each.isLetterOrNumber() && each != u'0'; };
    const bool isColoured =
        colours.isString() ? std::ranges::any_of(colours.toString(), isColour) : isInUse(colours);
    if (isColoured ||
        !unknownKeys(meta, {u"puzzleName", u"title", u"author", u"rules", u"solution"}).isEmpty())
        published.noteLoss();
    published.addFact("title", meta[u"puzzleName"]);
    for (const char* key : {"title", "author", "rules", "solution"})
        published.addFact(key, meta[QLatin1String(key)]);
}

GridReading gridOfCoach(const wire::Json& json, const QJsonObject& object)
{
    const Result<Layout, ReadError> plain = layoutOfPlan({.size = statedSide(json["gridSize"])});
    if (!plain)
        return plain.error();
    const int size = plain->size();
    CoachLayers layers{.published = Published(*plain)};
    qsizetype index = 0;
    for (const wire::Json& layer : json["givenConstraints"].optionalList(longestCoachList))
        layers.add(layer, object[u"givenConstraints"][index++]);
    layers.otherRules << unknownKeys(object, {u"gridSize", u"regions", u"givenConstraints", u"givenDigits",
                                              u"userDigits", u"userCellCandidates", u"userBoxCandidates",
                                              u"colours", u"givenColours", u"userColours",
                                              u"userCellCandidatesColours", u"meta"});
    if (json["regions"].present() && !isInUse(object[u"regions"]))
        layers.otherRules << QStringLiteral("noboxes");
    if (!layers.otherRules.isEmpty())
        return ReadError(unreadable::OtherRules{layers.otherRules});
    if (json["regions"].present())
        layers.published.plan().regions = coachRegions(json, object[u"regions"].toArray(), size);
    Progress progress;
    if (json["userDigits"].present())
        progress.entries = coachDigits(json["userDigits"], *plain);
    addCoachNotes(json["userCellCandidates"], size, progress);
    addCoachNotes(json["userBoxCandidates"], size, progress);
    addCoachFacts(object, layers.published);
    return layers.published.around(SavedGrid(coachDigits(json["givenDigits"], *plain), progress));
}

/// Up to the first character that is not one of its digits.
QByteArray bytesOfBase32Hex(QStringView code)
{
    QByteArray bytes;
    unsigned bits = 0;
    int width = 0;
    for (const QChar character : code) {
        const int value = valueInBase(character, 32);
        if (value < 0)
            break;
        bits = bits << 5 | static_cast<unsigned>(value);
        width += 5;
        if (width >= 8) {
            width -= 8;
            bytes += static_cast<char>(bits >> width);
        }
    }
    return bytes;
}

} // namespace

GridReading gridOfCoachCode(QStringView code)
{
    // qUncompress() cannot be told to stop, but zlib expands at most 1,032 times: this makes 4 MiB.
    constexpr qsizetype largestDeflated = 4096;
    const QByteArray deflated = bytesOfBase32Hex(code);
    if (deflated.size() > largestDeflated)
        return ReadError(unreadable::LinkTooLarge{});
    const QByteArray expectedSize("\0\0\x10\0", 4);
    const QByteArray json = deflated.isEmpty() ? QByteArray() : qUncompress(expectedSize + deflated);
    if (json.size() > largestLinkData)
        return ReadError(unreadable::LinkTooLarge{});
    return gridOfCoachData(json);
}

GridReading gridOfCoachData(const QByteArray& json)
{
    return gridOfJson(json, gridOfCoach);
}

} // namespace ninegrid
