#pragma once

#include "core/race/event.h"
#include "core/race/league.h"
#include "core/race/scoreboard.h"

#include <functional>
#include <map>

namespace ninegrid {

/// How long a seat without a connection is kept between races, and a place in the queue for one. In a race
/// the dead-man's switch decides.
inline constexpr std::chrono::minutes seatHold{10};
/// The same for somebody who only watches.
inline constexpr std::chrono::seconds briefHold{30};
/// How long those who are ready wait for a seat that is away.
inline constexpr std::chrono::seconds waitForAbsent{30};

struct TableSetup {
    Level level = Level::Easy;
    /// No race starts with fewer seats than the quorum, and no more than the capacity may sit.
    int quorum = fewestSeats;
    int capacity = mostSeats;
    /// Those of a Standard table. A Friendly one has rules.asFriendly().
    RaceRules rules;
    bool friendly = false;
    /// Only a Friendly table has another. A level that the variant lacks becomes its nearest.
    Variant variant = Variant::Classic;
    /// Likewise only at a Friendly table.
    bool evenedOut = false;
    /// One of Cup::lengths.
    int cupRaces = 0;
    League league;
    /// A journal of that release replays only by its rules: a seat that drops loses its Ready and is held
    /// briefly, and a small grid says nothing of the pace on a large one.
    bool asInRelease11 = false;
};

enum class NoSeat { TableFull, RaceUnderWay };

/// Runs a table from lobby to result and on to the rematch. Every call first fires the deadlines that
/// have passed, each at its scheduled time, so a late timer changes no result. Time never runs backwards.
/// A call that the rules do not allow, or that names no seat here, does nothing more.
class Referee {
public:
    using AddressedEvents = std::vector<AddressedEvent>;
    /// Asked once for each race, at its start.
    using SeedSource = std::function<RaceSeed()>;

    Referee(const TableSetup& setup, SeedSource seeds);

    AddressedEvents handle(SeatId seat, const Command& command, HostTime now);
    AddressedEvents advance(HostTime now);
    std::optional<HostTime> nextDeadline() const;

    std::optional<NoSeat> whyNoSeat() const;
    /// Requires an id that this table has not seen.
    AddressedEvents seat(SeatId seat, SeatProfile profile, HostTime now);
    /// Adds a watcher, if there is room. Requires an id that this table has not seen.
    AddressedEvents watch(const Watcher& watcher, HostTime now);
    /// It is published with the next change.
    void nameHost(std::optional<SeatId> seat, std::string name);

    /// The host's powers between races. Each change clears Ready.
    AddressedEvents setLevel(Level level, HostTime now);
    AddressedEvents setFriendly(bool friendly, HostTime now);
    AddressedEvents setVariant(Variant variant, HostTime now);
    AddressedEvents setHeadStart(SeatId seat, int squares, HostTime now);
    AddressedEvents setEvenedOut(bool evenedOut, HostTime now);
    AddressedEvents setHelpingHand(SeatId seat, bool on, HostTime now);
    AddressedEvents setCupRaces(int races, HostTime now);
    /// As League's. The head starts follow at the next change.
    void forgetPerson(const std::string& name) { m_league.forget(name); }
    void respell(const std::string& name, const std::string& spelling);
    /// The host's powers in a race that somebody has finished.
    AddressedEvents callLastMinute(HostTime now);
    AddressedEvents closeEarly(HostTime now);
    /// The host was lost for a while. It marks the race under way, or else clears Ready.
    AddressedEvents interrupt(HostTime now);

    AddressedEvents disconnect(SeatId seat, HostTime now);
    /// Tells the seat all that it needs to carry on.
    AddressedEvents reconnect(SeatId seat, HostTime now);
    /// Whether somebody with its name could have this seat, or this place among the watchers, at once.
    bool isFreeToTakeOver(SeatId absent) const;
    /// Requires that, and an id that this table has not seen. The old id is given up.
    AddressedEvents takeOver(SeatId absent, SeatId newcomer, HostTime now);
    /// The host's leave for a watcher to have the seat that they claim.
    AddressedEvents giveSeatBack(SeatId watcher, HostTime now);
    AddressedEvents reportPing(SeatId seat, std::chrono::milliseconds ping, HostTime now);

    const TableState& state() const { return m_state; }
    /// As it was set up, with all that has happened here.
    const League& league() const { return m_league; }
    /// The latest race to have ended; null before the first.
    const std::shared_ptr<const RaceRecord>& lastRecord() const { return m_lastRecord; }
    /// False once a seat or watcher has left or been given up.
    bool holds(SeatId seat) const;

private:
    /// What the referee knows of a seat or watcher and does not publish.
    struct Private {
        HostTime awaySince{};
        bool warned = false;
        bool standsUpAfterRace = false;
        /// How often a watcher has joined or left the queue during this race.
        int changesOfMind = 0;
        /// "Even it out" leaves it alone until the next race or grid.
        bool headStartSetByHand = false;
        /// The helping hand's last answer, until the next move.
        std::optional<Cell> pointedAt;
    };

    void fireDeadlines(HostTime now);
    AddressedEvents takeEvents();
    void tell(SeatId seat, Event event);
    void tellAll(const Event& event);
    void publish();

    void obeySeat(SeatState& seat, const Command& command, HostTime now);
    void obeyWatcher(SeatId id, const Command& command, HostTime now);
    /// When the seat or watcher is given up for being away.
    std::optional<HostTime> expiryOf(SeatId id) const;
    void handOver(SeatId absent, SeatId newcomer);
    void welcomeBack(SeatId id, HostTime now);
    void goWithoutAbsent(HostTime now);

    void setReady(SeatState& seat, bool ready, HostTime now);
    void changeHeadStart(SeatState& seat, int squares);
    void changeHelpingHand(SeatState& seat, bool on);
    bool remembersHelpingHand(const std::string& name) const;
    void rename(SeatState& seat, const std::string& name);
    void followReadiness(HostTime now);
    void clearReady(const LobbyChange& change);
    void leave(SeatId id, HostTime now);
    void standUp(SeatState& seat, HostTime now);
    void moveToWatchers(SeatId id);
    void addSeat(SeatId id, SeatProfile profile);
    void forget(SeatId id);
    bool seatThoseWaiting();
    void followWatchers();
    void reopenLobby(const LobbyChange& change = {});
    void showScores();

    void start();
    int racerOf(const SeatState& seat) const;
    std::optional<HostTime> warningTime(const SeatState& seat) const;
    void act(SeatState& seat, const RaceAction& action, HostTime now);
    void markWrongDigits(const SeatState& seat);
    void pointAtCell(SeatState& seat, HostTime now);
    void followRace(HostTime now);
    void finish(HostTime now);

    int m_quorum;
    bool m_asInRelease11;
    RaceRules m_standardRules;
    SeedSource m_seeds;
    TableState m_state;
    std::map<SeatId, Private> m_private;
    Scoreboard m_scoreboard;
    League m_league;
    RaceSeed m_seed;
    Grid m_givens;
    /// Worked out only for a race with a helping hand.
    Grid m_solution;
    std::optional<Race> m_race;
    std::shared_ptr<const RaceRecord> m_lastRecord;
    AddressedEvents m_events;
};

} // namespace ninegrid
