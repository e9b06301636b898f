#include "app/storage/stored_values.h"

#include "app/storage/dates.h"
#include "app/storage/move_notation.h"
#include "app/storage/setting_json.h"
#include "core/grid/puzzle_text.h"

#include <algorithm>
#include <utility>

namespace ninegrid::stored {
namespace {

// Far beyond any game, and small enough that counting on and adding up cannot overflow.
constexpr qint64 longestTime = 1'000'000'000'000;
constexpr int highestCount = 1'000'000'000;

} // namespace

Grid readGrid(const Json& json)
{
    return json.required(readPuzzleText(json.text().toStdString()));
}

Grid readGivens(const Json& content)
{
    const Grid givens = stored::readGrid(content["givens"]);
    return content["setting"].present() ? withStoredSetting(givens, content["setting"]) : givens;
}

void putGivens(QJsonObject& content, const Grid& givens)
{
    content["givens"] = wire::toJson(givens);
    if (const QJsonObject setting = toJson(givens.layout().setting()); !setting.isEmpty())
        content["setting"] = setting;
}

Grid withStoredSetting(const Grid& grid, const Json& json)
{
    Setting setting = readSetting(json);
    setting.solution = grid.layout().setting().solution;
    return grid.withSetting(std::move(setting));
}

Level readLevel(const Json& json)
{
    return json.required(levelFromId(json.text().toStdString()));
}

std::chrono::year_month_day readDate(const Json& json)
{
    const QDate date = QDate::fromString(json.text(), Qt::ISODate);
    json.require(date.isValid());
    return toCalendarDate(date);
}

std::optional<std::chrono::year_month_day> readOptionalDate(const Json& json)
{
    return json.present() ? std::optional(readDate(json)) : std::nullopt;
}

QJsonValue toJson(std::chrono::year_month_day date)
{
    return toQDate(date).toString(Qt::ISODate);
}

std::string readName(const Json& json)
{
    return json.present() ? json.text().simplified().left(longestPuzzleName).toStdString() : std::string();
}

Tally readTally(const Json& json)
{
    return {.time = std::chrono::milliseconds(json["ms"].wideNumber(0, longestTime)),
            .mistakes = json["mistakes"].number(0, highestCount),
            .hints = json["hints"].number(0, highestCount)};
}

QJsonValue toJson(const Tally& tally)
{
    return QJsonObject{{"ms", std::clamp<qint64>(tally.time.count(), 0, longestTime)},
                       {"mistakes", std::min(tally.mistakes, highestCount)},
                       {"hints", std::min(tally.hints, highestCount)}};
}

Timeline readTimeline(const Json& json)
{
    return json.required(notation::readTimeline(json.text().toStdString()));
}

QJsonValue toJson(const Timeline& timeline)
{
    return QString::fromStdString(notation::text(timeline));
}

std::vector<Technique> readTechniques(const Json& json)
{
    std::vector<Technique> read;
    const QByteArray ids = json.present() ? json.text().toLatin1() : QByteArray();
    for (const QLatin1String id : QLatin1String(ids).tokenize(u' ', Qt::SkipEmptyParts)) {
        const std::string_view wanted(id.data(), static_cast<std::size_t>(id.size()));
        if (const auto known = std::ranges::find(everyTechnique, wanted, techniqueId);
            known != everyTechnique.end())
            read.push_back(*known);
    }
    return read;
}

QJsonValue toJson(const std::vector<Technique>& techniques)
{
    QStringList ids;
    for (const Technique technique : techniques)
        ids << QString::fromStdString(std::string(techniqueId(technique)));
    return ids.join(u' ');
}

History readHistory(const Json& content, const Grid& givens)
{
    const std::vector<Move> moves =
        content.required(notation::readMoves(content["moves"].text().toStdString()));
    const auto position = static_cast<std::size_t>(content["position"].wideNumber(0, notation::mostMoves));
    return content.required(History::replay(givens, moves, position));
}

void putHistory(QJsonObject& content, const std::vector<Move>& moves, std::size_t position)
{
    content["moves"] = QString::fromStdString(notation::text(moves));
    content["position"] = static_cast<qint64>(position);
}

bool hasTooManyMoves(const QJsonObject& content)
{
    return std::cmp_greater_equal(content["moves"].toString().count(u' '), notation::mostMoves);
}

} // namespace ninegrid::stored
