#include "core/review/techniques_met.h"

#include "core/logic/path.h"
#include "core/logic/techniques.h"
#include "core/review/replay.h"

#include <algorithm>
#include <set>

namespace ninegrid {
namespace {

/// Makes the easiest eliminations until a cell is proved, and returns the hardest technique on the way.
std::optional<Technique> eliminateUntilSingle(Candidates& position)
{
    std::optional<Technique> hardest;
    while (const std::optional<Deduction> step = nextDeduction(position, hintTechniques(position.layout()))) {
        hardest = std::max(hardest.value_or(step->technique), step->technique);
        if (step->placement)
            return hardest;
        apply(*step, position);
    }
    return std::nullopt;
}

} // namespace

TechniquesMet techniquesMet(const Replay& replay)
{
    using Cause = Replay::Frame::Cause;
    std::set<Technique> unaided;
    std::set<Technique> helped;
    // It never forgets, so a digit that is written a second time meets nothing.
    Candidates known(replay.frames().front().rightDigits());
    bool hinted = false;
    bool erred = false;
    for (const Replay::Frame& frame : replay.frames()) {
        // Whoever has seen the solution proves nothing by writing it down.
        if (frame.cause == Cause::Solution)
            break;
        // While a wrong digit stands, a hint points at that and teaches no technique.
        hinted = hinted || frame.cause == Cause::Reveal || frame.cause == Cause::Steps ||
                 (frame.cause == Cause::Hint && frame.wrong.empty());
        erred = erred || frame.wrong.intersects(frame.changed);
        const CellSet news = frame.gained() & known.blanks();
        if (news.empty())
            continue;
        const auto technique = frame.cause == Cause::Write ? eliminateUntilSingle(known) : std::nullopt;
        if (technique && (hinted || !erred))
            (hinted ? helped : unaided).insert(*technique);
        for (const Cell cell : news)
            known.place({cell, *frame.sheet.digits()[cell]});
        hinted = erred = false;
    }
    TechniquesMet met;
    for (const Technique technique : everyTechnique) {
        if (helped.contains(technique))
            met.helped.push_back(technique);
        else if (unaided.contains(technique))
            met.unaided.push_back(technique);
    }
    return met;
}

} // namespace ninegrid
