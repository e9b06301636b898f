#include "core/race/referee.h"

#include "core/base/match.h"
#include "core/generate/generator.h"
#include "core/generate/race_grid.h"
#include "core/logic/hint.h"
#include "core/race/elo.h"
#include "core/race/head_start.h"
#include "core/solve/solver.h"

#include <utility>

namespace ninegrid {

Referee::Referee(const TableSetup& setup, SeedSource seeds)
    : m_quorum(setup.quorum),
      m_asInRelease11(setup.asInRelease11),
      m_standardRules(setup.rules),
      m_seeds(std::move(seeds)),
      m_state{.level = setup.level,
              .rules = setup.friendly ? setup.rules.asFriendly() : setup.rules,
              .capacity = setup.capacity,
              .evenedOut = setup.friendly && setup.evenedOut,
              .variant = setup.friendly ? setup.variant : Variant::Classic,
              .cup = {.races = setup.cupRaces}},
      m_scoreboard(setup.cupRaces),
      m_league(setup.league)
{
    m_state.level = nearestLevel(m_state.variant, m_state.level);
}

Referee::AddressedEvents Referee::handle(SeatId seat, const Command& command, HostTime now)
{
    fireDeadlines(now);
    if (m_state.findWatcher(seat))
        obeyWatcher(seat, command, now);
    else if (holds(seat))
        obeySeat(*m_state.find(seat), command, now);
    return takeEvents();
}

Referee::AddressedEvents Referee::advance(HostTime now)
{
    fireDeadlines(now);
    return takeEvents();
}

std::optional<HostTime> Referee::nextDeadline() const
{
    std::optional<HostTime> next = m_state.goesWithoutAt;
    if (m_state.phase == RacePhase::Countdown)
        next = m_state.startsAt;
    const auto consider = [&](std::optional<HostTime> time) {
        if (time && (!next || *time < *next))
            next = time;
    };
    if (m_race)
        consider(m_state.startsAt + m_race->nextDeadline());
    for (const SeatState& seat : m_state.seats)
        if (m_race && !m_private.at(seat.id).warned)
            consider(warningTime(seat));
    for (const auto& [id, kept] : m_private)
        consider(expiryOf(id));
    return next;
}

Referee::AddressedEvents Referee::callLastMinute(HostTime now)
{
    fireDeadlines(now);
    if (m_race && m_race->callLastMinute(now - m_state.startsAt))
        followRace(now);
    return takeEvents();
}

Referee::AddressedEvents Referee::closeEarly(HostTime now)
{
    fireDeadlines(now);
    if (m_race && m_race->closeEarly(now - m_state.startsAt))
        followRace(now);
    return takeEvents();
}

Referee::AddressedEvents Referee::interrupt(HostTime now)
{
    fireDeadlines(now);
    if (m_race)
        m_state.interrupted = true;
    else
        clearReady({.kind = LobbyChange::Kind::HostAway});
    publish();
    return takeEvents();
}

Referee::AddressedEvents Referee::reportPing(SeatId seat, std::chrono::milliseconds ping, HostTime now)
{
    fireDeadlines(now);
    if (SeatState* guest = m_state.find(seat); guest && !m_race && guest->ping != ping) {
        guest->ping = ping;
        tellAll(events::Latency{.seat = seat, .ping = ping});
    }
    return takeEvents();
}

bool Referee::holds(SeatId seat) const
{
    const SeatState* found = m_state.find(seat);
    return found ? found->presence != SeatPresence::Left : m_state.findWatcher(seat) != nullptr;
}

void Referee::fireDeadlines(HostTime now)
{
    for (auto due = nextDeadline(); due && *due <= now; due = nextDeadline()) {
        const auto expired =
            std::ranges::find_if(m_private, [&](const auto& known) { return expiryOf(known.first) == due; });
        if (expired != m_private.end()) {
            leave(expired->first, *due);
        } else if (m_race) {
            m_race->advance(*due - m_state.startsAt);
            followRace(*due);
        } else if (m_state.goesWithoutAt) {
            goWithoutAbsent(*due);
        } else {
            start();
        }
    }
}

void Referee::obeySeat(SeatState& seat, const Command& command, HostTime now)
{
    match(
        command, [&](commands::Ready ready) { setReady(seat, ready.ready, now); },
        [&](commands::Leave) { leave(seat.id, now); },
        [&](commands::HeadStart own) { changeHeadStart(seat, own.squares); },
        [&](commands::HelpingHand hand) { changeHelpingHand(seat, hand.on); },
        [&](commands::AskWhere) { pointAtCell(seat, now); },
        [&](const commands::Rename& to) { rename(seat, to.name); },
        [&](commands::StandUp) { standUp(seat, now); },
        [&](commands::AskForSeat) { m_private[seat.id].standsUpAfterRace = false; },
        [&](commands::UseHint hint) {
            if (m_state.allowsHints() && !seat.profile.bot)
                act(seat, hint, now);
        },
        [&](const auto& action) { act(seat, action, now); });
}

Referee::AddressedEvents Referee::takeEvents()
{
    return std::exchange(m_events, {});
}

void Referee::tell(SeatId seat, Event event)
{
    m_events.push_back({.to = seat, .event = std::move(event)});
}

void Referee::tellAll(const Event& event)
{
    for (const SeatState& seat : m_state.seats)
        if (seat.presence != SeatPresence::Left)
            tell(seat.id, event);
    for (const Watcher& watcher : m_state.watchers)
        tell(watcher.id, event);
}

void Referee::publish()
{
    tellAll(m_state);
}

void Referee::start()
{
    m_seed = m_seeds();
    m_givens = raceGrid(m_state.variant, m_state.level, m_seed);
    m_state.phase = RacePhase::Racing;
    ++m_state.race;
    m_state.interrupted = false;
    for (auto& [id, kept] : m_private) {
        kept.changesOfMind = 0;
        kept.pointedAt.reset();
    }
    if (m_scoreboard.cup().isDecided()) {
        m_scoreboard = Scoreboard(m_state.cup.races);
        showScores();
    }
    if (std::ranges::any_of(m_state.seats, &SeatState::helpingHand))
        m_solution = solve(m_givens).first;
    std::vector<Grid> dealt;
    for (SeatState& seat : m_state.seats) {
        const Grid own = dealt.emplace_back(withHeadStart(m_givens, m_seed, seat.headStart));
        tell(seat.id, events::Dealt{.race = m_state.race, .board = {.givens = own, .grid = own}});
        seat.givens = seat.filled = own.filled().size();
        seat.cells = own.layout().cells().size();
    }
    m_race.emplace(m_state.rules, dealt);
    followRace(m_state.startsAt);
}

int Referee::racerOf(const SeatState& seat) const
{
    // No seat is added or taken away while a race is under way.
    return static_cast<int>(&seat - m_state.seats.data());
}

std::optional<HostTime> Referee::warningTime(const SeatState& seat) const
{
    const Race::Lane& lane = m_race->lane(racerOf(seat));
    if (lane.status != SeatStatus::Unfinished)
        return std::nullopt;
    return m_state.startsAt + lane.lastInput + m_state.rules.quietLimit - m_state.rules.quietWarning;
}

void Referee::act(SeatState& seat, const RaceAction& action, HostTime now)
{
    if (!m_race || seat.status != SeatStatus::Unfinished)
        return;
    TimedAction timed{.at = now - m_state.startsAt, .racer = racerOf(seat), .action = action};
    const RaceBoard& board = m_race->lane(timed.racer).board;
    if (const auto* move = std::get_if<commands::Write>(&action)) {
        const std::optional<MoveRefusal> refusal = board.refusal(*move, m_state.rules);
        tell(seat.id, refusal ? Event(*refusal) : Event(events::Moved{*move}));
        // A refused move still shows that somebody is there.
        if (refusal)
            timed.action = commands::StillHere{};
    }
    m_race->apply(timed);
    if (std::holds_alternative<commands::Write>(action)) {
        m_private[seat.id].pointedAt.reset();
        markWrongDigits(seat);
    }

    if (const int filled = board.grid.filled().size(); std::exchange(seat.filled, filled) != filled)
        tellAll(events::Progress{.seat = seat.id, .filled = filled});
    followRace(now);
}

void Referee::markWrongDigits(const SeatState& seat)
{
    if (seat.helpingHand)
        tell(seat.id, events::Marked{m_race->lane(racerOf(seat)).board.grid.differingFrom(m_solution)});
}

void Referee::pointAtCell(SeatState& seat, HostTime now)
{
    if (!m_race || !seat.helpingHand || seat.status != SeatStatus::Unfinished)
        return;
    const Grid& grid = m_race->lane(racerOf(seat)).board.grid;
    std::optional<Cell>& cell = m_private[seat.id].pointedAt;
    if (const CellSet wrong = grid.differingFrom(m_solution); !wrong.empty()) {
        cell = wrong.first();
    } else if (!cell) {
        const std::optional<Proof> proof = findPlainestProof(Candidates(grid));
        cell = proof ? proof->conclusion().cell : grid.blanks().first();
    }
    tell(seat.id, events::Pointed{*cell});
    act(seat, commands::StillHere{}, now);
}

/// Publishes whatever the race has changed.
void Referee::followRace(HostTime now)
{
    const TableState before = m_state;
    m_state.endsAt = m_state.startsAt + m_race->endsAt();
    m_state.lastMinute = m_race->inLastMinute();
    m_state.hinted = m_race->hinted();
    for (SeatState& seat : m_state.seats) {
        seat.ready = false;
        seat.status = m_race->lane(racerOf(seat)).status;
        seat.stoppedAt = m_race->lane(racerOf(seat)).stoppedAt;

        const std::optional<HostTime> warnAt = warningTime(seat);
        const bool warn = warnAt && *warnAt <= now && !m_race->over();
        if (std::exchange(m_private[seat.id].warned, warn) != warn)
            tell(seat.id, warn ? events::Quiet{*warnAt + m_state.rules.quietWarning} : events::Quiet{});
    }
    if (m_race->over())
        finish(now);
    else if (m_state != before)
        publish();
}

void Referee::finish(HostTime now)
{
    auto record = std::make_shared<RaceRecord>(RaceRecord{.level = m_state.level,
                                                          .seed = m_seed,
                                                          .rules = m_state.rules,
                                                          .givens = m_givens,
                                                          .log = m_race->log(),
                                                          .result = m_race->result(),
                                                          .variant = m_state.variant});
    record->result.interrupted = m_state.interrupted;
    m_race.reset();
    for (const SeatState& seat : m_state.seats) {
        record->racers.push_back({.seat = seat.id,
                                  .profile = seat.profile,
                                  .headStart = seat.headStart,
                                  .colour = seat.colour,
                                  .helpingHand = seat.helpingHand});
        m_private[seat.id].awaySince = now;
    }
    m_scoreboard.note(*record);
    m_league.note(*record, m_scoreboard.champions());
    if (!m_asInRelease11)
        m_league.guessPacesFrom(m_givens.layout().size());
    // Each app keeps its own rating by the same sum, so the lobby stays true for the rematch.
    for (SeatState& seat : m_state.seats)
        if (!seat.profile.bot)
            seat.profile.rating = ratingAfter(seat.profile.rating, *record, racerOf(seat));
    m_lastRecord = record;
    tellAll(events::Over{.race = m_state.race, .record = record});

    for (const Racer& racer : record->racers)
        if (!holds(racer.seat))
            forget(racer.seat);
    for (const Watcher& watcher : std::vector(m_state.watchers))
        if (watcher.presence == SeatPresence::Here && m_state.claimOf(watcher))
            handOver(*watcher.claims, watcher.id);
    for (Watcher& watcher : m_state.watchers) {
        watcher.claims.reset();
        watcher.leftBehind = false;
    }
    seatThoseWaiting();
    for (const Racer& racer : record->racers)
        if (holds(racer.seat) && std::exchange(m_private[racer.seat].standsUpAfterRace, false))
            moveToWatchers(racer.seat);
    reopenLobby();
}

} // namespace ninegrid
