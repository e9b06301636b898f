#include "app/exchange/read/f_puzzles.h"

#include "app/exchange/read/lz_string.h"
#include "app/exchange/read/packed_json.h"

#include <map>

namespace ninegrid {
namespace {

constexpr int longestFPuzzlesList = 1000;

DigitSet fPuzzlesNotes(const wire::Json& cell, int size)
{
    DigitSet notes;
    for (const char* key : {"centerPencilMarks", "cornerPencilMarks"})
        for (const wire::Json& note : cell[key].optionalList(size))
            notes.insert(Digit(note.number(1, size)));
    return notes;
}

/// Each is written as "R1C2".
CellSet fPuzzlesCells(const wire::Json& rule)
{
    CellSet cells;
    for (const wire::Json& name : rule["cells"].list(1, cellCount)) {
        const QString text = name.text(4).toUpper();
        name.require(text.size() == 4 && text[0] == u'R' && text[2] == u'C');
        const int row = text[1].digitValue();
        const int column = text[3].digitValue();
        name.require(row > 0 && column > 0);
        cells.insert({row - 1, column - 1});
    }
    return cells;
}

/// A cell is in its box unless it names a region, and a null takes it out of all.
std::vector<CellSet> fPuzzlesRegions(const QJsonValue& rows, const Layout& plain)
{
    std::map<int, CellSet> byNumber;
    for (const Cell cell : plain.cells()) {
        const QJsonValue region = rows[cell.row()][cell.column()][u"region"];
        if (region.isUndefined() || region.isDouble())
            byNumber[region.toInt(plain.boxOf(cell).number())].insert(cell);
    }
    std::vector<CellSet> regions;
    regions.reserve(byNumber.size());
    for (const auto& [number, cells] : byNumber)
        regions.push_back(cells);
    return regions;
}

Result<Layout, ReadError> fPuzzlesLayout(const wire::Json& json, const QJsonObject& object,
                                         const Layout& plain)
{
    LayoutPlan plan{.size = plain.size(), .regions = fPuzzlesRegions(object[u"grid"], plain)};
    if (plan.regions.empty())
        return ReadError(LayoutError{LayoutError::Kind::RegionsOverlap});
    // The sign is that of the diagonal's slope.
    if (json["diagonal-"].flag())
        plan.extraHouses.push_back(diagonalsOf(plan.size).front());
    if (json["diagonal+"].flag())
        plan.extraHouses.push_back(diagonalsOf(plan.size).back());
    for (const wire::Json& region : json["extraregion"].optionalList(longestFPuzzlesList))
        plan.extraHouses.push_back(fPuzzlesCells(region));
    qsizetype index = 0;
    for (const wire::Json& cage : json["killercage"].optionalList(longestFPuzzlesList)) {
        const CellSet cells = fPuzzlesCells(cage);
        // The site writes a sum as text, and other programs as a number.
        const QString sum = object[u"killercage"][index++][u"value"].toVariant().toString();
        bool isNumber = false;
        if (const int number = sum.toInt(&isNumber); isNumber)
            plan.cages.push_back({cells, number});
        else if (sum.isEmpty() && cells.size() == plan.size)
            plan.extraHouses.push_back(cells);
        else
            return ReadError(unreadable::CageWithoutSum{cells.first()});
    }
    return layoutOfPlan(plan);
}

GridReading fPuzzlesDigits(const wire::Json& json, const QJsonObject& object, const Layout& layout)
{
    const int size = layout.size();
    Grid givens(layout);
    Progress progress;
    const std::vector<wire::Json> rows = json["grid"].list(size, size);
    for (const Cell cell : layout.cells()) {
        const wire::Json square = rows[cell.row()].list(size, size)[cell.column()];
        if (auto fault =
                unknownRule(object[u"grid"][cell.row()][cell.column()].toObject(),
                            {u"value", u"given", u"region", u"centerPencilMarks", u"cornerPencilMarks",
                             u"candidates", u"c", u"cArray", u"highlight", u"highlightArray"}))
            return *fault;
        if (square["value"].present())
            (square["given"].flag() ? givens : progress.entries)
                .set(cell, Digit::checked(square["value"].number(0, size)));
        progress.notes[cell.index()] = fPuzzlesNotes(square, size);
    }
    return SavedGrid(givens, progress);
}

GridReading gridOfFPuzzles(const wire::Json& json, const QJsonObject& object)
{
    const Result<Layout, ReadError> plain = layoutOfPlan({.size = statedSide(json["size"])});
    if (!plain)
        return plain.error();
    if (auto fault = unknownRule(object, {u"size", u"grid", u"diagonal+", u"diagonal-", u"extraregion",
                                          u"killercage", u"title", u"author", u"ruleset", u"solution",
                                          u"disabledlogic", u"truecandidatesoptions", u"highlightConflicts"}))
        return *fault;
    const Result<Layout, ReadError> layout = fPuzzlesLayout(json, object, *plain);
    return layout ? fPuzzlesDigits(json, object, *layout) : layout.error();
}

} // namespace

GridReading gridOfFPuzzlesCode(QStringView code)
{
    const Result<QString, ReadError> json = unpackedLzString(code);
    return json ? gridOfFPuzzlesData(json->toUtf8()) : json.error();
}

GridReading gridOfFPuzzlesData(const QByteArray& json)
{
    return gridOfJson(json, gridOfFPuzzles);
}

} // namespace ninegrid
