#pragma once

#include "core/grid/cell.h"
#include "core/race/rules.h"

#include <array>
#include <optional>
#include <string>

namespace ninegrid {

/// Names a seat for as long as its table is open, and is never used twice there. A watcher has one too,
/// and keeps it on sitting down or standing up.
enum class SeatId : int {};

enum class BotStrength { Beginner, Casual, Skilled, Master };
inline constexpr std::array botStrengths{BotStrength::Beginner, BotStrength::Casual, BotStrength::Skilled,
                                         BotStrength::Master};

inline constexpr int firstRating = 1200;
inline constexpr int lowestRating = 100;
inline constexpr int highestRating = 4000;

/// Who sits in a seat, by their own account.
struct SeatProfile {
    /// UTF-8, and always plain text.
    std::string name;
    int rating = firstRating;
    std::optional<BotStrength> bot;

    bool operator==(const SeatProfile&) const = default;
};

/// Unfinished is a seat that is still going, or was when the race ended.
enum class SeatStatus { Unfinished, Finished, Resigned, TimedOut, Disqualified };
/// Away is a lost connection. A seat that has Left stays listed only until its race ends.
enum class SeatPresence { Here, Away, Left };

/// All that a table tells its seats about one of them.
struct SeatState {
    SeatId id{};
    SeatProfile profile;
    SeatPresence presence = SeatPresence::Here;
    bool ready = false;
    /// Races won in the cup, or else this evening. A shared first place counts for each.
    int wins = 0;
    /// The round trip to the host, for a guest. It is kept fresh between races only.
    std::optional<std::chrono::milliseconds> ping;

    /// These three describe the race under way, or else the last one. The givens count as filled.
    SeatStatus status = SeatStatus::Unfinished;
    int filled = 0;
    RaceTime stoppedAt{};
    /// The seat's own givens in that race, its head start included, and all the cells of its grid. Both are 0
    /// if it has not raced.
    int givens = 0;
    int cells = 0;

    /// Extra givens for the next race, or for the one under way. 0 unless the table is Friendly.
    int headStart = 0;
    /// In the cup, or else this evening, by pointsFor().
    int points = 0;
    /// Read it through TableState::colourOf().
    std::optional<int> colour;
    /// Its wrong digits are marked, and it may ask where to look. False unless the table is Friendly.
    bool helpingHand = false;

    /// How many squares the seat had to fill, and how many of those it has filled.
    int blanks() const { return cells - givens; }
    int filledBlanks() const { return filled - givens; }

    bool operator==(const SeatState&) const = default;
};

/// Somebody at a table without a seat.
struct Watcher {
    SeatId id{};
    SeatProfile profile;
    /// Here or Away.
    SeatPresence presence = SeatPresence::Here;
    /// Takes the next free seat. False for one who stood up or came only to watch.
    bool waiting = true;
    /// The absent seat whose name they came with, in the middle of a race.
    std::optional<SeatId> claims;
    /// They had a seat, and were away when the others started.
    bool leftBehind = false;

    bool takesSeat() const { return waiting && presence == SeatPresence::Here; }
    bool operator==(const Watcher&) const = default;
};

/// What a newcomer asks of a table.
enum class Seating {
    /// A seat now, or nothing.
    SeatOnly,
    /// A seat now, or else to watch until one is free.
    SeatOrWatch,
    WatchOnly,
};

} // namespace ninegrid
