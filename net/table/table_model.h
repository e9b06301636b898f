#pragma once

#include "net/protocol/journal_lines.h"

namespace ninegrid {

/// All of a table that outlasts its process: the referee, and who may speak for which seat. It changes
/// only through apply() and reads no clock, so replaying a journal's entries rebuilds it.
class TableModel {
public:
    /// A seat or a watcher.
    struct Member {
        SeatId seat{};
        QString token;
        MemberKind kind = MemberKind::Guest;
        int obeyed = 0;
        /// The last race's record, until the member confirms that it has it.
        std::optional<events::Over> owed;
        /// Set once the seat is gone. The member is kept for a while, to be told why if it returns.
        std::optional<DisconnectReason> dismissal;
    };

    TableModel(const TableSetup& setup, Referee::SeedSource seeds);
    Q_DISABLE_COPY_MOVE(TableModel)
    ~TableModel() = default;

    /// Takes any entry that is no earlier than the last. If a race begins, it has the entry's seed, or
    /// else a fresh one that is noted in the entry.
    Referee::AddressedEvents apply(JournalEntry& entry);
    /// Apart from apply(), since a ping is not worth a journal's line. Requires that no deadline is due.
    Referee::AddressedEvents reportPing(SeatId seat, std::chrono::milliseconds ping, HostTime now);

    const Referee& referee() const { return m_referee; }
    /// The newest last.
    const std::vector<Member>& members() const { return m_members; }
    /// Null if there is none.
    const Member* find(SeatId seat) const;
    const Member* findByToken(const QString& token) const;
    const QString& code() const { return m_code; }
    const std::optional<TableListing>& listing() const { return m_listing; }
    /// Whom the league knows by this name, whatever its capitals; null for a stranger.
    const Person* personNamed(const std::string& name) const;
    /// The guest who is away and has this name, whatever its capitals.
    std::optional<SeatId> absentGuestNamed(const std::string& name) const;
    /// Why a newcomer would be turned away.
    std::optional<DisconnectReason> objectionTo(const inputs::Join& join) const;

private:
    Referee::AddressedEvents dispatch(const TableInput& input, HostTime now);
    Referee::AddressedEvents join(const inputs::Join& join, HostTime now);
    std::string nameFor(const std::string& wanted, SeatId asker);
    template <typename Change>
    void amend(SeatId seat, Change change);
    void noteEvents(const Referee::AddressedEvents& events);

    Referee::SeedSource m_seeds;
    /// Of the entry being applied.
    std::optional<RaceSeed> m_seed;
    Referee m_referee;
    std::vector<Member> m_members;
    int m_lastSeat = 0;
    QString m_code;
    std::optional<TableListing> m_listing;
};

} // namespace ninegrid
