#pragma once

#include "core/logic/deduction.h"

namespace ninegrid {

/// Why one cell holds its digit.
struct Proof {
    /// To be applied in order to the position that it was found for. The last is a single. Those before it
    /// are the eliminations that the single needs, and no others.
    std::vector<Deduction> steps;

    Candidate conclusion() const { return *steps.back().placement; }
    Technique hardest() const;
};

/// A short proof by the easiest of gradingTechniques() that prove any cell. Nothing if no rule up to
/// `hardest` does, or the board is full or plainly dead. It needs no solution: on a board that has gone wrong
/// it may follow from the wrong digits, but its conclusion repeats no digit.
std::optional<Proof> findProof(const Grid& board, Technique hardest = Technique::ForcingChain);

/// A proof to learn from, by hintTechniques(). It may be longer than findProof()'s, but easier techniques
/// cannot make the eliminations of any of its steps.
std::optional<Proof> findPlainestProof(const Candidates& position);

} // namespace ninegrid
