#pragma once

#include "core/race/record.h"
#include "core/race/table_state.h"

#include <memory>

namespace ninegrid {
namespace events {

/// The seat's own board: at the start of a race, and again whenever the seat returns to it.
struct Dealt {
    int race = 0;
    RaceBoard board;
};
/// The seat's own move was taken.
struct Moved {
    commands::Write move;
};
/// From a helping hand, to its own seat alone: the seat's wrong digits, whenever its board may have changed.
struct Marked {
    CellSet wrong;
};
/// Likewise, in answer to AskWhere: a wrong digit if there is one, and else the easiest cell to fill.
struct Pointed {
    Cell cell;
};
struct Progress {
    SeatId seat{};
    int filled = 0;
};
/// The warning of the dead-man's switch or, without a time, its withdrawal.
struct Quiet {
    std::optional<HostTime> outAt;
};
struct Latency {
    SeatId seat{};
    std::chrono::milliseconds ping{};
};
/// The only event with a seed, a right count or another seat's cells. The record is never null.
struct Over {
    int race = 0;
    std::shared_ptr<const RaceRecord> record;
};

} // namespace events

/// All that a seat can be told.
using Event = std::variant<TableState, events::Dealt, events::Moved, MoveRefusal, events::Progress,
                           events::Quiet, events::Latency, events::Over, events::Marked, events::Pointed>;

struct AddressedEvent {
    SeatId to{};
    Event event;
};

} // namespace ninegrid
