#include "core/review/replay.h"

#include <algorithm>

namespace ninegrid {
namespace {

Replay::Frame::Cause causeOf(const Timeline::Action& action, CellSet changed)
{
    using Cause = Replay::Frame::Cause;
    const auto* move = std::get_if<Move>(&action);
    if (!move) {
        switch (std::get<Timeline::Event>(action)) {
        case Timeline::Event::Hint: return Cause::Hint;
        case Timeline::Event::Reveal: return Cause::Reveal;
        case Timeline::Event::Solution: return Cause::Solution;
        case Timeline::Event::Steps: return Cause::Steps;
        case Timeline::Event::Confirm: return Cause::Confirm;
        default: return Cause::Other;
        }
    }
    if (changed.empty())
        return Cause::Pencil;
    return std::holds_alternative<moves::Write>(*move) ? Cause::Write : Cause::Other;
}

} // namespace

std::optional<TimedSolve> TimedSolve::of(const RaceRecord& record, int racer)
{
    const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(record.givensOf(racer));
    if (!puzzle)
        return std::nullopt;
    TimedSolve solve{*puzzle, {}, record.result.standings[racer].time, record.racers[racer].helpingHand};
    for (const TimedAction& line : record.log) {
        if (line.racer != racer)
            continue;
        if (const auto* write = std::get_if<commands::Write>(&line.action))
            solve.timeline.add(line.at, write->digit ? Move(moves::Write{write->cell, *write->digit})
                                                     : Move(moves::Erase{{write->cell}}));
        else if (std::holds_alternative<commands::UseHint>(line.action))
            solve.timeline.add(line.at, Timeline::Event::Hint);
    }
    return solve;
}

Grid Replay::Frame::rightDigits() const
{
    Grid digits = sheet.digits();
    for (const Cell cell : wrong)
        digits.set(cell, std::nullopt);
    return digits;
}

Replay::Replay(const TimedSolve& solve)
    : m_puzzle(solve.puzzle), m_end(std::max(solve.length, solve.timeline.latest()))
{
    History history(m_puzzle.givens());
    m_frames.push_back({.sheet = history.sheet()});
    for (const auto& [at, action] : solve.timeline.steps()) {
        const Grid before = history.sheet().digits();
        ninegrid::apply(action, history);
        const Grid& after = history.sheet().digits();
        const CellSet changed = after.differingFrom(before) | before.differingFrom(after);
        if (action == Timeline::Action(Timeline::Event::TakeOver)) {
            m_frames.clear();
            m_whole = false;
        }
        m_frames.push_back({at, causeOf(action, changed), history.sheet(), changed,
                            after.differingFrom(m_puzzle.solution())});
    }
}

const Replay::Frame& Replay::frameAt(std::chrono::milliseconds time) const
{
    return *std::prev(std::ranges::upper_bound(m_frames, std::max(time, start()), {}, &Frame::at));
}

std::optional<Ghost> Replay::ghost() const
{
    if (!m_whole || !isSolved() || m_end > Ghost::longestRun || m_puzzle.layout().isAsDrawn())
        return std::nullopt;
    Ghost ghost{.givens = m_puzzle.givens().filled().size()};
    const int cells = m_puzzle.layout().cells().size();
    int filled = ghost.givens;
    for (const Frame& frame : m_frames) {
        // A grid that is full but wrong is not the finish.
        const bool solved = frame.sheet.digits() == m_puzzle.solution();
        const int target = solved ? cells : std::min(frame.sheet.digits().filled().size(), cells - 1);
        while (filled != target) {
            filled += filled < target ? 1 : -1;
            ghost.changes.push_back({frame.at - frame.at % Ghost::tick, filled});
        }
        if (solved || ghost.changes.size() > Timeline::mostSteps)
            break;
    }
    if (filled < cells || ghost.changes.empty())
        return std::nullopt;
    ghost.shorten();
    return ghost;
}

} // namespace ninegrid
