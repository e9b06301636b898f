#include "app/formats/write/sudoku_pad_writer.h"

#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/f_puzzles.h"
#include "app/formats/read/lz_string.h"
#include "app/text/clue_words.h"
#include "net/codec/json.h"

#include <QUrl>

#include <map>

namespace ninegrid {
namespace {

QString placeName(int row, int column)
{
    return QString("R%1C%2").arg(row + 1).arg(column + 1);
}

template <typename Cells>
QJsonArray cellNames(const Cells& cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names << placeName(cell.row(), cell.column());
    return names;
}

/// QJsonArray{list} would be a copy of the list.
QJsonArray listOfOne(const QJsonArray& list)
{
    return QJsonArray() << list;
}

QJsonArray digitsOfNumber(int number)
{
    QJsonArray digits;
    for (; number > 0; number /= 10)
        digits.prepend(number % 10);
    return digits;
}

QString cssColour(Drawing::Colour colour)
{
    const auto bits = static_cast<unsigned>(colour);
    const QString opaque = QString::asprintf("#%06X", bits & 0xFF'FFFFU);
    return bits >> 24 == 0xFF ? opaque : opaque + QString::asprintf("%02X", bits >> 24);
}

/// The one, two or four cells whose middle the point is. None if there are no such.
QJsonArray namesAround(Drawing::Point point)
{
    QJsonArray names;
    if (point.x % 50 == 0 && point.y % 50 == 0 && std::min(point.x, point.y) >= -50)
        for (int row = (point.y + 50) / 100 - 1; row <= (point.y + 100) / 100 - 1; ++row)
            for (int column = (point.x + 50) / 100 - 1; column <= (point.x + 100) / 100 - 1; ++column)
                names << placeName(row, column);
    return names;
}

bool hasDisjointGroups(const Layout& layout)
{
    return std::ranges::all_of(disjointGroupsOf(layout), [&](CellSet group) {
        return std::ranges::count(layout.extraHouses(), group, &House::cells) > 0;
    });
}

/// The extra houses that no flag of f-puzzles stands for.
std::vector<CellSet> shadedAreasOf(const Layout& layout)
{
    const std::vector<CellSet> groups =
        hasDisjointGroups(layout) ? disjointGroupsOf(layout) : std::vector<CellSet>();
    std::vector<CellSet> areas;
    for (const House& house : layout.extraHouses())
        if (house.kind() == House::Kind::Extra && std::ranges::count(groups, house.cells()) == 0)
            areas.push_back(house.cells());
    return areas;
}

class FPuzzlesData {
public:
    explicit FPuzzlesData(const Grid& givens) : m_size(givens.layout().size())
    {
        const Layout& layout = givens.layout();
        for (const Cell cell : givens.filled())
            m_squares[cell.index()] = {{"value", givens[cell]->value()}, {"given", true}};
        addHouses(layout);
        for (const Clue& clue : layout.clues())
            addClue(clue);
        for (const Drawing& drawing : layout.setting().drawings)
            m_hasAllDrawings = addDrawing(drawing) && m_hasAllDrawings;
    }

    bool hasAllDrawings() const { return m_hasAllDrawings; }

    QJsonObject json() const
    {
        QJsonObject data = m_flags;
        for (const auto& [key, list] : m_lists)
            data[key] = list;
        QJsonArray rows;
        for (int row = 0; row < m_size; ++row) {
            QJsonArray squares;
            for (int column = 0; column < m_size; ++column)
                squares << m_squares[Cell(row, column).index()];
            rows << squares;
        }
        data["size"] = m_size;
        data["grid"] = rows;
        return data;
    }

private:
    void addHouses(const Layout& layout)
    {
        for (const Cell cell : layout.hasRegions() ? layout.cells() : CellSet())
            m_squares[cell.index()]["region"] = layout.boxOf(cell).number();
        for (const House& house : layout.extraHouses())
            if (house.kind() == House::Kind::Diagonal)
                m_flags[house.number() == 0 ? "diagonal-" : "diagonal+"] = true;
        wire::putUnlessEmpty(m_flags, "disjointgroups", hasDisjointGroups(layout));
        for (const CellSet area : shadedAreasOf(layout))
            m_lists["extraregion"] << QJsonObject{{"cells", cellNames(area)}};
    }

    void addClue(const Clue& clue)
    {
        const Rule listed = clue.rule == Rule("distinct") ? Rule("cage") : clue.rule;
        const auto key = std::ranges::find(fPuzzlesKeys, listed, &FPuzzlesKey::rule);
        if (clue.rule == Rule("allowed")) {
            for (const char* marks : {"givenPencilMarks", "centerPencilMarks"})
                m_squares[clue.cells.front().index()][marks] = digitsOfNumber(clue.number);
        } else if (clue.rule == Rule("no-xv") || clue.rule == Rule("no-ratio")) {
            const QString name = clue.rule == Rule("no-xv") ? "xv" : "ratio";
            if (!m_lists["negative"].contains(name))
                m_lists["negative"] << name;
        } else if (key != fPuzzlesKeys.end() && key->entry == FPuzzlesKey::Entry::Flag) {
            m_flags[key->key] = true;
        } else if (key != fPuzzlesKeys.end()) {
            m_lists[key->key] << entryOf(clue, *key);
            addPicture(clue);
        }
    }

    QJsonObject entryOf(const Clue& clue, const FPuzzlesKey& key) const
    {
        using Entry = FPuzzlesKey::Entry;
        const std::span<const Cell> cells = clue.cells;
        QString value = clue.number > 0 ? QString::number(clue.number) : QString();
        if (clue.rule == Rule("xv"))
            value = clue.number == 10 ? "X" : clue.number == 5 ? "V" : value;
        else if (key.entry == Entry::Pair && clue.number == key.usualNumber(m_size))
            value.clear();
        QJsonObject entry;
        wire::putUnlessEmpty(entry, "value", value);
        switch (key.entry) {
        case Entry::Flag: break;
        case Entry::Cell: return {{"cell", cellNames(cells).first()}};
        case Entry::Pair:
        case Entry::Cage: entry["cells"] = cellNames(cells); break;
        case Entry::Lines: entry["lines"] = listOfOne(cellNames(cells)); break;
        case Entry::Corner: return {{"cells", cellNames(cells)}, {"values", digitsOfNumber(clue.number)}};
        case Entry::Arrow: return arrowEntry(cells.first(clue.number), cells.subspan(clue.number));
        case Entry::Diagonal: return diagonalEntry(clue);
        case Entry::Twins:
            return {{"cells", cellNames(cells.first(cells.size() / 2))},
                    {"cloneCells", cellNames(cells.last(cells.size() / 2))}};
        }
        return entry;
    }

    static QJsonObject arrowEntry(std::span<const Cell> circle, std::span<const Cell> shaft)
    {
        const Cell start = std::ranges::min(circle, {}, [&](Cell cell) {
            return std::abs(cell.row() - shaft.front().row()) +
                   std::abs(cell.column() - shaft.front().column());
        });
        QJsonArray line = cellNames(shaft);
        line.prepend(placeName(start.row(), start.column()));
        return {{"cells", cellNames(circle)}, {"lines", listOfOne(line)}};
    }

    QJsonObject diagonalEntry(const Clue& clue) const
    {
        for (const FPuzzlesDirection& direction : fPuzzlesDirections) {
            const int row = clue.cells.front().row() - direction.down;
            const int column = clue.cells.front().column() - direction.across;
            if (direction.cellsFrom(row, column, m_size) == clue.cells)
                return {{"cell", placeName(row, column)},
                        {"direction", direction.name.toString()},
                        {"cells", cellNames(clue.cells)},
                        {"value", QString::number(clue.number)}};
        }
        return {};
    }

    /// SudokuPad does not draw these lines by itself, and shades all twin areas alike.
    void addPicture(const Clue& clue)
    {
        const bool isWhisper = clue.rule == Rule("whisper");
        if (isWhisper || clue.rule == Rule("renban"))
            m_lists["line"] << QJsonObject{{"lines", listOfOne(cellNames(clue.cells))},
                                           {"outlineC", isWhisper ? "#67F067" : "#F067F0"},
                                           {"width", 0.3},
                                           {"fromConstraint", isWhisper ? "Whispers" : "Renban"}};
        if (clue.rule != Rule("clone"))
            return;
        const QJsonObject twins = m_lists["clone"].last().toObject();
        const QString letter(QChar(u'A' + static_cast<int>((m_lists["clone"].size() - 1) % 26)));
        for (const char* half : {"cells", "cloneCells"})
            m_lists["cage"] << QJsonObject{{"cells", twins[half]},
                                           {"value", letter},
                                           {"outlineC", "#808080"},
                                           {"fontC", "#000000"},
                                           {"fromConstraint", "Clone"}};
    }

    /// False if the data has no way to say it.
    bool addDrawing(const Drawing& drawing)
    {
        using enum Drawing::Kind;
        const bool isOfCells = drawing.kind == Line || drawing.kind == Cage || drawing.kind == Fill;
        QJsonArray names;
        for (const Drawing::Point point : drawing.points) {
            const QJsonArray around = namesAround(point);
            if (around.isEmpty() || (isOfCells && around.size() > 1))
                return false;
            for (const auto& name : around)
                names << name;
        }
        QJsonObject entry{{"cells", names}, {"fontC", cssColour(drawing.ink)}};
        wire::putUnlessEmpty(entry, "value", QString::fromStdString(drawing.text));
        wire::putUnlessEmpty(entry, "angle", drawing.angle);
        if (drawing.kind != Text)
            entry["outlineC"] = cssColour(drawing.stroke);
        switch (drawing.kind) {
        case Arrow: return false;
        case Fill: return addFill(drawing);
        case Line:
            m_lists["line"] << QJsonObject{{"lines", listOfOne(names)},
                                           {"outlineC", cssColour(drawing.stroke)},
                                           {"width", drawing.width / double{fPuzzlesUnit}}};
            break;
        case Cage: m_lists["cage"] << entry; break;
        case Text:
            entry["size"] = drawing.height / double{fPuzzlesUnit};
            m_lists["text"] << entry;
            break;
        case Ellipse:
        case Rectangle:
            entry["width"] = drawing.width / 100.0;
            entry["height"] = drawing.height / 100.0;
            entry["baseC"] = cssColour(drawing.fill);
            m_lists[drawing.kind == Ellipse ? "circle" : "rectangle"] << entry;
            break;
        }
        return true;
    }

    bool addFill(const Drawing& fill)
    {
        const auto isInside = [&](Drawing::Point point) {
            return std::min(point.x, point.y) > 0 && std::max(point.x, point.y) < 100 * m_size;
        };
        if (!std::ranges::all_of(fill.points, isInside))
            return false;
        for (const Drawing::Point point : fill.points)
            m_squares[Cell(point.y / 100, point.x / 100).index()]["c"] = cssColour(fill.fill);
        return true;
    }

    int m_size;
    std::array<QJsonObject, cellCount> m_squares;
    QJsonObject m_flags;
    std::map<QString, QJsonArray> m_lists;
    bool m_hasAllDrawings = true;
};

/// Its clues, but for the cages that come back as houses.
std::vector<Clue> cluesBesidesHouses(const Layout& layout)
{
    std::vector<Clue> clues = layout.plan().clues;
    std::erase_if(clues, [&](const Clue& clue) {
        return clue.rule == Rule("distinct") && std::ssize(clue.cells) == layout.size();
    });
    return clues;
}

} // namespace

bool SudokuPadWriter::canHold(const Layout& layout)
{
    const FPuzzlesData data{Grid(layout)};
    const GridReading read = gridOfFPuzzlesData(wire::compact(data.json()));
    return read && cluesBesidesHouses(read->givens().layout()) == cluesBesidesHouses(layout) &&
           (data.hasAllDrawings() || !layout.isAsDrawn());
}

QString SudokuPadWriter::link(const Puzzle& puzzle)
{
    const Setting& setting = puzzle.layout().setting();
    QJsonObject data = FPuzzlesData(puzzle.givens()).json();
    wire::putUnlessEmpty(data, "title", QString::fromStdString(setting.title));
    wire::putUnlessEmpty(data, "author", QString::fromStdString(setting.setter));
    const QString rules =
        setting.rules.empty() ? rulesInWords(puzzle.layout()) : QString::fromStdString(setting.rules);
    data["ruleset"] = rules;
    if (setting.rules.empty())
        data["metadata"] = QJsonObject{{ownRulesKey, checksumOfRules(rules)}};
    QJsonArray solution;
    for (const Cell cell : puzzle.layout().cells())
        solution << puzzle.solution()[cell]->value();
    data["solution"] = solution;
    const QString packed = packedLzString(QString::fromUtf8(wire::compact(data)));
    return "https://sudokupad.app/fpuzzles" + QString::fromLatin1(QUrl::toPercentEncoding(packed));
}

QString SudokuPadWriter::rulesInWords(const Layout& layout)
{
    //: %1 is the highest digit.
    const QString plain = layout.hasRegions() ? tr("Fill every row, column and outlined region with 1 to %1.")
                                              //: %1 is the highest digit.
                                              : tr("Fill every row, column and box with 1 to %1.");
    QStringList sentences{plain.arg(layout.size())};
    if (std::ranges::count(layout.extraHouses(), House::Kind::Diagonal, &House::kind) > 0)
        sentences << tr("Each marked diagonal holds every digit once.");
    if (!shadedAreasOf(layout).empty())
        sentences << tr("Each shaded area holds every digit once.");
    if (hasDisjointGroups(layout))
        sentences << tr("Cells that have the same place in their boxes differ.");
    for (const Clue& clue : layout.clues())
        sentences << ClueWords::rule(clue);
    sentences.removeDuplicates();
    return sentences.join(u'\n');
}

} // namespace ninegrid
