#pragma once

#include "core/grid/grid.h"
#include "core/race/command.h"
#include "core/race/rules.h"

namespace ninegrid {

/// Why a move was not made. It follows from the seat's own grid, so it gives nothing away.
struct MoveRefusal {
    /// Outside is a cell or a digit that a small grid does not have.
    enum class Reason { Clash, Given, TooManyMoves, Outside };

    Reason reason = Reason::Clash;
    commands::Write move;
    /// The cells to flash.
    CellSet clashes;

    bool operator==(const MoveRefusal&) const = default;
};

/// One seat's copy of the race grid. The referee and the seat's own app judge a move by the same code.
struct RaceBoard {
    Grid givens;
    /// The givens and the seat's digits.
    Grid grid;
    int moves = 0;

    std::optional<MoveRefusal> refusal(commands::Write move, const RaceRules& rules) const;
    /// Makes the move unless it is refused.
    std::optional<MoveRefusal> play(commands::Write move, const RaceRules& rules);

    bool operator==(const RaceBoard&) const = default;
};

} // namespace ninegrid
