#pragma once

#include "net/link/channel.h"
#include "net/table/seat_link.h"

namespace ninegrid {

/// A guest's link: the handshake, heartbeats, an estimate of the host's clock, and reconnection with the
/// seat's token, or as a newcomer once the seat is gone. A first attempt that fails is reported at once,
/// unless the system may be asking for permission.
class RemoteLink : public SeatLink {
public:
    /// Starts a new connection to the table.
    using Dial = std::function<std::unique_ptr<Pipe>()>;

    /// macOS calls the local network unreachable while it asks the player whether we may use it.
    enum class Permission { NotNeeded, MayBePending };

    RemoteLink(Dial dial, QString address, wire::Hello hello, Clock& clock,
               Permission permission = Permission::NotNeeded);

    void open(Listener& listener) override;
    void send(const GuestMessage& message) override;
    void close() override;
    HostTime hostNow() const override { return m_clock.now() + m_hostOffset; }
    QString address() const override { return m_address; }

private:
    void dial();
    void read(const QByteArray& frame);
    void enter(const wire::Welcome& welcome);
    bool joinAgain();
    void measure(const wire::Pong& pong);
    void beat();
    bool isWorthRedialling(NetworkFault fault) const;
    void lose(NetworkFault fault);
    void checkOnHost();
    void fail(const LinkFailure& failure);

    Dial m_dial;
    QString m_address;
    wire::Hello m_hello;
    Clock& m_clock;
    Permission m_permission;
    Listener* m_listener = nullptr;
    LinkState m_state = LinkState::Connecting;
    std::unique_ptr<Channel> m_channel;
    std::unique_ptr<Alarm> m_heartbeat;
    std::unique_ptr<Alarm> m_redial;
    std::unique_ptr<Alarm> m_patience;
    std::chrono::milliseconds m_heardAt{};
    std::chrono::milliseconds m_hostOffset{};
    std::optional<std::chrono::milliseconds> m_roundTrip;
    /// A pong that took longer than this says less about the host's clock than we already know.
    std::chrono::milliseconds m_trustedRoundTrip{};
};

} // namespace ninegrid
