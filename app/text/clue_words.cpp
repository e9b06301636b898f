#include "app/text/clue_words.h"

#include "app/text/places.h"

#include <algorithm>

namespace ninegrid {

/// In each, %1 and %2 are cells, and %3 is the clue's number. Any of them may be left out.
struct ClueWords::Row {
    QString rule;
    QString place;
    QString demand;
};

ClueWords::Row ClueWords::rowOf(const Clue& clue)
{
    const int number = clue.number;
    // clang-format off
    const std::pair<bool, Row (*)()> rows[]{
        {clue.rule == Rule("cage"), [] { return Row{
            tr("The digits in a dashed cage differ, and add up to its sum."),
            //: Here and in the other clues' words, %1 and %2 are cells, and %3 is a number or lists digits.
            tr("the %3 cage at %1"),
            tr("The digits in the cage at %1 differ, and add up to %3.")}; }},
        {clue.rule == Rule("distinct"), [] { return Row{
            tr("The digits in a dashed cage without a sum differ."),
            tr("the cage at %1"),
            tr("The digits in the cage at %1 differ.")}; }},
        {clue.rule == Rule("thermometer"), [] { return Row{
            tr("Digits rise along a thermometer, from its bulb."),
            tr("the thermometer at %1"),
            tr("Digits rise along the thermometer from its bulb at %1.")}; }},
        {clue.rule == Rule("arrow") && number > 1, [] { return Row{
            tr("The digits on an arrow add up to the number in its oval, read from the left or from the top."),
            tr("the arrow from %1"),
            tr("The digits on the arrow add up to the number in the oval at %1.")}; }},
        {clue.rule == Rule("arrow"), [] { return Row{
            tr("The digits on an arrow add up to the digit in its circle."),
            tr("the arrow from %1"),
            tr("The digits on the arrow add up to the circle at %1.")}; }},
        {clue.rule == Rule("quadruple"), [] { return Row{
            tr("The digits in a small circle all stand in the four cells around it."),
            tr("the circle with %3 at %1"),
            tr("The four cells around the circle at %1 must hold %3.")}; }},
        {clue.rule == Rule("between"), [] { return Row{
            tr("The digits on a line between two circles are higher than one circle and lower than the other."),
            tr("the line from %1 to %2"),
            tr("The digits on the line from %1 to %2 lie between those in its two circles.")}; }},
        {clue.rule == Rule("little-killer"), [] { return Row{
            tr("A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there."),
            tr("the %3 diagonal from %1"),
            tr("The diagonal from %1 adds up to %3.")}; }},
        {clue.rule == Rule("renban"), [] { return Row{
            tr("A broad purple line holds consecutive digits, in any order."),
            tr("the purple line at %1"),
            tr("The purple line at %1 holds consecutive digits, in any order.")}; }},
        {clue.rule == Rule("difference") && number > 1, [] { return Row{
            tr("Digits across a white dot with a number differ by that number."),
            tr("the white dot with a %3 between %1 and %2"),
            tr("Across their white dot, %1 and %2 differ by %3.")}; }},
        {clue.rule == Rule("difference"), [] { return Row{
            tr("Digits across a white dot differ by 1."),
            tr("the white dot between %1 and %2"),
            tr("Across their white dot, %1 and %2 differ by %3.")}; }},
        {clue.rule == Rule("ratio") && number > 2, [] { return Row{
            tr("Across a black dot with a number, one digit is that many times the other."),
            tr("the black dot with a %3 between %1 and %2"),
            tr("Across their black dot, one of %1 and %2 is %3 times the other.")}; }},
        {clue.rule == Rule("ratio"), [] { return Row{
            tr("Across a black dot, one digit is twice the other."),
            tr("the black dot between %1 and %2"),
            tr("Across their black dot, one of %1 and %2 is twice the other.")}; }},
        {clue.rule == Rule("xv"), [] { return Row{
            tr("Digits across an X add up to 10, and across a V to 5."),
            tr("the sum of %3 between %1 and %2"),
            tr("The letter between %1 and %2 makes them add up to %3.")}; }},
        {clue.rule == Rule("whisper"), [] { return Row{
            tr("Neighbours on a thin green line differ by at least %3."),
            tr("the green line at %1"),
            tr("As neighbours on a green line, %1 and %2 differ by at least %3.")}; }},
        {clue.rule == Rule("palindrome"), [] { return Row{
            tr("A grey line with a stripe reads the same from both ends."),
            tr("the grey line from %1 to %2"),
            tr("The grey line reads the same from both ends, so %1 and %2 are equal.")}; }},
        {clue.rule == Rule("clone"), [] { return Row{
            tr("Two shaded areas with the same letter hold the same digits in the same places."),
            tr("the twin areas at %1"),
            tr("%1 and %2 have the same place in twin areas, so they are equal.")}; }},
        {clue.rule == Rule("odd"), [] { return Row{
            tr("A cell with a grey disc holds an odd digit."),
            tr("the grey disc in %1"),
            tr("%1 has a grey disc, so it is odd.")}; }},
        {clue.rule == Rule("even"), [] { return Row{
            tr("A cell with a grey square holds an even digit."),
            tr("the grey square in %1"),
            tr("%1 has a grey square, so it is even.")}; }},
        {clue.rule == Rule("allowed"), [] { return Row{
            tr("A cell with small digits on a grey tab holds one of them."),
            tr("the small digits %3 in %1"),
            tr("%1 holds one of its small printed digits, which are %3.")}; }},
        {clue.rule == Rule("minimum"), [] { return Row{
            tr("A cell with marks that point inwards is lower than each neighbour without them."),
            tr("the lowest cell at %1"),
            tr("%1 is marked as lower than its neighbour %2.")}; }},
        {clue.rule == Rule("maximum"), [] { return Row{
            tr("A cell with marks that point outwards is higher than each neighbour without them."),
            tr("the highest cell at %1"),
            tr("%1 is marked as higher than its neighbour %2.")}; }},
        {clue.rule == Rule("anti-king"), [] { return Row{
            tr("Cells that touch at a corner differ."), {},
            tr("%1 and %2 touch at a corner, so they differ.")}; }},
        {clue.rule == Rule("anti-knight"), [] { return Row{
            tr("Cells a chess knight’s move apart differ."), {},
            tr("%1 and %2 are a knight’s move apart, so they differ.")}; }},
        {clue.rule == Rule("no-difference"), [] { return Row{
            tr("Neighbours with no dot between them never differ by %3."), {},
            tr("%1 and %2 are neighbours with no dot, so they do not differ by %3.")}; }},
        {clue.rule == Rule("no-ratio"), [] { return Row{
            tr("Of neighbours with no dot between them, one is never %3 times the other."), {},
            tr("%1 and %2 are neighbours with no dot, so neither is %3 times the other.")}; }},
        {clue.rule == Rule("no-xv"), [] { return Row{
            tr("Neighbours with no X or V between them never add up to 5 or 10."), {},
            tr("%1 and %2 are neighbours with no X or V, so they do not add up to 5 or 10.")}; }},
    };
    // clang-format on
    for (const auto& [applies, words] : rows)
        if (applies)
            return words();
    return {};
}

QString ClueWords::filledIn(const QString& text, const Clue& clue, Cell first, Cell second)
{
    using Figure = RuleRow::Figure;
    QString number = QString::number(clue.number);
    if (clue.rule->figure == Figure::DigitsInCircle || clue.rule->figure == Figure::SmallDigits)
        number = Places::list(number.split(QString(), Qt::SkipEmptyParts), Places::Joined::And);
    return QString(text)
        .replace("%3", number)
        .replace("%2", Places::cell(second))
        .replace("%1", Places::cell(first));
}

QString ClueWords::rule(const Clue& clue)
{
    return filledIn(rowOf(clue).rule, clue, {}, {});
}

QString ClueWords::place(const Clue& clue)
{
    return clue.cells.empty() ? QString()
                              : filledIn(rowOf(clue).place, clue, clue.cells.front(), clue.cells.back());
}

QString ClueWords::demand(const Clue& clue, Cell first, Cell second)
{
    return filledIn(rowOf(clue).demand, clue, first, second);
}

QString ClueWords::differing(const Clue& clue, CellSet both)
{
    if (clue.cells.empty())
        return demand(clue, both.first(), both.withoutFirst().first());
    //: %1 is two cells, and %2 a clue: "the thermometer at R1C3".
    return tr("%1 differ because of %2.").arg(Places::cells(both), place(clue));
}

QString ClueWords::spoken(const Clue& clue, Cell cell)
{
    using Form = RuleRow::Form;
    const Form form = clue.rule->form;
    const auto position = std::ranges::find(clue.cells, cell) - clue.cells.begin();
    const auto count = std::ssize(clue.cells);
    if (form == Form::Halves)
        //: Read aloud for a cell. %1 is another cell.
        return tr("twin of %1")
            .arg(Places::cell(clue.cells[static_cast<std::size_t>((position + count / 2) % count)]));
    if (count <= 2 && form != Form::Rising && form != Form::Arrow)
        return place(clue);
    //: Read aloud for a cell. %1 and %2 are numbers, and %3 is a clue: "the thermometer at R1C3".
    return tr("cell %1 of %2 of %3").arg(position + 1).arg(count).arg(place(clue));
}

} // namespace ninegrid
