#include "net/wire/older_guests.h"

namespace ninegrid::wire {
namespace {

void dropScore(TableState& table)
{
    table.scores.clear();
    table.host.reset();
    table.hostName.clear();
    for (SeatState& seat : table.seats) {
        seat.givens = 0;
        seat.cells = 0;
        seat.points = 0;
        seat.colour.reset();
    }
}

} // namespace

Event trimmedTo(TableFeatures features, Event event)
{
    auto* table = std::get_if<TableState>(&event);
    if (table && !features.watching)
        table->watchers.clear();
    if (table && !features.score)
        dropScore(*table);
    if (auto* over = std::get_if<events::Over>(&event); over && !features.score) {
        // Release 1.0 knows of no early end, and would say that the result does not follow from the moves.
        auto record = std::make_shared<RaceRecord>(
            over->record->result.closedEarly ? withTimeRunOut(*over->record) : *over->record);
        for (Racer& racer : record->racers)
            racer.colour.reset();
        over->record = std::move(record);
    }
    return event;
}

} // namespace ninegrid::wire
