#include "app/session/table_calls.h"

#include "app/text/race_words.h"

#include <algorithm>
#include <utility>

namespace ninegrid {

TableCalls::Seen TableCalls::seenIn(const SeatView& view)
{
    const TableState& table = view.table;
    Seen seen{.seated = table.find(view.self) != nullptr, .record = view.record};
    for (const SeatState& seat : table.seats)
        if (!seat.profile.bot)
            seen.people.insert(seat.id);
    // Bots are always ready, and wait gladly.
    seen.awaited = seen.seated && seen.people.size() > 1 && table.phase == RacePhase::Lobby &&
                   std::ranges::all_of(table.seats, [&](const SeatState& seat) {
                       return seat.ready != (seat.id == view.self);
                   });
    seen.starting = seen.seated && table.phase != RacePhase::Lobby;
    for (const Watcher& watcher : table.watchers)
        seen.people.insert(watcher.id);
    return seen;
}

std::optional<QString> TableCalls::follow(const SeatView& view)
{
    if (view.table.seats.empty() && view.table.watchers.empty())
        return std::nullopt;
    const Seen now = seenIn(view);
    const std::optional<Seen> before = std::exchange(m_seen, now);
    if (!before)
        return std::nullopt;
    if (const Watcher* self = view.table.findWatcher(view.self); self && self->leftBehind && before->seated)
        return tr("The race started without you");
    if (now.starting && !before->starting)
        return tr("The race starts");
    if (now.awaited && !before->awaited)
        return tr("Everyone is waiting for you");
    if (now.record && now.record != before->record)
        return tr("The result is in");
    if (now.seated && !before->seated)
        return tr("You have a seat");
    for (const SeatId id : now.people) {
        const SeatState* seat = view.table.find(id);
        if (!before->people.contains(id))
            //: %1 is a player's name.
            return tr("%1 has come")
                .arg(RaceWords::name(seat ? seat->profile : view.table.findWatcher(id)->profile));
    }
    return std::nullopt;
}

} // namespace ninegrid
