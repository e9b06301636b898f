#include "app/exchange/read/coach_code.h"

#include "app/exchange/read/packed_grids.h"
#include "app/exchange/read/packed_json.h"

namespace ninegrid {
namespace {

Grid coachDigits(const wire::Json& digits)
{
    const std::optional<Grid> grid = Grid::parse(digits.text(cellCount).toStdString());
    digits.require(grid.has_value());
    return *grid;
}

/// Numbers between dashes, in which bit 1 is the note 1.
void addCoachNotes(const wire::Json& masks, Progress& progress)
{
    if (!masks.present())
        return;
    const QStringList fields = masks.text(5 * cellCount).split(u'-');
    masks.require(fields.size() <= cellCount);
    for (qsizetype index = 0; index < fields.size(); ++index) {
        bool isNumber = false;
        const unsigned bits = fields[index].toUInt(&isNumber) >> 1;
        masks.require((isNumber || fields[index].isEmpty()) && bits <= DigitSet::all().bits());
        progress.notes[index] |= DigitSet::fromBits(bits);
    }
}

bool areBoxes(const QJsonArray& regions)
{
    for (const Cell one : CellSet::all())
        for (const Cell other : CellSet::all())
            if ((regions[one.index()] == regions[other.index()]) != (one.box() == other.box()))
                return false;
    return true;
}

GridReading gridOfCoach(const wire::Json& json, const QJsonObject& object)
{
    if (const int side = statedSide(json["gridSize"]); side != 9)
        return ReadError(unreadable::OtherSize{side, side});
    if (const wire::Json rules = json["givenConstraints"]; rules.present() && !rules.list(0, 1000).empty())
        return rulesNamed(rules.list(1, 1000).front()["type"].text(1000));
    if (const QJsonArray regions = object[u"regions"].toArray();
        json["regions"].present() && (regions.size() != cellCount || !areBoxes(regions)))
        return rulesNamed(u"Jigsaw");
    if (auto fault =
            unknownRule(object, {u"gridSize", u"regions", u"givenDigits", u"userDigits",
                                 u"userCellCandidates", u"userBoxCandidates", u"colours", u"givenColours",
                                 u"userColours", u"userCellCandidatesColours", u"meta"}))
        return *fault;
    Progress progress;
    if (json["userDigits"].present())
        progress.entries = coachDigits(json["userDigits"]);
    addCoachNotes(json["userCellCandidates"], progress);
    addCoachNotes(json["userBoxCandidates"], progress);
    return SavedGrid(coachDigits(json["givenDigits"]), progress);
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
    return gridOfJson(json, gridOfCoach);
}

} // namespace ninegrid
