// The words for cages, regions and other clues. They work each sum out again on the position that the player
// sees, which in a proof has more candidates than the one on which the step was found.

#include "app/explain/clue_reasons.h"
#include "app/explain/explanation.h"
#include "app/text/places.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Empty if there are too many to read, or one repeats a digit, which a set cannot show.
std::vector<DigitSet> listedWays(const OpenSum& open, const Fillings& fillings)
{
    constexpr std::size_t mostListed = 6;
    std::vector<DigitSet> ways = fillings.combinations();
    const auto repeats = [&](DigitSet way) { return way.size() != open.cells.size(); };
    if (ways.size() > mostListed || std::ranges::any_of(ways, repeats))
        ways.clear();
    return ways;
}

} // namespace

QString Explanation::ways(const OpenSum& open, const Fillings& fillings)
{
    const std::vector<DigitSet> listed = listedWays(open, fillings);
    if (listed.empty())
        //: %1 lists cells, and %2 is a number.
        return tr("%1 must add up to %2.").arg(Places::cells(open.cells)).arg(open.total);
    //: %1 lists cells, %2 is a number, and %3 lists sums: "1+4 or 2+3".
    return tr("%1 must add up to %2, and can only do so as %3.")
        .arg(Places::cells(open.cells), QString::number(open.total), Places::sums(listed));
}

QStringList Explanation::misfit(const OpenSum& open, const Fillings& fillings) const
{
    const std::vector<DigitSet> listed = listedWays(open, fillings);
    for (const auto [cell, digit] : m_deduction.eliminations) {
        const auto usesIt = [used = digit](DigitSet way) { return way.contains(used); };
        if (digit.value() < open.total && (listed.empty() || std::ranges::any_of(listed, usesIt)))
            //: %1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.
            return {tr("With %1 in %2, the remaining %4 could not be made in %3.")
                        .arg(Places::digit(digit), Places::cell(cell),
                             Places::cells(open.cells - CellSet{cell}),
                             QString::number(open.total - digit.value()))};
    }
    return {};
}

QStringList Explanation::reason(const evidence::CageRemainder& last) const
{
    if (isSingle(last.cage.cells()))
        return {tr("A cage of one cell holds its sum.")};
    return {tr("The cage adds up to %1, and what is written in it already makes %2.")
                .arg(last.cage.sum())
                .arg(last.cage.sum() - m_deduction.placement->digit.value())};
}

QStringList Explanation::reason(const evidence::CageCombinations& cage) const
{
    const OpenSum open = openSum(m_before, cage.cage.cells(), cage.cage.sum());
    const Fillings fillings = fillingsOf(open, m_before.layout());
    return QStringList{ways(open, fillings)} + misfit(open, fillings);
}

QStringList Explanation::reason(const evidence::CageDigit& cage) const
{
    const OpenSum open = openSum(m_before, cage.cage.cells(), cage.cage.sum());
    return {ways(open, fillingsOf(open, m_before.layout())),
            //: %1 is a digit.
            tr("Every way to do it uses the digit %1.").arg(Places::digit(cage.digit)),
            oneOf(cage.places, cage.digit)};
}

QStringList Explanation::reason(const evidence::CageOverlap& overlap) const
{
    const OpenSum open = openSum(m_before, overlap.cage.cells(), overlap.cage.sum());
    //: %1 is a row, column or box, and %2 a digit; %3 lists cells.
    return {tr("In %1, the digit %2 can only go in %3. Those are in one cage, so it must have its %2 there.")
                .arg(Places::house(overlap.house), Places::digit(overlap.digit),
                     Places::cells(m_before.placesOf(overlap.digit, overlap.house), Places::Joined::Or)),
            ways(open, fillingsWith(open, m_before.layout(), overlap.digit, overlap.house.cells()))};
}

QString Explanation::areaSum(const AreaSum& sum) const
{
    const std::vector<House> houses = sum.houses(m_before.layout());
    const int whole = houses.front().sum() * sum.houseCount();
    const bool innies = sum.side == AreaSum::Side::Innies;
    const QString area = Places::houses(houses);
    const QString cells = Places::cells(sum.cells);
    if (innies && !sum.area.containsAll(sum.cells) && sum.total == whole)
        //: %1 lists rows, columns or boxes, and %3 cells. %2 is a number.
        return tr("The digits in %1 add up to %2. An arrow there makes as much as its circle, so %3 add up to %2 too.")
            .arg(area, QString::number(whole), cells);
    const bool caged = !m_before.layout().hasCluesBesidesCages();
    QString sentence;
    if (innies && !sum.area.containsAll(sum.cells))
        //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
        sentence = tr(
            "The digits in %1 add up to %2. The sums wholly inside make %3, and an arrow there makes as much as its circle. That leaves %5 for %4.");
    else if (innies && caged)
        //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
        sentence =
            tr("The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.");
    else if (innies)
        //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
        sentence =
            tr("The digits in %1 add up to %2. The sums wholly inside make %3, which leaves %5 for %4.");
    else if (caged)
        //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
        sentence =
            tr("The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.");
    else
        //: %1 lists rows, columns or boxes, and %4 cells. The others are numbers.
        sentence =
            tr("The digits in %1 add up to %2. The sums that cover them make %3, so the extra %5 is in %4.");
    return sentence.arg(area, QString::number(whole),
                        QString::number(innies ? whole - sum.total : whole + sum.total), cells,
                        QString::number(sum.total));
}

QStringList Explanation::reason(const evidence::RuleOf45& rule) const
{
    const AreaSum& sum = rule.sum;
    QStringList sentences{areaSum(sum)};
    const OpenSum open = openSum(m_before, sum.cells, sum.total);
    if (open.cells != sum.cells)
        sentences << tr("What is written there already makes %1.").arg(sum.total - open.total);
    if (isSingle(open.cells))
        return sentences;
    const Fillings fillings = fillingsOf(open, m_before.layout());
    if (open.cells != sum.cells)
        sentences << ways(open, fillings);
    else if (const std::vector<DigitSet> listed = listedWays(open, fillings); !listed.empty())
        //: %1 lists sums: "1+4 or 2+3".
        sentences << tr("That can only be %1.").arg(Places::sums(listed));
    return sentences + misfit(open, fillings);
}

QStringList Explanation::reason(const evidence::Leftovers& leftovers) const
{
    DigitSet digits;
    for (const Candidate eliminated : m_deduction.eliminations)
        digits.insert(eliminated.digit);
    //: %1 lists rows or columns, and %2 as many regions. %3 and %4 are each one or more cells.
    return {tr("The same digits fill %1 as fill %2. Take away the cells that they share: %3 must match %4.")
                .arg(Places::houses(leftovers.lines), Places::houses(leftovers.regions),
                     Places::cells(leftovers.losing), Places::cells(leftovers.lacking)),
            //: %1 lists digits: "3 or 5"; %2 is one or more cells.
            tr("But there is no room for %1 in %2.")
                .arg(Places::digits(digits, Places::Joined::Or),
                     Places::cells(leftovers.lacking, Places::Joined::Or))};
}

QStringList Explanation::reason(const evidence::ClueFillings& fillings) const
{
    const ClueReasons reasons(fillings, m_before.layout());
    if (m_deduction.placement)
        return reasons.forPlacing(*m_deduction.placement);
    return reasons.against(CandidateSet(m_deduction.eliminations));
}

QStringList Explanation::reason(const evidence::ClueDigit& held) const
{
    return (ClueReasons(held.fillings, m_before.layout()).forHolding(held.digit, held.places)
            << oneOf(held.places, held.digit)) +
           unusualSight(CandidateSet(m_deduction.eliminations).cells(), held.places);
}

QStringList Explanation::reason(const evidence::SeenPlaces& seen) const
{
    return QStringList{twoPlaces(seen.house, seen.digit, seen.places),
                       //: %1 is a digit.
                       tr("No cell that sees all these places can be %1.").arg(Places::digit(seen.digit))} +
           unusualSight(CandidateSet(m_deduction.eliminations).cells(), seen.places);
}

} // namespace ninegrid
