#include "app/explain/clue_reasons.h"

#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

DigitSet digitsAt(const CandidateSet& candidates, Cell cell)
{
    DigitSet digits;
    for (const Digit digit : DigitSet::all())
        if (candidates.contains({cell, digit}))
            digits.insert(digit);
    return digits;
}

/// The lowest and the highest total that the terms can make, if they can make any.
std::optional<std::pair<int, int>> totalsOf(const std::vector<constraint::Sum::Term>& terms,
                                            const Layout& layout, const Options& options)
{
    Constraint part{.form = constraint::Sum{terms}};
    int least = 0;
    int most = 0;
    for (const auto& [cell, weight] : terms) {
        part.cells.insert(cell);
        least += weight;
        most += weight * layout.size();
    }
    const auto canMake = [&](int total) {
        std::get<constraint::Sum>(part.form).total = total;
        return hasFilling(part, layout, options);
    };
    while (least <= most && !canMake(least))
        ++least;
    while (most > least && !canMake(most))
        --most;
    return least <= most ? std::optional(std::pair(least, most)) : std::nullopt;
}

/// Of what each cell loses, the digits nearest to those that it keeps: their reasons cover the rest.
std::vector<Candidate> tellingOf(const CandidateSet& eliminated, const Options& usable)
{
    std::vector<Candidate> telling;
    for (const Cell cell : eliminated.cells()) {
        const DigitSet lost = digitsAt(eliminated, cell);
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
    return (digits.size() == 1 ? is : among)
        .arg(Places::cell(cell), Places::digits(digits, Places::Joined::Or));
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
    if (holding && holding->counts[digit.index()] > 0)
        return sentences;
    Options without = m_options;
    for (const Cell cell : places)
        without[cell.index()].erase(digit);
    QStringList left;
    for (const Cell cell : m_constraint.cells)
        //: A cell, and the digits left for it: "R1C2 (3 or 5)".
        left << tr("%1 (%2)").arg(Places::cell(cell),
                                  Places::digits(without[cell.index()], Places::Joined::Or));
    //: %1 is a digit and %2 lists cells. %3 lists cells with their digits: "R1C2 (3 or 5) and R1C3 (7)".
    return sentences << tr("Without a %1 in %2, that cannot be done with what is left: %3.")
                            .arg(Places::digit(digit), Places::cells(places, Places::Joined::Or),
                                 Places::list(left, Places::Joined::And));
}

QStringList ClueReasons::against(const constraint::Pair& pair, const CandidateSet& eliminated) const
{
    QStringList sentences;
    for (const Cell cell : eliminated.cells()) {
        const Cell other = pair.otherThan(cell);
        const DigitSet lost = digitsAt(eliminated, cell);
        const DigitSet needed = pair.allowedBy(cell, lost);
        const QString digits = Places::digits(lost, Places::Joined::Or);
        if (at(other).size() == 1)
            sentences << state(other, at(other));
        else if (needed.empty())
            //: %1 lists digits: "5, 7 or 9".
            sentences << tr("No digit goes with %1 in that way.").arg(digits);
        else if (needed.size() < at(other).size())
            //: %1 and %4 list digits: "3 or 5". %2 and %3 are cells.
            sentences << tr("With %1 in %2, %3 would have to be %4, which it cannot be.")
                             .arg(digits, Places::cell(cell), Places::cell(other),
                                  Places::digits(needed, Places::Joined::Or));
        else
            sentences << state(other, at(other));
    }
    sentences.removeDuplicates();
    return sentences;
}

QString ClueReasons::bound(std::span<const Cell> path, bool upper) const
{
    // The path runs from the cell in question to the end of the thermometer.
    const auto limitAt = [&](Cell cell) {
        return (upper ? usableAt(cell).last() : usableAt(cell).first()).value();
    };
    const int step = upper ? 1 : -1;
    std::size_t reach = 0;
    while (reach + 1 < path.size() && limitAt(path[reach + 1]) == limitAt(path[reach]) + step)
        ++reach;
    const QString cell = Places::cell(path.front());
    const int limit = limitAt(path.front());
    const int steps = static_cast<int>(reach);
    if (reach + 1 == path.size() && limitAt(path.back()) == (upper ? m_layout.size() : 1))
        //: %1 is a cell, and %2 a digit.
        return (upper ? tr("%1 has %n cell(s) after it, so it is at most %2.", nullptr, steps)
                      //: %1 is a cell, and %2 a digit.
                      : tr("%1 has %n cell(s) before it, so it is at least %2.", nullptr, steps))
            .arg(cell)
            .arg(limit);
    // The limit comes from the last cell of that run if its own options set it, and else from the one beyond.
    const Cell last = path[reach];
    const bool own = reach > 0 && (upper ? at(last).last() : at(last).first()).value() == limitAt(last);
    const std::size_t source = own ? reach : std::min<std::size_t>(1, path.size() - 1);
    const int distance = static_cast<int>(source);
    const int sourceLimit = limitAt(path[source]);
    //: %1 and %3 are cells, and %2 and %4 digits.
    return (upper ? tr("%1 is at most %2, so %3, which lies %n cell(s) before it, is at most %4.", nullptr,
                       distance)
                  //: %1 and %3 are cells, and %2 and %4 digits.
                  : tr("%1 is at least %2, so %3, which lies %n cell(s) after it, is at least %4.", nullptr,
                       distance))
        .arg(Places::cell(path[source]), QString::number(sourceLimit), cell,
             QString::number(sourceLimit - step * distance));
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
            const DigitSet lost = digitsAt(eliminated, cell);
            return !lost.empty() &&
                   (upper ? lost.last() > usableAt(cell).last() : lost.first() < usableAt(cell).first());
        };
        if (const auto first = std::ranges::find_if(path, loses); first != path.end())
            sentences << bound({first, path.end()}, upper);
        more = more || std::ranges::count_if(path, loses) > 1;
    }
    if (more)
        sentences << tr("The other cells are limited in the same way.");
    return sentences;
}

QString ClueReasons::misfit(const constraint::Sum& sum, Candidate tried) const
{
    std::vector<constraint::Sum::Term> parts;
    std::vector<constraint::Sum::Term> figure;
    for (const auto& [cell, weight] : sum.terms)
        (weight > 0 ? parts : figure).push_back({cell, std::abs(weight)});
    Options options = m_options;
    for (const Cell peer : m_layout.peersOf(tried.cell) & m_constraint.cells)
        options[peer.index()].erase(tried.digit);
    options[tried.cell.index()] = {tried.digit};
    const auto made = totalsOf(parts, m_layout, options);
    const auto wanted =
        figure.empty() ? std::pair(sum.total, sum.total) : totalsOf(figure, m_layout, options);

    const QString digit = Places::digit(tried.digit);
    const QString cell = Places::cell(tried.cell);
    const bool inCircle = figure.size() == 1 && figure.front().cell == tried.cell;
    if (made && wanted && made->first > wanted->second)
        //: %1 is a digit, %2 a cell, and %3 a number.
        return (inCircle ? tr("They make at least %3, which is too much for a %1 in %2.")
                         //: %1 is a digit, %2 a cell, and %3 a number.
                         : tr("With %1 in %2 they would make at least %3, which is too much."))
            .arg(digit, cell, QString::number(made->first));
    if (made && wanted && made->second < wanted->first)
        //: %1 is a digit, %2 a cell, and %3 a number.
        return (inCircle ? tr("They make at most %3, which is too little for a %1 in %2.")
                         //: %1 is a digit, %2 a cell, and %3 a number.
                         : tr("With %1 in %2 they would make at most %3, which is too little."))
            .arg(digit, cell, QString::number(made->second));
    //: %1 is a digit, and %2 a cell.
    return tr("With %1 in %2, no digits that are left in the other cells make the sum come out.")
        .arg(digit, cell);
}

QStringList ClueReasons::against(const constraint::Sum& sum, const CandidateSet& eliminated) const
{
    const std::vector<Candidate> telling = tellingOf(eliminated, m_usable);
    QStringList sentences{misfit(sum, telling.front())};
    if (telling.size() > 1)
        sentences << misfit(sum, telling.back());
    if (telling.size() > 2)
        sentences << tr("The other cells are limited in the same way.");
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
    if (const CandidateSet rest = eliminated - beyond; !rest.empty()) {
        const auto [cell, digit] = tellingOf(rest, m_usable).front();
        //: %1 is a digit, and %2 a cell.
        const QString inCircle =
            tr("With %1 in %2, no digit in the other circle would leave room for all the line’s cells.");
        //: %1 is a digit, and %2 a cell.
        const QString onLine = tr("With %1 in %2, the circles could not enclose all the line’s cells.");
        sentences << (ends.contains(cell) ? inCircle : onLine).arg(Places::digit(digit), Places::cell(cell));
    }
    return sentences;
}

QStringList ClueReasons::against(const constraint::Holding& holding, const CandidateSet& eliminated) const
{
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
