#pragma once

#include <chrono>

/// What a peer may cost us. docs/protocol.md explains each.
namespace ninegrid::limits {

/// How often something may happen: so many at once, and then one for each interval.
struct Rate {
    int burst = 1;
    std::chrono::milliseconds interval{};
};

/// What one side accepts from the other. A frame is a line, and its size excludes the line feed.
struct Intake {
    int frameBytes = 0;
    Rate frames;
};

inline constexpr Intake fromGuest{.frameBytes = 1024, .frames = {200, std::chrono::milliseconds(10)}};
/// The largest frame carries a record.
inline constexpr Intake fromHost{.frameBytes = 512 * 1024, .frames = {1000, std::chrono::milliseconds(1)}};
/// A frame counts against the rate once more for each of these that it holds.
inline constexpr int bytesPerCharge = 256;
inline constexpr int socketReadBytes = 64 * 1024;
inline constexpr int unsentBytes = 1024 * 1024;

inline constexpr std::chrono::seconds heartbeat{1};
/// A connection without a whole frame for this long is dead. It is also the time for the handshake.
inline constexpr std::chrono::seconds silence{5};
/// How long a closed connection is kept for its last words to arrive.
inline constexpr std::chrono::milliseconds linger{300};
inline constexpr std::chrono::milliseconds redial{500};
inline constexpr std::chrono::seconds hostLost{30};
/// By now the dead-man's switch has put the seat out, and it is no longer held.
inline constexpr std::chrono::minutes giveUp{16};
/// A stored seat or table is not taken up again after this, so no guest is awaited after a longer gap.
inline constexpr std::chrono::hours ticketLife{1};
/// A host that was killed, stalled or asleep for longer has a gap in its timing.
inline constexpr std::chrono::seconds longestHiccup{5};
/// How long a host waits after a gap for the racing guests to deliver their moves.
inline constexpr std::chrono::seconds deliveryWait{15};

inline constexpr int unseated = 32;
inline constexpr int unseatedPerAddress = 8;
inline constexpr int addressesRemembered = 256;
inline constexpr Rate connectionsPerAddress{20, std::chrono::milliseconds(200)};
inline constexpr Rate wrongCodesPerAddress{3, std::chrono::seconds(10)};

/// A browser opens several connections, and may open one for each request.
inline constexpr int webConnections = 96;
inline constexpr int webConnectionsPerAddress = 12;
inline constexpr Rate webRequestsPerAddress{200, std::chrono::milliseconds(10)};
inline constexpr int webHeaderBytes = 8 * 1024;
inline constexpr int webBodyBytes = 16 * 1024;
/// From a request's first byte to its last.
inline constexpr std::chrono::seconds webRequestTime{5};
inline constexpr std::chrono::seconds webIdleTime{15};

/// Commands that a seat keeps for a host that has not yet answered.
inline constexpr int queuedCommands = 2500;
inline constexpr int recordLines = 12000;
inline constexpr int recordFileBytes = 2 * 1024 * 1024;
/// Several hundred races.
inline constexpr int journalBytes = 8 * 1024 * 1024;
inline constexpr std::chrono::seconds journalRetry{5};

inline constexpr int datagramBytes = 512;
inline constexpr Rate queryReplies{20, std::chrono::milliseconds(50)};
inline constexpr int tablesListed = 64;
inline constexpr int tablesPerAddress = 8;

} // namespace ninegrid::limits
