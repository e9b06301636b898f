#include "core/review/solve_review.h"

#include "core/logic/earned_notes.h"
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

/// From one right digit to the next.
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
    std::vector<Gap> gaps{{.frame = 1}};
    for (std::size_t index = 2; index < frames.size(); ++index) {
        gaps.back().notes += frames[index].cause == Replay::Frame::Cause::Pencil ? 1 : 0;
        if (!frames[index].gained().empty()) {
            gaps.back().length = frames[index].at - frames[gaps.back().frame].at;
            gaps.push_back({.frame = index});
        }
    }
    gaps.back().length = replay.end() - frames[gaps.back().frame].at;
    return gaps;
}

std::optional<Impasse> impasseAt(std::size_t frame, const Replay& replay)
{
    const Sheet& sheet = replay.frames()[frame].sheet;
    const Candidates position = knownFrom(sheet.digits(), sheet.notes());
    std::optional<AnyHint> wayOn = findHint(position, replay.puzzle().solution(), {});
    return wayOn ? std::optional(Impasse{frame, position, std::move(*wayOn)}) : std::nullopt;
}

std::vector<Impasse> helpsIn(const Replay& replay)
{
    const std::vector<Replay::Frame>& frames = replay.frames();
    std::vector<Impasse> helps;
    for (std::size_t index = 1; index < frames.size() && helps.size() < SolveReview::mostListed; ++index)
        // A race's log has every press of one hint.
        if (frames[index].isHelp() && frames[index].cause != frames[index - 1].cause)
            if (std::optional<Impasse> help = impasseAt(index, replay))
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

std::optional<Advice> adviceOnHelp(const std::vector<Impasse>& helps)
{
    std::optional<Advice> advice;
    for (const Impasse& help : helps)
        if (const auto* proof = std::get_if<Proof>(&help.wayOn);
            proof && (!advice || advice->technique < proof->hardest()))
            advice = {Advice::Reason::Hinted, proof->hardest()};
    return advice;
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

std::optional<Advice> adviceOn(const SolveReview& review)
{
    for (const std::optional<Advice>& advice :
         {adviceOnHelp(review.helps), adviceOnMistakes(review), adviceOnStalls(review.stalls)})
        if (advice)
            return advice;
    const TechniquesMet met = techniquesMet(review.replay);
    if (!met.unaided.empty())
        return Advice{Advice::Reason::Hardest, met.unaided.back()};
    return std::nullopt;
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
    review.aided = solve.aided || !review.helps.empty();
    review.advice = adviceOn(review);
    return review;
}

} // namespace ninegrid
