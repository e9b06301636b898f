#include "app/formats/read/f_puzzles_clues.h"

#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/f_puzzles_drawings.h"
#include "app/formats/read/packed_json.h"

#include <map>
#include <set>

namespace ninegrid {
namespace {

constexpr int longestFPuzzlesList = 1000;

/// Written as "R1C2".
Cell fPuzzlesCell(const wire::Json& name)
{
    const QString text = name.text(4).toUpper();
    name.require(text.size() == 4 && text[0] == u'R' && text[2] == u'C');
    const int row = text[1].digitValue();
    const int column = text[3].digitValue();
    name.require(row > 0 && column > 0);
    return {row - 1, column - 1};
}

std::vector<Cell> fPuzzlesCells(const wire::Json& names, int fewest = 1)
{
    std::vector<Cell> cells;
    std::ranges::transform(names.list(fewest, cellCount + 1), std::back_inserter(cells), fPuzzlesCell);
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

/// Reads the entries under one key.
class FPuzzlesEntries {
public:
    FPuzzlesEntries(const FPuzzlesKey& key, Published& published) : m_key(key), m_published(published) {}

    void add(const wire::Json& entry)
    {
        using Entry = FPuzzlesKey::Entry;
        const QString value = textIn(entry.object().value(u"value")).trimmed();
        switch (m_key.entry) {
        case Entry::Flag: return;
        case Entry::Cell: return addClue({fPuzzlesCell(entry["cell"])}, 0);
        case Entry::Pair: return addPair(fPuzzlesCells(entry["cells"]), value);
        case Entry::Lines: return addLines(entry, value);
        case Entry::Cage: return addCage(entry, value);
        case Entry::Corner: return addCorner(entry);
        case Entry::Arrow: return addArrow(entry);
        case Entry::Diagonal: return addDiagonal(entry, value);
        case Entry::Twins: return addTwins(entry);
        }
    }

private:
    void addClue(std::vector<Cell> cells, int number)
    {
        m_published.plan().clues.push_back({m_key.rule, std::move(cells), number});
    }

    bool admits(int number) const { return number >= m_key.rule->least && number <= m_key.rule->most; }
    int numberOf(const QString& value) const
    {
        return value.isEmpty() ? m_key.usualNumber(m_published.size()) : value.toInt();
    }

    void addPair(const std::vector<Cell>& cells, const QString& value)
    {
        const QString letter = value.toUpper();
        const int numeral = letter == u"X" ? 10 : letter == u"V" ? 5 : value.toInt();
        const int number = m_key.rule == Rule("xv") ? numeral : numberOf(value);
        if (admits(number))
            addClue(cells, number);
        else
            drawFPuzzlesMark(m_key.rule, cells, value, m_published);
    }

    void addLines(const wire::Json& entry, const QString& value)
    {
        const std::size_t fewest = m_key.rule == Rule("between") ? 3 : 2;
        for (const wire::Json& line : entry["lines"].list(0, longestFPuzzlesList))
            if (const std::vector<Cell> cells = fPuzzlesCells(line, 0); cells.size() >= fewest)
                addClue(cells, m_key.rule->most > 0 ? numberOf(value) : 0);
            else
                drawFPuzzlesMark(m_key.rule, cells, {}, m_published);
    }

    void addCage(const wire::Json& entry, const QString& value)
    {
        if (!m_published.addLabel(value, isInUse(entry.object().value(u"cells"))))
            m_published.addCage(CellSet::of(fPuzzlesCells(entry["cells"])), value);
    }

    void addCorner(const wire::Json& entry)
    {
        const std::vector<Cell> cells = fPuzzlesCells(entry["cells"]);
        const QString digits = entry.object().value(u"values").toVariant().toStringList().join(QString());
        if (admits(digits.toInt()) && !digits.contains(u'0'))
            addClue(cells, digits.toInt());
        else
            drawFPuzzlesMark(m_key.rule, cells, digits, m_published);
    }

    /// An oval is read from the left or from the top.
    void addArrow(const wire::Json& entry)
    {
        const std::vector<Cell> drawn = fPuzzlesCells(entry["cells"]);
        const CellSet circle = CellSet::of(drawn);
        bool hasShaft = false;
        for (const wire::Json& line : entry["lines"].optionalList(longestFPuzzlesList)) {
            std::vector<Cell> cells(circle.begin(), circle.end());
            std::ranges::copy_if(fPuzzlesCells(line, 0), std::back_inserter(cells),
                                 [&](Cell cell) { return !circle.contains(cell); });
            if (std::ssize(cells) > circle.size()) {
                addClue(std::move(cells), circle.size());
                hasShaft = true;
            }
        }
        if (!hasShaft)
            drawFPuzzlesMark(m_key.rule, drawn, {}, m_published);
    }

    void addDiagonal(const wire::Json& entry, const QString& value)
    {
        const QJsonObject fields = entry.object();
        const Drawing::Point start = entry.required(fPuzzlesPoint(fields[u"cell"]));
        const QString name = entry["direction"].text();
        const auto direction =
            std::ranges::find(fPuzzlesDirections, QStringView(name), &FPuzzlesDirection::name);
        entry.require(direction != fPuzzlesDirections.end());
        const std::vector<Cell> cells =
            direction->cellsFrom((start.y - 50) / 100, (start.x - 50) / 100, m_published.size());
        if (!cells.empty() && value.toInt() > 0)
            addClue(cells, value.toInt());
        else
            drawFPuzzlesRule({}, QJsonArray{fields}, m_published);
    }

    void addTwins(const wire::Json& entry)
    {
        std::vector<Cell> cells = fPuzzlesCells(entry["cells"]);
        const std::vector<Cell> twins = fPuzzlesCells(entry["cloneCells"]);
        entry.require(cells.size() == twins.size());
        cells.insert(cells.end(), twins.begin(), twins.end());
        addClue(std::move(cells), 0);
    }

    const FPuzzlesKey& m_key;
    Published& m_published;
};

/// f-puzzles cannot draw a loop, so setters close one with a second line. Players see a single renban.
void closeRenbanLoops(std::vector<Clue>& clues)
{
    const auto isRenban = [](const Clue& clue) { return clue.rule == Rule("renban"); };
    for (Clue& line : clues)
        for (Clue& link : clues)
            if (isRenban(line) && isRenban(link) && line.cells.size() > 2 && link.cells.size() == 2 &&
                link.cellSet() == CellSet{line.cells.front(), line.cells.back()}) {
                line.cells.push_back(line.cells.front());
                link.cells.clear();
            }
    std::erase_if(clues, [&](const Clue& clue) { return isRenban(clue) && clue.cells.empty(); });
}

/// Without a dot, none of the ratios holds that any dot has.
void addNegatives(const wire::Json& data, Published& published)
{
    std::vector<Clue>& clues = published.plan().clues;
    std::set<int> ratios;
    for (const Clue& clue : clues)
        if (clue.rule == Rule("ratio"))
            ratios.insert(clue.number);
    if (ratios.empty())
        ratios.insert(2);
    for (const wire::Json& rule : data["negative"].optionalList(longestFPuzzlesList)) {
        if (rule.text() == u"xv")
            clues.push_back({Rule("no-xv")});
        else if (rule.text() == u"ratio")
            for (const int ratio : ratios)
                clues.push_back({Rule("no-ratio"), {}, ratio});
        else
            published.noteUndrawnRule(QStringLiteral("negative"));
    }
}

void addAllowedDigits(const wire::Json& data, Published& published)
{
    const int size = published.size();
    const std::vector<wire::Json> rows = data["grid"].list(size, size);
    for (const Cell cell : rectangleOf({}, size, size)) {
        const wire::Json square = rows[cell.row()].list(size, size)[cell.column()];
        if (square["given"].flag() && square["value"].count(size) > 0)
            continue;
        DigitSet digits;
        for (const wire::Json& mark : square["givenPencilMarks"].optionalList(size))
            digits.insert(Digit(mark.number(1, size)));
        int number = 0;
        for (const Digit digit : digits)
            number = 10 * number + digit.value();
        if (number > 0)
            published.plan().clues.push_back({Rule("allowed"), {cell}, number});
    }
}

void addFPuzzlesHouses(const wire::Json& data, const Layout& plain, LayoutPlan& plan)
{
    plan.regions = fPuzzlesRegions(data.object().value(u"grid"), plain);
    // The sign is that of the diagonal's slope.
    if (data["diagonal-"].flag())
        plan.extraHouses.push_back(diagonalsOf(plan.size).front());
    if (data["diagonal+"].flag())
        plan.extraHouses.push_back(diagonalsOf(plan.size).back());
    for (const wire::Json& region : data["extraregion"].optionalList(longestFPuzzlesList))
        plan.extraHouses.push_back(CellSet::of(fPuzzlesCells(region["cells"])));
    if (data["disjointgroups"].flag())
        if (const auto boxes = Layout::from({.size = plan.size, .regions = plan.regions}))
            std::ranges::copy(disjointGroupsOf(*boxes), std::back_inserter(plan.extraHouses));
}

} // namespace

void addFPuzzlesRules(const wire::Json& data, const Layout& plain, Published& published)
{
    addFPuzzlesHouses(data, plain, published.plan());
    for (const FPuzzlesKey& key : fPuzzlesKeys) {
        const QJsonValue value = data.object().value(QLatin1String(key.key));
        if (key.entry == FPuzzlesKey::Entry::Flag)
            published.addFact(key.key, value);
        else if (isInUse(value))
            for (const wire::Json& entry : data[key.key].list(0, longestFPuzzlesList))
                FPuzzlesEntries(key, published).add(entry);
    }
    // The count bounds the search for loops. More are refused anyway.
    if (published.plan().clues.size() <= mostClues)
        closeRenbanLoops(published.plan().clues);
    addNegatives(data, published);
    addAllowedDigits(data, published);
}

} // namespace ninegrid
