#include "app/text/rule_words.h"

#include "app/text/clue_words.h"

#include <QStringList>

#include <algorithm>

namespace ninegrid {

QString RuleWords::of(const Layout& layout)
{
    const auto hasExtra = [&layout](House::Kind kind) {
        return std::ranges::count(layout.extraHouses(), kind, &House::kind) > 0;
    };
    QStringList rules;
    if (layout.hasRegions())
        //: %1 is the highest digit.
        rules << tr("Each row, column and outlined region holds 1 to %1 once.").arg(layout.size());
    else if (layout.size() < 9)
        //: %1 is the highest digit.
        rules << tr("Each row, column and box holds 1 to %1 once.").arg(layout.size());
    if (hasExtra(House::Kind::Diagonal))
        rules << tr("Each marked diagonal also holds every digit once.");
    if (hasExtra(House::Kind::Extra))
        rules << tr("Each shaded area also holds every digit once.");
    for (const Clue& clue : layout.clues())
        rules << ClueWords::rule(clue);
    rules.removeDuplicates();
    return rules.join(u' ');
}

} // namespace ninegrid
