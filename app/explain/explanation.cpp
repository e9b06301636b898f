#include "app/explain/explanation.h"

#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "core/base/match.h"
#include "core/logic/premises.h"

namespace ninegrid {
namespace {

bool isShownLinkByLink(const Evidence& pattern)
{
    using namespace evidence;
    return isAnyOf<RemotePair, Colouring, Chain, GroupedChain, SueDeCoq, AlsXz, ForcingChain>(pattern);
}

} // namespace

using enum Places::Joined;

QString Explanation::of(const Deduction& deduction, const Candidates& before)
{
    return Places::sentences(parts(deduction, before));
}

QStringList Explanation::parts(const Deduction& deduction, const Candidates& before)
{
    QStringList parts = reasons(deduction, before);
    parts.last() = Places::sentences({parts.last(), Explanation(deduction, before).conclusion()});
    return parts;
}

QStringList Explanation::reasons(const Deduction& deduction, const Candidates& before)
{
    const Explanation explanation(deduction, before);
    const QStringList sentences =
        std::visit([&](const auto& pattern) { return explanation.reason(pattern); }, deduction.evidence);
    return isShownLinkByLink(deduction.evidence) ? sentences : QStringList{Places::sentences(sentences)};
}

QString Explanation::upshot(const Deduction& deduction)
{
    if (const std::optional<Candidate> placed = deduction.placement)
        //: %1 is a digit and %2 a cell: "row 3, column 5".
        return tr("%1 goes in %2.").arg(Places::digit(placed->digit), Places::cellInFull(placed->cell));
    //: %1 lists digits and their cells: "7 in R1C5 and R1C6".
    return tr("Rule out %1.").arg(Places::candidates(CandidateSet(deduction.eliminations)));
}

QString Explanation::legend(const Deduction& deduction)
{
    using namespace evidence;
    //: These say what the marks around small digits on the board mean. The others are drawn as squares.
    const QString struck = tr("The crossed-out digits are impossible.");
    const auto placesIn = [&](const QString& houses) {
        //: %1 is one or more rows, columns or boxes, or a cage.
        return Places::sentences({tr("The rings mark the digit’s only places in %1.").arg(houses), struck});
    };
    QString together =
        Places::sentences({tr("Each cell with rings takes one of its ringed digits."), struck});
    QString either = tr("At least one ringed digit is true. The digits in squares show why.");
    QString pair = tr("The rings mark the two digits that could swap places.");
    QString extras = Places::sentences({pair, tr("One of the digits in squares must prevent that.")});
    QString colours = tr("Either all the ringed digits are true, or all those in squares.");
    QString links = tr(
        "If the first digit in a square is false, all those in squares are false and the ringed ones true.");
    return match(
        deduction.evidence, [](const LastCell&) { return QString(); },
        [](const HiddenSingle&) { return QString(); }, [](const NakedSingle&) { return QString(); },
        [&](const LockedCandidates& locked) { return placesIn(Places::house(locked.base)); },
        [&](const NakedSubset&) { return together; }, [&](const HiddenSubset&) { return together; },
        [&](const Fish& fish) {
            //: %1 is several rows or columns.
            return fish.fins.empty()
                       ? placesIn(Places::houses(fish.bases))
                       : tr("The rings mark the digit’s places in %1, and squares its extra places there, the fin.")
                             .arg(Places::houses(fish.bases));
        },
        [&](const Turbot&) { return either; }, [&](const Wing&) { return either; },
        [&](const WWing&) { return either; }, [&](const UniqueRectangle1&) { return pair; },
        [&](const UniqueRectangle2&) { return extras; }, [&](const UniqueRectangle4&) { return pair; },
        [](const BugPlusOne&) { return tr("The ring marks the one extra candidate, which must be true."); },
        [&](const Chain&) { return links; },
        [](const AlsXz&) {
            return tr(
                "One group has solid frames and the other dashed ones. A digit in squares can be in only one of them, and the ringed digits are then needed.");
        },
        [](const ForcingChain&) {
            return tr(
                "The ringed digits follow from what was supposed, and they rule out the crossed-out ones.");
        },
        [&](const RemotePair&) { return colours; }, [&](const Colouring&) { return colours; },
        [&](const UniqueRectangle3&) { return extras; }, [&](const HiddenRectangle&) { return pair; },
        [&](const WxyzWing&) { return either; },
        [](const SueDeCoq&) {
            return tr("The ringed digits are used up in the row or column, and those in squares in the box.");
        },
        [&](const GroupedChain&) {
            return Places::sentences({links, tr("Neighbouring cells with dashed frames count as one.")});
        },
        [](const CageRemainder&) { return QString(); },
        [](const CageCombinations&) { return tr("No way to make the sum uses a crossed-out digit."); },
        [&](const CageDigit& cage) { return placesIn(Places::house(cage.cage)); },
        [&](const CageOverlap& overlap) { return placesIn(Places::house(overlap.house)); },
        [](const RuleOf45&) {
            return tr(
                "The cells with a frame of their own are the ones that are left over, or that stick out.");
        },
        [&](const ClueFillings&) {
            return deduction.placement ? QString()
                                       : tr("No way to fill the framed cells uses a crossed-out digit.");
        },
        [&](const ClueDigit&) {
            return Places::sentences({tr("One of the ringed digits is true."), struck});
        },
        [&](const SeenPlaces& seen) { return placesIn(Places::house(seen.house)); },
        [](const Leftovers&) {
            return tr("The cells with solid frames hold the same digits as those with dashed frames.");
        });
}

QString Explanation::conclusion() const
{
    if (const std::optional<Candidate> placed = m_deduction.placement)
        //: %1 is a digit and %2 a cell: "row 3, column 5".
        return tr("So %1 goes in %2.").arg(Places::digit(placed->digit), Places::cellInFull(placed->cell));
    //: %1 lists digits and their cells: "7 in R1C5 and R1C6".
    return tr("That rules out %1.").arg(Places::candidates(CandidateSet(m_deduction.eliminations)));
}

bool Explanation::followsFromDigits() const
{
    return (premisesOf(m_deduction, m_before) & Candidates(m_before.grid()).all()).empty();
}

bool Explanation::seesAsClassic() const
{
    const Layout& layout = m_before.layout();
    return !layout.hasRegions() && layout.extraHouses().empty() && layout.clues().empty();
}

QStringList Explanation::unusualSight(CellSet cells, CellSet others) const
{
    const Layout& layout = m_before.layout();
    QStringList sentences;
    std::vector<Clue> named;
    for (const Cell cell : cells)
        for (const Cell other : others& layout.peersOf(cell))
            if (const std::optional<Clue> clue = layout.clueSeparating(cell, other);
                clue && !layout.commonHouse({cell, other}) && std::ranges::count(named, *clue) == 0) {
                named.push_back(*clue);
                sentences << ClueWords::differing(*clue, {cell, other});
            }
    return sentences;
}

QStringList Explanation::reason(const evidence::LastCell& last) const
{
    //: %1 is a row, column or box.
    return {tr("Only one cell of %1 is empty, and only the digit %2 is missing.")
                .arg(Places::house(last.house), Places::digit(m_deduction.placement->digit))};
}

QStringList Explanation::reason(const evidence::HiddenSingle& single) const
{
    //: %1 is a row, column or box, and %2 a digit.
    const QString plain =
        seesAsClassic()
            ? tr("In %1, only one empty cell can take the digit %2: each of the others shares a row, column or box with another %2.")
            : tr("In %1, only one empty cell can take the digit %2: in each of the others it would clash with another %2.");
    //: %1 is a row, column or box.
    const QString later = tr("With what has been ruled out, the digit %2 has only one place left in %1.");
    const auto [cell, digit] = *m_deduction.placement;
    const CellSet holders = m_before.grid().cellsWith(digit);
    CellSet puzzling = (single.house.cells() & m_before.blanks()) - CellSet{cell};
    for (const Cell holder : holders)
        for (const House& house : m_before.layout().housesOf(holder))
            puzzling -= house.cells();
    return QStringList{
               (followsFromDigits() ? plain : later).arg(Places::house(single.house), Places::digit(digit))} +
           unusualSight(puzzling, holders);
}

QStringList Explanation::reason(const evidence::NakedSingle&) const
{
    const QString plain =
        seesAsClassic()
            ? tr("Together, this cell’s row, column and box already hold every digit but %1.")
            : tr("In this cell, every digit but %1 would clash with one that is already written.");
    const QString later = tr("With what has been ruled out, only the digit %1 is left for this cell.");
    const auto [cell, digit] = *m_deduction.placement;
    CellSet puzzling = m_before.grid().filled();
    for (const House& house : m_before.layout().housesOf(cell))
        for (const Digit seen : m_before.layout().digits() - m_before.missingFrom(house))
            puzzling -= m_before.grid().cellsWith(seen);
    return QStringList{(followsFromDigits() ? plain : later).arg(Places::digit(digit))} +
           unusualSight({cell}, puzzling);
}

QStringList Explanation::reason(const evidence::LockedCandidates& locked) const
{
    //: %1 and %4 are each a row, column or box; %2 is a digit; %3 lists cells.
    return {tr("In %1, the digit %2 can only go in %3. That is within %4, so no other cell of %4 can be %2.")
                .arg(Places::house(locked.base), Places::digit(locked.digit),
                     Places::cells(m_before.placesOf(locked.digit, locked.base), Or),
                     Places::house(locked.cover))};
}

QStringList Explanation::reason(const evidence::NakedSubset& subset) const
{
    //: %1 lists cells and %2 as many digits; %3 is a row, column or box.
    return {
        tr("Together, %1 can hold only %2. They need each of these digits, so no other cell of %3 can have any of them.")
            .arg(Places::cells(subset.cells), Places::digits(subset.digits), Places::house(subset.house))};
}

QStringList Explanation::reason(const evidence::HiddenSubset& subset) const
{
    //: %1 is a row, column or box; %2 lists digits and %3 as many cells.
    return {
        tr("In %1, the digits %2 fit only in %3. They fill these cells and leave no room for another digit.")
            .arg(Places::house(subset.house), Places::digits(subset.digits), Places::cells(subset.cells))};
}

QStringList Explanation::reason(const evidence::Fish& fish) const
{
    const QString bases = Places::houses(fish.bases);
    const QString covers = Places::houses(fish.covers);
    const QString digit = Places::digit(fish.digit);
    if (fish.fins.empty())
        //: %1 and %3 are lines, such as "rows 2 and 5" and "columns 1 and 7"; %2 is a digit.
        return {
            tr("In %1, the digit %2 fits only in %3. Each of %1 needs its own %2, which leaves none for the rest of %3.")
                .arg(bases, digit, covers)};
    //: %1 and %3 are lines, such as "rows 2 and 5"; %2 is a digit; %4 is one or more cells; %5 is a box.
    return {
        tr("In %1, the digit %2 fits only in %3, or in the fin at %4. If the fin has no %2, then %1 leave none for the rest of %3. If it has one, no other cell of %5 can be %2.")
            .arg(bases, digit, covers, Places::cells(fish.fins),
                 Places::house(m_before.layout().boxOf(fish.fins.first())))};
}

QStringList Explanation::reason(const evidence::Turbot& turbot) const
{
    const auto& [first, second] = turbot.arms;
    const CellSet places = m_before.placesOf(turbot.digit);
    const QString digit = Places::digit(turbot.digit);
    const QString opening = twoPlaces(first.house, turbot.digit, first.inner | first.outer);
    const QString ending = oneOf((first.outer | second.outer) & places, turbot.digit);
    if (m_deduction.technique == Technique::EmptyRectangle)
        return {opening,
                //: %1 is a cell, %2 a row or column, %3 a box and %4 a digit; %5 is one or more cells.
                tr("If it is in %1, the rest of %2 cannot have it, and %3 must have its %4 in %5.")
                    .arg(Places::cells(first.inner), Places::house(turbot.bridge),
                         Places::house(second.house), digit, Places::cells(second.outer & places, Or)),
                ending};
    return {opening, twoPlaces(second.house, turbot.digit, second.inner | second.outer),
            //: %1 is two cells, %2 a row, column or box, and %3 a digit.
            tr("%1 share %2, so they cannot both be %3.")
                .arg(Places::cells(first.inner | second.inner), Places::house(turbot.bridge), digit),
            ending};
}

QStringList Explanation::reason(const evidence::Wing& wing) const
{
    //: %1 is a cell, and %2 lists digits: "3 or 5".
    QStringList sentences{
        tr("%1 can only be %2.").arg(Places::cell(wing.pivot), Places::digits(wing.pivotDigits, Or))};
    CellSet holders = CellSet{wing.pivot} & m_before.placesOf(wing.digit);
    for (const auto& pincer : wing.pincers) {
        //: %1 and %3 are digits, and %2 is a cell.
        sentences << tr("If it is %1, then %2 has only %3 left.")
                         .arg(Places::digit(pincer.link), Places::cell(pincer.cell),
                              Places::digit(wing.digit));
        holders.insert(pincer.cell);
    }
    return sentences << oneOf(holders, wing.digit);
}

QStringList Explanation::reason(const evidence::WWing& wing) const
{
    const CellSet twins{wing.twins[0], wing.twins[1]};
    //: %1 is two cells, and %2 two digits: "3 or 5".
    return {
        tr("%1 can each only be %2.").arg(Places::cells(twins), Places::digits({wing.digit, wing.link}, Or)),
        twoPlaces(wing.house, wing.link, {wing.ends[0], wing.ends[1]}),
        //: %1 is a digit, and %2 two cells: "R1C1 or R5C7".
        tr("Either place takes the %1 away from %2.").arg(Places::digit(wing.link), Places::cells(twins, Or)),
        oneOf(twins, wing.digit)};
}

QStringList Explanation::reason(const evidence::UniqueRectangle1& type) const
{
    //: %1 is the fourth corner of a rectangle.
    return {twoSolutions(type.rectangle),
            tr("Only %1 can prevent that, by taking another digit.").arg(Places::cells(type.rectangle.roof))};
}

QStringList Explanation::reason(const evidence::UniqueRectangle2& type) const
{
    return {twoSolutions(type.rectangle),
            tr("The only other digit that fits in any of them is %1.").arg(Places::digit(type.extra)),
            oneOf(type.rectangle.roof, type.extra)};
}

QStringList Explanation::reason(const evidence::UniqueRectangle4& type) const
{
    const evidence::Rectangle& rectangle = type.rectangle;
    //: %1 is two corners of a rectangle.
    return {twoSolutions(rectangle), tr("%1 can hold nothing else.").arg(Places::cells(rectangle.floor)),
            twoPlaces(type.house, type.locked, rectangle.roof),
            //: %1 is a digit.
            tr("So the other of these two must not be %1.")
                .arg(Places::digits(rectangle.pair - DigitSet{type.locked}))};
}

QStringList Explanation::reason(const evidence::BugPlusOne& bug) const
{
    //: %1 is a cell and %2 a digit.
    return {
        tr("Every empty cell has two candidates, except %1. Without its %2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So %1 must be %2.")
            .arg(Places::cell(bug.extra.cell), Places::digit(bug.extra.digit))};
}

QStringList Explanation::reason(const evidence::UniqueRectangle3& type) const
{
    const auto& [pair, floor, roof] = type.rectangle;
    const DigitSet extra = (m_before.at(roof.first()) | m_before.at(roof.withoutFirst().first())) - pair;
    return {twoSolutions(type.rectangle),
            //: %1 is two cells: "R2C1 or R2C5"; %2 lists digits: "3 or 5".
            tr("So %1 must be %2.").arg(Places::cells(roof, Or), Places::digits(extra, Or)),
            //: %1 is one or more cells, %2 lists digits, and %3 is a row, column or box.
            tr("Together with %1, that uses up %2 in %3.")
                .arg(Places::cells(type.subset.cells), Places::digits(type.subset.digits),
                     Places::house(type.subset.house))};
}

QStringList Explanation::reason(const evidence::HiddenRectangle& hidden) const
{
    const auto& [pair, floor, roof] = hidden.rectangle;
    const Cell opposite = hidden.opposite;
    const QString other = Places::digits(pair - DigitSet{hidden.locked});
    return {twoSolutions(hidden.rectangle),
            //: %1 and %2 are a row and a column; %3 is a digit.
            tr("In %1 and %2, the digit %3 fits only in these corners.")
                .arg(Places::house(House::row(opposite.row())),
                     Places::house(House::column(opposite.column())), Places::digit(hidden.locked)),
            //: %1 and %5 are cells, %3 is two cells, and %2 and %4 are digits.
            tr("If %1 were %2, then %3 would be %4, and %5 would be %2.")
                .arg(Places::cell(opposite), other, Places::cells(roof - CellSet{opposite}),
                     Places::digit(hidden.locked), Places::cells(floor))};
}

QStringList Explanation::reason(const evidence::WxyzWing& wing) const
{
    return {
        tr("%1 can only be %2.").arg(Places::cell(wing.pincer), Places::digits({wing.digit, wing.link}, Or)),
        //: %1 is a digit, %2 three cells and %3 three digits.
        tr("If it is %1, then %2 have only %3 left, and need all three.")
            .arg(Places::digit(wing.link), Places::cells(wing.set.cells),
                 Places::digits(wing.set.digits - DigitSet{wing.link})),
        oneOf(wing.holders, wing.digit)};
}

QString Explanation::twoPlaces(House house, Digit digit, CellSet places)
{
    //: %1 is a row, column or box, and %3 two cells: "R2C1 or R2C5".
    return tr("In %1, the digit %2 can only go in %3.")
        .arg(Places::house(house), Places::digit(digit), Places::cells(places, Or));
}

QString Explanation::oneOf(CellSet cells, Digit digit) const
{
    //: %1 lists cells: "R2C1 or R2C5"; %2 is a digit.
    return (seesAsClassic()
                ? tr("So %1 is %2, and no cell that shares a row, column or box with each of them can be.")
                : tr("So %1 is %2, and no cell that sees each of them can be."))
        .arg(Places::cells(cells, Or), Places::digit(digit));
}

QString Explanation::twoSolutions(const evidence::Rectangle& rectangle)
{
    //: %1 is four cells and %2 two digits.
    return tr("If %1 held only %2, these digits could swap places and the puzzle would have two solutions.")
        .arg(Places::cells(rectangle.floor | rectangle.roof), Places::digits(rectangle.pair));
}

} // namespace ninegrid
