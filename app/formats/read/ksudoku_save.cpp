#include "app/formats/read/ksudoku_save.h"

#include <algorithm>
#include <set>
#include <utility>

namespace ninegrid {
namespace {

/// KSudoku counts its cells down the columns. Nothing for an index beyond the grid.
std::optional<Cell> cellOfKSudoku(int index, int size)
{
    return index >= 0 && index < size * size ? std::optional(Cell(index % size, index / size)) : std::nullopt;
}

/// '_' is a blank, and 'b' is 1.
std::optional<Grid> gridOfValues(const QString& values, const Layout& layout)
{
    if (values.size() != layout.cells().size())
        return std::nullopt;
    Grid givens(layout);
    for (int index = 0; index < values.size(); ++index) {
        const std::optional<Digit> digit = Digit::checked(values[index].toLower().unicode() - u'a');
        if (digit ? !layout.digits().contains(*digit) : values[index] != u'_')
            return std::nullopt;
        givens.set(*cellOfKSudoku(index, layout.size()), digit);
    }
    return givens;
}

/// An event replaces all that its cell holds. One marked "given" is a hint, and so an entry here.
bool playEvent(const XmlElements& xml, int size, Progress& progress)
{
    bool isNumber = false;
    const std::optional<Cell> cell = cellOfKSudoku(xml.attribute(u"index").toInt(&isNumber), size);
    if (!isNumber || !cell)
        return false;
    const QString markers = xml.attribute(u"markers");
    const int value = xml.attribute(u"value").toInt(&isNumber);
    if (isNumber ? value < 0 || value > size || !markers.isEmpty() : markers.size() != size)
        return false;
    DigitSet notes;
    for (int at = 0; at < markers.size(); ++at)
        if (markers[at] != u'0')
            notes.insert(Digit::fromIndex(at));
    progress.entries.set(*cell, Digit::checked(value));
    progress.notes[cell->index()] = notes;
    return true;
}

/// The rules of a KSudoku game: groups of cells, which do not say what they are, and cages.
class KSudokuGraph {
public:
    /// From the graph's own tag.
    static Result<KSudokuGraph, ReadError> from(const XmlElements& xml);

    int size() const { return m_plain.size(); }
    /// Takes the element if it is a group or a cage. False if that is damaged.
    bool add(XmlElements& xml);
    Result<Layout, ReadError> layout() const;

private:
    KSudokuGraph(Layout plain, QString name) : m_plain(std::move(plain)), m_name(std::move(name)) {}

    void addGroups(std::span<const House> houses);
    std::optional<CellSet> cellsOf(const QString& indices) const;

    /// Of the same size, with boxes and nothing else.
    Layout m_plain;
    QString m_name;
    std::set<CellSet> m_groups;
    std::vector<Clue> m_cages;
    bool m_hasOtherRules = false;
};

Result<KSudokuGraph, ReadError> KSudokuGraph::from(const XmlElements& xml)
{
    const QString type = xml.attribute(u"type");
    const QString family = xml.attribute(u"specific-type");
    // A custom shape that KSudoku has no family for calls itself plain.
    QStringList names{xml.attribute(u"name"), family, type};
    names.removeIf([](const QString& each) { return each.isEmpty() || each.toLower() == u"plain"; });
    const QString name = names.value(0);

    const int order = xml.attribute(u"order").toInt();
    const bool isPlain = type.toLower() == u"sudoku";
    const bool isOneSquare = type.toLower() == u"custom" && xml.attribute(u"sizeX").toInt() == order &&
                             xml.attribute(u"sizeY").toInt() == order && xml.attribute(u"sizeZ").toInt() == 1;
    if ((!isPlain && !isOneSquare) || family.toLower() == u"mathdoku")
        return rulesNamed(name);
    const Result<Layout, LayoutError> plain = Layout::from({.size = order});
    if (!plain)
        return ReadError(plain.error());
    KSudokuGraph graph(*plain, name);
    if (isPlain)
        graph.addGroups(plain->houses());
    return graph;
}

bool KSudokuGraph::add(XmlElements& xml)
{
    if (xml.is(u"sudokugroups")) {
        addGroups(m_plain.rows());
        addGroups(m_plain.columns());
        if (xml.attribute(u"withblocks") != u"0")
            addGroups(m_plain.boxes());
        return xml.attribute(u"at").toInt() == 0;
    }
    m_hasOtherRules = m_hasOtherRules || xml.is(u"roxdokugroups");
    const bool isCage = xml.is(u"cage");
    if (!isCage && !xml.is(u"clique"))
        return true;

    // The others divide, subtract and multiply.
    enum Operator { NoOperator = 0, Add = 4 };
    const int sign = xml.attribute(u"operator").toInt();
    m_hasOtherRules = m_hasOtherRules || (sign != NoOperator && sign != Add);
    const int sum = xml.attribute(u"value").toInt();
    const int count = xml.attribute(u"size").toInt();
    const std::optional<CellSet> cells = cellsOf(xml.text().simplified());
    if (!cells || cells->size() != count)
        return false;
    if (isCage)
        m_cages.push_back(Clue::cage(*cells, sum));
    else
        m_groups.insert(*cells);
    return true;
}

Result<Layout, ReadError> KSudokuGraph::layout() const
{
    std::set<CellSet> rest = m_groups;
    const auto takeAll = [&rest](std::span<const House> houses) {
        if (!std::ranges::all_of(houses, [&](const House& house) { return rest.contains(house.cells()); }))
            return false;
        for (const House& house : houses)
            rest.erase(house.cells());
        return true;
    };
    if (m_hasOtherRules || !takeAll(m_plain.rows()) || !takeAll(m_plain.columns()))
        return rulesNamed(m_name);
    const bool hasBoxes = takeAll(m_plain.boxes());
    const std::vector<CellSet> diagonals = diagonalsOf(m_plain.size());
    LayoutPlan plan{.size = m_plain.size(), .clues = m_cages};
    for (const CellSet group : rest)
        (hasBoxes || std::ranges::count(diagonals, group) > 0 ? plan.extraHouses : plan.regions)
            .push_back(group);
    // A Latin square has neither boxes nor regions.
    if (!hasBoxes && plan.regions.empty())
        return rulesNamed(m_name);
    return layoutOfPlan(plan);
}

void KSudokuGraph::addGroups(std::span<const House> houses)
{
    for (const House& house : houses)
        m_groups.insert(house.cells());
}

std::optional<CellSet> KSudokuGraph::cellsOf(const QString& indices) const
{
    CellSet cells;
    for (const QStringView word : QStringView(indices).tokenize(u' ')) {
        bool isNumber = false;
        const std::optional<Cell> cell = cellOfKSudoku(word.toInt(&isNumber), m_plain.size());
        if (!isNumber || !cell)
            return std::nullopt;
        cells.insert(*cell);
    }
    return cells;
}

} // namespace

FoundGrid readKSudokuSave(XmlElements& xml)
{
    const unreadable::Damaged damaged{QStringLiteral("KSudoku")};
    std::optional<KSudokuGraph> graph;
    QString values;
    Progress progress;
    int graphLine = 0;
    int line = 0;
    while (xml.next()) {
        if (xml.is(u"game")) {
            progress.elapsed = std::chrono::milliseconds(xml.attribute(u"msecs-elapsed").toLongLong());
        } else if (xml.is(u"graph")) {
            graphLine = xml.line();
            Result<KSudokuGraph, ReadError> begun = KSudokuGraph::from(xml);
            if (!begun)
                return faultAt(graphLine, begun.error());
            graph = *std::move(begun);
        } else if (xml.is(u"values")) {
            if (std::exchange(line, xml.line()) > 0)
                return faultAt(line, damaged);
            values = xml.text().simplified().remove(u' ');
        } else if (xml.is(u"simple-event") ? !playEvent(xml, graph ? graph->size() : 9, progress)
                                           : graph && !graph->add(xml)) {
            return faultAt(xml.line(), damaged);
        }
    }
    if (xml.damaged() || line == 0 || !graph)
        return faultAt(xml.line(), damaged);
    const Result<Layout, ReadError> layout = graph->layout();
    if (!layout)
        return faultAt(graphLine, layout.error());
    const std::optional<Grid> givens = gridOfValues(values, *layout);
    return givens ? FoundGrid{line, SavedGrid(*givens, progress)} : faultAt(line, damaged);
}

} // namespace ninegrid
