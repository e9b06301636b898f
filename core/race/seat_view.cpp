#include "core/race/seat_view.h"

#include "core/base/match.h"
#include "core/generate/race_grid.h"

namespace ninegrid {

void SeatView::apply(const Event& event)
{
    match(
        event,
        [&](const TableState& state) {
            table = state;
            if (watching() && table.phase == RacePhase::Racing) {
                board.reset();
                record.reset();
            }
        },
        [&](const events::Dealt& dealt) {
            race = dealt.race;
            board = dealt.board;
            wrong = {};
            outAt.reset();
            record.reset();
        },
        [&](const events::Moved& moved) {
            if (board)
                board->play(moved.move, table.rules);
        },
        [](const MoveRefusal&) {}, [](events::Pointed) {},
        [&](const events::Marked& marked) { wrong = marked.wrong; },
        [&](const events::Progress& progress) {
            if (SeatState* seat = table.find(progress.seat))
                seat->filled = progress.filled;
        },
        [&](const events::Quiet& quiet) { outAt = quiet.outAt; },
        [&](const events::Latency& latency) {
            if (SeatState* seat = table.find(latency.seat))
                seat->ping = latency.ping;
        },
        [&](const events::Over& over) {
            // A seat that was away from the countdown to the end was never dealt this grid.
            if (!board || race != over.race) {
                const Grid givens = over.record->dealtTo(self);
                board = RaceBoard{.givens = givens, .grid = givens};
            }
            race = over.race;
            record = over.record;
            outAt.reset();
            table.phase = RacePhase::Lobby;
        });
}

void SeatView::anticipate(const Command& command)
{
    SeatState* seat = table.find(self);
    if (!seat)
        return;
    if (const auto* ready = std::get_if<commands::Ready>(&command); ready && table.phase != RacePhase::Racing)
        seat->ready = ready->ready;
    if (const auto* own = std::get_if<commands::HeadStart>(&command); own && table.phase != RacePhase::Racing)
        seat->headStart = own->squares;
    if (const auto* hand = std::get_if<commands::HelpingHand>(&command);
        hand && table.phase != RacePhase::Racing)
        seat->helpingHand = hand->on;
    if (!racing())
        return;

    outAt.reset();
    if (const auto* move = std::get_if<commands::Write>(&command)) {
        board->play(*move, table.rules);
        seat->filled = board->grid.filled().size();
        wrong.erase(move->cell);
    } else if (std::holds_alternative<commands::Resign>(command)) {
        seat->status = SeatStatus::Resigned;
    } else if (std::holds_alternative<commands::UseHint>(command)) {
        table.hinted = true;
    }
}

SeatState SeatView::me() const
{
    const SeatState* seat = table.find(self);
    return seat ? *seat : SeatState{.id = self};
}

bool SeatView::racing() const
{
    const SeatState* seat = table.find(self);
    return table.phase == RacePhase::Racing && seat && seat->status == SeatStatus::Unfinished && board &&
           !board->grid.blanks().empty();
}

RaceTime SeatView::elapsed(HostTime now) const
{
    if (table.phase == RacePhase::Racing)
        return std::max(RaceTime(0), std::min(now, table.endsAt) - table.startsAt);
    return record && table.phase == RacePhase::Lobby ? record->result.length : RaceTime(0);
}

bool SeatView::gridMatchesSeed() const
{
    return board->givens == record->dealtTo(self) &&
           raceGrid(record->variant, record->level, record->seed) == record->givens;
}

} // namespace ninegrid
