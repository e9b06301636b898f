#include "core/race/ghost.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Takes out the pair of changes that undo each other soonest. A run longer than its blanks has one.
void dropBriefestDetour(Ghost& ghost)
{
    std::vector<Ghost::Change>& changes = ghost.changes;
    auto briefest = changes.begin();
    RaceTime shortest = RaceTime::max();
    int before = ghost.givens;
    for (auto change = changes.begin(); change + 1 != changes.end(); before = change->filled, ++change) {
        if (change[1].filled == before && change[1].at - change->at < shortest) {
            shortest = change[1].at - change->at;
            briefest = change;
        }
    }
    changes.erase(briefest, briefest + 2);
}

} // namespace

std::optional<Ghost> Ghost::of(const RaceRecord& record, int racer)
{
    if (record.result.standings[racer].status != SeatStatus::Finished)
        return std::nullopt;
    const Grid start = record.givensOf(racer);
    Grid grid = start;
    Ghost ghost{.name = record.racers[racer].profile.name, .givens = grid.filled().size()};
    RaceTime latest{};
    for (const TimedAction& line : record.log) {
        const auto* move = std::get_if<commands::Write>(&line.action);
        if (line.racer != racer || !move || start[move->cell] ||
            grid[move->cell].has_value() == move->digit.has_value())
            continue;
        grid.set(move->cell, move->digit);
        latest = std::max(latest, line.at - line.at % tick);
        ghost.changes.push_back({.at = latest, .filled = grid.filled().size()});
        if (grid.blanks().empty()) {
            ghost.shorten();
            return ghost;
        }
    }
    return std::nullopt;
}

bool Ghost::fits(const Grid& start) const
{
    return givens == start.filled().size() && changes.back().filled == start.layout().cells().size();
}

void Ghost::shorten()
{
    while (std::ssize(changes) > mostChanges)
        dropBriefestDetour(*this);
}

int Ghost::filledAt(RaceTime time) const
{
    const auto next = std::ranges::upper_bound(changes, time, {}, &Change::at);
    return next == changes.begin() ? givens : std::prev(next)->filled;
}

} // namespace ninegrid
