#pragma once

#include "app/session/race_network.h"
#include "app/session/race_session.h"

namespace ninegrid {

/// Begins a RaceSession in each of the ways that there are, with the files that let it outlast the program.
class RaceOpener {
public:
    /// A session that the last run of the app left behind.
    struct Resumed {
        enum class Kind {
            /// A guest's seat.
            Seat,
            /// A table of one's own that stays off the network: one of bots, or one left too long ago.
            PrivateTable,
            /// A table of one's own that guests were coming to.
            OpenTable,
        };

        std::unique_ptr<RaceSession> session;
        Kind kind = Kind::Seat;
        /// Why an OpenTable could not be opened again.
        std::optional<ListenError> error;
    };

    /// The disk must outlive it, and its sessions.
    RaceOpener(QString dataFolder, Disk& disk, RaceNetwork network);

    const RaceNetwork& network() const { return m_network; }

    Result<std::unique_ptr<RaceSession>, ListenError> host(const TableSetup& setup,
                                                           const SeatProfile& profile) const;
    /// Against the bot whose rating is nearest, of those that finish in time. It opens no socket.
    std::unique_ptr<RaceSession> raceBot(const TableSetup& setup, const SeatProfile& profile) const;
    std::unique_ptr<RaceSession> join(const TableAddress& address, const SeatProfile& profile) const;

    /// Whether the app ended without giving up its seat or table, and no running copy has taken it since.
    static bool hasSomethingToResume(const QString& dataFolder, Disk& disk);
    std::optional<Resumed> resume() const;

private:
    std::unique_ptr<RaceSession> ownTable(const TableSetup& setup, const SeatProfile& profile) const;
    std::optional<Resumed> resumeTable(std::unique_ptr<TableFile> file) const;

    QString m_folder;
    Disk& m_disk;
    RaceNetwork m_network;
};

} // namespace ninegrid
