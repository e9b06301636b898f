#pragma once

#include "core/logic/deduction.h"

namespace ninegrid {

/// The digit already stands in a peer.
struct Repeated {
    /// The house or cage of both cells, unless another clue makes them peers.
    std::optional<House> house;
    Cell holder;
};

std::optional<Repeated> repetitionOf(Candidate entry, const Grid& grid);

/// No short argument shows that the digit is wrong.
struct HardToSee {};

/// Why a digit cannot go in a cell. A deduction rules it out, or puts a digit that leaves it no room.
using Refutation = std::variant<HardToSee, Repeated, Deduction>;

/// The plainest one. Requires a blank cell, in a position that leads to the solution.
Refutation refute(Candidate wrong, const Candidates& position);

} // namespace ninegrid
