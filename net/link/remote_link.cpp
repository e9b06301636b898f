#include "net/link/remote_link.h"

#include "core/base/match.h"
#include "net/protocol/frames.h"
#include "net/table/secrets.h"

namespace ninegrid {
namespace {

/// Time to read the system's question and answer it.
constexpr std::chrono::seconds waitForPermission{20};
static_assert(waitForPermission < limits::hostLost);

} // namespace

RemoteLink::RemoteLink(Dial dial, QString address, wire::Hello hello, Clock& clock, Permission permission)
    : m_dial(std::move(dial)),
      m_address(std::move(address)),
      m_hello(std::move(hello)),
      m_clock(clock),
      m_permission(permission),
      m_heartbeat(clock.makeAlarm([this] { beat(); })),
      m_redial(clock.makeAlarm([this] { this->dial(); })),
      m_patience(clock.makeAlarm([this] { checkOnHost(); }))
{
    m_hello.run = randomToken();
}

void RemoteLink::open(Listener& listener)
{
    m_listener = &listener;
    m_heardAt = m_clock.now();
    m_patience->set(m_heardAt + limits::hostLost);
    dial();
}

void RemoteLink::send(const GuestMessage& message)
{
    if (m_state == LinkState::Connected)
        m_channel->send(wire::encode(message));
}

void RemoteLink::close()
{
    m_state = LinkState::Closed;
    for (Alarm* alarm : {m_heartbeat.get(), m_redial.get(), m_patience.get()})
        alarm->set(std::nullopt);
    if (m_channel)
        m_channel->close();
}

void RemoteLink::dial()
{
    m_channel =
        std::make_unique<Channel>(m_dial(), limits::fromHost, m_clock,
                                  Channel::Handlers{.frame = [this](const QByteArray& frame) { read(frame); },
                                                    .ended = [this](NetworkFault fault) { lose(fault); }});
    m_channel->send(wire::encode(m_hello));
}

void RemoteLink::read(const QByteArray& frame)
{
    const std::optional<HostMessage> message = wire::decodeFromHost(frame);
    const bool connected = m_state == LinkState::Connected;
    const auto* goodbye = message ? std::get_if<wire::Goodbye>(&*message) : nullptr;
    // A welcome must come first, and only once.
    if (!message || (!goodbye && std::holds_alternative<wire::Welcome>(*message) == connected)) {
        fail(connected ? LinkFailure{.cause = DisconnectReason::BadMessage}
                       : LinkFailure{.cause = NetworkFault::NotATable});
        return;
    }
    if (!goodbye)
        m_heardAt = m_clock.now();
    match(
        *message, [&](const wire::Welcome& welcome) { enter(welcome); },
        [&](const wire::Update& update) { m_listener->updated(update); },
        [&](const wire::Pong& pong) { measure(pong); },
        [&](const wire::Goodbye& last) {
            if (last.reason == DisconnectReason::Superseded)
                m_channel->close();
            else if (!(last.reason == DisconnectReason::SeatGone && joinAgain()))
                fail({.cause = last.reason, .hostVersion = last.version});
        });
}

void RemoteLink::enter(const wire::Welcome& welcome)
{
    m_state = LinkState::Connected;
    m_hello.token = welcome.token;
    m_hostOffset = welcome.now - m_clock.now();
    m_roundTrip.reset();
    m_trustedRoundTrip = limits::silence;
    m_patience->set(std::nullopt);
    m_listener->welcomed(welcome);
    // Only now, since the first ping tells the host that every queued command is with it.
    if (m_state == LinkState::Connected)
        beat();
}

/// Hangs up, so that the next call is a newcomer's.
bool RemoteLink::joinAgain()
{
    const std::optional<SeatProfile> profile = m_listener->comesBackAs();
    if (!profile || m_hello.token.isEmpty())
        return false;
    m_hello.token.clear();
    m_hello.profile = *profile;
    m_channel->close();
    return true;
}

void RemoteLink::measure(const wire::Pong& pong)
{
    const std::chrono::milliseconds now = m_clock.now();
    if (pong.sent > now)
        return;
    m_roundTrip = now - pong.sent;
    // The host's clock jumps when it skips to a result.
    if (*m_roundTrip <= m_trustedRoundTrip || pong.now > hostNow() + limits::heartbeat) {
        m_hostOffset = pong.now + *m_roundTrip / 2 - now;
        m_trustedRoundTrip = *m_roundTrip;
    }
    // Clocks drift, so an old measurement counts for a little less each time.
    ++m_trustedRoundTrip;
}

void RemoteLink::beat()
{
    send(wire::Ping{.sent = m_clock.now(), .roundTrip = m_roundTrip});
    m_heartbeat->set(m_clock.now() + limits::heartbeat);
}

/// For a link that has not yet been connected.
bool RemoteLink::isWorthRedialling(NetworkFault fault) const
{
    // A stored seat is worth waiting for, unless the host's machine says that its table is closed.
    if (!m_hello.token.isEmpty())
        return fault != NetworkFault::NothingListening;
    return m_permission == Permission::MayBePending && fault == NetworkFault::Unreachable &&
           m_clock.now() < m_heardAt + waitForPermission;
}

void RemoteLink::lose(NetworkFault fault)
{
    m_channel.reset();
    m_heartbeat->set(std::nullopt);
    if (m_state == LinkState::Closed)
        return;
    if (m_state == LinkState::Connecting && !isWorthRedialling(fault)) {
        fail({.cause = fault});
        return;
    }
    m_redial->set(m_clock.now() + limits::redial);
    if (m_state == LinkState::Connected) {
        m_state = LinkState::Reconnecting;
        m_patience->set(m_heardAt + limits::hostLost);
        m_listener->interrupted(m_state);
    }
}

void RemoteLink::checkOnHost()
{
    if (m_state == LinkState::HostLost) {
        fail({.cause = NetworkFault::HostGone});
        return;
    }
    m_state = LinkState::HostLost;
    m_patience->set(m_clock.now() + limits::giveUp - limits::hostLost);
    m_listener->interrupted(m_state);
}

void RemoteLink::fail(const LinkFailure& failure)
{
    close();
    m_listener->failed(failure);
}

} // namespace ninegrid
