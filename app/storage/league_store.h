#pragma once

#include "app/storage/document.h"
#include "core/race/league.h"

#include <variant>

namespace ninegrid {

class Table;

/// The league of this computer's tables, in a file that running copies share.
class LeagueStore {
public:
    /// Reads nothing yet.
    LeagueStore(const QString& path, Disk& disk);
    ~LeagueStore();
    Q_DISABLE_COPY_MOVE(LeagueStore)

    League league() const;
    /// Takes over what the table knows of those in its last race, and of a cup's champions. A second call
    /// changes nothing, so a resumed table cannot count a race twice. Requires a table that has had a race.
    void learnFrom(const Table& table);
    void forget(const QString& name);

private:
    /// Somebody to remember, or a name to forget.
    using Change = std::variant<Person, QString>;

    League withUnwritten(const QJsonObject& content) const;
    bool write();

    Disk& m_disk;
    Document m_document;
    std::vector<Change> m_unwritten;
};

} // namespace ninegrid
