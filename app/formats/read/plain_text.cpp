#include "app/formats/read/plain_text.h"

#include "app/formats/read/arrays.h"
#include "app/formats/read/found_list.h"
#include "app/formats/read/killer_text.h"
#include "app/formats/read/lettered_rows.h"
#include "app/formats/read/map_rows.h"
#include "app/formats/read/one_line.h"
#include "app/formats/read/other_sizes.h"
#include "app/formats/read/packed_grids.h"
#include "app/formats/read/row_block.h"
#include "app/formats/read/row_text.h"
#include "core/generate/puzzle.h"

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

/// How many of the characters are 1 to 9.
qsizetype countClues(QStringView text)
{
    return std::count_if(text.begin(), text.end(), [](QChar each) { return each >= u'1' && each <= u'9'; });
}

struct CellTally {
    qsizetype cells = 0;
    qsizetype clues = 0;
    qsizetype written = 0;
};

/// Whatever its blanks are, a grid is written cell by cell, row by row or whole.
CellTally tallyOfCells(QStringView line)
{
    CellTally tally{.written = line.size() - line.count(u' ')};
    for (QStringView piece = takePiece(line); !piece.isEmpty(); piece = takePiece(line)) {
        if (piece.size() != 1 && piece.size() != 9 && piece.size() != cellCount)
            continue;
        const qsizetype clues = countClues(piece);
        tally.clues += clues;
        tally.cells += piece.size() == 1 || clues > 0 ? piece.size() : 0;
    }
    return tally;
}

constexpr std::size_t fewestCells = 4;

qsizetype countLetters(QStringView line)
{
    return std::count_if(line.begin(), line.end(), [](QChar each) { return each.isLetter(); });
}

/// A row or a whole grid whose first cell is '#', as a blank or a slip.
bool isCellsFromHash(QStringView line)
{
    if (countLetters(line) > 0 || countClues(line) == 0)
        return false;
    const qsizetype cells = line.size() - std::ranges::count_if(line, isFrameCharacter);
    return cells == cellCount || (cells == 9 && line.count(u'#') > 1);
}

/// "#12 " numbers a puzzle, a bare fragment is a link, and GNOME Sudoku's code begins with '#' too.
bool isCommentLine(QStringView line)
{
    if (!line.startsWith(u'#'))
        return line.startsWith(u"//");
    const QStringView rest = line.sliced(1);
    const auto afterNumber = std::ranges::find_if_not(rest, isAsciiDigit);
    const bool numbered = afterNumber != rest.begin() && afterNumber - rest.begin() < 7 &&
                          afterNumber != rest.end() && QStringView(u" \t:,;)").contains(*afterNumber);
    const bool fragment =
        rest.mid(1).startsWith(u'=') && QStringView(u"dpv").contains(rest.front().toLower());
    return !numbered && !fragment && !isCellsFromHash(line) &&
           !gridOfGnomeShare(line.left(line.indexOf(u' ')));
}

/// Marks with no digit among them draw a rule, unless they are as many and as alike as a row of blanks.
bool drawsRule(const Squares& squares, QStringView line)
{
    if (std::ranges::any_of(squares, [](Square each) { return !each.isBlank() || each.mark() == u'0'; }))
        return false;
    if (!squares.isEmpty() && std::ranges::all_of(squares, &Square::isEmptyField))
        return squares.size() < 9;
    const auto alike = [&](Square each) { return each.blankKind() == squares.front().blankKind(); };
    if (squares.size() != 9 || !std::ranges::all_of(squares, alike))
        return true;
    return squares.front().mark() != u'.' && line.contains(u'+');
}

/// The quick way past short prose. In a table or between bars, a blank may be nothing at all.
bool mayBeginRows(QStringView line)
{
    const auto signs = std::count_if(line.begin(), line.end(), [](QChar each) {
        return isCellCharacter(each) || each == u',' || each == u';' || each == u'\t';
    });
    return std::cmp_greater_equal(signs, fewestCells) || line.contains(u'|');
}

class PlainTextReader {
public:
    explicit PlainTextReader(TextLines lines) : m_lines(lines) {}

    FoundGrids read()
    {
        while (const auto line = m_lines.next()) {
            readLine(*line, m_lines.number());
            if (m_found.isOverfull())
                break;
        }
        if (!m_lines.progress() || !m_lines.progress()->isCancelled())
            m_block.end();
        return m_found.finish();
    }

    bool hasLeadingRegions() const { return m_found.hasLeadingRegions(); }

private:
    using Form = FoundList::Form;

    void readLine(std::string_view bytes, int number)
    {
        const bool isWhole = std::exchange(m_lastNumber, number) != number;
        if (number == m_commentNumber)
            return;
        // Too short to begin a row, and a file can hold tens of millions of them.
        if (bytes.size() < fewestCells && m_block.isEmpty() && !SmallRowFinder::mayBegin(bytes) &&
            std::none_of(bytes.begin(), bytes.end(), opensList)) {
            m_found.passOverDigits(std::count_if(bytes.begin(), bytes.end(),
                                                 [](char byte) { return byte >= '1' && byte <= '9'; }),
                                   number);
            return;
        }
        // Large collections are nearly all such lines.
        if (const std::optional<Grid> grid = Grid::parse(bytes)) {
            take({number, SavedGrid(*grid)}, Form::Line);
            return;
        }
        if (m_block.isEmpty() && m_found.solvesSmallGrid(bytes))
            return;
        std::optional<FoundSpan> span = findSpan(bytes, isWhole);
        const QString line = plainLine(span ? bytes.substr(0, span->begin) : bytes);
        const QStringView trimmed = QStringView(line).trimmed();
        if (isCommentLine(trimmed)) {
            skipComment(trimmed, number);
        } else if (span) {
            readWholeGrids(line, number);
            for (FoundGrid& found : span->found)
                take(std::move(found), opensList(bytes[span->begin]) ? Form::Array : Form::Span);
            m_lines.resumeAfter(span->end);
            m_lastNumber = m_lines.number();
        } else if (trimmed.isEmpty() && line.count(u'\t') < 8) {
            // Eight tabs would be a spreadsheet's empty row.
            m_block.endParagraph();
        } else if (!readWholeGrids(line, number) && !(isWhole && readRow(line, number))) {
            m_block.end();
            m_found.passOverLine(line, number);
        }
    }

    /// The forms that are read by looking ahead.
    std::optional<FoundSpan> findSpan(std::string_view bytes, bool isWhole)
    {
        if (auto killer = findWrappedKiller(bytes, m_lines))
            return killer;
        const bool followsGrid = !m_block.isEmpty() || m_found.awaitsRegionsAt(m_lines.number());
        if (auto map = isWhole ? findMapRows(bytes, m_lines, followsGrid) : std::nullopt)
            return map;
        if (auto array = m_arrays.find(bytes, m_lines))
            return array;
        if (!isWhole || m_block.isInsideGrid())
            return std::nullopt;
        if (auto lettered = m_letteredRows.find(bytes, m_lines, followsGrid))
            return lettered;
        return SmallRowFinder::mayBegin(bytes) ? m_smallRows.find(m_lines) : std::nullopt;
    }

    void skipComment(QStringView line, int number)
    {
        constexpr qsizetype lettersInSentence = 8;
        m_commentNumber = number;
        m_block.endParagraph();
        if (m_block.isEmpty() && countLetters(line) < lettersInSentence)
            m_found.passOverDigits(countClues(line), number);
    }

    bool readWholeGrids(QStringView line, int number)
    {
        m_onLine.clear();
        findWholeGrids(line, number, m_onLine);
        if (m_onLine.empty())
            return false;
        m_block.end();
        if (std::ranges::all_of(m_onLine, isFull))
            m_found.passOverDigits(countClues(line) - cellCount * std::ssize(m_onLine), number);
        const Form form = line.contains(u"://") ? Form::Link : Form::Line;
        for (FoundGrid& found : m_onLine)
            m_found.add(std::move(found), form);
        return true;
    }

    /// False for prose.
    bool readRow(QStringView line, int number)
    {
        if (m_block.isEmpty() && !mayBeginRows(line))
            return false;
        const std::optional<Squares> squares = squaresOfRow(line);
        if (squares && drawsRule(*squares, line))
            return true;
        if (!squares || (std::cmp_less(squares->size(), fewestCells) && !m_block.isInsideGrid()))
            return false;
        const std::span<const Square> cells(squares->data(), squares->size());
        if (cells.size() == cellCount && !std::ranges::all_of(cells, &Square::isEmptyField))
            take({number, gridOfSquares(cells, Layout())}, Form::Line);
        else if (auto small = m_block.isInsideGrid() ? std::nullopt : gridOfSmallLine(cells))
            take({number, std::move(*small)}, Form::Line);
        else if (isCutLine(line.trimmed(), number))
            take(faultAt(number, unreadable::CellCount{static_cast<int>(cells.size())}), Form::Line);
        else
            m_block.add(Row(cells, number));
        return true;
    }

    /// In a list of one-line grids, a shorter run of cells is one of them and not a row or a number.
    bool isCutLine(QStringView line, int number) const
    {
        return m_found.followsGridLine(number) && line.size() != 9 &&
               std::ranges::all_of(line, isCellCharacter);
    }

    void take(FoundGrid found, Form form)
    {
        m_block.end();
        m_found.add(std::move(found), form);
    }

    void passOver(const Row& row)
    {
        m_found.passOverDigits(std::ranges::count(row.squares(), false, &Square::isMark), row.line());
    }

    TextLines m_lines;
    FoundList m_found;
    FoundGrids m_onLine;
    ArrayFinder m_arrays;
    LetteredRowFinder m_letteredRows;
    SmallRowFinder m_smallRows;
    RowBlock m_block{[this](FoundGrid found) { m_found.add(std::move(found), Form::Rows); },
                     [this](const Row& row) { passOver(row); }, m_lines.progress()};
    // A line comes in parts if it is very long or holds a FoundSpan.
    int m_lastNumber = 0;
    int m_commentNumber = 0;
};

} // namespace

std::optional<int> PassedOver::addLine(QStringView line, int number)
{
    constexpr qsizetype fewestCellsInRow = 7;
    const qsizetype digits = countClues(line);
    // Such a line may be a rule or an empty row.
    if (digits == 0)
        return std::nullopt;
    addDigits(digits, number);
    const CellTally tally = tallyOfCells(line);
    if (tally.cells < fewestCellsInRow || 3 * tally.cells < tally.written)
        return endPassage();
    m_passage = {m_passage.firstLine > 0 ? m_passage.firstLine : number, m_passage.digits + tally.clues};
    m_cellsInPassage += tally.cells;
    return std::nullopt;
}

void PassedOver::addDigits(qsizetype digits, int number)
{
    if (digits > 0)
        m_all = {m_all.firstLine > 0 ? m_all.firstLine : number, m_all.digits + digits};
}

std::optional<int> PassedOver::endPassage()
{
    constexpr qsizetype fewestGridCells = 6 * 9;
    const Count passage = std::exchange(m_passage, {});
    const bool gridLike =
        std::exchange(m_cellsInPassage, 0) >= fewestGridCells && passage.digits >= fewestClues;
    return gridLike ? std::optional(passage.firstLine) : std::nullopt;
}

std::optional<int> PassedOver::possiblePuzzle() const
{
    // Fewer than a puzzle needs, as damage may have cost some.
    constexpr qsizetype fewestDigits = 12;
    return m_all.digits >= fewestDigits ? std::optional(m_all.firstLine) : std::nullopt;
}

FoundGrids readPlainText(TextLines lines)
{
    return PlainTextReader(lines).read();
}

std::optional<FoundGrids> readPartOfText(TextLines lines)
{
    PlainTextReader reader(lines);
    FoundGrids found = reader.read();
    return reader.hasLeadingRegions() ? std::nullopt : std::optional(std::move(found));
}

} // namespace ninegrid
