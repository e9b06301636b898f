#include "app/storage/setting_json.h"

#include "net/codec/names.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr wire::Ids<Drawing::Kind, 7> drawingKindIds{
    {"line", "arrow", "ellipse", "rectangle", "text", "cage", "fill"}};

std::string cleanLines(const std::string& text)
{
    QStringList lines = QString::fromStdString(text).split(u'\n');
    for (QString& line : lines)
        line = cleanText(line, setting_limits::mostCharacters);
    return lines.join(u'\n').trimmed().toStdString();
}

bool hasSoundMeasures(const Drawing& drawing)
{
    using namespace setting_limits;
    const auto isNear = [](Drawing::Point point) {
        return std::min(point.x, point.y) >= -100 * widestMargin &&
               std::max(point.x, point.y) <= 100 * (9 + widestMargin);
    };
    return !drawing.points.empty() && std::ranges::all_of(drawing.points, isNear) &&
           std::min(drawing.width, drawing.height) >= 0 &&
           std::max(drawing.width, drawing.height) <= 100 * largestShape;
}

Drawing readStoredDrawing(const wire::Json& json)
{
    const std::vector<wire::Json> fields = json.list(9, 9);
    const auto number = [](const wire::Json& field) {
        return field.number(-wire::Json::unbounded, wire::Json::unbounded);
    };
    const auto colour = [](const wire::Json& field) {
        return static_cast<Drawing::Colour>(field.wideNumber(0, 0xFFFF'FFFF));
    };
    const std::vector<wire::Json> places = fields[1].list();
    json.require(places.size() % 2 == 0);
    std::vector<Drawing::Point> points;
    for (std::size_t at = 0; at < places.size(); at += 2)
        points.push_back({number(places[at]), number(places[at + 1])});
    return {fields[0].id(drawingKindIds),
            std::move(points),
            number(fields[2]),
            number(fields[3]),
            number(fields[4]),
            colour(fields[5]),
            colour(fields[6]),
            colour(fields[7]),
            fields[8].text().toStdString()};
}

QJsonArray storedDrawing(const Drawing& drawing)
{
    QJsonArray places;
    for (const Drawing::Point point : drawing.points)
        places << point.x << point.y;
    return {drawingKindIds(drawing.kind),
            places,
            drawing.width,
            drawing.height,
            drawing.angle,
            static_cast<qint64>(drawing.stroke),
            static_cast<qint64>(drawing.fill),
            static_cast<qint64>(drawing.ink),
            QString::fromStdString(drawing.text)};
}

} // namespace

std::optional<Setting> checkedSetting(Setting setting)
{
    using namespace setting_limits;
    qsizetype characters = QString::fromStdString(setting.rules).size();
    std::size_t points = 0;
    for (const Drawing& drawing : setting.drawings) {
        characters += QString::fromStdString(drawing.text).size();
        points += drawing.points.size();
    }
    if (setting.drawings.size() > mostDrawings || points > mostPoints || characters > mostCharacters ||
        !std::ranges::all_of(setting.drawings, hasSoundMeasures))
        return std::nullopt;
    for (std::string* name : {&setting.title, &setting.setter})
        *name = cleanText(QString::fromStdString(*name), longestTitle).toStdString();
    setting.rules = cleanLines(setting.rules);
    for (Drawing& drawing : setting.drawings) {
        drawing.text = cleanLines(drawing.text);
        drawing.angle %= 360;
    }
    return setting;
}

Setting stored::readSetting(const wire::Json& json)
{
    const auto text = [&](const char* key) {
        return json[key].present() ? json[key].text().toStdString() : std::string();
    };
    Setting setting{.title = text("title"), .setter = text("setter"), .rules = text("rules")};
    for (const wire::Json& drawing : json["drawings"].optionalList(setting_limits::mostDrawings))
        setting.drawings.push_back(readStoredDrawing(drawing));
    return json.required(checkedSetting(std::move(setting)));
}

QJsonObject stored::toJson(const Setting& setting)
{
    QJsonArray drawings;
    for (const Drawing& drawing : setting.drawings)
        drawings.append(storedDrawing(drawing));
    QJsonObject json;
    wire::putUnlessEmpty(json, "title", QString::fromStdString(setting.title));
    wire::putUnlessEmpty(json, "setter", QString::fromStdString(setting.setter));
    wire::putUnlessEmpty(json, "rules", QString::fromStdString(setting.rules));
    if (!drawings.isEmpty())
        json["drawings"] = drawings;
    return json;
}

} // namespace ninegrid
