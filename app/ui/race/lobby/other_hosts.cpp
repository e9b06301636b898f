#include "app/ui/race/lobby/other_hosts.h"

#include "app/session/race_session.h"
#include "app/ui/widgets/notice.h"

namespace ninegrid {

OtherHosts::OtherHosts(RaceSession& session, RaceNetwork network, Notice& notice)
    : QObject(&notice), m_session(session), m_network(std::move(network)), m_notice(notice)
{
    connect(&session, &RaceSession::changed, this, &OtherHosts::follow);
    follow();
}

void OtherHosts::follow()
{
    const TableState& table = m_session.view().table;
    const bool alone = !m_session.isClosed() && table.seats.size() + table.watchers.size() == 1;
    if (!alone) {
        m_finder.reset();
    } else if (!m_finder) {
        m_finder = std::make_unique<TableFinder>(m_network.hosting.discovery, *m_network.clock);
        connect(m_finder.get(), &TableFinder::changed, this, &OtherHosts::tell);
    }
    tell();
}

void OtherHosts::tell()
{
    const std::vector<FoundTable> tables = m_finder ? m_finder->tables() : std::vector<FoundTable>();
    const auto other = std::ranges::find_if(tables, [this](const FoundTable& found) {
        const Announcement& table = found.announcement;
        return table.table != m_session.table()->listing()->id && table.seats == 1 && !table.racing;
    });
    const QString id = other == tables.end() ? QString() : other->announcement.table;
    if (std::exchange(m_told, id) == id)
        return;
    m_notice.withdraw({Notice::Topic::Joining});
    if (other != tables.end())
        m_notice.stand({.id = {Notice::Topic::Joining},
                        //: %1 is a player's name.
                        .text = tr("%1 is waiting alone at another table. One of you can join the other.")
                                    .arg(other->announcement.name),
                        .step = {tr("Join that table"),
                                 [this, address = other->address] { emit joinRequested(address); }}});
}

} // namespace ninegrid
