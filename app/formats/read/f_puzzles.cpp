#include "app/formats/read/f_puzzles.h"

#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/f_puzzles_clues.h"
#include "app/formats/read/f_puzzles_drawings.h"
#include "app/formats/read/lz_string.h"
#include "app/formats/read/packed_json.h"

namespace ninegrid {
namespace {

DigitSet fPuzzlesNotes(const wire::Json& cell, int size)
{
    const QJsonObject marks = cell.object();
    DigitSet notes;
    for (const char* key : {"centerPencilMarks", "cornerPencilMarks"})
        // Given marks are repeated as notes for the sites that do not draw them.
        if (marks[QLatin1String(key)] != marks[u"givenPencilMarks"])
            for (const wire::Json& note : cell[key].optionalList(size))
                notes.insert(Digit(note.number(1, size)));
    return notes;
}

SavedGrid fPuzzlesDigits(const wire::Json& json, const Layout& layout)
{
    const int size = layout.size();
    Grid givens(layout);
    Progress progress;
    const std::vector<wire::Json> rows = json["grid"].list(size, size);
    for (const Cell cell : layout.cells()) {
        const wire::Json square = rows[cell.row()].list(size, size)[cell.column()];
        if (square["value"].present())
            (square["given"].flag() ? givens : progress.entries)
                .set(cell, Digit::checked(square["value"].number(0, size)));
        progress.notes[cell.index()] = fPuzzlesNotes(square, size);
    }
    return {givens, progress};
}

/// Draws the rules that the game lacks, and gives the keys of those that cannot be shown.
QStringList addOtherFPuzzlesRules(const QJsonObject& object, Published& published)
{
    QStringList keys = unknownKeys(object, {u"size",
                                            u"grid",
                                            u"diagonal+",
                                            u"diagonal-",
                                            u"extraregion",
                                            u"disjointgroups",
                                            u"negative",
                                            u"title",
                                            u"author",
                                            u"ruleset",
                                            u"solution",
                                            u"metadata",
                                            u"line",
                                            u"circle",
                                            u"rectangle",
                                            u"text",
                                            u"cage",
                                            u"disabledlogic",
                                            u"truecandidatesoptions",
                                            u"highlightConflicts"});
    for (const FPuzzlesKey& known : fPuzzlesKeys)
        keys.removeAll(QLatin1String(known.key));
    QStringList unshown;
    for (const QString& key : std::as_const(keys))
        if (object[key].isBool())
            published.noteUndrawnRule(key);
        else if (drawFPuzzlesRule(key, object[key], published))
            published.noteDrawnRule(key);
        else
            unshown << key;
    for (const Cell cell : rectangleOf({}, published.size(), published.size()))
        unshown << unknownKeys(object[u"grid"][cell.row()][cell.column()].toObject(),
                               {u"value", u"given", u"region", u"centerPencilMarks", u"cornerPencilMarks",
                                u"givenPencilMarks", u"candidates", u"c", u"cArray", u"highlight",
                                u"highlightArray"});
    return unshown;
}

GridReading gridOfFPuzzles(const wire::Json& json, const QJsonObject& object)
{
    const Result<Layout, ReadError> plain = layoutOfPlan({.size = statedSide(json["size"])});
    if (!plain)
        return plain.error();
    SavedGrid grid = fPuzzlesDigits(json, *plain);
    Published published(*plain);
    if (object[u"metadata"][ownRulesKey] != checksumOfRules(object[u"ruleset"].toString()))
        published.addFact("rules", object[u"ruleset"]);
    addFPuzzlesRules(json, *plain, published);
    if (published.plan().regions.empty())
        return rulesNamed(u"noboxes");
    addFPuzzlesDrawings(object, published);
    if (const QStringList keys = addOtherFPuzzlesRules(object, published); !keys.isEmpty())
        return ReadError(unreadable::OtherRules{keys});
    published.addFacts(object[u"metadata"].toObject());
    for (const char* key : {"title", "author", "solution"})
        published.addFact(key, object[QLatin1String(key)]);
    // Setters hide their solution as entries in every cell.
    if (grid.progress() && grid.digits().blanks().empty()) {
        if (!published.hasSolution())
            published.addFact("solution", QString::fromStdString(grid.digits().toString()));
        grid = SavedGrid(grid.givens());
    }
    return published.around(grid);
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
