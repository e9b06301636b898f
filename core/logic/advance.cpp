#include "core/logic/advance.h"

#include "core/logic/fill_singles.h"
#include "core/logic/fill_sums.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

namespace ninegrid {
namespace {

/// Up to Hard no deduction spoils another, so any order ends in the same position and all that a finder
/// sees can be applied at once.
bool applyEvery(Technique technique, Candidates& candidates)
{
    const std::vector<Deduction> found = findAll(technique, candidates);
    for (const Deduction& deduction : found)
        apply(deduction, candidates);
    return !found.empty();
}

bool applyHardDeductions(Candidates& candidates)
{
    for (const Technique technique : gradingTechniques(candidates.layout()))
        if (levelOf(technique) == Level::Hard && applyEvery(technique, candidates))
            return true;
    return false;
}

} // namespace

void advanceAt(Level level, Candidates& candidates)
{
    if (level == Level::Easy) {
        do
            fillEasySingles(candidates);
        while (applyEvery(Technique::CageRemainder, candidates));
        return;
    }
    SumFiller filler(candidates.layout(), level);
    filler.fill(candidates);
    if (level == Level::Hard)
        while (!candidates.full() && applyHardDeductions(candidates))
            filler.fill(candidates);
    // Uniqueness patterns can spoil each other, so these steps must be the solution path's own.
    if (level == Level::Expert)
        while (const std::optional<Deduction> step = nextDeduction(candidates, Technique::AlsXz)) {
            apply(*step, candidates);
            filler.fill(candidates);
        }
}

} // namespace ninegrid
