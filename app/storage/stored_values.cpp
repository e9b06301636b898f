#include "app/storage/stored_values.h"

#include "app/storage/dates.h"
#include "app/storage/move_notation.h"
#include "core/grid/puzzle_text.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace ninegrid::stored {
namespace {

// Far beyond any game, and small enough that counting on and adding up cannot overflow.
constexpr qint64 longestTime = 1'000'000'000'000;
constexpr int highestCount = 1'000'000'000;

} // namespace

std::optional<qint64> integer(const QJsonValue& value, qint64 least, qint64 most)
{
    const double number = value.toDouble();
    if (!value.isDouble() || number != std::trunc(number) || number < static_cast<double>(least) ||
        number > static_cast<double>(most))
        return std::nullopt;
    return value.toInteger();
}

std::optional<Grid> grid(const QJsonValue& value)
{
    const Result<Grid, PuzzleTextError> read = readPuzzleText(value.toString().toStdString());
    return read ? std::optional(*read) : std::nullopt;
}

QJsonValue json(const Grid& grid)
{
    return QString::fromStdString(puzzleText(grid));
}

std::optional<Level> level(const QJsonValue& value)
{
    return levelFromId(value.toString().toStdString());
}

QJsonValue json(Level level)
{
    return QString::fromStdString(std::string(levelId(level)));
}

std::optional<std::chrono::year_month_day> date(const QJsonValue& value)
{
    const QDate parsed = value.isString() ? QDate::fromString(value.toString(), Qt::ISODate) : QDate();
    return parsed.isValid() ? std::optional(toCalendarDate(parsed)) : std::nullopt;
}

QJsonValue json(std::chrono::year_month_day date)
{
    return toQDate(date).toString(Qt::ISODate);
}

std::optional<Tally> tally(const QJsonValue& value)
{
    const auto time = integer(value[QLatin1String("ms")], 0, longestTime);
    const auto mistakes = integer(value[QLatin1String("mistakes")], 0, highestCount);
    const auto hints = integer(value[QLatin1String("hints")], 0, highestCount);
    if (!time || !mistakes || !hints)
        return std::nullopt;
    return Tally{std::chrono::milliseconds(*time), static_cast<int>(*mistakes), static_cast<int>(*hints)};
}

QJsonValue json(const Tally& tally)
{
    return QJsonObject{{"ms", std::clamp<qint64>(tally.time.count(), 0, longestTime)},
                       {"mistakes", std::min(tally.mistakes, highestCount)},
                       {"hints", std::min(tally.hints, highestCount)}};
}

std::optional<Timeline> timeline(const QJsonValue& value)
{
    return value.isString() ? notation::readTimeline(value.toString().toStdString()) : std::nullopt;
}

QJsonValue json(const Timeline& timeline)
{
    return QString::fromStdString(notation::text(timeline));
}

std::vector<Technique> techniques(const QJsonValue& value)
{
    std::vector<Technique> read;
    const QByteArray ids = value.toString().toLatin1();
    for (const QLatin1String id : QLatin1String(ids).tokenize(u' ', Qt::SkipEmptyParts)) {
        const std::string_view wanted(id.data(), static_cast<std::size_t>(id.size()));
        if (const auto known = std::ranges::find(everyTechnique, wanted, techniqueId);
            known != everyTechnique.end())
            read.push_back(*known);
    }
    return read;
}

QJsonValue json(const std::vector<Technique>& techniques)
{
    QStringList ids;
    for (const Technique technique : techniques)
        ids << QString::fromStdString(std::string(techniqueId(technique)));
    return ids.join(u' ');
}

} // namespace ninegrid::stored
