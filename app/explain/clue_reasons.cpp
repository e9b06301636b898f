#include "app/explain/clue_reasons.h"

#include "app/explain/shortfall.h"
#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

QString anyOf(DigitSet digits)
{
    return Places::digits(digits, Places::Joined::Or);
}

/// Of what each cell loses, the digits nearest to those that it keeps: their reasons cover the rest.
std::vector<Candidate> tellingOf(const CandidateSet& eliminated, const Options& usable)
{
    std::vector<Candidate> telling;
    for (const Cell cell : eliminated.cells()) {
        const DigitSet lost = eliminated.at(cell);
        const DigitSet kept = usable[cell.index()];
        const DigitSet low = kept.empty() ? DigitSet() : lost & DigitSet::range(1, kept.first().value());
        if (!low.empty())
            telling.push_back({cell, low.last()});
        if (low != lost)
            telling.push_back({cell, (lost - low).first()});
    }
    return telling;
}

} // namespace

ClueReasons::ClueReasons(const evidence::ClueFillings& fillings, const Layout& layout)
    : m_layout(layout),
      m_constraint(layout.constraints()[fillings.constraint]),
      m_options(fillings.options),
      m_usable(fillings.options)
{
    narrow(m_constraint, layout, m_usable);
}

QString ClueReasons::demand() const
{
    const Clue& clue = m_layout.clueOf(m_constraint);
    if (const auto* pair = std::get_if<constraint::Pair>(&m_constraint.form))
        return ClueWords::demand(clue, pair->first, pair->second);
    if (isSingle(m_constraint.cells))
        return ClueWords::demand(clue, m_constraint.cells.first(), m_constraint.cells.first());
    return ClueWords::demand(clue, clue.cells.front(), clue.cells.back());
}

QString ClueReasons::state(Cell cell, DigitSet digits)
{
    //: %1 is a cell, and %2 a digit.
    const QString is = tr("%1 is %2.");
    //: %1 is a cell, and %2 lists digits: "3 or 5".
    const QString among = tr("%1 can only be %2.");
    return (digits.size() == 1 ? is : among).arg(Places::cell(cell), anyOf(digits));
}

QStringList ClueReasons::against(const CandidateSet& eliminated) const
{
    return QStringList{demand()} + match(
                                       m_constraint.form,
                                       [](const constraint::Allowed&) { return QStringList(); },
                                       [](const constraint::Different&) { return QStringList(); },
                                       [&](const auto& form) { return against(form, eliminated); });
}

QStringList ClueReasons::forPlacing(Candidate placed) const
{
    const auto* sum = std::get_if<constraint::Sum>(&m_constraint.form);
    const auto isKnown = [&](Cell cell) { return cell == placed.cell || at(cell).size() == 1; };
    if (!sum || !std::ranges::all_of(m_constraint.cells, isKnown))
        return against(CandidateSet({placed.cell}, at(placed.cell) - DigitSet{placed.digit}));
    QStringList parts;
    int total = 0;
    for (const auto& [cell, weight] : sum->terms)
        if (weight > 0) {
            parts << Places::digits(usableAt(cell));
            total += usableAt(cell).first().value();
        }
    //: %1 is a sum, such as "2+6", and %2 its total.
    return {
        demand(),
        tr("With the digits that are written, that can only be %1 = %2.").arg(parts.join(u'+')).arg(total)};
}

QStringList ClueReasons::forHolding(Digit digit, CellSet places) const
{
    QStringList sentences{demand()};
    const auto* holding = std::get_if<constraint::Holding>(&m_constraint.form);
    if (holding && holding->counts[digit.index()] > 0 &&
        places == candidatesIn(m_options, m_constraint.cells)[digit])
        return sentences;
    if (const auto* pair = std::get_if<constraint::Pair>(&m_constraint.form)) {
        QStringList ways;
        for (const Digit first : usableAt(pair->first))
            for (const Digit second : pair->partners[first.index()] & usableAt(pair->second))
                //: Two digits that go together: "2 with 4".
                ways << tr("%1 with %2")
                            .arg(std::min(first, second).value())
                            .arg(std::max(first, second).value());
        ways.removeDuplicates();
        //: %1 lists pairs: "2 with 4 or 4 with 8".
        return sentences << tr("Their candidates allow only %1.").arg(Places::list(ways, Places::Joined::Or));
    }
    Options without = m_options;
    for (const Cell cell : places)
        without[cell.index()].erase(digit);
    const QString where = Places::cells(places, Places::Joined::Or);
    const auto* sum = std::get_if<constraint::Sum>(&m_constraint.form);
    const std::optional<Shortfall> gap = sum ? shortfallOf(*sum, m_layout, without) : std::nullopt;
    if (!gap)
        //: %1 is a digit, and %2 lists cells.
        return sentences << tr("With the candidates that are left, that needs the digit %1 in %2.")
                                .arg(Places::digit(digit), where);
    //: %1 is a digit, %2 lists cells, %3 is a sum such as "2+3+4 = 9", and %4 a number.
    const QString tooMuch =
        tr("Without the digit %1 in %2 they would make at least %3, and they may not make more than %4.");
    //: %1 is a digit, %2 lists cells, %3 is a sum such as "2+3+4 = 9", and %4 a number.
    const QString tooLittle =
        tr("Without the digit %1 in %2 they would make at most %3, and they may not make less than %4.");
    return sentences << (gap->over ? tooMuch : tooLittle)
                            .arg(Places::digit(digit), where, gap->nearest, QString::number(gap->limit));
}

QStringList ClueReasons::against(const constraint::Pair& pair, const CandidateSet& eliminated) const
{
    const DigitSet lostInBoth = eliminated.at(pair.first) | eliminated.at(pair.second);
    const DigitSet neededInBoth =
        pair.allowedBy(pair.first, lostInBoth) | pair.allowedBy(pair.second, lostInBoth);
    if (eliminated.cells().size() == 2 && neededInBoth.empty())
        //: %1 lists digits: "5, 7 or 9".
        return {tr("With %1 in one of them, no digit would do for the other.").arg(anyOf(lostInBoth))};
    if (eliminated.cells().size() == 2 && !neededInBoth.intersects(at(pair.first) | at(pair.second)))
        //: %1 and %2 list digits: "3 or 5".
        return {
            tr("Neither cell can be %1, so neither can be %2.").arg(anyOf(neededInBoth), anyOf(lostInBoth))};

    QStringList sentences;
    for (const Cell cell : eliminated.cells()) {
        const Cell other = pair.otherThan(cell);
        const DigitSet lost = eliminated.at(cell);
        const DigitSet needed = pair.allowedBy(cell, lost);
        if (at(other).size() == 1 || needed.size() >= at(other).size())
            sentences << state(other, at(other));
        else if (needed.empty())
            //: %1 lists digits: "5, 7 or 9". %2 and %3 are cells.
            sentences << tr("With %1 in %2, no digit would do for %3.")
                             .arg(anyOf(lost), Places::cell(cell), Places::cell(other));
        else
            //: %1 and %3 are cells. %2 and %4 list digits: "3 or 5".
            sentences << tr("%1 cannot be %2, so %3 cannot be %4.")
                             .arg(Places::cell(other), anyOf(needed), Places::cell(cell), anyOf(lost));
    }
    return sentences;
}

std::optional<QString> ClueReasons::bound(std::span<const Cell> path, bool upper) const
{
    const auto extreme = [&](DigitSet digits) { return (upper ? digits.last() : digits.first()).value(); };
    const int limit = extreme(usableAt(path.front()));
    const int step = upper ? 1 : -1;
    const QString cell = Places::cell(path.front());
    if (const int rest = static_cast<int>(path.size()) - 1; limit + step * rest == extreme(m_layout.digits()))
        //: %1 is a cell, and %2 a digit.
        return (upper ? tr("%1 has %n cell(s) after it, so it is at most %2.", nullptr, rest)
                      //: %1 is a cell, and %2 a digit.
                      : tr("%1 has %n cell(s) before it, so it is at least %2.", nullptr, rest))
            .arg(cell)
            .arg(limit);
    for (int distance = 1; distance < std::ssize(path); ++distance) {
        const Cell source = path[static_cast<std::size_t>(distance)];
        const int theirs = extreme(at(source));
        if (extreme(at(path.front()) & DigitSet::range(upper ? 1 : std::min(theirs + distance, limit),
                                                       upper ? std::max(theirs - distance, limit) : 9)) !=
            limit)
            continue;
        //: %1 is a cell, and %2 a digit.
        const QString theirLimit = (upper ? tr("%1 is at most %2.") : tr("%1 is at least %2."))
                                       .arg(Places::cell(source))
                                       .arg(theirs);
        //: %1 is a cell, and %2 a digit. "It" is the cell of the sentence before.
        const QString ours =
            upper ? tr("%1 lies %n cell(s) before it, so it is at most %2.", nullptr, distance)
                  //: %1 is a cell, and %2 a digit. "It" is the cell of the sentence before.
                  : tr("%1 lies %n cell(s) after it, so it is at least %2.", nullptr, distance);
        return Places::sentences({at(source).size() == 1 ? state(source, at(source)) : theirLimit,
                                  ours.arg(cell).arg(theirs - step * distance)});
    }
    return std::nullopt;
}

QStringList ClueReasons::against(const constraint::Rising& rising, const CandidateSet& eliminated) const
{
    if (usableAt(rising.path.front()).empty())
        return {tr("Its cells have too few digits left for that.")};
    QStringList sentences;
    bool more = false;
    for (const bool upper : {true, false}) {
        std::vector<Cell> path = rising.path;
        if (!upper)
            std::ranges::reverse(path);
        const auto loses = [&](Cell cell) {
            const DigitSet lost = eliminated.at(cell);
            return !lost.empty() &&
                   (upper ? lost.last() > usableAt(cell).last() : lost.first() < usableAt(cell).first());
        };
        // The last cell that loses a digit always has such a reason.
        std::optional<QString> reason;
        for (auto cell = path.begin(); cell != path.end() && !reason; ++cell)
            reason = loses(*cell) ? bound({cell, path.end()}, upper) : std::nullopt;
        if (reason)
            sentences << *reason;
        more = more || std::ranges::count_if(path, loses) > 1;
    }
    if (more)
        sentences << tr("The rest follows in the same way.");
    return sentences;
}

QString ClueReasons::misfit(const constraint::Sum& sum, Candidate tried) const
{
    Options options = m_options;
    for (const Cell peer : m_layout.peersOf(tried.cell) & m_constraint.cells)
        options[peer.index()].erase(tried.digit);
    options[tried.cell.index()] = {tried.digit};
    const QString digit = Places::digit(tried.digit);
    const QString cell = Places::cell(tried.cell);
    if (sum.terms.front().weight == -1 && sum.terms.front().cell == tried.cell) {
        // What the arrow makes is plainest when the circle's digit is not kept out of it.
        Options alone = m_options;
        alone[tried.cell.index()] = {tried.digit};
        if (const std::optional<Shortfall> gap = shortfallOf(sum, m_layout, alone))
            //: "They" are the digits on an arrow, and %1 is a number.
            return (gap->over ? tr("They make at least %1.") : tr("They make at most %1.")).arg(gap->nearest);
        //: "They" are the digits on an arrow, and %1 is a digit.
        return tr("No choice of their candidates makes %1.").arg(digit);
    }
    const std::optional<Shortfall> gap = shortfallOf(sum, m_layout, options);
    if (!gap)
        return remainder(sum, tried);
    //: %1 is a digit, %2 a cell, and %3 and %4 are numbers.
    const QString tooMuch =
        tr("With %1 in %2 they would make at least %3, and they may not make more than %4.");
    //: %1 is a digit, %2 a cell, and %3 and %4 are numbers.
    const QString tooLittle =
        tr("With %1 in %2 they would make at most %3, and they may not make less than %4.");
    return (gap->over ? tooMuch : tooLittle).arg(digit, cell, gap->nearest, QString::number(gap->limit));
}

QString ClueReasons::remainder(const constraint::Sum& sum, Candidate tried) const
{
    CellSet open;
    int rest = sum.total;
    bool plain = true;
    for (const auto& [cell, weight] : sum.terms)
        if (cell == tried.cell || at(cell).size() == 1) {
            rest -= weight * (cell == tried.cell ? tried.digit : at(cell).first()).value();
        } else {
            open.insert(cell);
            plain = plain && weight == 1;
        }
    const QString digit = Places::digit(tried.digit);
    const QString cell = Places::cell(tried.cell);
    if (plain && !open.empty() && rest > 0)
        //: %1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.
        return tr("With %1 in %2, the remaining %4 could not be made in %3.")
            .arg(digit, cell, Places::cells(open), QString::number(rest));
    //: %1 is a digit, and %2 a cell.
    return tr("With %1 in %2, no choice of the other cells’ candidates makes the sum come out.")
        .arg(digit, cell);
}

QStringList ClueReasons::against(const constraint::Sum& sum, const CandidateSet& eliminated) const
{
    // Two examples, of which the circle's comes first, since it reads on from the rule.
    std::vector<Candidate> telling = tellingOf(eliminated, m_usable);
    std::ranges::stable_partition(telling,
                                  [&](Candidate tried) { return tried.cell == sum.terms.front().cell; });
    QStringList sentences{misfit(sum, telling.front())};
    const auto another =
        std::ranges::find_if(telling, [&](Candidate tried) { return tried.digit != telling.front().digit; });
    if (another != telling.end())
        sentences << misfit(sum, *another);
    if (std::ssize(telling) > sentences.size())
        sentences << tr("The rest follows in the same way.");
    return sentences;
}

QStringList ClueReasons::against(const constraint::Run& /*run*/, const CandidateSet& eliminated) const
{
    QStringList runs;
    DigitSet used;
    for (int low = 1, length = m_constraint.cells.size(); low + length <= 10; ++low) {
        const DigitSet run = DigitSet::range(low, low + length - 1);
        Options options = m_options;
        for (DigitSet& digits : options)
            digits &= run;
        if (!hasFilling(m_constraint, m_layout, options))
            continue;
        used |= run;
        //: A run of digits: "2 to 5".
        runs << tr("%1 to %2").arg(low).arg(low + length - 1);
    }
    QStringList sentences;
    if (!runs.empty())
        //: %1 lists runs: "1 to 4 or 2 to 5".
        sentences << tr("Its cells can only make %1.").arg(Places::list(runs, Places::Joined::Or));
    if (const CandidateSet within = eliminated & CandidateSet(m_constraint.cells, used);
        !within.empty() || runs.empty()) {
        const Candidate tried = (runs.empty() ? eliminated : within).list().front();
        //: %1 is a digit, and %2 a cell.
        sentences << tr("With %1 in %2, the other cells could not hold the rest.")
                         .arg(Places::digit(tried.digit), Places::cell(tried.cell));
    }
    return sentences;
}

QStringList ClueReasons::against(const constraint::Between& between, const CandidateSet& eliminated) const
{
    QStringList sentences;
    const CellSet ends{between.oneEnd, between.otherEnd};
    const DigitSet outer = at(between.oneEnd) | at(between.otherEnd);
    const CandidateSet beyond =
        eliminated &
        CandidateSet(m_constraint.cells - ends,
                     DigitSet::all() - DigitSet::range(outer.first().value() + 1, outer.last().value() - 1));
    if (!beyond.empty())
        //: %1 and %2 are digits.
        sentences
            << tr("No circle is lower than %1 or higher than %2, so the line lies strictly between these.")
                   .arg(Places::digit(outer.first()), Places::digit(outer.last()));
    const CandidateSet rest = eliminated - beyond;
    if (rest.empty())
        return sentences;
    for (const Cell known : m_constraint.cells - rest.cells())
        if (at(known).size() == 1 || (ends.contains(known) && at(known).size() <= 3))
            sentences << state(known, at(known));
    //: %1 lists digits: "3 or 5". %2 is a cell.
    const QString noRoom = tr("With %1 in %2, the line’s digits could not all lie between the circles.");
    const CellSet told = rest.cells().intersects(ends) ? rest.cells() & ends : CellSet{rest.cells().first()};
    for (const Cell cell : told)
        sentences << noRoom.arg(anyOf(rest.at(cell)), Places::cell(cell));
    if (told != rest.cells())
        sentences << tr("The rest follows in the same way.");
    return sentences;
}

QStringList ClueReasons::against(const constraint::Holding& holding, const CandidateSet& eliminated) const
{
    DigitSet listed;
    for (const Digit digit : DigitSet::all())
        if (holding.counts[digit.index()] > 0)
            listed.insert(digit);
    if (std::ranges::all_of(eliminated.cells(), [&](Cell cell) {
            return listed.containsAll(usableAt(cell)) && !listed.intersects(eliminated.at(cell));
        }))
        //: "They" are the digits that a circle lists, and %1 is one or more cells.
        return {tr("They leave no room for another digit in %1.").arg(Places::cells(eliminated.cells()))};
    for (const Digit digit : DigitSet::all()) {
        const CellSet places = candidatesIn(m_options, m_constraint.cells)[digit];
        if (places.size() == holding.counts[digit.index()] && places.intersects(eliminated.cells()) &&
            places.containsAll(eliminated.cells()))
            //: %1 is a digit, and %2 one or more cells.
            return {tr("Of those cells, only %2 can take the %1.")
                        .arg(Places::digit(digit), Places::cells(places))};
    }
    const auto [cell, digit] = eliminated.list().front();
    //: %1 is a digit, and %2 a cell.
    return {tr("With %1 in %2, the other cells could not hold the rest.")
                .arg(Places::digit(digit), Places::cell(cell))};
}

} // namespace ninegrid
