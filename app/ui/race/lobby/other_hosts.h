#pragma once

#include "app/session/race_network.h"
#include "net/lan/discovery.h"

namespace ninegrid {

class Notice;
class RaceSession;

/// Tells a host who is alone of another who is, so that two friends who both pressed Host find each other.
/// It has sockets only while the host is alone.
class OtherHosts : public QObject {
    Q_OBJECT

public:
    /// Requires a table that is open to the network. The notice owns it.
    OtherHosts(RaceSession& session, RaceNetwork network, Notice& notice);

signals:
    void joinRequested(const ninegrid::TableAddress& address);

private:
    void follow();
    void tell();

    RaceSession& m_session;
    RaceNetwork m_network;
    Notice& m_notice;
    std::unique_ptr<TableFinder> m_finder;
    /// The id of the table that was last told of.
    QString m_told;
};

} // namespace ninegrid
