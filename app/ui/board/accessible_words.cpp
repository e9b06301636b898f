#include "app/ui/board/accessible_words.h"

#include "app/render/shape_painter.h"
#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "app/text/words.h"

#include <QStringList>

namespace ninegrid {
namespace {

QString spokenMarks(const Sheet& sheet, Cell cell, DigitSet digits)
{
    QStringList marks;
    for (const Digit digit : digits) {
        marks << QString::number(digit.value());
        if (const Tint tint = sheet.tint({cell, digit}); tint != Tint::None)
            marks << QStringLiteral("(%1)").arg(Words::tint(tint));
    }
    return marks.join(u' ');
}

/// The cells that a move was about. Notes that a digit took from its houses are not worth a word, and nobody
/// wants to hear a whole board.
CellSet cellsWorthTelling(const BoardView& before, const BoardView& view)
{
    constexpr int mostTold = 4;
    CellSet cells = view.sheet.digits().differingFrom(before.sheet.digits()) |
                    before.sheet.digits().differingFrom(view.sheet.digits());
    if (cells.empty())
        cells = AccessibleWords::changedCells({.sheet = before.sheet}, {.sheet = view.sheet});
    if (cells.size() > mostTold || view.sheet.layout() != before.sheet.layout())
        cells = {view.selection->cursor()};
    return cells | (view.errors - before.errors);
}

} // namespace

QString AccessibleWords::cell(Cell cell, const BoardView& view)
{
    const QStringList facts =
        QStringList{contents(cell, view)} + Places::unusualHouses(cell, view.sheet.layout());
    //: Read aloud for a cell. %3 is a list such as "7, entered, clash".
    return tr("Row %1, column %2: %3").arg(cell.row() + 1).arg(cell.column() + 1).arg(facts.join(", "));
}

QString AccessibleWords::clueCells(Cell cell, const Layout& layout)
{
    QStringList sentences;
    for (const Clue& clue : layout.clues())
        if (clue.rule->figure == RuleRow::Figure::Cage && clue.cellSet().contains(cell)) {
            //: Read aloud. %1 is a list of cells: "R1C3, R1C4 and R2C3".
            sentences << tr("Its cage is %1.").arg(Places::cells(clue.cellSet()));
        } else if (clue.cells.size() > 2 && clue.cellSet().contains(cell)) {
            QStringList names;
            std::ranges::transform(clue.cells, std::back_inserter(names), Places::cell);
            //: Read aloud. %1 is a clue, "the thermometer at R1C3", and %2 lists its cells in their order.
            sentences << tr("The cells of %1 are %2.")
                             .arg(ClueWords::place(clue), Places::list(names, Places::Joined::And));
        }
    return Places::sentences(sentences);
}

CellSet AccessibleWords::changedCells(const BoardView& before, const BoardView& view)
{
    const bool alike = lookAlike(before.sheet.layout(), view.sheet.layout());
    CellSet changed;
    for (const Cell each : view.sheet.layout().cells())
        if (alike ? contents(each, before) != contents(each, view) : cell(each, before) != cell(each, view))
            changed.insert(each);
    return changed;
}

QString AccessibleWords::change(const BoardView& before, const BoardView& view, CellSet alreadyRead)
{
    const Cell cursor = view.selection->cursor();
    const CellSet cells = cellsWorthTelling(before, view);
    const bool inPlace = cells == CellSet{cursor} && before.selection->cursor() == cursor &&
                         before.sheet.givens() == view.sheet.givens() &&
                         before.sheet.layout() == view.sheet.layout();
    QStringList lines;
    for (const Cell each : cells - alreadyRead)
        lines << (inPlace ? contents(each, view) : cell(each, view));
    if (cells.contains(cursor))
        lines << clash(cursor, view);
    return lines.join(u'\n').trimmed();
}

QString AccessibleWords::contents(Cell cell, const BoardView& view)
{
    const Sheet& sheet = view.sheet;
    QStringList facts;
    const std::optional<Digit> digit = sheet.digits()[cell];
    if (digit)
        facts << (sheet.givens().contains(cell) ? tr("%1, given") : tr("%1, entered")).arg(digit->value());
    if (!sheet.notes(cell).empty())
        facts << tr("notes %1").arg(spokenMarks(sheet, cell, sheet.notes(cell)));
    if (!sheet.corners(cell).empty())
        facts << tr("corner marks %1").arg(spokenMarks(sheet, cell, sheet.corners(cell)));
    if (facts.isEmpty())
        facts << tr("empty");
    if (digit && sheet.entriesSinceBookmark().contains(cell))
        facts << tr("after the bookmark");
    if (view.filter.passes(sheet, cell))
        //: The cell is one of those that "Show one digit" or "Show cells with two notes" picks out.
        facts << tr("picked out");
    if (view.clashes.contains(cell))
        facts << tr("clash");
    if ((view.errors | view.overlay.wrong).contains(cell))
        facts << (digit ? tr("wrong") : tr("its digit is not noted"));
    if (sheet.tint(cell) != Tint::None)
        facts << Words::tint(sheet.tint(cell));
    return facts.join(", ");
}

QString AccessibleWords::brokenClue(Cell cell, const Grid& digits)
{
    for (const Constraint& constraint : digits.layout().constraints())
        if (constraint.cells.contains(cell) && constraint.violatedBy(digits).contains(cell)) {
            const Clue& clue = digits.layout().clueOf(constraint);
            const auto* pair = std::get_if<constraint::Pair>(&constraint.form);
            return pair ? ClueWords::demand(clue, pair->first, pair->second)
                        : ClueWords::demand(clue, clue.cells.front(), clue.cells.back());
        }
    return {};
}

QString AccessibleWords::clash(Cell cell, const BoardView& view)
{
    const Grid& digits = view.sheet.digits();
    const CellSet others =
        digits[cell] ? digits.cellsWith(*digits[cell]) & digits.layout().peersOf(cell) : CellSet();
    if (others.empty())
        return digits[cell] ? brokenClue(cell, digits) : QString();
    return tr("It clashes with row %1, column %2.")
        .arg(others.first().row() + 1)
        .arg(others.first().column() + 1);
}

} // namespace ninegrid
