#pragma once

#include "core/race/head_start.h"
#include "core/race/seat.h"

#include <algorithm>
#include <vector>

namespace ninegrid {

/// A table returns to Lobby when its race is over, so a rematch is every seat pressing Ready again.
enum class RacePhase { Lobby, Countdown, Racing };

/// A line of the standings. It goes by name, so that it outlasts a seat.
struct Score {
    static constexpr int missed = 0;

    std::string name;
    int wins = 0;
    int points = 0;
    /// From 1, and shared by equals.
    int rank = 1;
    int colour = 0;
    /// In each race of the cup so far. Empty for single races.
    std::vector<int> places;

    bool operator==(const Score&) const = default;
};
inline constexpr int mostScoresListed = 12;

/// A run of races whose points add up to a champion. One that is decided stands until the next race starts
/// another.
struct Cup {
    /// 0 for single races, and then the two cups.
    static constexpr std::array lengths{0, 3, 5};

    int races = 0;
    int run = 0;

    bool isUnderWay() const { return run > 0 && run < races; }
    bool isDecided() const { return races > 0 && run == races; }
    bool operator==(const Cup&) const = default;
};

/// What has taken back somebody's Ready.
struct LobbyChange {
    enum class Kind { Joined, Left, Renamed, HeadStart, HelpingHand, NextRace, HostAway };

    Kind kind = Kind::NextRace;
    /// Of the seat that it is about; empty for the last two kinds.
    std::string name;

    bool operator==(const LobbyChange&) const = default;
};

/// What every seat and watcher may know. It has no room for a cell or a seed.
struct TableState {
    RacePhase phase = RacePhase::Lobby;
    Level level = Level::Easy;
    RaceRules rules;
    int capacity = mostSeats;
    /// How many races have started here, which is also the number of the latest.
    int race = 0;
    /// The end of the countdown, from the moment it begins.
    HostTime startsAt{};
    /// While racing, the latest that the race can end: the cap, or the end of the last minute.
    HostTime endsAt{};
    bool lastMinute = false;
    /// A hint has made this race unrated.
    bool hinted = false;
    /// The host was lost for a while in this race, which is therefore unrated.
    bool interrupted = false;
    std::vector<SeatState> seats;
    /// In the order in which those waiting get a seat.
    std::vector<Watcher> watchers;
    /// Of all who have raced in the cup, or else this evening, whether or not they still sit. The leader
    /// first.
    std::vector<Score> scores;
    /// The table sets every head start itself, whenever seats or grid change and after each race.
    bool evenedOut = false;
    /// The host's own player, seated or watching. A console host has only a name.
    std::optional<SeatId> host;
    std::string hostName;
    /// Classic unless the table is Friendly. The level is one of its own.
    Variant variant = Variant::Classic;
    Cup cup;
    /// When those who are here and ready will race without those who are away.
    std::optional<HostTime> goesWithoutAt;
    /// Until the next countdown.
    std::optional<LobbyChange> change;

    int mostHeadStart() const { return rules.friendly ? ninegrid::mostHeadStart(level, variant) : 0; }

    /// Null if there is no such seat.
    const SeatState* find(SeatId id) const
    {
        const auto seat = std::ranges::find(seats, id, &SeatState::id);
        return seat == seats.end() ? nullptr : &*seat;
    }
    SeatState* find(SeatId id)
    {
        const auto seat = std::ranges::find(seats, id, &SeatState::id);
        return seat == seats.end() ? nullptr : &*seat;
    }

    /// Null if there is no such watcher.
    const Watcher* findWatcher(SeatId id) const
    {
        const auto watcher = std::ranges::find(watchers, id, &Watcher::id);
        return watcher == watchers.end() ? nullptr : &*watcher;
    }
    Watcher* findWatcher(SeatId id)
    {
        const auto watcher = std::ranges::find(watchers, id, &Watcher::id);
        return watcher == watchers.end() ? nullptr : &*watcher;
    }

    /// The seat that the watcher claims, while it is away; otherwise null.
    const SeatState* claimOf(const Watcher& watcher) const
    {
        const SeatState* seat = watcher.claims ? find(*watcher.claims) : nullptr;
        return seat && seat->presence == SeatPresence::Away ? seat : nullptr;
    }

    /// From 0 to 3, and the same for as long as the seat is held.
    /// Requires a seat of this table.
    int colourOf(SeatId id) const
    {
        const SeatState* seat = find(id);
        return seat->colour.value_or(static_cast<int>(seat - seats.data()));
    }

    /// Whether a seated player could stand up: there is a place to watch from, or somebody to swap with.
    bool hasRoomToStand() const
    {
        return std::ssize(watchers) < mostWatchers || std::ranges::any_of(watchers, &Watcher::takesSeat);
    }

    /// Whether the host may start the last minute now.
    bool canCallLastMinute() const { return rules.friendly && !lastMinute && hasFinisher(); }
    /// Whether somebody has finished the race under way.
    bool hasFinisher() const
    {
        return phase == RacePhase::Racing &&
               std::ranges::count(seats, SeatStatus::Finished, &SeatState::status) > 0;
    }

    /// Hints exist only when one human races bots.
    bool allowsHints() const
    {
        return std::ranges::count_if(seats, [](const SeatState& seat) { return !seat.profile.bot; }) == 1;
    }

    bool operator==(const TableState&) const = default;
};

} // namespace ninegrid
