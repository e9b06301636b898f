#include "net/web/web_gateway.h"

#include "net/web/browser_session.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace ninegrid {
namespace {

HttpResponse refusal(HttpStatus status, const char* sentence = "")
{
    return {.status = status, .type = "text/plain; charset=utf-8", .body = sentence};
}

/// Whoever controls a name can point it at this table, and would then share an origin with the page.
bool namesAnAddress(const QByteArray& host)
{
    return !QHostAddress(QUrl::fromEncoded("http://" + host, QUrl::StrictMode).host()).isNull();
}

} // namespace

struct WebGateway::Connection {
    /// Null once it has become a session's stream.
    std::unique_ptr<Pipe> pipe;
    QString address;
    PeerOrigin origin = PeerOrigin::Home;
    std::chrono::milliseconds deadline{};
    std::unique_ptr<Alarm> alarm;
    HttpReader reader;
    /// Whether the deadline is that of a request which has begun.
    bool midway = false;
};

WebGateway::WebGateway(Table& table, ConnectionGate& gate, WebSite site)
    : m_table(&table), m_clock(table.clock()), m_gate(gate), m_site(std::move(site))
{
}

WebGateway::~WebGateway() = default;

void WebGateway::accept(std::unique_ptr<Pipe> pipe, const QString& address, PeerOrigin origin)
{
    const auto isFromThere = [&](const auto& connection) { return connection->address == address; };
    if (std::ranges::count_if(m_connections, isFromThere) >= limits::webConnectionsPerAddress)
        m_connections.erase(std::ranges::find_if(m_connections, isFromThere));
    else if (std::ssize(m_connections) >= limits::webConnections)
        m_connections.erase(m_connections.begin());

    Connection& connection = *m_connections.emplace_back(std::make_unique<Connection>());
    connection.pipe = std::move(pipe);
    connection.address = address;
    connection.origin = origin;
    connection.deadline = m_clock.now() + limits::webRequestTime;
    connection.alarm = m_clock.makeAlarm([this, &connection] { serve(connection); });
    connection.pipe->onReadable =
        connection.pipe->onEnded = [this, &connection] { connection.alarm->set(m_clock.now()); };
    connection.alarm->set(m_clock.now());
}

void WebGateway::serve(Connection& connection)
{
    const bool goesOn = answerNext(connection);
    const auto place =
        std::ranges::find(m_connections, &connection, [](const auto& held) { return held.get(); });
    if (goesOn)
        std::rotate(place, place + 1, m_connections.end());
    else
        m_connections.erase(place);
}

/// Answers at most one request, so that the other connections get their turn. False if this one is done with.
bool WebGateway::answerNext(Connection& connection)
{
    const std::chrono::milliseconds now = m_clock.now();
    Result<std::optional<HttpRequest>, HttpStatus> request = connection.reader.next();
    if (request && !*request) {
        connection.reader.add(connection.pipe->read(limits::socketReadBytes));
        request = connection.reader.next();
    }
    if (request && !*request) {
        // Bytes that trickle in do not renew it.
        if (connection.reader.isMidway() && !std::exchange(connection.midway, true))
            connection.deadline = now + limits::webRequestTime;
        connection.alarm->set(connection.deadline);
        return now < connection.deadline && !connection.pipe->ended();
    }

    const std::optional<HttpResponse> objection =
        request ? objectionTo(**request, connection) : refusal(request.error());
    const std::optional<HttpResponse> response = objection ? objection : answer(**request, connection);
    if (!response || connection.pipe->unsent() + response->body.size() >= limits::unsentBytes)
        return false;
    connection.pipe->write(response->bytes());
    if (objection || !(*request)->keepsAlive) {
        connection.pipe->linger();
        return false;
    }
    connection.midway = false;
    connection.deadline = now + limits::webIdleTime;
    connection.alarm->set(now);
    return true;
}

std::optional<HttpResponse> WebGateway::objectionTo(const HttpRequest& request, const Connection& connection)
{
    if (!requestsFrom(connection.address).trySpend(m_clock.now()))
        return refusal(HttpStatus::TooManyRequests);
    if (!namesAnAddress(request.host))
        return refusal(HttpStatus::Forbidden,
                       "Type the table's address in numbers, as the host's screen shows it.");
    const bool mustNameOrigin = request.method != HttpRequest::Method::Get || !request.origin.isEmpty();
    if (mustNameOrigin && request.origin != "http://" + request.host)
        return refusal(HttpStatus::Forbidden);
    if (request.method == HttpRequest::Method::Other)
        return refusal(HttpStatus::MethodNotAllowed);
    return std::nullopt;
}

/// Nothing if the connection has become a stream.
std::optional<HttpResponse> WebGateway::answer(const HttpRequest& request, Connection& connection)
{
    static const QRegularExpression sessionPath(R"(\A/session/([0-9a-f]{32})(?:/([0-9]{1,9}))?\z)");
    const QRegularExpressionMatch path = sessionPath.match(QString::fromLatin1(request.target));
    const bool isPut = request.method == HttpRequest::Method::Put;
    if (!m_table || (path.hasMatch() ? isPut == path.captured(2).isEmpty() : isPut || !m_site))
        return refusal(HttpStatus::NotFound);
    if (!path.hasMatch()) {
        // For sessions the gate decides, since a token is let in from anywhere.
        if (connection.origin == PeerOrigin::Outside && m_table->code().isEmpty())
            return refusal(HttpStatus::Forbidden,
                           "You are outside the host's home network. Ask the host to set a table code.");
        m_visited = true;
        return m_site(request);
    }

    const auto known = m_sessions.find(path.captured(1));
    if (known == m_sessions.end())
        return HttpResponse{isPut && path.captured(2) == u"0" ? open(path.captured(1), connection)
                                                              : HttpStatus::NotFound};
    BrowserSession& session = *known->second;
    if (session.address() != connection.address)
        return refusal(HttpStatus::NotFound);
    if (isPut)
        return HttpResponse{session.upload(path.captured(2).toInt(), request.body)};
    if (session.hasStream())
        return refusal(HttpStatus::Conflict);
    session.streamTo(std::move(connection.pipe));
    return std::nullopt;
}

HttpStatus WebGateway::open(const QString& id, const Connection& connection)
{
    auto session = std::make_unique<BrowserSession>(connection.address, [this, id] { m_sessions.erase(id); });
    m_sessions[id] = session.get();
    m_gate.accept(std::move(session), connection.address, connection.origin);
    return m_sessions.contains(id) ? HttpStatus::NoContent : HttpStatus::TooManyRequests;
}

RateLimiter& WebGateway::requestsFrom(const QString& address)
{
    std::erase_if(m_requests, [now = m_clock.now()](const auto& known) { return known.second.rested(now); });
    const bool fits = m_requests.contains(address) || std::ssize(m_requests) < limits::addressesRemembered;
    return fits ? m_requests.try_emplace(address, limits::webRequestsPerAddress).first->second : m_crowd;
}

} // namespace ninegrid
