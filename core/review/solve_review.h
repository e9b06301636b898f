#pragma once

#include "core/logic/hint.h"
#include "core/logic/refutation.h"
#include "core/review/replay.h"

namespace ninegrid {

/// A moment at which the player did not see how to go on.
struct Impasse {
    /// One of the replay's.
    std::size_t frame = 0;
    /// The digits, and what the notes showed that the player knew.
    Candidates position;
    /// What a hint shows there.
    AnyHint wayOn;
};

/// A long time without a right digit or help, which began at the impasse.
struct Stall : Impasse {
    std::chrono::milliseconds length{};
};

/// Help that the player asked for. At a revealed cell, the way on is the single that proved that very cell,
/// or else a Reveal of it.
struct Help : Impasse {
    /// The hardest step of the hint, on the way to the revealed cell, or in the rest of a puzzle that was
    /// given up. Nothing where the moves cannot tell what the player lacked.
    std::optional<Technique> needed;
};

/// A wrong digit that the player wrote.
struct Mistake {
    std::size_t frame = 0;
    Candidate entry;
    /// In all, if undo or redo brought it back.
    std::chrono::milliseconds stood{};
    bool standsAtEnd = false;
    /// In positionBefore(). Only the first mostListed mistakes are looked into.
    Refutation why;

    /// The right digits that stood beside it.
    Candidates positionBefore(const Replay& replay) const;
};

/// What to practise, and the evidence for it.
struct Advice {
    /// What the player could not do comes before what they were slow at.
    enum class Reason {
        /// It is the hardest that help was taken for.
        Hinted,
        /// It is the hardest that the puzzle still needed when the player looked at the solution.
        GaveUp,
        /// It was the easiest way on where a mistake was written that stood this long.
        Erred,
        /// It was the easiest way on in stalls of this length in all.
        Stalled,
        /// Nothing stands out in a slow solve, and it is the hardest that was met.
        Hardest
    };

    Reason reason = Reason::Hardest;
    Technique technique = Technique::LastCell;
    std::chrono::milliseconds time{};

    bool operator==(const Advice&) const = default;
};

/// Where a solve lost its time. docs/progress.md gives the rules.
struct SolveReview {
    static constexpr std::size_t mostStalls = 3;
    /// Of hints, and of mistakes.
    static constexpr std::size_t mostListed = 100;

    Replay replay;
    /// The longest first.
    std::vector<Stall> stalls;
    /// In the order they were made.
    std::vector<Mistake> mistakes;
    /// In their order.
    std::vector<Help> helps;
    bool solutionSeen = false;
    /// Only an unaided solve is compared with par.
    bool aided = false;
    /// Nothing if the moves show nothing to work on.
    std::optional<Advice> advice;

    /// It searches for a few proofs, which can take tens of milliseconds.
    static SolveReview of(const TimedSolve& solve);
};

} // namespace ninegrid
