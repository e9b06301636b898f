// The referee between races: who sits, who watches, and who is ready.

#include "core/race/elo.h"
#include "core/race/pace.h"
#include "core/race/referee.h"

#include <utility>

namespace ninegrid {

std::optional<NoSeat> Referee::whyNoSeat() const
{
    if (m_race)
        return NoSeat::RaceUnderWay;
    if (std::ssize(m_state.seats) >= m_state.capacity)
        return NoSeat::TableFull;
    return std::nullopt;
}

Referee::AddressedEvents Referee::seat(SeatId seat, SeatProfile profile, HostTime now)
{
    fireDeadlines(now);
    if (!whyNoSeat()) {
        m_private[seat] = {};
        addSeat(seat, std::move(profile));
        reopenLobby({LobbyChange::Kind::Joined, m_state.seats.back().profile.name});
    }
    return takeEvents();
}

Referee::AddressedEvents Referee::watch(const Watcher& watcher, HostTime now)
{
    fireDeadlines(now);
    if (std::ssize(m_state.watchers) < mostWatchers) {
        m_private[watcher.id] = {};
        m_state.watchers.push_back(watcher);
        followWatchers();
    }
    return takeEvents();
}

void Referee::nameHost(std::optional<SeatId> seat, std::string name)
{
    m_state.host = seat;
    m_state.hostName = std::move(name);
}

void Referee::obeyWatcher(SeatId id, const Command& command, HostTime now)
{
    if (std::holds_alternative<commands::Leave>(command)) {
        leave(id, now);
        return;
    }
    const auto watcher = std::ranges::find(m_state.watchers, id, &Watcher::id);
    const bool changesMind = watcher->waiting ? std::holds_alternative<commands::StandUp>(command)
                                              : std::holds_alternative<commands::AskForSeat>(command);
    // Each change sends the whole table to everybody, and a flood of them would hold up the racers' strips.
    constexpr int mostChangesInARace = 20;
    if (!changesMind || (m_race && ++m_private[id].changesOfMind > mostChangesInARace))
        return;
    watcher->waiting = !watcher->waiting;
    if (watcher->waiting)
        std::rotate(watcher, watcher + 1, m_state.watchers.end());
    followWatchers();
}

void Referee::respell(const std::string& name, const std::string& spelling)
{
    m_league.respell(name, spelling);
    m_scoreboard.rename(name, spelling);
}

void Referee::rename(SeatState& seat, const std::string& name)
{
    if (m_race || seat.profile.name == name)
        return;
    const std::string former = std::exchange(seat.profile.name, name);
    m_league.introduce(name, former);
    m_scoreboard.rename(former, name);
    if (seat.id == m_state.host)
        m_state.hostName = name;
    if (const Person* known = m_league.find(name); known && known->colour) {
        seat.colour.reset();
        seat.colour = m_league.colourFor(name, m_state.seats);
        seat.helpingHand = remembersHelpingHand(name);
    }
    reopenLobby({LobbyChange::Kind::Renamed, name});
}

void Referee::setReady(SeatState& seat, bool ready, HostTime now)
{
    if (m_race || seat.ready == ready)
        return;
    seat.ready = ready;
    followReadiness(now);
    publish();
}

/// Nobody should come back from a moment's absence to find that a race began without them.
void Referee::followReadiness(HostTime now)
{
    if (m_race)
        return;
    const auto isHere = [](const SeatState& seat) { return seat.presence == SeatPresence::Here; };
    const std::vector<SeatState>& seats = m_state.seats;
    const auto here = std::ranges::count_if(seats, isHere);
    const bool ready = here >= m_quorum && std::ranges::all_of(seats, [&](const SeatState& seat) {
                           return seat.ready || !isHere(seat);
                       });
    const bool go = ready && here == std::ssize(seats);
    const bool somebodyWaits =
        ready && !go && !m_asInRelease11 &&
        std::ranges::any_of(seats, [&](const SeatState& seat) { return isHere(seat) && !seat.profile.bot; });

    m_state.goesWithoutAt =
        somebodyWaits ? std::optional(m_state.goesWithoutAt.value_or(now + waitForAbsent)) : std::nullopt;
    if (go && m_state.phase != RacePhase::Countdown) {
        m_state.startsAt = now + m_state.rules.countdown;
        m_state.change.reset();
    }
    m_state.phase = go ? RacePhase::Countdown : RacePhase::Lobby;
}

void Referee::clearReady(const LobbyChange& change)
{
    m_state.phase = RacePhase::Lobby;
    m_state.goesWithoutAt.reset();
    for (SeatState& seat : m_state.seats)
        if (std::exchange(seat.ready, false) && !seat.profile.bot)
            m_state.change = change;
}

void Referee::leave(SeatId id, HostTime now)
{
    SeatState* seat = m_state.find(id);
    if (!seat) {
        forget(id);
        publish();
    } else if (m_race) {
        seat->presence = SeatPresence::Left;
        publish();
        act(*seat, commands::Resign{}, now);
    } else {
        const LobbyChange change{LobbyChange::Kind::Left, seat->profile.name};
        forget(id);
        reopenLobby(change);
    }
}

void Referee::standUp(SeatState& seat, HostTime now)
{
    if (!m_state.hasRoomToStand())
        return;
    if (m_race) {
        m_private[seat.id].standsUpAfterRace = true;
        act(seat, commands::Resign{}, now);
    } else {
        const LobbyChange change{LobbyChange::Kind::Left, seat.profile.name};
        moveToWatchers(seat.id);
        reopenLobby(change);
    }
}

void Referee::moveToWatchers(SeatId id)
{
    if (!m_state.hasRoomToStand())
        return;
    const auto seat = std::ranges::find(m_state.seats, id, &SeatState::id);
    m_state.watchers.push_back(
        {.id = id, .profile = seat->profile, .presence = seat->presence, .waiting = false});
    m_state.seats.erase(seat);
    seatThoseWaiting();
}

void Referee::addSeat(SeatId id, SeatProfile profile)
{
    if (profile.bot)
        profile.rating = botRating(*profile.bot);
    const int colour = m_league.colourFor(profile.name, m_state.seats);
    const bool helped = remembersHelpingHand(profile.name);
    m_state.seats.push_back(
        {.id = id, .profile = std::move(profile), .colour = colour, .helpingHand = helped});
}

void Referee::forget(SeatId id)
{
    m_private.erase(id);
    std::erase_if(m_state.seats, [&](const SeatState& seat) { return seat.id == id; });
    std::erase_if(m_state.watchers, [&](const Watcher& watcher) { return watcher.id == id; });
}

/// True if anybody sat down.
bool Referee::seatThoseWaiting()
{
    const std::size_t before = m_state.seats.size();
    while (!whyNoSeat()) {
        const auto next = std::ranges::find_if(m_state.watchers, &Watcher::takesSeat);
        if (next == m_state.watchers.end())
            break;
        addSeat(next->id, next->profile);
        m_state.watchers.erase(next);
    }
    return m_state.seats.size() != before;
}

/// Publishes a change among the watchers, which disturbs the seats only if one of them sits down.
void Referee::followWatchers()
{
    if (seatThoseWaiting())
        reopenLobby({LobbyChange::Kind::Joined, m_state.seats.back().profile.name});
    else
        publish();
}

/// Publishes a change of the seats or of what they will race, with all that follows from it.
void Referee::reopenLobby(const LobbyChange& change)
{
    seatThoseWaiting();
    std::vector<SeatProfile> players;
    for (SeatState& seat : m_state.seats) {
        seat.headStart = std::min(seat.headStart, m_state.mostHeadStart());
        players.push_back(seat.profile);
        if (change.kind == LobbyChange::Kind::NextRace)
            m_private[seat.id].headStartSetByHand = false;
    }
    if (m_state.evenedOut) {
        const std::vector<int> headStarts = evenHeadStarts(players, m_state.level, m_state.variant, m_league);
        for (std::size_t index = 0; index < headStarts.size(); ++index)
            if (!m_private[m_state.seats[index].id].headStartSetByHand)
                m_state.seats[index].headStart = headStarts[index];
    }
    showScores();
    clearReady(change);
    publish();
}

void Referee::showScores()
{
    m_state.cup = m_scoreboard.cup();
    m_state.scores = m_scoreboard.leaders();
    for (SeatState& seat : m_state.seats) {
        const Score score = m_scoreboard.scoreOf(seat.profile.name);
        seat.wins = score.wins;
        seat.points = score.points;
    }
}

} // namespace ninegrid
