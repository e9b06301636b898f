#include "app/formats/read/xml_saves.h"

#include "app/formats/read/ksudoku_save.h"
#include "app/formats/read/one_line.h"
#include "app/formats/read/square.h"
#include "app/formats/read/xml_elements.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int newestFileVersion = 3;
constexpr int newestCellVersion = 5;

template <typename Fault>
ReadError openSudokuFault()
{
    return Fault{QStringLiteral("OpenSudoku")};
}

/// Version 1 lists the digits, "1,4," or "-"; later ones give a bit for each.
std::optional<DigitSet> notesOfField(QStringView field, int version)
{
    if (field == u"-")
        return DigitSet();
    if (version == 1) {
        const DigitSet notes = Square::ofDigits(field).digits();
        return notes.size() == field.size() - field.count(u',') ? std::optional(notes) : std::nullopt;
    }
    bool isNumber = false;
    const unsigned bits = field.toUInt(&isNumber);
    return isNumber && bits <= DigitSet::all().bits() ? std::optional(DigitSet::fromBits(bits))
                                                      : std::nullopt;
}

/// After "version: N", each cell is "value|notes|editable|". Version 4 adds a second set of notes after the
/// first, and version 5 a colour after that.
GridReading gridOfVersionedCells(QStringView data, Progress progress)
{
    const auto afterVersion = std::ranges::find_if_not(data, isAsciiDigit);
    const int version = QStringView(data.begin(), afterVersion).toInt();
    if (version > newestCellVersion)
        return openSudokuFault<unreadable::NewerVersion>();
    constexpr qsizetype longestCells = 4096;
    if (version < 1 || data.size() > longestCells)
        return openSudokuFault<unreadable::Damaged>();
    const auto fields = QStringView(afterVersion, data.end()).trimmed().split(u'|', Qt::SkipEmptyParts);
    const int fieldsInCell = std::max(3, version);
    if (fields.size() != cellCount * fieldsInCell)
        return openSudokuFault<unreadable::Damaged>();

    Grid givens;
    for (const Cell cell : CellSet::all()) {
        const QStringView* const field = &fields[cell.index() * fieldsInCell];
        const QStringView editable = field[fieldsInCell - 1];
        const auto corner = notesOfField(field[1], version);
        const auto centre = version >= 4 ? notesOfField(field[2], version) : DigitSet();
        if (field[0].size() != 1 || !isAsciiDigit(field[0].front()) || !corner || !centre ||
            (editable != u"0" && editable != u"1"))
            return openSudokuFault<unreadable::Damaged>();
        (editable == u"1" ? progress.entries : givens).set(cell, Digit::checked(field[0].toInt()));
        progress.notes[cell.index()] = *corner | *centre;
    }
    return SavedGrid(givens, progress);
}

GridReading gridOfGame(const XmlElements& xml)
{
    const QString data = xml.attribute(u"data");
    const Progress timed{.elapsed = std::chrono::milliseconds(xml.attribute(u"time").toLongLong())};
    constexpr QStringView versioned = u"version:";
    if (data.startsWith(versioned, Qt::CaseInsensitive))
        return gridOfVersionedCells(QStringView(data).sliced(versioned.size()).trimmed(), timed);
    GridReading grid = gridOfWord(data);
    return grid && timed.elapsed.count() != 0 ? SavedGrid(grid->givens(), timed) : grid;
}

/// The games of all folders, from a walk that has not yet begun.
FoundGrids readOpenSudoku(XmlElements& xml)
{
    if (xml.next() && xml.attribute(u"version").toInt() > newestFileVersion)
        return {faultAt(xml.line(), openSudokuFault<unreadable::NewerVersion>())};
    FoundGrids found;
    while (!overfull(found) && xml.next())
        if (xml.is(u"game"))
            found.push_back({xml.line(), gridOfGame(xml)});
    if (xml.damaged())
        found.push_back(faultAt(xml.line(), openSudokuFault<unreadable::Damaged>()));
    return found;
}

} // namespace

std::optional<FoundGrids> readXmlSave(const QByteArray& text, ReadProgress& progress)
{
    constexpr qsizetype longestProlog = 16 * 1024;
    static const QRegularExpression rootTag(QStringLiteral(R"(<(?:open|(k))sudoku[\s>/])"),
                                            QRegularExpression::CaseInsensitiveOption);
    // As Latin-1, so that offsets in the string are offsets in the bytes.
    const QRegularExpressionMatch root = rootTag.match(QString::fromLatin1(text.left(longestProlog)));
    if (!root.hasMatch())
        return std::nullopt;
    progress.startPass(text.size(), 1);
    XmlElements xml(text, root.capturedStart(), &progress);
    return root.hasCaptured(1) ? FoundGrids{readKSudokuSave(xml)} : readOpenSudoku(xml);
}

} // namespace ninegrid
