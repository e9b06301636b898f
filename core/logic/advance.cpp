#include "core/logic/advance.h"

#include "core/logic/fill_singles.h"
#include "core/logic/fill_sums.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

namespace ninegrid {
namespace {

/// Up to Hard no deduction spoils another, so any order ends in the same position and all that a finder
/// sees can be applied at once.
bool applyHardDeductions(Candidates& candidates)
{
    for (const Technique technique : gradingTechniques(candidates.layout()))
        if (levelOf(technique) == Level::Hard && applyFirstOf({&technique, 1}, candidates))
            return true;
    return false;
}

} // namespace

std::optional<Technique> applyFirstOf(std::span<const Technique> techniques, Candidates& position)
{
    for (const Technique technique : techniques) {
        const std::vector<Deduction> found = findAll(technique, position);
        for (const Deduction& deduction : found)
            // A single may be found in several houses.
            if (!deduction.placement || position.contains(*deduction.placement))
                apply(deduction, position);
        if (!found.empty())
            return technique;
    }
    return std::nullopt;
}

void advanceAt(Level level, Candidates& candidates)
{
    if (level == Level::Easy) {
        do
            fillEasySingles(candidates);
        while (applyFirstOf(std::array{Technique::CageRemainder}, candidates));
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
