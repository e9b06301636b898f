#pragma once

#include "app/storage/edited_document.h"
#include "core/race/league.h"

namespace ninegrid {

class Table;

/// The league of this computer's tables, in a file that running copies share.
class LeagueStore {
public:
    /// Reads nothing yet.
    LeagueStore(const QString& path, Disk& disk);

    League league() const;
    /// Takes over what the table knows of those in its last race, and of a cup's champions. A second call
    /// changes nothing, so a resumed table cannot count a race twice. Requires a table that has had a race.
    void learnFrom(const Table& table);
    void forget(const QString& name);

private:
    EditedDocument m_document;
};

} // namespace ninegrid
