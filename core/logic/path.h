#pragma once

#include "core/logic/deduction.h"

namespace ninegrid {

/// The easiest deduction, by gradingTechniques() up to `hardest`. Nothing if no rule applies, or the position
/// is full or plainly dead. On a position that has gone wrong unnoticed, it may follow from the wrong digits,
/// but what it places repeats no digit.
std::optional<Deduction> nextDeduction(const Candidates& candidates,
                                       Technique hardest = Technique::ForcingChain);
/// The same by these techniques, which stand easiest first. Hints use hintTechniques().
std::optional<Deduction> nextDeduction(const Candidates& candidates, std::span<const Technique> techniques);

struct SolutionPath {
    /// To be applied in order, starting from Candidates(givens).
    std::vector<Deduction> steps;
    /// False when logic ran out; the steps are then what it could prove.
    bool solved = false;
};

/// The easiest deduction, again and again. Takes any grid, but only for one with exactly one solution are
/// the steps sure to be true. A grid with a clash has none.
SolutionPath solutionPath(const Grid& givens, Technique hardest = Technique::ForcingChain);

} // namespace ninegrid
