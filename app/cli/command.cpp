#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/generate/generator.h"

#include <algorithm>
#include <cstdio>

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

std::optional<Level> levelOption(const QCommandLineParser& parser, Variant variant)
{
    QStringList ids;
    for (const Level level : levelsOf(variant)) {
        ids << QString::fromUtf8(QByteArrayView(levelId(level)));
        if (ids.back() == parser.value("level").toLower())
            return level;
    }
    const QString condition =
        variant == Variant::Classic
            ? QString()
            : " with --variant " + QString::fromUtf8(QByteArrayView(variantId(variant)));
    wrongUsage(QString("--level takes %1%2.").arg(choiceOf(ids), condition));
    return std::nullopt;
}

std::optional<Variant> variantOption(const QCommandLineParser& parser)
{
    if (!parser.isSet("variant"))
        return Variant::Classic;
    QStringList ids;
    for (const Variant variant : allVariants) {
        ids << QString::fromUtf8(QByteArrayView(variantId(variant)));
        if (ids.back() == parser.value("variant").toLower())
            return variant;
    }
    wrongUsage(QString("--variant takes %1.").arg(choiceOf(ids)));
    return std::nullopt;
}

QString choiceOf(QStringList names)
{
    const QString last = names.takeLast();
    return names.isEmpty() ? last : names.join(", ") + " or " + last;
}

} // namespace ninegrid::cli
