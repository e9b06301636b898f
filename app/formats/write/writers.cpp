#include "app/formats/write/writers.h"

#include "app/formats/read/lz_string.h"
#include "app/storage/setting_json.h"
#include "core/grid/puzzle_text.h"

#include <QStringList>
#include <QXmlStreamWriter>

#include <algorithm>

namespace ninegrid {
namespace {

QByteArray nineRows(const Grid& grid)
{
    const QByteArray line = QByteArray::fromStdString(grid.toString());
    QByteArray rows;
    for (int row = 0; row < 9; ++row)
        rows += line.sliced(row * 9, 9) + '\n';
    return rows;
}

QString digitsText(DigitSet digits)
{
    QString text;
    for (const Digit digit : digits)
        text += QString::number(digit.value());
    return text;
}

QByteArray pencilMarkRows(const Progress& progress)
{
    QByteArray rows;
    for (const Cell cell : CellSet::all()) {
        rows += digitsText(progress.notes[cell.index()]).toLatin1();
        rows += cell.column() == 8 ? '\n' : ',';
    }
    return rows;
}

/// Version 1 of the cell data, which every OpenSudoku that has folders reads.
QString openSudokuCells(const SavedGrid& grid)
{
    if (!grid.progress())
        return QString::fromStdString(grid.givens().toString('0'));
    const std::string digits = grid.digits().toString('0');
    QString cells = QStringLiteral("version: 1\n");
    for (const Cell cell : CellSet::all()) {
        QString notes;
        for (const Digit note : grid.progress()->notes[cell.index()])
            notes += QString::number(note.value()) + u',';
        cells += QLatin1Char(digits[cell.index()]);
        cells += u'|' + (notes.isEmpty() ? QStringLiteral("-") : notes);
        cells += grid.givens()[cell] ? u"|0|" : u"|1|";
    }
    return cells;
}

int openSudokuState(const SavedGrid& grid)
{
    enum State { Playing = 0, NotStarted = 1, Completed = 2 };
    if (!grid.progress())
        return NotStarted;
    return grid.isSolved() ? Completed : Playing;
}

QString pencilMarkCell(const Sheet& sheet, Cell cell, bool namesAllNotes)
{
    if (const std::optional<Digit> digit = sheet.digits()[cell])
        return (sheet.givens().contains(cell) ? "" : "u") + QString::number(digit->value());
    const DigitSet notes = sheet.notes(cell);
    if (notes.empty())
        return QStringLiteral(".");
    return (namesAllNotes || notes.size() == 1 ? "n" : "") + digitsText(notes);
}

/// The 81 cells in framed boxes. A column is as wide as its widest cell, and the gap parts those of a box.
QString framedRows(const QStringList& cells, const QString& gap)
{
    std::array<qsizetype, 9> widths{};
    for (const Cell cell : CellSet::all())
        widths[cell.column()] = std::max(widths[cell.column()], cells[cell.index()].size());
    QString rule = QStringLiteral("+");
    for (int left = 0; left < 9; left += 3)
        rule += QString(widths[left] + widths[left + 1] + widths[left + 2] + 2 * gap.size() + 2, u'-') + u'+';
    rule += u'\n';
    QString text = rule;
    for (const Cell cell : CellSet::all()) {
        text += cell.column() % 3 == 0 ? QStringLiteral("| ") : gap;
        text += cells[cell.index()].leftJustified(widths[cell.column()]);
        if (cell.column() % 3 == 2)
            text += cell.column() == 8 ? u" |\n" : u" ";
        if (cell.index() % 27 == 26)
            text += rule;
    }
    return text;
}

QString linkedGrid(const Grid& givens)
{
    const QJsonObject setting = stored::toJson(givens.layout().setting());
    return QString::fromStdString((givens.layout().isClassic() ? "p=" : "v=") + puzzleText(givens, '0')) +
           (setting.isEmpty() ? QString()
                              : "&t=" + packedLzString(QString::fromUtf8(wire::compact(setting))));
}

} // namespace

QString puzzleLine(const Grid& grid)
{
    return QString::fromStdString(grid.toString());
}

QString forumGrid(const Grid& grid)
{
    return framedRows(puzzleLine(grid).split(QString(), Qt::SkipEmptyParts), " ");
}

QString pencilMarkGrid(const Sheet& sheet)
{
    // Among dots, bare notes would look like digits that ran together.
    bool hasDot = false;
    for (const Cell cell : sheet.digits().blanks())
        hasDot = hasDot || sheet.notes(cell).empty();
    QStringList cells;
    for (const Cell cell : CellSet::all())
        cells << pencilMarkCell(sheet, cell, hasDot);
    return framedRows(cells, "  ");
}

QString sudokuExchangeLink(const Grid& givens)
{
    return QString::fromStdString("https://sudokuexchange.com/play/?s=" + givens.toString('0'));
}

QString puzzleLink(const Grid& givens, Level level)
{
    if (givens.layout().isAsDrawn())
        return puzzleLink(givens);
    return "ninegrid://puzzle#d=" + QString::fromUtf8(QByteArrayView(levelId(level))) + u'&' +
           linkedGrid(givens);
}

QString puzzleLink(const Grid& givens)
{
    return "ninegrid://puzzle#" + linkedGrid(givens);
}

QByteArray linksFile(std::span<const SavedGrid> grids)
{
    QByteArray bytes;
    for (const SavedGrid& grid : grids)
        bytes.append(puzzleLink(grid.givens()).toLatin1()).append('\n');
    return bytes;
}

QByteArray sdkFile(const SavedGrid& grid)
{
    if (!grid.progress())
        return nineRows(grid.givens());
    return "[Puzzle]\n" + nineRows(grid.givens()) + "[State]\n" + nineRows(grid.digits()) +
           "[PencilMarks]\n" + pencilMarkRows(*grid.progress());
}

QByteArray sdmFile(std::span<const SavedGrid> grids)
{
    QByteArray bytes;
    bytes.reserve(static_cast<qsizetype>(grids.size()) * (cellCount + 1));
    for (const SavedGrid& grid : grids)
        bytes.append(grid.givens().toString('0').c_str()).append('\n');
    return bytes;
}

QByteArray openSudokuFile(std::span<const SavedGrid> grids, const QString& folder)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("opensudoku");
    xml.writeAttribute("version", "2");
    xml.writeStartElement("folder");
    // XML cannot hold control characters, which a file's name can.
    xml.writeAttribute(
        "name", QString(folder).removeIf([](QChar each) { return each < u' ' || each.isNonCharacter(); }));
    xml.writeAttribute("created", "0");
    for (const SavedGrid& grid : grids) {
        // Some versions of the app fail on a game that lacks any of these.
        xml.writeEmptyElement("game");
        xml.writeAttribute("created", "0");
        xml.writeAttribute("state", QString::number(openSudokuState(grid)));
        xml.writeAttribute("time", QString::number(grid.progress() ? grid.progress()->elapsed.count() : 0));
        xml.writeAttribute("last_played", "0");
        xml.writeAttribute("data", openSudokuCells(grid));
        xml.writeAttribute("note", "");
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace ninegrid
