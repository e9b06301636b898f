#include "net/lan/lan_host.h"

#include "net/lan/discovery.h"
#include "net/lan/tcp_pipe.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace ninegrid {
namespace {

ListenError listenErrorOf(QAbstractSocket::SocketError error)
{
    switch (error) {
    case QAbstractSocket::AddressInUseError: return ListenError::PortInUse;
    case QAbstractSocket::SocketAddressNotAvailableError: return ListenError::NotOurAddress;
    case QAbstractSocket::SocketAccessError: return ListenError::NotPermitted;
    default: return ListenError::Other;
    }
}

} // namespace

Result<std::unique_ptr<LanHost>, ListenError> LanHost::open(Table& table, const HostOptions& options)
{
    std::unique_ptr<LanHost> host(new LanHost(table, options));
    if (const std::optional<ListenError> error = host->listen())
        return *error;
    return {std::move(host)};
}

LanHost::LanHost(Table& table, HostOptions options)
    : m_table(&table),
      m_options(std::move(options)),
      m_id(table.listing() ? table.listing()->id : randomToken().left(16)),
      m_switchboard(table, m_options.site)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &LanHost::acceptAll);
    // Qt stops accepting after an error, such as a moment without a free file descriptor.
    connect(&m_server, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(limits::redial, this, [this] {
            if (m_server.isListening())
                m_server.resumeAccepting();
        });
    });
    connect(&table, &QObject::destroyed, this, &LanHost::stop);
    connect(&table, &Table::changed, this, [this] {
        if (m_table->isClosed())
            stop();
    });
}

LanHost::~LanHost()
{
    // The gate hangs up on the table as it goes, and by then there is no announcer to stop.
    if (m_table)
        m_table->disconnect(this);
}

QList<TableAddress> LanHost::addresses() const
{
    QList<QHostAddress> hosts{m_options.bind};
    if (m_options.bind.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress))
        hosts = ownAddresses();
    QList<TableAddress> addresses;
    for (const QHostAddress& host : std::as_const(hosts))
        addresses << TableAddress{
            .host = host.toString(), .port = m_port, .code = m_table ? m_table->code() : ""};
    return addresses;
}

std::optional<ListenError> LanHost::listen()
{
    QList<quint16> ports{m_options.port};
    if (m_options.fallBack && m_options.port != 0) {
        for (int next = m_options.port + 1; next < m_options.port + 10 && next <= 65535; ++next)
            ports << static_cast<quint16>(next);
        ports << 0;
    }
    if (m_table->listing() && (m_options.fallBack || m_options.port == 0))
        ports.prepend(m_table->listing()->port);
    if (std::ranges::none_of(ports, [this](quint16 port) { return m_server.listen(m_options.bind, port); }))
        return listenErrorOf(m_server.serverError());

    m_port = m_server.serverPort();
    m_table->setListing({.id = m_id, .name = m_options.name, .port = m_port});
    if (m_options.discovery.reach != Discovery::Reach::Off)
        m_announcer = std::make_unique<Announcer>(
            m_options.discovery, m_options.bind, [this] { return describe(); }, m_table->clock());
    return std::nullopt;
}

void LanHost::acceptAll()
{
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        const QHostAddress peer = socket->peerAddress();
        m_switchboard.accept(std::make_unique<TcpPipe>(socket), peer.toString(),
                             isAtHome(peer, ownSubnets()) ? PeerOrigin::Home : PeerOrigin::Outside);
    }
}

void LanHost::stop()
{
    m_server.close();
    m_announcer.reset();
}

Announcement LanHost::describe() const
{
    const TableState& state = m_table->state();
    return {.table = m_id,
            .name = m_options.name,
            .port = m_port,
            .level = state.level,
            .seats = static_cast<int>(state.seats.size()),
            .capacity = state.capacity,
            .racing = state.phase == RacePhase::Racing,
            .needsCode = !m_table->code().isEmpty(),
            .friendly = state.rules.friendly,
            .watchers = static_cast<int>(state.watchers.size()),
            .variant = state.variant};
}

} // namespace ninegrid
