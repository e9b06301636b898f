#include "core/race/race_board.h"

#include "core/grid/clash.h"

namespace ninegrid {

std::optional<MoveRefusal> RaceBoard::refusal(commands::Write move, const RaceRules& rules) const
{
    if (!move.liesIn(givens.layout()))
        return MoveRefusal{.reason = MoveRefusal::Reason::Outside, .move = move};
    if (givens[move.cell])
        return MoveRefusal{.reason = MoveRefusal::Reason::Given, .move = move};
    if (moves >= rules.mostMoves)
        return MoveRefusal{.reason = MoveRefusal::Reason::TooManyMoves, .move = move};
    const CellSet clashes = move.digit ? clashesWith(grid, move.cell, *move.digit) : CellSet();
    if (!clashes.empty())
        return MoveRefusal{.reason = MoveRefusal::Reason::Clash, .move = move, .clashes = clashes};
    return std::nullopt;
}

std::optional<MoveRefusal> RaceBoard::play(commands::Write move, const RaceRules& rules)
{
    const std::optional<MoveRefusal> refused = refusal(move, rules);
    if (!refused) {
        grid.set(move.cell, move.digit);
        ++moves;
    }
    return refused;
}

} // namespace ninegrid
