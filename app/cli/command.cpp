#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "app/formats/write/writers.h"
#include "core/logic/grade.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <string_view>

namespace ninegrid::cli {
namespace {

bool steersTerminal(QChar character)
{
    const char16_t code = character.unicode();
    const bool breaksOrReorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < u' ' || (code >= 0x7F && code <= 0x9F) || breaksOrReorders;
}

/// Names and quotations come from files, arguments and other players. JSON's escapes keep a result valid.
QString escaped(const QString& text, QStringView kept)
{
    const auto needsEscape = [&](QChar each) { return steersTerminal(each) && !kept.contains(each); };
    if (std::ranges::none_of(text, needsEscape))
        return text;
    QString safe;
    for (const QChar each : text)
        safe += needsEscape(each) ? QString::asprintf("\\u%04x", each.unicode()) : QString(each);
    return safe;
}

/// "a, b or c".
QString choiceOf(QStringList names)
{
    const QString last = names.takeLast();
    return names.isEmpty() ? last : names.join(", ") + " or " + last;
}

/// The choice whose id the option gives. Otherwise it lists them, with the condition under which they hold.
template <typename Choice>
std::optional<Choice> choiceOption(const QCommandLineParser& parser, const QString& name,
                                   std::span<const Choice> choices, std::string_view (*idOf)(Choice),
                                   const QString& condition = {})
{
    QStringList ids;
    for (const Choice choice : choices) {
        ids << QString::fromUtf8(QByteArrayView(idOf(choice)));
        if (ids.back() == parser.value(name).toLower())
            return choice;
    }
    wrongUsage(QString("--%1 takes %2%3.").arg(name, choiceOf(ids), condition));
    return std::nullopt;
}

} // namespace

void printResult(const QString& line)
{
    writeText(stdout, escaped(line, u"\t\n") + '\n');
}

void flushResults()
{
    std::fflush(stdout);
}

bool resultsAreLost()
{
    return std::ferror(stdout) != 0;
}

void printMessage(const QString& line)
{
    writeText(stderr, escaped(line, {}) + '\n');
    // Windows buffers even this stream when it is a pipe.
    std::fflush(stderr);
}

ExitStatus fail(const QString& message)
{
    printMessage("ninegrid-cli: " + message);
    return ExitStatus::Failed;
}

ExitStatus wrongUsage(const QString& message)
{
    fail(message);
    return ExitStatus::WrongUsage;
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name, int least, int most)
{
    bool isNumber = false;
    const int number = parser.value(name).toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    wrongUsage(QString("--%1 takes a whole number from %2 to %3.").arg(name).arg(least).arg(most));
    return std::nullopt;
}

std::optional<PuzzleKind> kindOption(const QCommandLineParser& parser)
{
    const std::optional<Variant> variant =
        parser.isSet("variant") ? choiceOption<Variant>(parser, "variant", allVariants, variantId)
                                : Variant::Classic;
    if (!variant)
        return std::nullopt;
    const QString condition =
        variant == Variant::Classic
            ? QString()
            : " with --variant " + QString::fromUtf8(QByteArrayView(variantId(*variant)));
    const std::optional<Level> level =
        choiceOption<Level>(parser, "level", levelsOf(*variant), levelId, condition);
    return level ? std::optional(PuzzleKind{.variant = *variant, .level = *level}) : std::nullopt;
}

QString variantNames()
{
    QStringList names;
    for (const Variant variant : allVariants)
        if (variant != Variant::Classic)
            names << QString::fromUtf8(QByteArrayView(variantId(variant)));
    return choiceOf(names);
}

QString resultLink(const Grid& givens, std::optional<Level> level)
{
    const Layout& layout = givens.layout();
    if (layout.isAsDrawn())
        return puzzleLink(givens);
    return puzzleLink(layout.hasCluesBesidesCages() ? givens : givens.withSetting({}),
                      level ? *level : grade(givens).level);
}

QString puzzleName(const Grid& givens, std::optional<Level> level)
{
    return givens.layout().isClassic() ? puzzleLine(givens) : resultLink(givens, level);
}

} // namespace ninegrid::cli
