#include "app/text/places.h"

#include "app/text/clue_words.h"
#include "app/text/drawing_words.h"

#include <algorithm>

namespace ninegrid {

QString Places::cell(Cell cell)
{
    //: A cell's short name: R for row, C for column.
    return tr("R%1C%2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Places::cellInFull(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Places::cells(CellSet cells, Joined joined)
{
    QStringList names;
    for (const Cell member : cells)
        names << cell(member);
    return list(names, joined);
}

QString Places::house(House house)
{
    const int number = house.number() + 1;
    switch (house.kind()) {
    case House::Kind::Row: return tr("row %1").arg(number);
    case House::Kind::Column: return tr("column %1").arg(number);
    //: The names of rows, columns and boxes stand inside sentences, mostly after "in".
    case House::Kind::Box: return tr("box %1").arg(number);
    //: %1 is a cell's short name.
    case House::Kind::Region: return tr("the region of %1").arg(cell(house.cells().first()));
    case House::Kind::Diagonal: return tr("the diagonal through %1").arg(cell(house.cells().first()));
    case House::Kind::Extra: return tr("the shaded area of %1").arg(cell(house.cells().first()));
    //: %1 is the cage's sum, and %2 a cell's short name.
    case House::Kind::Cage: return tr("the %1 cage at %2").arg(house.sum()).arg(cell(house.cells().first()));
    }
    Q_UNREACHABLE();
}

QString Places::houses(std::span<const House> houses)
{
    QStringList names;
    QStringList numbers;
    CellSet firstCells;
    for (const House member : houses) {
        names << house(member);
        numbers << QString::number(member.number() + 1);
        firstCells.insert(member.cells().first());
    }
    const auto allAre = [&](House::Kind kind) {
        return houses.size() > 1 &&
               std::ranges::all_of(houses, [&](House member) { return member.kind() == kind; });
    };
    if (allAre(House::Kind::Row))
        //: %1 is a list of numbers, such as "2 and 5".
        return tr("rows %1").arg(list(numbers, Joined::And));
    if (allAre(House::Kind::Column))
        //: %1 is a list of numbers, such as "2 and 5".
        return tr("columns %1").arg(list(numbers, Joined::And));
    if (allAre(House::Kind::Region))
        //: %1 lists cells, one of each region.
        return tr("the regions of %1").arg(cells(firstCells));
    return list(names, Joined::And);
}

QStringList Places::unusualHouses(Cell cell, const Layout& layout)
{
    QStringList names;
    //: Read aloud for a cell. %1 is "the 12 cage at R1C3", "the region of R4C1" or "the diagonal through
    //: R1C1".
    const QString within = tr("in %1");
    for (const Clue& clue : layout.clues())
        if (clue.cellSet().contains(cell))
            names << (clue.isCage() ? within.arg(ClueWords::place(clue)) : ClueWords::spoken(clue, cell));
    for (const House& each : layout.housesOf(cell))
        if (!each.isLine() && each.kind() != House::Kind::Box)
            names << within.arg(house(each));
    return names + DrawingWords::spoken(cell, layout);
}

QString Places::digit(Digit digit)
{
    return QString::number(digit.value());
}

QString Places::digits(DigitSet digits, Joined joined)
{
    QStringList names;
    for (const Digit member : digits)
        names << digit(member);
    return list(names, joined);
}

QString Places::sums(std::span<const DigitSet> combinations)
{
    QStringList names;
    for (const DigitSet combination : combinations) {
        QStringList terms;
        for (const Digit member : combination)
            terms << digit(member);
        names << terms.join(u'+');
    }
    return list(names, Joined::Or);
}

QString Places::candidates(const CandidateSet& candidates)
{
    using Groups = std::vector<std::pair<DigitSet, CellSet>>;
    Groups byDigit;
    for (CandidateSet rest = candidates; !rest.empty();
         rest -= CandidateSet(byDigit.back().second, byDigit.back().first)) {
        auto& [alike, where] = byDigit.emplace_back(DigitSet(), rest[rest.list().front().digit]);
        for (const Digit member : DigitSet::all())
            if (rest[member] == where)
                alike.insert(member);
    }
    Groups byCell;
    for (const Cell member : candidates.cells()) {
        auto group = std::ranges::find(byCell, candidates.at(member), &Groups::value_type::first);
        if (group == byCell.end())
            group = byCell.insert(group, {candidates.at(member), {}});
        group->second.insert(member);
    }
    QString text;
    for (const auto& [alike, where] : byCell.size() < byDigit.size() ? byCell : byDigit) {
        //: Digits, then the cells that they are in: "4 and 7 in R1C2".
        const QString group = tr("%1 in %2").arg(digits(alike), cells(where));
        //: Joins two lists: "4 in R1C2; 7 in R1C5 and R1C6".
        text = text.isEmpty() ? group : tr("%1; %2").arg(text, group);
    }
    return text;
}

QString Places::sentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        //: Two whole sentences, one after the other.
        text = text.isEmpty() ? sentence : tr("%1 %2").arg(text, sentence);
    return text;
}

QString Places::list(QStringList items, Joined joined)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    //: Separates the items of a list.
    const QString others = items.join(tr(", "));
    //: %1 is a list of digits, cells or lines, and %2 its last item.
    return joined == Joined::And ? tr("%1 and %2").arg(others, last) : tr("%1 or %2").arg(others, last);
}

} // namespace ninegrid
