// The reasons that go a link at a time. chain_overlays.cpp has a picture for each part.

#include "app/explain/explanation.h"
#include "app/text/places.h"
#include "core/base/match.h"

namespace ninegrid {
namespace {

QString aboutGroup(const QString& sentence, const evidence::Group& group,
                   Places::Joined joined = Places::Joined::Or)
{
    return sentence.arg(Places::cells(group.cells, joined), Places::digit(group.digit));
}

} // namespace

QStringList Explanation::reason(const evidence::RemotePair& remote) const
{
    QStringList parts;
    CellSet all;
    for (std::size_t index = 1; index < remote.cells.size(); ++index) {
        const CellSet both{remote.cells[index - 1], remote.cells[index]};
        all |= both;
        const std::optional<House> house = m_before.layout().commonHouse(both);
        //: %1 is two cells, and %2 a row, column or box.
        parts << (house ? tr("%1 share %2, so they differ.").arg(Places::cells(both), Places::house(*house))
                        : unusualSight(both, both).value(0));
    }
    parts.prepend(tr("%1 can each only be %2.")
                      .arg(Places::cells(all), Places::digits(remote.pair, Places::Joined::Or)));
    //: %1 is two cells and %2 two digits.
    return parts
           << (seesAsClassic()
                   ? tr("The digits take turns, so between them %1 hold %2. No cell that shares a row, column or box with each of them can have either.")
                   : tr("The digits take turns, so between them %1 hold %2. No cell that sees each of them can have either."))
                  .arg(Places::cells({remote.cells.front(), remote.cells.back()}),
                       Places::digits(remote.pair));
}

QStringList Explanation::reason(const evidence::Colouring& colouring) const
{
    const auto& [first, second] = colouring.colours;
    const QString digit = Places::digit(colouring.digit);
    QStringList parts;
    for (const auto& [from, to, house] : colouring.links)
        parts << Places::sentences(
            {twoPlaces(*house, colouring.digit, {from.cell, to.cell}), tr("They get opposite colours.")});
    //: %1 is a digit; %2 and %3 list cells.
    const QString either =
        tr("So %1 goes either in %2, or in %3.").arg(digit, Places::cells(first), Places::cells(second));
    if (!colouring.clash)
        //: %1 is a digit.
        return parts << Places::sentences(
                   {either, (seesAsClassic()
                                 ? tr("No cell that shares a row, column or box with each colour can be %1.")
                                 : tr("No cell that sees each colour can be %1."))
                                .arg(digit)});
    const std::optional<House> house = m_before.layout().commonHouse(*colouring.clash);
    if (!house)
        //: %1 is two cells.
        return parts << Places::sentences({either, tr("But %1 see each other, so their colour is false.")
                                                       .arg(Places::cells(*colouring.clash))});
    //: %1 lists cells, and %2 is a row, column or box.
    return parts << Places::sentences(
               {either, tr("But %1 share %2, so their colour is false.")
                            .arg(Places::cells(second & house->cells()), Places::house(*house))});
}

QString Explanation::inferred(const evidence::GroupLink& link, bool opens)
{
    const auto& [from, to, house] = link;
    QString absent;
    if (isSingle(from.cells))
        //: %1 is a cell and %2 a digit.
        absent = opens ? tr("Suppose %1 is not %2.") : tr("So %1 is not %2.");
    else
        //: %1 is two or three cells, and %2 a digit.
        absent = opens ? tr("Suppose none of %1 is %2.") : tr("So none of %1 is %2.");
    QString present;
    if (!house)
        //: %1 is a cell and %2 a digit.
        present = aboutGroup(tr("Then %1 is %2, its only other candidate."), to);
    else if (isSingle(to.cells))
        //: %1 is a cell, %2 a digit, and %3 a row, column or box.
        present = aboutGroup(tr("Then %1 is %2, the only other place in %3."), to).arg(Places::house(*house));
    else
        //: %1 lists cells: "R2C1 or R2C3"; %2 is a digit, and %3 a row, column or box.
        present =
            aboutGroup(tr("Then %1 is %2, the only other places in %3."), to).arg(Places::house(*house));
    return Places::sentences({aboutGroup(absent, from, Places::Joined::And), present});
}

QStringList Explanation::reason(const evidence::Chain& chain) const
{
    return reason(asGrouped(chain));
}

QStringList Explanation::reason(const evidence::GroupedChain& chain) const
{
    QStringList parts;
    for (const evidence::GroupLink& link : chain.links)
        parts << inferred(link, parts.isEmpty());
    const evidence::Group& head = chain.links.front().from;
    const evidence::Group& tail = chain.links.back().to;
    if (head == tail)
        //: %1 is one or more cells: "R2C1 or R2C3"; %2 is a digit.
        return parts << aboutGroup(tr("So %1 is %2 after all."), head);
    if (head.digit == tail.digit)
        return parts << oneOf(head.cells | tail.cells, head.digit);
    if (head.cells == tail.cells && isSingle(head.cells))
        //: %1 is a cell, and %2 and %3 are digits.
        return parts << aboutGroup(tr("So %1 is %2 or %3, and can be nothing else."), head)
                            .arg(Places::digit(tail.digit));
    //: %1 and %3 are cells, and %2 and %4 digits.
    QStringList ending{aboutGroup(aboutGroup(tr("So either %1 is %2 or %3 is %4."), head), tail)};
    for (const auto [cell, digit] : m_deduction.eliminations)
        //: %1 is a cell, %2 a digit, and %3 one or more cells.
        ending
            << (seesAsClassic()
                    ? tr("If %1 were %2, neither could be, because it shares a row, column or box with %3.")
                    : tr("If %1 were %2, neither could be, because it sees %3."))
                   .arg(Places::cell(cell), Places::digit(digit),
                        Places::cells((digit == tail.digit ? tail : head).cells));
    return parts << Places::sentences(ending);
}

QStringList Explanation::reason(const evidence::SueDeCoq& pattern) const
{
    const QString line = Places::house(pattern.line.house);
    const QString box = Places::house(pattern.box.house);
    //: %1 is a row or column and %2 a box; %3 lists cells and %4 digits.
    QStringList parts{tr("%3 lie in both %1 and %2, and can hold only %4.")
                          .arg(line, box, Places::cells(pattern.crossing), Places::digits(pattern.digits))};
    for (const auto& arm : {pattern.line, pattern.box})
        //: %1 is a row, column or box; %2 is one or more cells, and %3 lists digits.
        parts << tr("In %1, only %3 can go in %2.")
                     .arg(Places::house(arm.house), Places::cells(arm.cells), Places::digits(arm.digits));
    //: %1 and %3 list digits; %2 is a row or column, and %4 a box.
    return parts
           << tr("A line or box has each digit once, so there are just enough to fill these cells. They use up %1 in %2, and %3 in %4.")
                  .arg(Places::digits(pattern.neededIn(pattern.line)), line,
                       Places::digits(pattern.neededIn(pattern.box)), box);
}

QStringList Explanation::reason(const evidence::AlsXz& als) const
{
    QStringList sentences;
    for (const evidence::AlmostLockedSet& set : als.sets)
        //: %1 is one or more cells, and %2 lists digits.
        sentences << tr("The group %1 must use all but one of the digits %2.")
                         .arg(Places::cells(set.cells), Places::digits(set.digits));
    const QString links = Places::digits(als.links);
    if (als.links.size() > 1)
        //: %1 is two digits.
        return sentences
               << tr("Neither of %1 can be in both groups, so the groups take one each and need all their other digits too. No cell can take a digit that they need.")
                      .arg(links);

    const Digit digit = m_deduction.eliminations.front().digit;
    //: %1 and %2 are digits.
    sentences << tr("They cannot both have %1, and a group without it needs its %2.")
                     .arg(links, Places::digit(digit));
    return sentences << oneOf(CandidateSet(als.candidates)[digit], digit);
}

QStringList Explanation::reason(const evidence::ForcingChain& chain) const
{
    //: %1 is a cell and %2 a digit.
    QStringList parts{tr("Suppose %1 is %2, and follow what that forces.")
                          .arg(Places::cell(chain.assumption.cell), Places::digit(chain.assumption.digit))};
    for (const Deduction& consequence : chain.consequences)
        parts << forced(consequence);
    return parts << match(
               chain.contradiction,
               [](CellWithoutDigit dead) {
                   //: %1 is a cell.
                   return tr("Now no digit is left for %1, which cannot be.").arg(Places::cell(dead.cell));
               },
               [](DigitWithoutPlace dead) {
                   //: %2 is a row, column or box.
                   return tr("Now the digit %1 has no place left in %2, which cannot be.")
                       .arg(Places::digit(dead.digit), Places::house(dead.house));
               });
}

QString Explanation::forced(const Deduction& consequence) const
{
    if (std::holds_alternative<evidence::ClueFillings>(consequence.evidence))
        return of(consequence, m_before);
    if (const auto* locked = std::get_if<evidence::LockedCandidates>(&consequence.evidence))
        //: %1 is a digit; %2 and %3 are each a row, column or box; %4 is "7 in R1C5 and R1C6".
        return tr("Then the %1 of %2 lies in %3, which rules out %4.")
            .arg(Places::digit(locked->digit), Places::house(locked->base), Places::house(locked->cover),
                 Places::candidates(CandidateSet(consequence.eliminations)));
    const QString cell = Places::cell(consequence.placement->cell);
    const QString digit = Places::digit(consequence.placement->digit);
    if (const auto* single = std::get_if<evidence::HiddenSingle>(&consequence.evidence))
        //: %1 is a cell, %2 a digit, and %3 a row, column or box.
        return tr("Then %1 is %2, the only place left for it in %3.")
            .arg(cell, digit, Places::house(single->house));
    //: %1 is a cell and %2 a digit.
    return tr("Then %1 is %2, the only digit left for it.").arg(cell, digit);
}

} // namespace ninegrid
