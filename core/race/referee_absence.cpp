// The referee and those who are away: how long they are held, the ways back, and racing without them.

#include "core/race/referee.h"

#include <utility>

namespace ninegrid {

Referee::AddressedEvents Referee::disconnect(SeatId seat, HostTime now)
{
    fireDeadlines(now);
    if (SeatState* lost = m_state.find(seat); lost && lost->presence == SeatPresence::Here) {
        lost->presence = SeatPresence::Away;
        lost->ping.reset();
        lost->ready = lost->ready && !m_asInRelease11;
        m_private[seat].awaySince = now;
        followReadiness(now);
        publish();
    } else if (Watcher* watcher = m_state.findWatcher(seat);
               watcher && watcher->presence == SeatPresence::Here) {
        watcher->presence = SeatPresence::Away;
        m_private[seat].awaySince = now;
        publish();
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::reconnect(SeatId seat, HostTime now)
{
    fireDeadlines(now);
    if (holds(seat))
        welcomeBack(seat, now);
    return takeEvents();
}

bool Referee::isFreeToTakeOver(SeatId absent) const
{
    if (const Watcher* watcher = m_state.findWatcher(absent))
        return watcher->presence == SeatPresence::Away;
    return !m_race && holds(absent) && m_state.find(absent)->presence == SeatPresence::Away;
}

Referee::AddressedEvents Referee::takeOver(SeatId absent, SeatId newcomer, HostTime now)
{
    handOver(absent, newcomer);
    welcomeBack(newcomer, now);
    return takeEvents();
}

Referee::AddressedEvents Referee::giveSeatBack(SeatId watcher, HostTime now)
{
    fireDeadlines(now);
    const Watcher* claimant = m_state.findWatcher(watcher);
    if (claimant && claimant->presence == SeatPresence::Here && m_state.claimOf(*claimant)) {
        handOver(*claimant->claims, watcher);
        welcomeBack(watcher, now);
    }
    return takeEvents();
}

/// The seat, or the place among the watchers, goes on under the newcomer's id.
void Referee::handOver(SeatId absent, SeatId newcomer)
{
    forget(newcomer);
    m_private[newcomer] = m_private.extract(absent).mapped();
    const auto renew = [newcomer](auto& member) {
        member.id = newcomer;
        member.presence = SeatPresence::Here;
    };
    if (SeatState* seat = m_state.find(absent))
        renew(*seat);
    else
        renew(*m_state.findWatcher(absent));
}

void Referee::welcomeBack(SeatId id, HostTime now)
{
    if (Watcher* watcher = m_state.findWatcher(id)) {
        watcher->presence = SeatPresence::Here;
        followWatchers();
        return;
    }
    SeatState& back = *m_state.find(id);
    back.presence = SeatPresence::Here;
    followReadiness(now);
    publish();
    if (!m_race)
        return;
    tell(id, events::Dealt{.race = m_state.race, .board = m_race->lane(racerOf(back)).board});
    markWrongDigits(back);
    if (m_private[id].warned)
        tell(id, events::Quiet{*warningTime(back) + m_state.rules.quietWarning});
}

std::optional<HostTime> Referee::expiryOf(SeatId id) const
{
    const SeatState* seat = m_state.find(id);
    const Watcher* watcher = m_state.findWatcher(id);
    if ((seat ? seat->presence : watcher->presence) != SeatPresence::Away || (seat && m_race))
        return std::nullopt;
    const bool heldLong = !m_asInRelease11 && (seat || watcher->waiting);
    return m_private.at(id).awaySince + (heldLong ? seatHold : briefHold);
}

/// They watch, at the head of the queue for a seat. Nobody else sits down, which would clear Ready.
void Referee::goWithoutAbsent(HostTime now)
{
    for (const SeatState& seat : std::vector(m_state.seats)) {
        if (seat.presence != SeatPresence::Away)
            continue;
        const Private kept = m_private.at(seat.id);
        forget(seat.id);
        if (std::ssize(m_state.watchers) < mostWatchers) {
            m_private[seat.id] = kept;
            m_state.watchers.insert(
                m_state.watchers.begin(),
                {.id = seat.id, .profile = seat.profile, .presence = seat.presence, .leftBehind = true});
        }
    }
    followReadiness(now);
    publish();
}

} // namespace ninegrid
