#pragma once

#include "core/logic/deduction.h"

#include <span>

namespace ninegrid {

/// Why one cell holds its digit.
struct Proof {
    /// To be applied in order to the position that it was found for. The last is a single. Those before it
    /// are the steps that the single needs, each with every elimination that its pattern gives.
    std::vector<Deduction> steps;

    Candidate conclusion() const { return *steps.back().placement; }
    Technique hardest() const;
};

/// A proof to learn from, by hintTechniques(): easier techniques cannot make the eliminations of any of its
/// steps. Nothing if no rule proves any cell, or the board is full or plainly dead. It needs no solution: on
/// a board that has gone wrong it may follow from the wrong digits, but its conclusion repeats no digit.
std::optional<Proof> findPlainestProof(const Candidates& position);

/// The steps that hold in the position as it stands, easiest first. Each places a digit or rules out a
/// candidate that those before it do not.
std::vector<Deduction> availableSteps(const Candidates& position);

/// The board has gone wrong, and this is the earliest wrong digit still standing.
struct TakeBack {
    Candidate entry;
};

/// No rule proves any cell. The player may have this one revealed.
struct Reveal {
    Candidate answer;
};

/// The player has ruled out this cell's true digit.
struct MissingNote {
    Cell cell;
};

using AnyHint = std::variant<TakeBack, Proof, Reveal, MissingNote>;

/// The blank cells whose candidates lack the solution's digit.
CellSet cellsLackingTheirDigit(const Candidates& position, const Grid& solution);

/// The hint for a position, going on from what the player has ruled out; nothing once it is solved.
/// `entryOrder` lists the cells of the standing entries, earliest written first; any that it leaves out count
/// as later, in row order. The solution must be the puzzle's only one. It never serves to find a proof.
std::optional<AnyHint> findHint(const Candidates& position, const Grid& solution,
                                std::span<const Cell> entryOrder);

} // namespace ninegrid
