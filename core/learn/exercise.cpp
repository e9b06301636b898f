#include "core/learn/exercise.h"

#include "core/base/match.h"
#include "core/learn/practice_puzzle.h"
#include "core/learn/teaching_order.h"
#include "core/logic/techniques.h"
#include "core/logic/whole_step.h"

#include <algorithm>

namespace ninegrid {
namespace {

const Deduction* instanceGiving(Candidate answer, const std::vector<Deduction>& instances)
{
    for (const Deduction& instance : instances)
        if (instance.placement == answer || std::ranges::count(instance.eliminations, answer) > 0)
            return &instance;
    return nullptr;
}

} // namespace

bool isRight(const Judgement& judgement)
{
    return isAnyOf<answers::Right, answers::RightByLongerChain>(judgement);
}

bool isTrueButUnproved(const Judgement& judgement)
{
    return isAnyOf<answers::NotForced, answers::NotRuledOut>(judgement);
}

Exercise Exercise::make(Technique technique, Rng& rng)
{
    while (true) {
        const Grid givens = likelyToNeed(technique, rng);
        const Candidates position = stuckBefore(technique, givens);
        std::vector<Deduction> instances = findAll(technique, position);
        for (Deduction& instance : instances)
            instance = wholeStep(std::move(instance), position);
        if (!instances.empty())
            return {*Puzzle::from(givens), position, std::move(instances)};
    }
}

Judgement Exercise::judge(Candidate answer) const
{
    if (m_position.grid()[answer.cell])
        return answers::CellFilled{};
    if (const Deduction* instance = instanceGiving(answer, m_instances))
        return answers::Right{*instance};
    return asksForDigit() ? judgeOtherDigit(answer) : judgeOtherRemoval(answer);
}

Judgement Exercise::judgeOtherDigit(Candidate answer) const
{
    if (const std::optional<Repeated> repeated = repetitionOf(answer, m_position.grid()))
        return *repeated;
    if (m_puzzle.solution()[answer.cell] != answer.digit)
        return answers::WrongDigit{};
    return answers::NotForced{};
}

Judgement Exercise::judgeOtherRemoval(Candidate answer) const
{
    if (!m_position.contains(answer))
        return answers::NoCandidate{};
    if (m_puzzle.solution()[answer.cell] == answer.digit)
        return answers::TrueDigit{};
    if (chainRulesOut(technique(), m_position, answer))
        return answers::RightByLongerChain{};
    // A forcing chain removes nearly anything, so naming it would tell the player nothing.
    for (const Technique other : techniquesUpTo(Technique::AlsXz, hintTechniques(m_position.layout())))
        if (technique() < other && instanceGiving(answer, findAll(other, m_position)))
            return answers::NotRuledOut{other};
    return answers::NotRuledOut{};
}

} // namespace ninegrid
