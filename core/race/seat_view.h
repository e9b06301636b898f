#pragma once

#include "core/race/event.h"

namespace ninegrid {

/// What one seat or watcher knows: the fold of the events sent to it. Any sequence of events leaves it
/// usable.
struct SeatView {
    SeatId self{};
    TableState table;
    /// The seat's own board in the race under way, or else in the last one. A watcher has none until the
    /// end, and then the bare givens.
    std::optional<RaceBoard> board;
    /// The number of the race that board and record belong to.
    int race = 0;
    /// While the dead-man's switch is warning, when it will put the seat out.
    std::optional<HostTime> outAt;
    /// As the seat's helping hand has marked them.
    CellSet wrong;
    /// From the end of a race that this seat was in or watched until the start of the next.
    std::shared_ptr<const RaceRecord> record;

    void apply(const Event& event);
    /// Shows a command's effect before the host has confirmed it. Only the host declares a finish.
    void anticipate(const Command& command);

    /// This seat's line of the table; a blank one if the host has not listed it.
    SeatState me() const;
    bool watching() const { return table.findWatcher(self) != nullptr; }
    /// Whether this seat may move.
    bool racing() const;
    /// The race clock at this host time: 0 before the start, and the race's length after the end.
    RaceTime elapsed(HostTime now) const;
    /// Whether the published seed rebuilds the grid that this seat was dealt. Requires a record.
    bool gridMatchesSeed() const;
};

} // namespace ninegrid
