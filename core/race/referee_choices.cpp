// The referee and what the next race will be: its grid, each seat's help, and the cup.

#include "core/generate/generator.h"
#include "core/race/referee.h"

#include <utility>

namespace ninegrid {

Referee::AddressedEvents Referee::setLevel(Level level, HostTime now)
{
    fireDeadlines(now);
    if (!m_race && level != m_state.level && level == nearestLevel(m_state.variant, level)) {
        m_state.level = level;
        reopenLobby();
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::setFriendly(bool friendly, HostTime now)
{
    fireDeadlines(now);
    if (!m_race && friendly != m_state.rules.friendly) {
        m_state.rules = friendly ? m_standardRules.asFriendly() : m_standardRules;
        m_state.evenedOut = false;
        m_state.variant = Variant::Classic;
        for (SeatState& seat : m_state.seats)
            seat.helpingHand = remembersHelpingHand(seat.profile.name);
        reopenLobby();
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::setVariant(Variant variant, HostTime now)
{
    fireDeadlines(now);
    if (!m_race && m_state.rules.friendly && variant != m_state.variant) {
        m_state.variant = variant;
        m_state.level = nearestLevel(variant, m_state.level);
        reopenLobby();
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::setHeadStart(SeatId seat, int squares, HostTime now)
{
    fireDeadlines(now);
    if (SeatState* helped = m_state.find(seat))
        changeHeadStart(*helped, squares);
    return takeEvents();
}

Referee::AddressedEvents Referee::setEvenedOut(bool evenedOut, HostTime now)
{
    fireDeadlines(now);
    if (!m_race && m_state.rules.friendly && evenedOut != m_state.evenedOut) {
        m_state.evenedOut = evenedOut;
        reopenLobby();
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::setHelpingHand(SeatId seat, bool on, HostTime now)
{
    fireDeadlines(now);
    if (SeatState* helped = m_state.find(seat))
        changeHelpingHand(*helped, on);
    return takeEvents();
}

Referee::AddressedEvents Referee::setCupRaces(int races, HostTime now)
{
    fireDeadlines(now);
    if (!m_race && races != m_state.cup.races && std::ranges::count(Cup::lengths, races) > 0) {
        m_scoreboard.setCupRaces(races);
        reopenLobby();
    }
    return takeEvents();
}

void Referee::changeHeadStart(SeatState& seat, int squares)
{
    if (m_race || !m_state.rules.friendly)
        return;
    const int allowed = std::clamp(squares, 0, m_state.mostHeadStart());
    if (std::exchange(seat.headStart, allowed) != allowed) {
        m_private[seat.id].headStartSetByHand = !m_asInRelease11;
        clearReady({LobbyChange::Kind::HeadStart, seat.profile.name});
        publish();
    }
}

void Referee::changeHelpingHand(SeatState& seat, bool on)
{
    if (!m_race && m_state.rules.friendly && std::exchange(seat.helpingHand, on) != on) {
        clearReady({LobbyChange::Kind::HelpingHand, seat.profile.name});
        publish();
    }
}

bool Referee::remembersHelpingHand(const std::string& name) const
{
    const Person* known = m_league.find(name);
    return m_state.rules.friendly && known && known->helpingHand;
}

} // namespace ninegrid
