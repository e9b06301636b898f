#include "app/formats/read/rule_names.h"

#include "app/formats/read/layout_parts.h"

#include <QRegularExpression>

namespace ninegrid {

std::optional<QString> RuleNames::of(QStringView key)
{
    struct Named {
        /// Those of f-puzzles, SudokuPad, sudoku.coach, SudokuWiki and puzz.link, between spaces.
        QStringView keys;
        const char* name;
    };
    static constexpr Named rules[] = {
        {u"thermometer", QT_TR_NOOP("thermometers")},
        {u"slowthermometer", QT_TR_NOOP("slow thermometers")},
        {u"arrow pillarrow", QT_TR_NOOP("arrows")},
        {u"doublearrow", QT_TR_NOOP("double arrows")},
        {u"difference ratio", QT_TR_NOOP("Kropki dots")},
        {u"xv", QT_TR_NOOP("XV pairs")},
        {u"twocellsum", QT_TR_NOOP("sums of two neighbours")},
        {u"negative", QT_TR_NOOP("a negative constraint, where a missing dot or sign is a clue too")},
        {u"nonconsecutive", QT_TR_NOOP("non-consecutive neighbours")},
        {u"quadruple", QT_TR_NOOP("quadruple circles")},
        {u"whispers whisper germanwhispers dutchwhispers", QT_TR_NOOP("whisper lines")},
        {u"betweenline", QT_TR_NOOP("between lines")},
        {u"lockout lockoutline", QT_TR_NOOP("lockout lines")},
        {u"regionsumline", QT_TR_NOOP("region sum lines")},
        {u"entropicline", QT_TR_NOOP("entropic lines")},
        {u"modularline", QT_TR_NOOP("modular lines")},
        {u"consecutiveline", QT_TR_NOOP("consecutive lines")},
        {u"renban", QT_TR_NOOP("renban lines")},
        {u"nabner", QT_TR_NOOP("nabner lines")},
        {u"zipperline", QT_TR_NOOP("zipper lines")},
        {u"palindrome palindromeline", QT_TR_NOOP("palindromes")},
        {u"clone", QT_TR_NOOP("clones")},
        {u"littlekillersum littlekiller", QT_TR_NOOP("little killer sums")},
        {u"sandwichsum sandwich", QT_TR_NOOP("sandwich sums")},
        {u"xsum", QT_TR_NOOP("X-sums")},
        {u"skyscraper", QT_TR_NOOP("skyscrapers")},
        {u"odd even", QT_TR_NOOP("odd and even cells")},
        {u"minimum maximum", QT_TR_NOOP("minimum and maximum cells")},
        {u"greaterless", QT_TR_NOOP("greater-than signs")},
        {u"antiking", QT_TR_NOOP("anti-king")},
        {u"antiknight", QT_TR_NOOP("anti-knight")},
        {u"disjointgroups colour", QT_TR_NOOP("disjoint groups")},
        {u"globalentropy", QT_TR_NOOP("global entropy")},
        {u"rowindexer columnindexer boxindexer", QT_TR_NOOP("indexing cells")},
        {u"fog fogofwar foglight", QT_TR_NOOP("fog of war")},
        {u"noboxes", QT_TR_NOOP("a grid without boxes")},
        {u"norowcol", QT_TR_NOOP("repeats in rows and columns")},
        {u"v:", QT_TR_NOOP("a variant told in words")},
    };
    for (const Named& rule : rules)
        for (const QStringView each : rule.keys.tokenize(u' '))
            if (each.compare(key, Qt::CaseInsensitive) == 0)
                return tr(rule.name);
    return std::nullopt;
}

void noteMentionedRules(const QByteArray& text, FoundGrids& found)
{
    constexpr qsizetype searched = 16 * 1024;
    static const QRegularExpression rule(
        QStringLiteral(
            R"(\b(?:sudoku[ _-]?x(?![ -]?(?:wing|cycle|chain))|x[ _-]?sudoku|diagonals?|jigsaw|irregular|squiggly|killer|cages?)"
            R"(|windoku|hyper ?sudoku|thermo(?:meter)?s?|kropki|anti[ _-]?(?:king|knight))"
            R"(|non[ _-]?consecutive)\b(?!"?\s*[:=]\s*(?:false|null|\[\]))|["\[]regions["\]])"),
        QRegularExpression::CaseInsensitiveOption);
    if (!rule.match(QString::fromLatin1(text.left(searched))).hasMatch())
        return;
    const SavedGrid mentioned = SavedGrid().withRuleSigns({.hasWordsOrDrawing = true});
    for (FoundGrid& each : found)
        if (each.grid && !each.grid->ruleSigns() && hasOnlyBoxes(each.grid->givens().layout()))
            each.grid = each.grid->withRuleSignsOf(mentioned);
}

} // namespace ninegrid
