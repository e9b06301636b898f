#include "core/learn/teaching_order.h"

#include "core/learn/practice_puzzle.h"
#include "core/logic/advance.h"
#include "core/logic/grade.h"

#include <algorithm>

namespace ninegrid {
namespace {

void exhaust(std::span<const Technique> techniques, Candidates& position)
{
    // Most steps are singles, and this is many times quicker than their finders.
    const bool knowsSingles = std::ranges::count(techniques, Technique::NakedSingle) > 0;
    do {
        if (knowsSingles)
            fillSingles(position);
    } while (!position.full() && applyFirstOf(techniques, position));
}

} // namespace

std::span<const Technique> taughtBefore(Technique technique)
{
    const auto all = isVariantTechnique(technique) ? everyTechnique : taughtTechniques;
    return {all.begin(), std::ranges::find(all, technique)};
}

std::string_view lessonId(Lesson lesson)
{
    if (const auto* technique = std::get_if<Technique>(&lesson))
        return techniqueId(*technique);
    return lesson == Lesson(Basics::Rules) ? "rules" : "notes";
}

std::span<const Lesson> allLessons()
{
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all{Basics::Rules};
        for (const Technique technique : taughtTechniques) {
            if (technique == Technique::Pointing)
                all.emplace_back(Basics::Notes);
            all.emplace_back(technique);
        }
        for (const bool linesOrDots : {false, true})
            for (const Technique technique : variantTechniques)
                if (hasLinesOrDots(variantFor(technique)) == linesOrDots)
                    all.emplace_back(technique);
        return all;
    }();
    return lessons;
}

std::span<const Lesson> classicCourse()
{
    return allLessons().first(allLessons().size() - variantTechniques.size());
}

std::optional<Lesson> taughtNext(Lesson lesson)
{
    if (lesson == classicCourse().back() || lesson == allLessons().back())
        return std::nullopt;
    return *std::next(std::ranges::find(allLessons(), lesson));
}

Candidates stuckBefore(Technique technique, const Grid& givens)
{
    Candidates position(givens);
    if (isVariantTechnique(technique) && levelOf(technique) == Level::Hard)
        advanceAt(Level::Medium, position);
    exhaust(taughtBefore(technique), position);
    return position;
}

bool needsTechnique(const Grid& givens, Technique technique)
{
    Candidates position = stuckBefore(technique, givens);
    if (!applyFirstOf({&technique, 1}, position))
        return false;
    if (isVariantTechnique(technique))
        return meetsLevel(givens, levelOf(technique));
    exhaust(techniquesUpTo(technique, taughtTechniques), position);
    const bool graded = std::ranges::count(classicGradingOrder, technique) > 0;
    return position.full() && (!graded || grade(givens).hardest() == technique);
}

} // namespace ninegrid
