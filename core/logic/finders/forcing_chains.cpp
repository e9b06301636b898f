#include "core/logic/advance.h"
#include "core/logic/finders/finders.h"
#include "core/logic/premises.h"

#include <utility>

namespace ninegrid::finders {
namespace {

/// What may follow from an assumption.
enum class Reach { Singles, LockedCandidates };

Found joined(Found first, const Found& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Found lockedCandidates(const Candidates& candidates)
{
    return joined(pointing(candidates), claiming(candidates));
}

/// The same answer as follow(), many times faster for keeping no record.
bool leadsToContradiction(Candidates position, Candidate assumption, Reach reach)
{
    position.place(assumption);
    while (true) {
        fillSingles(position);
        if (contradictionIn(position))
            return true;
        const Found locked = reach == Reach::Singles ? Found() : lockedCandidates(position);
        if (locked.empty())
            return false;
        for (const Deduction& deduction : locked)
            apply(deduction, position);
    }
}

/// Takes the consequences in waves, so that the contradiction it meets is a near one. Requires that there
/// is one.
evidence::ForcingChain follow(Candidates start, Candidate assumption)
{
    start.place(assumption);
    Candidates position = start;
    Found steps;
    std::optional<Contradiction> contradiction;
    while (!(contradiction = contradictionIn(position))) {
        Found wave = joined(nakedSingles(position), hiddenSingles(position));
        if (wave.empty())
            wave = lockedCandidates(position);
        assert(!wave.empty());
        for (Deduction& step : wave) {
            std::erase_if(step.eliminations,
                          [&](Candidate candidate) { return !position.contains(candidate); });
            if (step.placement ? !position.contains(*step.placement) : step.eliminations.empty())
                continue;
            apply(step, position);
            steps.push_back(std::move(step));
        }
    }
    return {assumption, stepsNeeded(start, steps, premisesOf(*contradiction)), *contradiction};
}

Found shortestForcingChains(const Candidates& candidates, Reach reach)
{
    Found found;
    std::size_t shortest = 0;
    for (const Candidate assumption : candidates.all().list()) {
        if (!leadsToContradiction(candidates, assumption, reach))
            continue;
        evidence::ForcingChain chain = follow(candidates, assumption);
        if (found.empty() || chain.consequences.size() < shortest) {
            found.clear();
            shortest = chain.consequences.size();
        }
        if (chain.consequences.size() == shortest)
            found.push_back({Technique::ForcingChain, std::nullopt, {assumption}, std::move(chain)});
    }
    return found;
}

} // namespace

std::optional<Deduction> forcingChainAgainst(const Candidates& candidates, Candidate target)
{
    if (!leadsToContradiction(candidates, target, Reach::Singles))
        return std::nullopt;
    return Deduction{Technique::ForcingChain, std::nullopt, {target}, follow(candidates, target)};
}

Found forcingChains(const Candidates& candidates)
{
    Found found = shortestForcingChains(candidates, Reach::Singles);
    return found.empty() ? shortestForcingChains(candidates, Reach::LockedCandidates) : found;
}

} // namespace ninegrid::finders
