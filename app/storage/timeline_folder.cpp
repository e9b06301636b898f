#include "app/storage/timeline_folder.h"

#include "app/storage/stored_values.h"

#include <QUrl>

namespace ninegrid {
namespace {

std::optional<Timeline> timelineIn(const QJsonObject& content)
{
    return wire::tryReading(wire::Json(content["timeline"]), stored::readTimeline);
}

} // namespace

std::optional<Timeline> TimelineFolder::load(const QString& game) const
{
    if (const auto unwritten = m_unwritten.find(game); unwritten != m_unwritten.end())
        return unwritten->second;
    return timelineIn(document(game).load().value_or(QJsonObject()));
}

void TimelineFolder::add(const QString& game, const Timeline& timeline)
{
    m_unwritten.insert_or_assign(game, timeline);
}

bool TimelineFolder::writeUnwritten()
{
    // A second copy of each would double a folder that only grows.
    std::erase_if(m_unwritten, [this](const auto& entry) {
        return document(entry.first)
            .replace({{"timeline", stored::toJson(entry.second)}}, {WriteOptions::Backup::Leave});
    });
    return m_unwritten.empty();
}

void TimelineFolder::remove(const QString& game)
{
    m_unwritten.erase(game);
    document(game).remove();
}

Document TimelineFolder::document(const QString& game) const
{
    // The id comes from a file, and must not lead out of the folder.
    return {m_path + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(game)) + ".json",
            {.name = "ninegrid-timeline",
             .version = 2,
             .sizeLimit = 16 << 20,
             .isSound = [](const QJsonObject& json) { return timelineIn(json).has_value(); }},
            m_disk};
}

} // namespace ninegrid
