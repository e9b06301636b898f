#include "app/session/race_opener.h"

#include "core/race/elo.h"
#include "net/lan/join.h"

#include <algorithm>

namespace ninegrid {

RaceOpener::RaceOpener(QString dataFolder, Disk& disk, RaceNetwork network)
    : m_folder(std::move(dataFolder)), m_disk(disk), m_network(std::move(network))
{
}

Result<std::unique_ptr<RaceSession>, ListenError> RaceOpener::host(const TableSetup& setup,
                                                                   const SeatProfile& profile) const
{
    std::unique_ptr<RaceSession> session = ownTable(setup, profile);
    if (const std::optional<ListenError> error = session->openToLan(m_network.hosting))
        return *error;
    return {std::move(session)};
}

std::unique_ptr<RaceSession> RaceOpener::raceBot(const TableSetup& setup, const SeatProfile& profile) const
{
    std::unique_ptr<RaceSession> session = ownTable(setup, profile);
    const BotStrength match = std::ranges::min(botStrengths, {}, [&profile](BotStrength strength) {
        return std::abs(botRating(strength) - profile.rating);
    });
    session->addBot(match);
    return session;
}

std::unique_ptr<RaceSession> RaceOpener::join(const TableAddress& address, const SeatProfile& profile) const
{
    Clock& clock = *m_network.clock;
    return std::make_unique<RaceSession>(joinTable(address, profile, Seating::SeatOrWatch, clock),
                                         address.toShortString(), clock,
                                         SeatFile::claimEmpty(m_folder, m_disk));
}

bool RaceOpener::hasSomethingToResume(const QString& dataFolder, Disk& disk)
{
    return SeatFile::claimAbandoned(dataFolder, disk) || !TableFile::claimAbandoned(dataFolder, disk).empty();
}

std::optional<RaceOpener::Resumed> RaceOpener::resume() const
{
    for (std::unique_ptr<TableFile>& abandoned : TableFile::claimAbandoned(m_folder, m_disk))
        if (std::optional<Resumed> table = resumeTable(std::move(abandoned)))
            return table;

    std::optional<SeatFile> file = SeatFile::claimAbandoned(m_folder, m_disk);
    std::optional<SavedSeat> saved = file ? file->load() : std::nullopt;
    if (!saved)
        return std::nullopt;
    Clock& clock = *m_network.clock;
    return Resumed{.session = std::make_unique<RaceSession>(resumeSeat(saved->ticket, clock),
                                                            saved->ticket.address, clock, std::move(file),
                                                            std::move(saved->history), saved->time)};
}

std::unique_ptr<RaceSession> RaceOpener::ownTable(const TableSetup& setup, const SeatProfile& profile) const
{
    return std::make_unique<RaceSession>(setup, profile, *m_network.clock,
                                         TableFile::claimEmpty(m_folder, m_disk));
}

std::optional<RaceOpener::Resumed> RaceOpener::resumeTable(std::unique_ptr<TableFile> file) const
{
    std::unique_ptr<Table> table = file->resume(*m_network.clock);
    std::unique_ptr<Player> player = table ? table->retakeSeat() : nullptr;
    // An evening that ended long ago is not taken up again, but a race's result still counts.
    if (!player || (file->isStale() && !player->view().record)) {
        file.reset();
        return std::nullopt;
    }
    const bool reopens = table->listing() && !file->isStale();
    Resumed resumed{.session =
                        std::make_unique<RaceSession>(std::move(table), std::move(player), std::move(file)),
                    .kind = reopens ? Resumed::Kind::OpenTable : Resumed::Kind::PrivateTable};
    if (reopens)
        resumed.error = resumed.session->openToLan(m_network.hosting);
    return resumed;
}

} // namespace ninegrid
