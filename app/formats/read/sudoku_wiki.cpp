#include "app/formats/read/sudoku_wiki.h"

#include "app/formats/read/layout_parts.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/region_ids.h"

#include <QRegularExpression>

namespace ninegrid {
namespace {

struct WikiCell {
    int colour = 0;
    int sum = 0;
};

/// Cells of one colour that share a side make a cage, and one of them has its sum.
GridReading withColouredCages(const SavedGrid& grid, const std::array<WikiCell, cellCount>& cells)
{
    LayoutPlan plan;
    for (CellSet left = CellSet::all(); !left.empty(); left -= plan.clues.back().cellSet()) {
        CellSet cage;
        int sum = 0;
        for (CellSet reached{left.first()}; !reached.empty(); reached -= cage) {
            const Cell cell = reached.first();
            if (sum > 0 && cells[cell.index()].sum > 0)
                return ReadError(LayoutError{LayoutError::Kind::CagesOverlap, cell});
            cage.insert(cell);
            sum += cells[cell.index()].sum;
            for (const Cell next : neighboursOf(cell))
                if (cells[next.index()].colour == cells[cell.index()].colour)
                    reached.insert(next);
        }
        if (sum == 0)
            return ReadError(unreadable::CageWithoutSum{left.first()});
        plan.clues.push_back(Clue::cage(cage, sum));
    }
    return withRules(grid, plan);
}

GridReading withExtraHouses(const GridReading& grid, const std::vector<CellSet>& houses)
{
    if (!grid)
        return grid;
    LayoutPlan plan = grid->givens().layout().plan();
    plan.extraHouses = houses;
    return plan.size == 9 ? withRules(*grid, plan) : ReadError(unreadable::PackedLink{});
}

/// A cell has three characters: 1,024 times its region, plus the number that it would have in "S9B".
GridReading gridOfWikiJigsawCode(QStringView code)
{
    const QStringView triples = leadingLettersAndDigits(code).sliced(3);
    if (triples.size() != 3 * cellCount)
        return ReadError(unreadable::PackedLink{});
    QString cells = QStringLiteral("S9B");
    QString ids;
    for (qsizetype at = 0; at < triples.size(); at += 3) {
        const int number = triples.sliced(at, 3).toInt(nullptr, 36);
        cells += QString::number(number % 1024, 36).rightJustified(2, u'0');
        ids += QChar(number / 1024);
    }
    const GridReading grid = gridOfSudokuWikiCode(cells);
    return grid ? withRegions(*grid, ids) : grid;
}

} // namespace

GridReading gridOfSudokuWikiLink(const SudokuWikiLink& link, const GridReading& cells)
{
    const auto isFor = [&](QStringView rules) { return link.page.contains(rules, Qt::CaseInsensitive); };
    for (const char16_t* rules : {u"Colour", u"KenKen", u"KenDoku", u"Str8ts", u"Kakuro"})
        if (isFor(rules))
            return rulesNamed(rules);
    const std::optional<GridReading> killer = gridOfSudokuWikiKiller(link.board);
    if (isFor(u"Killer") && !killer)
        return ReadError(unreadable::PackedLink{});
    GridReading grid = killer.value_or(cells);
    if (isFor(u"SudokuX") || isFor(u"Windoku"))
        grid = withExtraHouses(grid, isFor(u"Windoku") ? windokuWindows() : diagonalsOf(9));
    if (!grid || (!link.regionIds && !link.shape && !isFor(u"Jigsaw")))
        return grid;
    // The site's layouts have the numbers below this.
    constexpr int ownShape = 33;
    if (!link.regionIds && link.shape && link.shape->toInt() < ownShape)
        return ReadError(unreadable::NumberedLayout{});
    const QStringView ids = leadingLettersAndDigits(link.regionIds.value_or(QStringView()));
    if (ids.size() != grid->givens().layout().cells().size())
        return ReadError(unreadable::PackedLink{});
    return withRegions(*grid, ids.toString());
}

std::optional<GridReading> gridOfSudokuWikiKiller(QStringView text)
{
    if (text.size() < 3 * cellCount + 1 || (text[cellCount] != u',' && text[2 * cellCount] != u','))
        return std::nullopt;
    // A game that is begun has two characters for a cell's sum and colour, and then two for its candidates.
    static const QRegularExpression forms(
        QStringLiteral(R"(^(?:([1-9]{81}),(\d{162})|([\da-v]{162}),([\da-v]{162}))(?![\da-z]))"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = forms.match(text.left(5 * cellCount).toString());
    if (!parts.hasMatch())
        return std::nullopt;
    const bool isBegun = parts.hasCaptured(3);
    std::array<WikiCell, cellCount> cells;
    for (int index = 0; index < cellCount; ++index) {
        const int pair =
            parts.capturedView(isBegun ? 3 : 2).sliced(2 * index, 2).toInt(nullptr, isBegun ? 32 : 10);
        cells[index] = isBegun ? WikiCell{pair % 8, pair / 8} : WikiCell{text[index].digitValue(), pair};
    }
    const GridReading digits = isBegun ? gridOfSudokuWikiCode(parts.capturedView(4)) : SavedGrid();
    return digits ? withColouredCages(*digits, cells) : digits;
}

std::optional<GridReading> gridOfLetteredWikiCode(QStringView code)
{
    if (code.startsWith(u"S9B"))
        return gridOfSudokuWikiCode(code);
    if (code.size() <= 2 * cellCount || !code.front().isUpper() || !code.sliced(1).startsWith(u"9B"))
        return std::nullopt;
    if (code.front() == u'J')
        return gridOfWikiJigsawCode(code);
    if (code.front() == u'X')
        return withExtraHouses(gridOfSudokuWikiCode(u'S' + code.sliced(1).toString()), diagonalsOf(9));
    return ReadError(unreadable::PackedVariant{});
}

} // namespace ninegrid
