#include "core/review/solve_review.h"

#include "core/logic/earned_notes.h"
#include "core/logic/par.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"
#include "core/review/techniques_met.h"

#include <algorithm>
#include <map>

namespace ninegrid {
namespace {

using std::chrono::milliseconds;
using namespace std::chrono_literals;

constexpr milliseconds shortestStall = 10s;
/// A stall is at least so many of the player's own usual gaps.
constexpr int usualGapsInStall = 3;
/// Writing notes is work, and not a stall.
constexpr milliseconds timeForNote = 2s;
/// A wrong digit that goes sooner was a slip of the finger.
constexpr milliseconds longestSlip = 5s;

/// From one right digit to the next, or to the help that was asked for first.
struct Gap {
    std::size_t frame = 0;
    milliseconds length{};
    int notes = 0;

    milliseconds idle() const { return length - notes * timeForNote; }
};

std::vector<Gap> gapsIn(const Replay& replay)
{
    const std::vector<Replay::Frame>& frames = replay.frames();
    // Before the first move the player may not even be at the screen.
    if (frames.size() < 2)
        return {};
    std::vector<Gap> gaps;
    std::optional<Gap> open;
    const auto close = [&](milliseconds at) {
        if (open)
            gaps.push_back({open->frame, at - frames[open->frame].at, open->notes});
        open.reset();
    };
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const Replay::Frame& frame = frames[index];
        if (frame.isHelp()) {
            close(frame.at);
        } else if (index == 1 || !frame.gained().empty()) {
            close(frame.at);
            open = Gap{.frame = index};
        } else if (open && frame.cause == Replay::Frame::Cause::Pencil) {
            ++open->notes;
        }
        if (frame.cause == Replay::Frame::Cause::Solution)
            break;
    }
    close(replay.end());
    return gaps;
}

std::optional<Impasse> impasseAt(std::size_t frame, const Replay& replay)
{
    const Sheet& sheet = replay.frames()[frame].sheet;
    const Candidates position = knownFrom(sheet.digits(), sheet.notes());
    std::optional<AnyHint> wayOn = findHint(position, replay.puzzle().solution(), {});
    return wayOn ? std::optional(Impasse{frame, position, std::move(*wayOn)}) : std::nullopt;
}

std::optional<Deduction> singleFor(Cell cell, const Candidates& position)
{
    for (const Technique technique : hintTechniques(position.layout()))
        for (Deduction& single :
             placesDigit(technique) ? findAll(technique, position) : std::vector<Deduction>())
            if (single.placement->cell == cell)
                return std::move(single);
    return std::nullopt;
}

/// Taking the easiest step each time, until the cells are filled. Nothing if logic runs out first.
std::optional<Technique> hardestOnTheWayTo(CellSet cells, Candidates position)
{
    std::optional<Technique> hardest;
    while (position.blanks().intersects(cells)) {
        const std::optional<Deduction> step = nextDeduction(position);
        if (!step)
            return std::nullopt;
        hardest = std::max(hardest.value_or(step->technique), step->technique);
        apply(*step, position);
    }
    return hardest;
}

/// What the player knew, without the wrong digits and without notes that have gone wrong.
Candidates soundPositionAt(const Replay::Frame& frame, const Grid& solution)
{
    const Candidates known = knownFrom(frame.rightDigits(), frame.sheet.notes());
    return cellsLackingTheirDigit(known, solution).empty() ? known : Candidates(known.grid());
}

Help revealAt(std::size_t frame, Cell cell, const Replay& replay)
{
    const Grid& solution = replay.puzzle().solution();
    const Candidates position = soundPositionAt(replay.frames()[frame], solution);
    if (const std::optional<Deduction> single = singleFor(cell, position))
        return {{frame, position, Proof{{*single}}}, single->technique};
    return {{frame, position, Reveal{{cell, *solution[cell]}}}, hardestOnTheWayTo({cell}, position)};
}

std::optional<Help> helpAt(std::size_t index, const Replay& replay)
{
    using Cause = Replay::Frame::Cause;
    const std::vector<Replay::Frame>& frames = replay.frames();
    const Replay::Frame& frame = frames[index];
    if (frame.cause == Cause::Reveal && index + 1 < frames.size() && !frames[index + 1].gained().empty())
        return revealAt(index, frames[index + 1].gained().first(), replay);
    const std::optional<Impasse> impasse = impasseAt(index, replay);
    if (!impasse)
        return std::nullopt;
    if (frame.cause == Cause::Solution)
        return Help{*impasse,
                    hardestOnTheWayTo(CellSet::all(), soundPositionAt(frame, replay.puzzle().solution()))};
    const auto* proof = frame.cause == Cause::Hint ? std::get_if<Proof>(&impasse->wayOn) : nullptr;
    return Help{*impasse, proof ? std::optional(proof->hardest()) : std::nullopt};
}

std::vector<Help> helpsIn(const Replay& replay)
{
    const std::vector<Replay::Frame>& frames = replay.frames();
    const auto isHint = [&](std::size_t index) { return frames[index].cause == Replay::Frame::Cause::Hint; };
    std::vector<Help> helps;
    for (std::size_t index = 1; index < frames.size() && helps.size() < SolveReview::mostListed; ++index)
        // A race's log has every press of one hint.
        if (frames[index].isHelp() && !(isHint(index) && isHint(index - 1)))
            if (std::optional<Help> help = helpAt(index, replay))
                helps.push_back(std::move(*help));
    return helps;
}

std::vector<Stall> stallsIn(const Replay& replay)
{
    std::vector<Gap> gaps = gapsIn(replay);
    std::ranges::stable_sort(gaps, std::greater(), &Gap::idle);
    // A few gaps tell nothing of the player's pace.
    const milliseconds usual = gaps.size() > 2 * SolveReview::mostStalls ? gaps[gaps.size() / 2].idle() : 0ms;
    gaps.resize(std::min(gaps.size(), SolveReview::mostStalls));

    std::vector<Stall> stalls;
    for (const Gap& gap : gaps) {
        if (gap.idle() < std::max(shortestStall, usual * usualGapsInStall))
            break;
        if (std::optional<Impasse> impasse = impasseAt(gap.frame, replay))
            stalls.push_back({std::move(*impasse), gap.length});
    }
    std::ranges::stable_sort(stalls, std::greater(), &Stall::length);
    return stalls;
}

std::vector<Mistake> mistakesIn(const Replay& replay)
{
    const std::vector<Replay::Frame>& frames = replay.frames();
    std::vector<Mistake> mistakes;
    std::map<Candidate, std::size_t> latestOf;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Replay::Frame& frame = frames[index];
        const bool last = index + 1 == frames.size();
        for (const Cell cell : frame.wrong) {
            const Candidate entry{cell, *frame.sheet.digits()[cell]};
            if (frame.cause == Replay::Frame::Cause::Write && frame.changed.contains(cell)) {
                latestOf[entry] = mistakes.size();
                mistakes.push_back({index, entry});
            }
            if (const auto written = latestOf.find(entry); written != latestOf.end()) {
                Mistake& mistake = mistakes[written->second];
                mistake.stood += (last ? replay.end() : frames[index + 1].at) - frame.at;
                mistake.standsAtEnd = last;
            }
        }
    }
    for (Mistake& mistake : std::span(mistakes).first(std::min(mistakes.size(), SolveReview::mostListed)))
        mistake.why = refute(mistake.entry, mistake.positionBefore(replay));
    return mistakes;
}

std::optional<Advice> adviceOnHelp(const SolveReview& review)
{
    const auto hardest = std::ranges::max_element(review.helps, {}, &Help::needed);
    if (hardest == review.helps.end() || !hardest->needed)
        return std::nullopt;
    const bool gaveUp = review.replay.frames()[hardest->frame].cause == Replay::Frame::Cause::Solution;
    return Advice{gaveUp ? Advice::Reason::GaveUp : Advice::Reason::Hinted, *hardest->needed};
}

std::optional<Advice> adviceOnStalls(const std::vector<Stall>& stalls)
{
    std::map<Technique, milliseconds> lost;
    for (const Stall& stall : stalls)
        if (const auto* proof = std::get_if<Proof>(&stall.wayOn))
            lost[proof->hardest()] += stall.length;
    const auto most = std::ranges::max_element(lost, {}, [](const auto& entry) { return entry.second; });
    if (most == lost.end())
        return std::nullopt;
    return Advice{Advice::Reason::Stalled, most->first, most->second};
}

std::optional<Advice> adviceOnMistakes(const SolveReview& review)
{
    const auto worst = std::ranges::max_element(review.mistakes, {}, &Mistake::stood);
    if (worst == review.mistakes.end() || worst->stood <= longestSlip)
        return std::nullopt;
    const std::optional<Proof> proof = findPlainestProof(worst->positionBefore(review.replay));
    if (!proof)
        return std::nullopt;
    return Advice{Advice::Reason::Erred, proof->hardest(), worst->stood};
}

std::optional<Advice> adviceOnPace(const SolveReview& review)
{
    const Replay& replay = review.replay;
    const std::vector<Technique> met = techniquesMet(replay).unaided;
    // With help, the hardest step that the player got past alone may be far from the one that held them up.
    if (met.empty() || !review.helps.empty())
        return std::nullopt;
    const std::optional<std::chrono::seconds> par = shownPar(replay.puzzle().givens());
    if (replay.isSolved() && (par ? replay.end() <= *par : placesDigit(met.back())))
        return std::nullopt;
    return Advice{Advice::Reason::Hardest, met.back()};
}

std::optional<Advice> adviceOn(const SolveReview& review)
{
    for (const std::optional<Advice>& advice :
         {adviceOnHelp(review), adviceOnMistakes(review), adviceOnStalls(review.stalls)})
        if (advice)
            return advice;
    return adviceOnPace(review);
}

} // namespace

Candidates Mistake::positionBefore(const Replay& replay) const
{
    return Candidates(replay.frames()[frame].rightDigits());
}

SolveReview SolveReview::of(const TimedSolve& solve)
{
    SolveReview review{Replay(solve)};
    review.stalls = stallsIn(review.replay);
    review.mistakes = mistakesIn(review.replay);
    review.helps = helpsIn(review.replay);
    review.solutionSeen = solve.timeline.contains(Timeline::Event::Solution);
    review.aided = solve.aided || !review.helps.empty();
    review.advice = adviceOn(review);
    return review;
}

} // namespace ninegrid
