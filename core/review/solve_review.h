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

/// A long time without a right digit, which began at the impasse.
struct Stall : Impasse {
    std::chrono::milliseconds length{};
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
        /// It was the easiest way on where a mistake was written that stood this long.
        Erred,
        /// It was the easiest way on in stalls of this length in all.
        Stalled,
        /// Nothing stands out, and it is the hardest that was met.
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
    /// Where a hint was taken, a cell revealed or the solution looked at, in their order.
    std::vector<Impasse> helps;
    /// Only an unaided solve is compared with par.
    bool aided = false;
    /// Nothing if the moves show no technique at all.
    std::optional<Advice> advice;

    /// It searches for a few proofs, which can take tens of milliseconds.
    static SolveReview of(const TimedSolve& solve);
};

} // namespace ninegrid
