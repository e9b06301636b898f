#include "app/formats/read/killer_text.h"

#include "app/formats/read/layout_parts.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/row.h"

#include <QRegularExpression>

namespace ninegrid {
namespace {

/// Each cell's cage, by any number, and its sum. A sum of 0 stands for no cage.
using CagedCells = std::vector<std::pair<int, int>>;

/// These forms have no givens, and write one as a cage of one cell.
GridReading gridOfCagedCells(const CagedCells& caged, LayoutPlan plan)
{
    for (const CellSet cells : cellsSharingIds(caged, 9))
        if (const int sum = caged[cells.first().index()].second; sum > 0)
            plan.clues.push_back(Clue::cage(cells, sum));
    Grid givens;
    if (std::ranges::all_of(plan.clues,
                            [](const Clue& cage) { return cage.cells.size() == 1 && cage.number <= 9; })) {
        for (const Clue& cage : plan.clues)
            givens.set(cage.cells.front(), Digit(cage.number));
        plan.clues.clear();
    }
    return withRules(SavedGrid(givens), plan);
}

/// Reads text as if it had no spaces, line breaks, quote marks of mail or invisible characters.
class Unwrapped {
public:
    explicit Unwrapped(std::string_view text) : m_text(text) {}

    std::size_t taken() const { return m_taken; }

    /// All of the word, in any letter case, or nothing.
    bool take(std::string_view lowerCase)
    {
        std::size_t at = m_taken;
        for (const char wanted : lowerCase) {
            at = afterGap(at);
            if (at == m_text.size() || QChar::fromLatin1(m_text[at]).toLower() != QLatin1Char(wanted))
                return false;
            ++at;
        }
        m_taken = at;
        return true;
    }

    std::optional<int> takeNumber(int mostDigits)
    {
        std::optional<int> number;
        for (std::size_t at = afterGap(m_taken); mostDigits-- > 0 && isDigitAt(at); at = afterGap(m_taken)) {
            number = 10 * number.value_or(0) + m_text[at] - '0';
            m_taken = at + 1;
        }
        return number;
    }

    bool touchesDigit() const { return isDigitAt(m_taken); }

private:
    bool isDigitAt(std::size_t at) const
    {
        return at < m_text.size() && m_text[at] >= '0' && m_text[at] <= '9';
    }

    std::size_t afterGap(std::size_t at) const
    {
        const auto isGap = [](unsigned char byte) { return byte <= ' ' || byte == '>' || byte >= 0x80; };
        return std::find_if_not(m_text.begin() + at, m_text.end(), isGap) - m_text.begin();
    }

    std::string_view m_text;
    std::size_t m_taken = 0;
};

/// After the head, each cell is 256 times its cage's sum plus the cage's id, and a colon.
std::optional<GridReading> takeNumberedKiller(Unwrapped& text)
{
    const bool hasDiagonals = text.take("3x3:d:k:");
    if (!hasDiagonals && !text.take("3x3::k:"))
        return std::nullopt;
    CagedCells caged;
    while (const std::optional<int> number = caged.size() < cellCount ? text.takeNumber(5) : std::nullopt) {
        if (!text.take(":"))
            break;
        caged.emplace_back(*number % 256, *number / 256);
    }
    if (caged.size() < cellCount || text.touchesDigit())
        return ReadError(unreadable::Damaged{QStringLiteral("Killer")});
    return gridOfCagedCells(caged, {.extraHouses = hasDiagonals ? diagonalsOf(9) : std::vector<CellSet>()});
}

/// "=" and a sum begin a cage, and "+" and an earlier cell's number join that cell's.
bool takeSumoCueCell(Unwrapped& text, CagedCells& caged)
{
    const int index = static_cast<int>(caged.size());
    const bool isLast = index == cellCount - 1;
    if (text.take("=")) {
        // Nothing closes the text, so the last sum, of one cell, must not run on into the next line.
        std::optional<int> sum = text.takeNumber(isLast ? 1 : 2);
        if (sum == 0 && text.touchesDigit())
            sum = text.takeNumber(1);
        caged.emplace_back(index, sum.value_or(0));
        return sum.has_value();
    }
    const std::optional<int> first = text.take("+") ? text.takeNumber(2) : std::nullopt;
    if (!first || *first >= index)
        return false;
    caged.push_back(caged[*first]);
    // Cut in its last number, the text would name a cage in the top row.
    return !isLast || *first > 9 || caged.back().second == 0 || caged.back() == caged[index - 9];
}

std::optional<GridReading> takeSumoCue(Unwrapped& text)
{
    if (!text.take("sumocuev1"))
        return std::nullopt;
    ReadError damaged = unreadable::Damaged{QStringLiteral("SumoCue")};
    LayoutPlan plan;
    if (text.take("d"))
        plan.extraHouses = diagonalsOf(9);
    CagedCells caged;
    std::vector<int> regions;
    while (caged.size() < cellCount) {
        if (!takeSumoCueCell(text, caged))
            return damaged;
        if ((caged.size() == 1 || !regions.empty()) && text.take("j"))
            regions.push_back(text.takeNumber(1).value_or(-1));
    }
    if (text.touchesDigit() || (!regions.empty() && (regions.size() != cellCount || regions.back() < 0)))
        return damaged;
    plan.regions = cellsSharingIds(regions, 9);
    return gridOfCagedCells(caged, plan);
}

/// In the order of the nine cells around and at the arrow's own.
constexpr QStringView killerArrows = u"`^'< >,v.";

std::optional<int> sumOfKillerSign(QChar sign)
{
    const int value = valueInBase(sign, sign.isLower() ? 20 : 36);
    return value < 0 ? std::nullopt : std::optional(value + (sign.isLower() ? 26 : 0));
}

/// Nothing if the arrows leave the grid or go round.
std::optional<Cell> cellWithSum(QStringView signs, Cell cell)
{
    for (int step = 0; step < cellCount; ++step) {
        const int arrow = static_cast<int>(killerArrows.indexOf(signs[cell.index()]));
        if (arrow < 0)
            return cell;
        const int row = cell.row() + arrow / 3 - 1;
        const int column = cell.column() + arrow % 3 - 1;
        if (std::min(row, column) < 0 || std::max(row, column) > 8)
            break;
        cell = Cell(row, column);
    }
    return std::nullopt;
}

} // namespace

std::optional<FoundSpan> findWrappedKiller(std::string_view line, const TextLines& lines)
{
    constexpr std::size_t longestText = 4096;
    for (std::size_t at = 0; at + 2 < line.size(); ++at) {
        // The quick way past prose.
        const char first = line[at];
        if (first == '3' ? line[at + 2] != '3' : (first | 0x20) != 's' || (line[at + 2] | 0x20) != 'm')
            continue;
        Unwrapped text(lines.ahead().substr(at, longestText));
        std::optional<GridReading> grid = first == '3' ? takeNumberedKiller(text) : takeSumoCue(text);
        // Prose may name the forms.
        if (constexpr std::size_t longestHead = 10; grid && text.taken() > longestHead)
            return FoundSpan{at, at + text.taken(), {{lines.number(), std::move(*grid)}}};
    }
    return std::nullopt;
}

bool listsCage(QStringView line)
{
    constexpr qsizetype longestLine = 80;
    // The quick way past prose.
    const auto namesCell = [](QChar letter, QChar digit) { return isAsciiDigit(digit) && letter > u'@'; };
    if (line.size() > longestLine || std::ranges::adjacent_find(line, namesCell) == line.end())
        return false;
    static const QRegularExpression cage(
        QStringLiteral(R"(^\W*(?:cage ?\w*\W+)?(?:%1%3+%2|%2%3*%1)\W*$)")
            .arg(uR"((?:sum\W*)?[1-4]\d)", uR"((?:(?:r\dc\d|[a-j]\d)[\s,+]*){2,})", uR"([\s:=,/()\[\]-])"),
        QRegularExpression::CaseInsensitiveOption);
    return cage.match(line.toString()).hasMatch();
}

std::optional<GridReading> gridOfArrowKiller(QStringView word)
{
    constexpr qsizetype shortest = 60;
    constexpr qsizetype fewestOfEach = 8;
    if (word.size() < shortest || word.count(u'<') + word.count(u'^') + word.count(u'>') < fewestOfEach)
        return std::nullopt;
    const QString untagged = withoutTags(word);
    word = untagged;
    // Quotes and the end of a sentence are arrows too, so only their place tells.
    if (word.size() > cellCount + 1 && word.front() == word[cellCount + 1] &&
        !word.front().isLetterOrNumber())
        word = word.sliced(1, cellCount);
    else if (word.size() == cellCount + 1 && (word.back() == u'.' || word.back() == u','))
        word.chop(1);
    const auto sums =
        std::ranges::count_if(word, [](QChar each) { return sumOfKillerSign(each).has_value(); });
    const auto arrows =
        std::ranges::count_if(word, [](QChar each) { return each != u' ' && killerArrows.contains(each); });
    if (sums < fewestOfEach || sums + arrows != word.size())
        return std::nullopt;
    if (word.size() != cellCount)
        return ReadError(unreadable::CellCount{static_cast<int>(word.size())});
    // Without one sum above 9, it is a classic grid with odd blanks.
    if (std::ranges::none_of(word, [](QChar each) { return sumOfKillerSign(each) > 9; }))
        return std::nullopt;
    CagedCells caged;
    for (const Cell cell : CellSet::all()) {
        const std::optional<Cell> head = cellWithSum(word, cell);
        if (!head)
            return ReadError(unreadable::CageWithoutSum{cell});
        caged.emplace_back(head->index(), *sumOfKillerSign(word[head->index()]));
    }
    return gridOfCagedCells(caged, {});
}

} // namespace ninegrid
