// How a table keeps time: its alarms, and the gaps in which the host was killed, stalled or asleep.

#include "net/codec/limits.h"
#include "net/table/table.h"

#include <QScopedValueRollback>

#include <utility>

namespace ninegrid {

bool Table::canSkipToResult() const
{
    return !isClosed() && !m_gap && state().phase == RacePhase::Racing &&
           std::ranges::all_of(state().seats, [this](const SeatState& seat) {
               return seat.status != SeatStatus::Unfinished || isOwnBot(seat.id);
           });
}

void Table::skipToResult()
{
    catchUp();
    if (canSkipToResult()) {
        while (state().phase == RacePhase::Racing)
            advanceTo(*m_time.nextAlarm());
        m_clockOffset += std::max(HostTime(0), m_time.now() - now());
        m_awakeAt = now();
    }
    settle();
}

std::set<SeatId> Table::racingGuests() const
{
    std::set<SeatId> guests;
    for (const SeatState& seat : state().seats)
        if (state().phase == RacePhase::Racing && seat.status == SeatStatus::Unfinished &&
            m_model.find(seat.id)->kind == MemberKind::Guest)
            guests.insert(seat.id);
    return guests;
}

/// Whether a gap would do harm. The table then wakes every second, and so knows one from a quiet spell.
bool Table::mindsGaps() const
{
    return m_gap || state().phase == RacePhase::Countdown || state().goesWithoutAt || !racingGuests().empty();
}

/// Brings the table's time up to the host's for whatever is about to happen, unless it waits for deliveries.
void Table::catchUp()
{
    if (isClosed() || m_busy)
        return;
    const HostTime time = now();
    if (time - std::exchange(m_awakeAt, time) > limits::longestHiccup && mindsGaps())
        beginGap(racingGuests());
    if (!m_gap)
        advanceTo(time);
    else if (time >= m_gap->waitEnds())
        playGapThrough();
}

void Table::advanceTo(HostTime time)
{
    const QScopedValueRollback busy(m_busy, true);
    m_time.advanceTo(time);
}

/// Leaves the table's time where the host was last awake, and waits for these guests.
void Table::beginGap(const std::set<SeatId>& racing)
{
    if (!m_gap)
        m_gap.emplace();
    m_gap->await(m_awakeAt - m_time.now() < limits::ticketLife ? racing : std::set<SeatId>(), m_awakeAt);
    // Between races this clears Ready, or a race could begin in the gap without anybody.
    if (!racing.empty() || state().phase != RacePhase::Racing)
        post(enter(inputs::Interrupt{}));

    // A guest's old connection may hold a part of what it sent. On a new one it sends it all again.
    for (const Member& member : m_model.members()) {
        if (member.dismissal || member.kind == MemberKind::HostBot)
            continue;
        if (member.kind == MemberKind::Guest)
            if (const auto peer = m_peers.extract(member.seat))
                peer.mapped().connection->cut();
        post(enter(inputs::Drop{member.seat}));
        if (m_peers.contains(member.seat))
            post(enter(inputs::Return{member.seat}));
    }
}

void Table::playGapThrough()
{
    const Gap gap = *std::exchange(m_gap, std::nullopt);
    // Nobody could have come back meanwhile, so everybody counts as present and no seat is given up.
    std::vector<SeatId> absent;
    for (const Member& member : m_model.members())
        if (!member.dismissal && !m_peers.contains(member.seat))
            absent.push_back(member.seat);
    for (const SeatId seat : absent)
        post(enter(inputs::Return{seat}));

    for (const auto& [at, input] : gap.held()) {
        advanceTo(at);
        const auto* say = std::get_if<inputs::Say>(&input);
        post(enter(input), say ? std::optional(say->seat) : std::nullopt);
    }
    advanceTo(m_awakeAt);
    for (const SeatId seat : absent)
        post(enter(inputs::Drop{seat}));
}

/// The journal hears from a table that minds gaps every second, so a kill's gap begins at its last line.
void Table::setDeadline()
{
    std::optional<HostTime> deadline = m_model.referee().nextDeadline();
    if (deadline && mindsGaps())
        deadline = std::min(*deadline, m_time.now() + limits::heartbeat);
    m_deadline->set(deadline);
}

void Table::setAlarm()
{
    std::optional<HostTime> next =
        m_gap ? std::min(m_gap->waitEnds(), m_awakeAt + limits::heartbeat) : m_time.nextAlarm();
    if (const std::optional<HostTime> retry = m_journal ? m_journal->nextRetry() : std::nullopt)
        next = std::min(next.value_or(*retry), *retry);
    m_alarm->set(next && !isClosed() ? std::optional(*next - m_clockOffset) : std::nullopt);
}

} // namespace ninegrid
