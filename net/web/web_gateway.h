#pragma once

#include "net/link/connection_gate.h"
#include "net/web/http.h"

namespace ninegrid {

class BrowserSession;

/// Answers a GET that is not for a session: the page, and all that it reads. It changes nothing.
using WebSite = std::function<HttpResponse(const HttpRequest&)>;

/// Speaks HTTP for a table. It serves the site, and leads each browser's session to the gate as one more
/// pipe. It must outlive the gate, which owns those pipes.
class WebGateway {
public:
    /// It does not use the gate before accept().
    WebGateway(Table& table, ConnectionGate& gate, WebSite site);
    ~WebGateway();

    /// As the gate's.
    void accept(std::unique_ptr<Pipe> pipe, const QString& address, PeerOrigin origin);
    /// Whether any browser has reached the table.
    bool wasVisited() const { return m_visited; }

private:
    struct Connection;

    void serve(Connection& connection);
    bool answerNext(Connection& connection);
    std::optional<HttpResponse> objectionTo(const HttpRequest& request, const Connection& connection);
    std::optional<HttpResponse> answer(const HttpRequest& request, Connection& connection);
    HttpStatus open(const QString& id, const Connection& connection);
    RateLimiter& requestsFrom(const QString& address);

    QPointer<Table> m_table;
    Clock& m_clock;
    ConnectionGate& m_gate;
    WebSite m_site;
    /// The one that was used longest ago comes first.
    std::vector<std::unique_ptr<Connection>> m_connections;
    std::map<QString, BrowserSession*> m_sessions;
    std::map<QString, RateLimiter> m_requests;
    /// Shared by all the addresses that there is no room to remember.
    RateLimiter m_crowd{limits::webRequestsPerAddress};
    bool m_visited = false;
};

} // namespace ninegrid
