#include "app/text/words.h"

#include "core/base/match.h"

#include <QLocale>

namespace ninegrid {

QString Words::level(Level level)
{
    switch (level) {
    case Level::Easy: return tr("Easy");
    case Level::Medium: return tr("Medium");
    case Level::Hard: return tr("Hard");
    case Level::Expert: return tr("Expert");
    case Level::Extreme: return tr("Extreme");
    }
    Q_UNREACHABLE();
}

QString Words::variant(Variant variant)
{
    switch (variant) {
    case Variant::Classic: return tr("Classic");
    case Variant::Killer: return tr("Killer");
    case Variant::X: return tr("Sudoku X");
    case Variant::Jigsaw: return tr("Jigsaw");
    case Variant::Six: return QStringLiteral("6×6");
    case Variant::Four: return QStringLiteral("4×4");
    //: Three kinds of Sudoku: with thermometers, with arrows, and with black and white dots.
    case Variant::Thermo: return tr("Thermo");
    case Variant::Arrow: return tr("Arrow");
    case Variant::Dots: return tr("Dots");
    }
    Q_UNREACHABLE();
}

QString Words::level(Level level, Variant variant)
{
    //: A variant and a level, as in "Killer · Hard".
    return variant == Variant::Classic ? Words::level(level)
                                       : tr("%1 · %2").arg(Words::variant(variant), Words::level(level));
}

QString Words::level(Level level, const Layout& layout)
{
    if (layout.isAsDrawn())
        //: In place of a level, for a puzzle that is played as its setter drew it.
        return tr("As drawn");
    const std::optional<Variant> named = variantOf(layout);
    return named ? Words::level(level, *named) : tr("Special rules · %1").arg(Words::level(level));
}

QString Words::puzzleName(const std::string& name, const Layout& layout)
{
    return QString::fromStdString(name.empty() ? layout.setting().title : name);
}

QString Words::difficulty(Difficulty difficulty)
{
    return QString::fromStdString(difficulty.toString()).replace(u'.', QLocale().decimalPoint());
}

QString Words::tint(Tint tint)
{
    switch (tint) {
    case Tint::None: return {};
    case Tint::Yellow: return tr("Yellow");
    case Tint::Green: return tr("Green");
    case Tint::Blue: return tr("Blue");
    case Tint::Violet: return tr("Violet");
    }
    Q_UNREACHABLE();
}

QString Words::puzzleError(const PuzzleError& error)
{
    const auto clashSentence = [](House::Kind kind) {
        switch (kind) {
        case House::Kind::Row: return tr("The givens clash: two %1s in row %2.");
        case House::Kind::Column: return tr("The givens clash: two %1s in column %2.");
        case House::Kind::Box: return tr("The givens clash: two %1s in box %2.");
        case House::Kind::Region: return tr("The givens clash: two %1s in region %2.");
        case House::Kind::Diagonal: return tr("The givens clash: two %1s on diagonal %2.");
        case House::Kind::Extra: return tr("The givens clash: two %1s in shaded area %2.");
        case House::Kind::Cage: return tr("The givens clash: two %1s in cage %2.");
        }
        Q_UNREACHABLE();
    };
    return match(
        error,
        [&](Clash clash) {
            return clashSentence(clash.house.kind()).arg(clash.digit.value()).arg(clash.house.number() + 1);
        },
        [](TooFewClues few) {
            return tr("The grid has %n clue(s); no puzzle has fewer than 17.", nullptr, few.clues);
        },
        [](NoSolution) { return tr("The grid has no solution."); },
        [](SeveralSolutions several) {
            return several.tooHardToCheck
                       ? tr("The puzzle is too hard to check: whether it has exactly one solution could not be settled in a few seconds.")
                       : tr("The grid has more than one solution.");
        });
}

QString Words::clock(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    const auto twoDigits = [](auto part) { return QString::number(part.count()).rightJustified(2, u'0'); };
    const QString front = parts.hours().count() > 0
                              ? QString::number(parts.hours().count()) + u':' + twoDigits(parts.minutes())
                              : QString::number(parts.minutes().count());
    return front + u':' + twoDigits(parts.seconds());
}

QString Words::facts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

} // namespace ninegrid
