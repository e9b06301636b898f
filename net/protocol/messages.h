#pragma once

#include "core/race/event.h"
#include "net/protocol/version.h"

namespace ninegrid {

/// Why a host ends or declines a connection.
enum class DisconnectReason {
    /// The protocols differ.
    OtherVersion,
    TableFull,
    RaceUnderWay,
    CodeNeeded,
    WrongCode,
    TooManyGuesses,
    /// The token names no seat here: it was given up, or this is another table.
    SeatGone,
    Removed,
    /// Another run of the app came with this seat's token.
    Replaced,
    /// The same run came on another connection. The only reason after which a guest tries again.
    Superseded,
    TableClosed,
    /// One side sent what the other could not read.
    BadMessage,
    /// The guest is outside the host's network, and the table has no code.
    HostMustSetCode,
};

namespace wire {

/// A guest's first message. With a token it returns to that seat, and profile and code are not looked at.
struct Hello {
    PeerVersion version = PeerVersion::ours();
    SeatProfile profile;
    QString code;
    QString token;
    /// Random for each run of the guest.
    QString run;
    Seating seating = Seating::SeatOnly;
    /// The guest keeps no rating, and asks for the one that the host's league has for its name.
    bool leagueRating = false;
};
/// A seat's commands are numbered from 1 for as long as it sits, and each number is obeyed once.
struct Numbered {
    int number = 0;
    Command command;
    /// The guest's reading of the host's clock when the command was given. It counts only inside a Gap.
    std::optional<HostTime> at;
};
/// The heartbeat: the guest's own clock, to be echoed, and the last round trip it measured. The first after a
/// welcome follows the commands that were queued, and so says that all of them are delivered.
struct Ping {
    std::chrono::milliseconds sent{};
    std::optional<std::chrono::milliseconds> roundTrip;
};
/// The guest has the record of the last race, which the host offers on each return until told so.
struct GotRecord {};

/// Events to apply together. They show the effect of the seat's commands up to the number obeyed.
struct Update {
    int obeyed = 0;
    std::vector<Event> events;
};
struct Welcome {
    PeerVersion version = PeerVersion::ours();
    SeatId seat{};
    QString token;
    HostTime now{};
    Update update;
};
struct Pong {
    std::chrono::milliseconds sent{};
    HostTime now{};
};
struct Goodbye {
    DisconnectReason reason = DisconnectReason::TableClosed;
    PeerVersion version = PeerVersion::ours();
};

} // namespace wire

using GuestMessage = std::variant<wire::Hello, wire::Numbered, wire::Ping, wire::GotRecord>;
using HostMessage = std::variant<wire::Welcome, wire::Update, wire::Pong, wire::Goodbye>;

} // namespace ninegrid
