#include "core/logic/grade.h"

#include "core/grid/clash.h"
#include "core/logic/basic_rating.h"
#include "core/logic/fill_singles.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Up to Hard no deduction spoils another, so any order ends in the same position and all that a finder
/// sees can be applied at once.
bool applyHardDeductions(Candidates& candidates)
{
    for (const Technique technique : allTechniques) {
        if (levelOf(technique) != Level::Hard)
            continue;
        const std::vector<Deduction> found = findAll(technique, candidates);
        for (const Deduction& deduction : found)
            apply(deduction, candidates);
        if (!found.empty())
            return true;
    }
    return false;
}

/// Goes as far as the techniques of a served level can, from where those of the level below stopped.
void advance(Candidates& candidates, Level level)
{
    if (level == Level::Easy) {
        fillEasySingles(candidates);
        return;
    }
    fillSingles(candidates);
    if (level == Level::Hard)
        while (!candidates.full() && applyHardDeductions(candidates))
            fillSingles(candidates);
    // Uniqueness patterns can spoil each other, so these steps must be the solution path's own.
    if (level == Level::Expert)
        while (const std::optional<Deduction> step = nextDeduction(candidates, Technique::AlsXz)) {
            apply(*step, candidates);
            fillSingles(candidates);
        }
}

} // namespace

Grade grade(const Grid& givens)
{
    const SolutionPath path = solutionPath(givens);
    Grade result{.solved = path.solved};
    for (const Deduction& step : path.steps) {
        result.level = std::max(result.level, levelOf(step));
        result.rating = std::max(result.rating, ratingOf(step));
        result.techniques.push_back(step.technique);
    }
    std::ranges::sort(result.techniques);
    result.techniques.erase(std::unique(result.techniques.begin(), result.techniques.end()),
                            result.techniques.end());

    if (!path.solved) {
        result.level = Level::Extreme;
        result.rating = ratingBeyondLogic;
    } else if (result.rating <= highestBasicRating && givens.layout().isClassic()) {
        result.rating = basicRating(givens).value_or(result.rating);
    }
    return result;
}

bool meetsLevel(const Grid& givens, Level level)
{
    if (level == Level::Extreme)
        return false;
    const int clues = givens.filled().size();
    if (clues < cluesFor(level).target || clues > cluesFor(level).most)
        return false;

    Candidates candidates(givens);
    if (level != Level::Easy) {
        advance(candidates, servedLevels[static_cast<std::size_t>(level) - 1]);
        if (candidates.full())
            return false;
    }
    advance(candidates, level);
    return candidates.full() && !firstClash(givens);
}

} // namespace ninegrid
