#include "core/race/review.h"

#include "core/solve/solver.h"

#include <algorithm>

namespace ninegrid {

RaceReview::RaceReview(const RaceRecord& record) : m_solution(solve(record.givens).first)
{
    for (int racer = 0; racer < std::ssize(record.racers); ++racer) {
        const Grid own = record.givensOf(racer);
        m_tracks.push_back({.givens = own, .grid = own, .progress = {{.right = own.filled().size()}}});
    }
    for (const TimedAction& line : record.log)
        if (const auto* move = std::get_if<commands::Write>(&line.action))
            add(m_tracks[line.racer], line.at, *move);
}

Grid RaceReview::gridAt(int racer, RaceTime time) const
{
    Grid grid = givens(racer);
    for (const auto& [at, move] : m_tracks[racer].moves)
        if (at <= time)
            grid.set(move.cell, move.digit);
    return grid;
}

double RaceReview::shareAt(int racer, RaceTime time) const
{
    const std::vector<Point>& points = progress(racer);
    const int given = points.front().right;
    const auto after = std::ranges::upper_bound(points, std::max(time, RaceTime()), {}, &Point::at);
    return static_cast<double>(std::prev(after)->right - given) / std::max(1, givens(racer).blanks().size());
}

void RaceReview::add(Track& track, RaceTime at, commands::Write move) const
{
    if (track.grid[move.cell] == move.digit)
        return;
    track.moves.emplace_back(at, move);
    track.grid.set(move.cell, move.digit);

    for (Slip& slip : track.slips)
        if (slip.cell == move.cell && !slip.undoneAt)
            slip.undoneAt = at;
    if (move.digit && move.digit != m_solution[move.cell])
        track.slips.push_back({.at = at, .cell = move.cell, .digit = *move.digit});

    const int right = (track.grid.filled() - track.grid.differingFrom(m_solution)).size();
    if (right != track.progress.back().right)
        track.progress.push_back({.at = at, .right = right});
}

} // namespace ninegrid
