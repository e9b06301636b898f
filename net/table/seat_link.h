#pragma once

#include "net/protocol/messages.h"

#include <functional>

namespace ninegrid {

enum class LinkState {
    /// There is no seat to show yet.
    Connecting,
    Connected,
    /// The player plays on, and the moves are queued.
    Reconnecting,
    /// Nothing from the host for 30 seconds. The link keeps trying, since the fault may lie at this end
    /// and the seat be held; it may yet be Connected again.
    HostLost,
    /// For good.
    Closed,
};

/// Why no host answered.
enum class NetworkFault {
    /// The name does not resolve.
    UnknownHost,
    /// The machine is there, and no table is open on that port.
    NothingListening,
    /// No route: another network, or none, or macOS has denied access to the local network.
    Unreachable,
    /// Silence: a firewall, guest Wi-Fi, or no machine at that address.
    NoAnswer,
    /// Something answered and hung up, or does not speak this protocol.
    NotATable,
    /// There was a seat, and the host never came back.
    HostGone,
};

/// Why a link closed, other than by its own player's leaving.
struct LinkFailure {
    std::variant<NetworkFault, DisconnectReason> cause;
    /// Known when the host said goodbye. With PeerVersion::ours() it names both sides of a mismatch.
    PeerVersion hostVersion;
};

/// How a seat reaches its table, in this process or across a network.
class SeatLink {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// Comes first on every connection. What was sent before it may have been lost.
        virtual void welcomed(const wire::Welcome& welcome) = 0;
        virtual void updated(const wire::Update& update) = 0;
        virtual void interrupted(LinkState state) = 0;
        virtual void failed(const LinkFailure& failure) = 0;
        /// Who asks for a free seat now that the old one is gone; nothing to let the link fail instead.
        virtual std::optional<SeatProfile> comesBackAs() const = 0;
    };

    virtual ~SeatLink() = default;

    virtual void open(Listener& listener) = 0;
    /// Dropped unless connected. Never calls the listener before it returns.
    virtual void send(const GuestMessage& message) = 0;
    /// Lets what was sent go out. The listener hears no more.
    virtual void close() = 0;

    virtual HostTime hostNow() const = 0;
    /// Where the table is; empty if it is in this process.
    virtual QString address() const = 0;
};

} // namespace ninegrid
