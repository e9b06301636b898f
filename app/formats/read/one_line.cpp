#include "app/formats/read/one_line.h"

#include "app/formats/read/killer_text.h"
#include "app/formats/read/links.h"
#include "app/formats/read/other_sizes.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/region_ids.h"
#include "app/formats/read/solo.h"
#include "app/formats/read/square.h"
#include "core/grid/clash.h"
#include "core/grid/puzzle_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninegrid {
namespace {

GridReading gridOfMarkedCells(QStringView cells)
{
    std::vector<Square> squares;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        const auto entry = Square::ofEntry(cells.mid(at, 2), u'+');
        squares.push_back(entry.value_or(Square::of(cells[at])));
        at += entry ? 1 : 0;
    }
    if (squares.size() != cellCount)
        return ReadError(unreadable::CellCount{static_cast<int>(squares.size())});
    return gridOfSquares(squares, Layout());
}

/// Each removed candidate is its digit, row and column.
GridReading withCandidatesLeft(const SavedGrid& grid, QStringView removed)
{
    Progress progress = grid.progressOrNone();
    const Grid digits = grid.digits();
    for (const Cell cell : digits.blanks())
        progress.notes[cell.index()] = fittingDigits(digits, cell);
    for (const QStringView each : removed.split(u' ', Qt::SkipEmptyParts)) {
        if (each.size() != 3 || !std::ranges::all_of(each, isAsciiDigit) || each.contains(u'0'))
            return ReadError(unreadable::Damaged{QStringLiteral("HoDoKu")});
        const Cell cell(each[1].digitValue() - 1, each[2].digitValue() - 1);
        progress.notes[cell.index()].erase(Digit(each[0].digitValue()));
    }
    return SavedGrid(grid.givens(), progress);
}

/// Longer than three rows and than the numbers in prose, so it can only be meant as a whole grid.
constexpr qsizetype shortestGridWord = 30;

/// Takes the next run of characters that belong from the front of the text.
template <typename Belongs>
QStringView takeRun(QStringView& text, Belongs belongs)
{
    const auto begin = std::find_if(text.begin(), text.end(), belongs);
    const auto end = std::find_if_not(begin, text.end(), belongs);
    text = QStringView(end, text.end());
    return {begin, end};
}

/// Drops a full stop after a grid of zeros, the stars of bold text, and the like.
QStringView withoutClingingMarks(QStringView word)
{
    if (word.size() <= cellCount)
        return word;
    constexpr qsizetype edge = 3;
    const QStringView middle = word.sliced(edge, word.size() - 2 * edge);
    const bool hasBlank = std::ranges::any_of(middle, [](QChar each) { return Square::of(each).isBlank(); });
    const auto clings = [&](QChar mark) { return hasBlank && mark.isPunct() && !middle.contains(mark); };
    for (qsizetype step = 0; step < edge; ++step) {
        if (clings(word.front()))
            word = word.sliced(1);
        if (clings(word.back()))
            word.chop(1);
    }
    return word;
}

bool isMeantAsGrid(QStringView word)
{
    if (word.size() < shortestGridWord)
        return false;
    // The frames of wide grids are made of blanks' characters too, but have no digit.
    if (std::ranges::none_of(word, isAsciiDigit))
        return word.size() == cellCount && word.count(u'.') == cellCount;
    // Hexadecimal checksums are five eighths digits, and a heading in a rule has few of them.
    const auto cells = std::ranges::count_if(word, isCellCharacter);
    const auto ruling = word.count(u'-') + word.count(u'*') + word.count(u'_');
    return cells * 10 >= word.size() * 9 && (word.size() - ruling >= 12 || word.size() == cellCount);
}

bool isFieldCharacter(QChar character)
{
    return isCellCharacter(character) || character.isLetter() ||
           !QStringView(u",;:|/\\\"'`=&#()[]{}<>+").contains(character);
}

/// Sixteen characters may as well be a number, such as a date with its time.
constexpr qsizetype shortestField = 16;

std::optional<GridReading> gridOfField(QStringView field, bool followsGrid)
{
    const bool isShort = field.size() < shortestGridWord;
    if ((followsGrid || !isShort) && areMeantAsRegionIds(field))
        return ReadError(unreadable::RegionsAlone{field.toString()});
    if (auto other = gridOfOtherSize(field); other && (!isShort || !firstClash((*other)->givens())))
        return other;
    return isMeantAsGrid(field) ? std::optional(gridOfWord(field)) : std::nullopt;
}

/// A jigsaw's givens and regions may stand with nothing between them.
bool addJoinedJigsaw(QStringView field, int number, FoundGrids& found)
{
    const QStringView givens = field.first(field.size() / 2);
    const QStringView ids = field.sliced(givens.size());
    if (givens.size() != ids.size() || !areRegionIds(ids))
        return false;
    const std::optional<GridReading> grid =
        givens.size() == cellCount ? gridOfWord(givens) : gridOfOtherSize(givens);
    if (grid)
        found.push_back({number, *grid ? withRegions(**grid, ids.toString()) : *grid});
    return grid.has_value();
}

void findInFields(QStringView word, int number, FoundGrids& found)
{
    const std::size_t before = found.size();
    QStringView rest = word;
    while (!rest.isEmpty() && !overfull(found)) {
        const QStringView field = takeRun(rest, isFieldCharacter);
        if (field.size() < shortestField || addJoinedJigsaw(field, number, found))
            continue;
        if (auto grid = gridOfField(field, !found.empty() && found.back().line == number))
            found.push_back({number, std::move(*grid)});
    }
    // A stray character that elsewhere parts fields has cut one grid in two.
    if (word.size() == cellCount && found.size() > before && !std::ranges::all_of(word, isFieldCharacter)) {
        found.erase(found.begin() + static_cast<std::ptrdiff_t>(before), found.end());
        found.push_back({number, gridOfWord(word)});
    }
}

/// The quick way through large collections, whose words are nearly all digits and dots.
std::optional<GridReading> gridOfPlainWord(QStringView word)
{
    const std::optional<Grid> grid =
        word.size() == cellCount ? Grid::parse(word.toLatin1().toStdString()) : std::nullopt;
    return grid ? std::optional<GridReading>(SavedGrid(*grid)) : std::nullopt;
}

/// Reads 81 cells among which HoDoKu has marked entries with '+'. Nothing for any other word.
std::optional<GridReading> gridOfHodokuCells(QStringView word)
{
    if (word.size() <= cellCount || word.size() - word.count(u'+') != cellCount ||
        std::ranges::none_of(word, isAsciiDigit))
        return std::nullopt;
    GridReading grid = gridOfMarkedCells(word);
    return grid ? std::optional(std::move(grid)) : std::nullopt;
}

/// Reads a line of HoDoKu's library. If it lists removed candidates, the others become notes. Nothing for any
/// other line.
std::optional<GridReading> gridOfHodokuLine(QStringView line)
{
    enum Field { Technique = 1, Cells = 3, Removed = 4 };
    if (line.size() < cellCount || !line.startsWith(u':'))
        return std::nullopt;
    const QList<QStringView> fields = line.split(u':');
    if (fields.size() <= Removed || fields[Technique].isEmpty() || !isAsciiDigit(fields[Technique].front()) ||
        std::ranges::count_if(fields[Cells], isCellCharacter) < cellCount / 2)
        return std::nullopt;
    const GridReading grid = gridOfMarkedCells(fields[Cells]);
    return grid && !fields[Removed].isEmpty() ? withCandidatesLeft(*grid, fields[Removed]) : grid;
}

std::optional<GridReading> gridOfKnownWord(QStringView word)
{
    constexpr qsizetype shortestCode = 5;
    if (word.size() < shortestCode)
        return std::nullopt;
    for (const auto decode : {gridOfPlainWord, gridOfGnomeShare, gridOfLink, gridOfSoloId,
                              gridOfBareVariantText, gridOfHodokuCells, gridOfArrowKiller})
        if (auto grid = decode(word))
            return grid;
    return std::nullopt;
}

} // namespace

GridReading gridOfVariantText(QStringView text)
{
    while (!text.isEmpty() && !text.back().isLetterOrNumber())
        text.chop(1);
    const Result<Grid, PuzzleTextError> grid = readPuzzleText(text.toLatin1().toLower().toStdString());
    if (grid)
        return SavedGrid(*grid);
    if (const PuzzleTextError& fault = grid.error())
        return ReadError(*fault);
    return ReadError(unreadable::PackedLink{});
}

std::optional<GridReading> gridOfBareVariantText(QStringView word)
{
    // The quick way past prose.
    const QStringView start = word.left(5);
    if (!start.contains(u'-') || !start.contains(u's', Qt::CaseInsensitive))
        return std::nullopt;
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\W?(s\d\d?-(?:[a-z]{2}\d-)*+[a-z]{1,2}\d{1,9}[a-i]{2}[\w-]*+))"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch text = pattern.match(word.toString());
    return text.hasMatch() ? std::optional(gridOfVariantText(text.captured(1))) : std::nullopt;
}

GridReading gridOfWord(QStringView word)
{
    if (auto plain = gridOfPlainWord(word))
        return std::move(*plain);
    word = withoutClingingMarks(word);
    if (word.size() != cellCount)
        return ReadError(unreadable::CellCount{static_cast<int>(word.size())});
    std::array<Square, cellCount> squares;
    std::ranges::transform(word, squares.begin(), Square::of);
    return gridOfSquares(squares, Layout());
}

void findWholeGrids(QStringView line, int number, FoundGrids& found)
{
    if (auto hodoku = gridOfHodokuLine(line.trimmed())) {
        found.push_back({number, std::move(*hodoku)});
        return;
    }
    const auto before = static_cast<std::ptrdiff_t>(found.size());
    while (!line.isEmpty() && !overfull(found)) {
        const QStringView word = takeRun(line, [](QChar each) { return each != u' ' && each != u'\t'; });
        if (std::ssize(found) > before && (word.startsWith(u'#') || word.startsWith(u"//")))
            break;
        if (auto coded = gridOfKnownWord(word))
            found.push_back({number, std::move(*coded)});
        else if (word.size() >= shortestField)
            findInFields(word, number, found);
    }
    // Beside a puzzle, even a faulty one, a full grid is the column of solutions.
    const auto first = found.begin() + before;
    const auto isSolution = [](const FoundGrid& each) { return isFull(each) && !regionIdsIn(each.grid); };
    if (found.end() - first > 1 && !overfull(found) && !std::all_of(first, found.end(), isSolution))
        found.erase(std::remove_if(first, found.end(), isSolution), found.end());
}

} // namespace ninegrid
