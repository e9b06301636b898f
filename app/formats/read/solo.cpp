#include "app/formats/read/solo.h"

#include "app/formats/read/decoding.h"
#include "app/formats/read/square.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ninegrid {
namespace {

/// What stands before the colon.
struct SoloRules {
    int size = 0;
    int boxRows = 0;
    bool jigsaw = false;
    bool diagonals = false;
    bool killer = false;
};

ReadError damagedSoloId()
{
    return unreadable::Damaged{QStringLiteral("Solo")};
}

/// A number for each cell, and 0 for a blank. A letter is a run of blanks, 'a' for one, and '_' parts two
/// numbers.
std::optional<std::vector<int>> numbersOfSoloList(QStringView text, int most)
{
    std::vector<int> numbers;
    QChar previous;
    for (const QChar character : text) {
        if (isAsciiDigit(character)) {
            if (!isAsciiDigit(previous))
                numbers.push_back(0);
            numbers.back() = numbers.back() * 10 + character.digitValue();
            if (numbers.back() == 0 || numbers.back() > most)
                return std::nullopt;
        } else if (character != u'_') {
            numbers.resize(numbers.size() + character.unicode() - u'a' + 1);
        }
        previous = character;
    }
    return numbers;
}

void joinBlocks(std::vector<CellSet>& blocks, CellSet edge)
{
    CellSet joined;
    for (const CellSet block : blocks)
        if (block.intersects(edge))
            joined |= block;
    std::erase_if(blocks, [&](CellSet block) { return block.intersects(edge); });
    blocks.push_back(joined);
}

/// A character counts the open edges before a wall: '_' none, 'a' one, and 'z' 25 with no wall.
std::optional<std::vector<CellSet>> blocksOfSoloWalls(QStringView text, int size)
{
    const std::vector<CellSet> edges = soloEdges(size);
    std::vector<CellSet> blocks;
    blocks.reserve(cellCount);
    for (const Cell cell : rectangleOf({}, size, size))
        blocks.push_back({cell});
    std::size_t at = 0;
    for (const QChar character : text) {
        const int open = character == u'_' ? 0 : std::min(25, character.unicode() - u'a' + 1);
        if (open < 0 || at + open > edges.size())
            return std::nullopt;
        for (const CellSet edge : std::span(edges).subspan(at, open))
            joinBlocks(blocks, edge);
        at += open + (character == u'z' ? 0 : 1);
    }
    // One more wall closes the list.
    return at == edges.size() + 1 ? std::optional(blocks) : std::nullopt;
}

std::optional<std::vector<Clue>> cagesOfSoloLists(QStringView walls, QStringView sums, int size)
{
    const auto blocks = blocksOfSoloWalls(walls, size);
    const auto numbers = numbersOfSoloList(sums, 999);
    if (!blocks || !numbers || std::ssize(*numbers) != size * size)
        return std::nullopt;
    std::vector<Clue> cages;
    for (const CellSet block : *blocks) {
        const std::size_t before = cages.size();
        for (const Cell cell : block)
            if (const int sum = (*numbers)[cell.row() * size + cell.column()]; sum > 0)
                cages.push_back(Clue::cage(block, sum));
        if (cages.size() != before + 1)
            return std::nullopt;
    }
    return cages;
}

/// From the parts that follow the givens.
std::optional<LayoutPlan> planOfSoloParts(const SoloRules& rules, const QStringList& parts)
{
    LayoutPlan plan{.size = rules.size};
    if (rules.diagonals)
        plan.extraHouses = diagonalsOf(rules.size);
    if (rules.jigsaw) {
        const auto regions = blocksOfSoloWalls(parts.value(0), rules.size);
        if (!regions)
            return std::nullopt;
        plan.regions = *regions;
    } else {
        // Boxes that stand upright are regions here.
        const int rows = rules.boxRows;
        const int columns = rules.size / rows;
        for (int box = 0; box < rules.size; ++box)
            plan.regions.push_back(rectangleOf({box / rows * rows, box % rows * columns}, rows, columns));
    }
    if (rules.killer) {
        const int first = rules.jigsaw ? 1 : 0;
        const auto cages = cagesOfSoloLists(parts.value(first), parts.value(first + 1), rules.size);
        if (!cages)
            return std::nullopt;
        plan.clues = *cages;
    }
    return plan;
}

GridReading gridOfSoloDescription(const SoloRules& rules, const QString& description)
{
    if (const std::optional<LayoutError> fault = faultIn({.size = rules.size}))
        return ReadError(*fault);
    if (description.isEmpty())
        return ReadError(unreadable::SoloSeed{});
    const QStringList parts = description.split(u',');
    const std::optional<LayoutPlan> plan = planOfSoloParts(rules, parts.sliced(1));
    const auto digits = numbersOfSoloList(parts.front(), rules.size);
    if (!plan || !digits || (rules.boxRows == 1 && !rules.jigsaw))
        return damagedSoloId();
    const Result<Layout, LayoutError> layout = Layout::from(*plan);
    if (!layout)
        return ReadError(layout.error());
    if (const int cells = static_cast<int>(digits->size()); cells != layout->cells().size())
        return rules.size == 9 ? ReadError(unreadable::CellCount{cells}) : damagedSoloId();
    Grid givens(*layout);
    for (const Cell cell : layout->cells())
        givens.set(cell, Digit::checked((*digits)[cell.row() * rules.size + cell.column()]));
    return SavedGrid(givens);
}

struct SoloField {
    QString value;
    int line = 0;
};

struct SoloFields {
    QHash<QString, SoloField> byKey;
    std::vector<SoloField> moves;
};

/// Each line is a key, its value's length and the value. One whose length is wrong is left out, and missed.
SoloFields soloFieldsOf(const QByteArray& text)
{
    SoloFields fields;
    for (TextLines lines(text); const auto bytes = lines.next();) {
        const QString line = plainLine(*bytes).trimmed();
        const QString key = line.section(u':', 0, 0).trimmed().toUpper();
        const SoloField field{line.section(u':', 2), lines.number()};
        if (line.section(u':', 1, 1).toInt() != field.value.size())
            continue;
        if (key == u"MOVE" || key == u"SOLVE")
            fields.moves.push_back(field);
        else if (key == u"RESTART")
            fields.moves.push_back({key, field.line});
        else
            fields.byKey.insert(key, field);
    }
    return fields;
}

/// "R" writes a digit and "P" toggles a note, at a column and row; 0 clears the cell. "M" fills in every note
/// and "S" the solution.
bool playSoloMove(const QString& move, const Layout& layout, Progress& progress)
{
    static const QRegularExpression inCell(QStringLiteral(R"(^([RP])([0-8]),([0-8]),(\d)$)"));
    if (const QRegularExpressionMatch parts = inCell.match(move); parts.hasMatch()) {
        const Cell cell(parts.captured(3).toInt(), parts.captured(2).toInt());
        const std::optional<Digit> digit = Digit::checked(parts.captured(4).toInt());
        if (!layout.admits({cell, digit.value_or(Digit(1))}))
            return false;
        DigitSet& notes = progress.notes[cell.index()];
        if (digit && parts.captured(1) == u"P") {
            notes = DigitSet::fromBits(notes.bits() ^ DigitSet{*digit}.bits());
        } else {
            progress.entries.set(cell, digit);
            notes = {};
        }
    } else if (move == u"M") {
        for (const Cell cell : progress.entries.blanks())
            progress.notes[cell.index()] = DigitSet::all();
    } else if (move == u"RESTART") {
        progress = {};
    } else if (const auto solution = Grid::parse(move.mid(1).remove(u',').toStdString(), layout)) {
        progress.entries = *solution;
    } else {
        return false;
    }
    return true;
}

} // namespace

std::optional<GridReading> gridOfSoloId(QStringView word)
{
    constexpr qsizetype longestId = 4096;
    const auto isSize = [](QChar digit, QChar letter) {
        return isAsciiDigit(digit) && (letter.toLower() == u'x' || letter.toLower() == u'j');
    };
    if (word.size() > longestId || (!word.contains(u':') && !word.contains(u'#')) ||
        std::ranges::adjacent_find(word, isSize) == word.end())
        return std::nullopt;
    // The size of a box, flags for rules, symmetry and difficulty, then a description or a seed.
    static const QRegularExpression pattern(QStringLiteral(
        R"((?:^|[#"'(`,;])(\d\d?)(?:x(\d\d?)|(?=j))([a-z0-9]{0,12})(?::(?=\d*[a-z_])([\w,]++)|(?:#|%23)\d+))"));
    const QRegularExpressionMatch id =
        pattern.match(word.toString().toLower().replace("%3a", ":").replace("%2c", ","));
    if (!id.hasMatch())
        return std::nullopt;

    const QString flags = id.captured(3);
    const int boxRows = id.captured(1).toInt();
    const int boxColumns = id.hasCaptured(2) ? id.captured(2).toInt() : 1;
    // Solo takes boxes one cell wide to mean irregular ones.
    const SoloRules rules{.size = boxRows * boxColumns,
                          .boxRows = boxRows,
                          .jigsaw = flags.contains(u'j') || boxColumns == 1,
                          .diagonals = flags.contains(u'x'),
                          .killer = flags.contains(u'k')};
    const GridReading grid = gridOfSoloDescription(rules, id.captured(4));
    // So little may as well be prose.
    const bool isChance = !grid && id.hasCaptured(4) && id.capturedLength(4) < 4;
    return isChance ? std::nullopt : std::optional(grid);
}

std::optional<FoundGrid> readSoloSave(const QByteArray& text)
{
    constexpr qsizetype longestTitle = 4096;
    constexpr qsizetype largestSoloSave = 256 * 1024;
    const qsizetype start = text.left(longestTitle).toUpper().indexOf("SAVEFILE:41:SIMON");
    if (start < 0)
        return std::nullopt;
    const unreadable::Damaged damaged{QStringLiteral("Solo")};
    if (text.size() > largestSoloSave)
        return faultAt(lineAtOffset(text, start), damaged);
    const SoloFields fields = soloFieldsOf(text);
    const auto field = [&](const char* key) {
        return fields.byKey.value(key, {{}, lineAtOffset(text, start)});
    };
    if (const SoloField game = field("GAME"); !game.value.isEmpty() && game.value.toUpper() != u"SOLO")
        return faultAt(game.line, rulesNamed(game.value));
    if (field("VERSION").value.toInt() > 1)
        return faultAt(field("VERSION").line, unreadable::NewerVersion{damaged.format});

    const SoloField description = field("DESC");
    const std::optional<GridReading> grid = gridOfSoloId(field("CPARAMS").value + u':' + description.value);
    if (grid && !*grid)
        return FoundGrid{description.line, *grid};
    // The first state is the puzzle itself, and moves beyond the position were undone.
    const int position = field("STATEPOS").value.toInt();
    if (!grid || position < 1 || position > std::ssize(fields.moves) + 1)
        return faultAt(description.line, damaged);
    Progress progress;
    for (const SoloField& move : std::span(fields.moves).first(position - 1))
        if (!playSoloMove(move.value.toUpper(), (*grid)->givens().layout(), progress))
            return faultAt(move.line, damaged);
    return FoundGrid{description.line, SavedGrid((*grid)->givens(), progress)};
}

std::vector<CellSet> soloEdges(int size)
{
    const int half = size * (size - 1);
    std::vector<CellSet> edges(2 * static_cast<std::size_t>(half));
    for (int index = 0; index < half; ++index) {
        const int line = index / (size - 1);
        const int step = index % (size - 1);
        edges[index] = {Cell(line, step), Cell(line, step + 1)};
        edges[half + index] = {Cell(step, line), Cell(step + 1, line)};
    }
    return edges;
}

} // namespace ninegrid
