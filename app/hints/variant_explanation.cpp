#include "app/hints/explanation.h"
#include "app/hints/places.h"

namespace ninegrid {

QString Explanation::ways(CellSet cells, int total) const
{
    const OpenSum open = openSum(m_before, cells, total);
    //: %1 lists cells, %2 is a number, and %3 lists sums: "1+4 or 2+3".
    return tr("%1 must add up to %2, which leaves %3.")
        .arg(Places::cells(open.cells), QString::number(open.total),
             Places::sums(fillingsOf(open, m_before.layout()).combinations()));
}

QStringList Explanation::reason(const evidence::CageRemainder& last) const
{
    return {tr("The cage adds up to %1, and its other cells already make %2.")
                .arg(last.cage.sum())
                .arg(last.cage.sum() - m_deduction.placement->digit.value())};
}

QStringList Explanation::reason(const evidence::CageCombinations& cage) const
{
    return {ways(cage.cage.cells(), cage.cage.sum())};
}

QStringList Explanation::reason(const evidence::CageDigit& cage) const
{
    //: %1 is a digit, and %2 lists cells.
    return {ways(cage.cage.cells(), cage.cage.sum()),
            tr("Every way has a %1, in %2, so no cell that sees all of those can be %1.")
                .arg(Places::digit(cage.digit), Places::cells(cage.places, Places::Joined::Or))};
}

QStringList Explanation::reason(const evidence::CageOverlap& overlap) const
{
    //: %1 is a row, column or box, %2 a digit and %3 a cage.
    return {
        tr("In %1, the digit %2 can only go in %3, so the cage must have it there.")
            .arg(Places::house(overlap.house), Places::digit(overlap.digit), Places::house(overlap.cage))};
}

QStringList Explanation::reason(const evidence::RuleOf45& rule) const
{
    const AreaSum& sum = rule.sum;
    const std::vector<House> houses = sum.houses(m_before.layout());
    const int whole = houses.front().sum() * sum.houseCount();
    const bool innies = sum.side == AreaSum::Side::Innies;
    //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
    const QString inside =
        tr("The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.");
    //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
    const QString outside =
        tr("The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.");
    return {(innies ? inside : outside)
                .arg(Places::houses(houses), QString::number(whole),
                     QString::number(innies ? whole - sum.total : whole + sum.total),
                     Places::cells(sum.cells), QString::number(sum.total))};
}

QStringList Explanation::reason(const evidence::Leftovers& leftovers) const
{
    //: %1 lists rows or columns, and %2 as many regions. %3 and %4 list cells.
    return {
        tr("The same digits fill %1 and %2. Without the cells that they share, %3 must hold the same digits as %4.")
            .arg(Places::houses(leftovers.lines), Places::houses(leftovers.regions),
                 Places::cells(leftovers.losing), Places::cells(leftovers.lacking))};
}

} // namespace ninegrid
