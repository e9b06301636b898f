#pragma once

#include "app/storage/document.h"
#include "core/play/timeline.h"

#include <map>

namespace ninegrid {

/// The timelines of games, a file each, so that none is read until it is needed.
class TimelineFolder {
public:
    TimelineFolder(QString path, Disk& disk) : m_path(std::move(path)), m_disk(disk) {}

    /// By the game's id. One that is still to be written is found too.
    std::optional<Timeline> load(const QString& game) const;
    /// Holds it for writeUnwritten().
    void add(const QString& game, const Timeline& timeline);
    /// Returns whether all are written.
    bool writeUnwritten();
    /// The id must not be used again.
    void remove(const QString& game);

private:
    Document document(const QString& game) const;

    QString m_path;
    Disk& m_disk;
    std::map<QString, Timeline> m_unwritten;
};

} // namespace ninegrid
