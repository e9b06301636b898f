#include "app/text/rule_words.h"

#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "core/grid/shapes.h"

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
    const auto isDot = [](const Clue& clue) {
        return clue.rule->figure == RuleRow::Figure::WhiteDot ||
               clue.rule->figure == RuleRow::Figure::BlackDot;
    };
    const auto isAboutMissingDots = [](const Clue& clue) {
        return clue.rule->form == RuleRow::Form::Undotted;
    };
    // A setter's own words may say otherwise.
    if (std::ranges::any_of(layout.clues(), isDot) &&
        std::ranges::none_of(layout.clues(), isAboutMissingDots) && layout.setting().rules.empty())
        rules << tr("Not every possible dot is shown.");
    if (hasHouseInPieces(layout) || std::ranges::any_of(layout.clues(), [](const Clue& clue) {
            return clue.rule->figure == RuleRow::Figure::Cage && !isConnected(clue.cellSet());
        }))
        //: Of a cage or region whose cells do not all touch.
        rules << tr("Pieces with the same letter belong together.");
    rules.removeDuplicates();
    return rules.join(u' ');
}

RuleWords::Statement RuleWords::statementOf(const Layout& layout)
{
    const Setting& setting = layout.setting();
    const auto plain = [](const std::string& text) { return QString::fromStdString(text).trimmed(); };
    QString known = of(layout);
    if (layout.isAsDrawn() && known.isEmpty())
        known =
            tr("Ninegrid does not know all the rules of this puzzle. Its hints use only the classic ones.");
    else if (layout.isAsDrawn())
        known = Places::sentences(
            {tr("Ninegrid does not know all the rules of this puzzle. Its hints use the classic ones and these:"),
             known});
    return {plain(setting.title).simplified(),
            //: Under a puzzle's title. %1 is the name of whoever made it.
            setting.setter.empty() ? QString() : tr("by %1").arg(plain(setting.setter).simplified()),
            plain(setting.rules), known};
}

} // namespace ninegrid
