#pragma once

#include "net/lan/tcp_pipe.h"
#include "net/web/web_gateway.h"

namespace ninegrid {

/// Lets one port serve apps and browsers. It holds each new connection until its first byte shows which it
/// is.
class Switchboard {
public:
    Switchboard(Table& table, WebSite site);

    void accept(std::unique_ptr<TcpPipe> pipe, const QString& address, PeerOrigin origin);
    bool hadBrowser() const { return m_web.wasVisited(); }

private:
    struct Caller {
        std::unique_ptr<TcpPipe> pipe;
        QString address;
        PeerOrigin origin = PeerOrigin::Home;
        std::unique_ptr<Alarm> alarm;
    };

    void putThrough(const TcpPipe* pipe);

    Clock& m_clock;
    WebGateway m_web;
    ConnectionGate m_gate;
    /// Oldest first.
    std::vector<Caller> m_silent;
};

} // namespace ninegrid
