#pragma once

#include "core/logic/deduction.h"

#include <algorithm>
#include <vector>

/// A finder is a pure function that lists the instances of its technique that place or eliminate
/// something, in a fixed order with the plainest first. Callers use findAll() in core/logic/techniques.h.
namespace ninegrid::finders {

using Found = std::vector<Deduction>;

Found lastCells(const Candidates& candidates);
/// Those in boxes come first.
Found hiddenSingles(const Candidates& candidates);
Found nakedSingles(const Candidates& candidates);

Found pointing(const Candidates& candidates);
Found claiming(const Candidates& candidates);

/// The size is 2, 3 or 4.
Found nakedSubsets(const Candidates& candidates, int size);
Found hiddenSubsets(const Candidates& candidates, int size);
Found fish(const Candidates& candidates, int size);
Found finnedFish(const Candidates& candidates, int size);

Found skyscrapers(const Candidates& candidates);
Found twoStringKites(const Candidates& candidates);
Found emptyRectangles(const Candidates& candidates);

Found xyWings(const Candidates& candidates);
Found xyzWings(const Candidates& candidates);
Found wWings(const Candidates& candidates);
Found wxyzWings(const Candidates& candidates);

Found remotePairs(const Candidates& candidates);
Found simpleColourings(const Candidates& candidates);

/// These hold only for a classic puzzle with exactly one solution.
Found uniqueRectangles1(const Candidates& candidates);
Found uniqueRectangles2(const Candidates& candidates);
Found uniqueRectangles3(const Candidates& candidates);
Found uniqueRectangles4(const Candidates& candidates);
Found hiddenRectangles(const Candidates& candidates);
Found bugPlusOne(const Candidates& candidates);

/// These list only the shortest chains.
Found xChains(const Candidates& candidates);
Found xyChains(const Candidates& candidates);
Found alternatingChains(const Candidates& candidates);
Found groupedChains(const Candidates& candidates);
/// The shortest that eliminate this candidate.
Found groupedChainsAgainst(const Candidates& candidates, Candidate target);
Found forcingChains(const Candidates& candidates);
/// Of any length, by singles alone.
std::optional<Deduction> forcingChainAgainst(const Candidates& candidates, Candidate target);

/// These find nothing without cages, and the last nothing without regions.
Found cageRemainders(const Candidates& candidates);
Found cageCombinations(const Candidates& candidates);
Found cageDigits(const Candidates& candidates);
Found cageOverlaps(const Candidates& candidates);
Found rulesOf45(const Candidates& candidates);
Found inniesAndOuties(const Candidates& candidates);
Found leftovers(const Candidates& candidates);

/// These find nothing without other clues than cages. The last lists only the shortest.
Found clueRemainders(const Candidates& candidates);
Found clueLimits(const Candidates& candidates);
Found clueFillings(const Candidates& candidates);
Found clueDigits(const Candidates& candidates);
Found seenPlaces(const Candidates& candidates);
Found lookAheads(const Candidates& candidates);
/// Whether looking ahead rules out the candidate, though lookAheads() may list only shorter ways.
bool failsOnLookingAhead(const Candidates& candidates, Candidate assumption);

Found alsXz(const Candidates& candidates);
Found sueDeCoqs(const Candidates& candidates);

/// Adds the deduction, unless none of its targets is still a candidate.
template <typename Pattern>
void addIfUseful(Found& found, Technique technique, const Candidates& candidates, const CandidateSet& targets,
                 const Pattern& pattern)
{
    if (const CandidateSet removed = targets & candidates.all(); !removed.empty())
        found.push_back({technique, std::nullopt, removed.list(), pattern});
}

/// Puts the deductions in the order of their patterns' sizes. Those of one size keep their order.
template <typename Pattern, typename SizeOf>
Found smallestFirst(Found found, SizeOf sizeOf)
{
    std::stable_sort(found.begin(), found.end(), [&](const Deduction& one, const Deduction& other) {
        return sizeOf(std::get<Pattern>(one.evidence)) < sizeOf(std::get<Pattern>(other.evidence));
    });
    return found;
}

} // namespace ninegrid::finders
