#pragma once

#include "net/lan/address.h"
#include "net/lan/networks.h"
#include "net/lan/switchboard.h"

#include <QTcpServer>

namespace ninegrid {

class Announcer;
struct Announcement;

struct HostOptions {
    /// The name that the table is listed under.
    QString name;
    QHostAddress bind = QHostAddress(QHostAddress::Any);
    /// 0 takes any free port.
    quint16 port = defaultTablePort;
    /// If the port is taken, try the next nine and then any.
    bool fallBack = true;
    Discovery discovery;
    /// What browsers are served.
    WebSite site;
};

enum class ListenError { PortInUse, NotOurAddress, NotPermitted, Other };

/// Opens a table to the network until either is destroyed or the table is closed. To tell the guests that
/// it is over, close or destroy the table first; otherwise they see a lost connection. A resumed table
/// gets its old id back, and its old port if that is free, since its guests are dialling it.
class LanHost : public QObject {
public:
    static Result<std::unique_ptr<LanHost>, ListenError> open(Table& table, const HostOptions& options);
    ~LanHost() override;

    quint16 port() const { return m_port; }
    /// Where guests can join, with the table's code, the likeliest first. Empty without a network.
    QList<TableAddress> addresses() const;
    bool hadBrowser() const { return m_switchboard.hadBrowser(); }

private:
    LanHost(Table& table, HostOptions options);
    std::optional<ListenError> listen();
    void acceptAll();
    void stop();
    Announcement describe() const;

    QPointer<Table> m_table;
    HostOptions m_options;
    QString m_id;
    quint16 m_port = 0;
    QTcpServer m_server;
    Switchboard m_switchboard;
    std::unique_ptr<Announcer> m_announcer;
};

} // namespace ninegrid
