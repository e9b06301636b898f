#pragma once

#include "core/generate/race_seed.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"
#include "core/race/race.h"

namespace ninegrid {

struct Racer {
    SeatId seat{};
    SeatProfile profile;
    int headStart = 0;
    /// Read it through RaceRecord::colourOf().
    std::optional<int> colour;
    bool helpingHand = false;
    bool operator==(const Racer&) const = default;
};

/// A finished race: its input log, and what the host says came of it. There is one standing for each
/// racer, and every line of the log names one of them. The seed tells one race from any other.
struct RaceRecord {
    Level level = Level::Easy;
    RaceSeed seed;
    RaceRules rules;
    /// Without any head start.
    Grid givens;
    std::vector<Racer> racers;
    std::vector<TimedAction> log;
    RaceResult result;
    /// Classic unless the race was Friendly. The level is one of its own.
    Variant variant = Variant::Classic;

    /// The seat's index in racers and in the standings.
    std::optional<int> racerAt(SeatId seat) const;
    /// What the racer was dealt, its head start included, and how many blanks that left it.
    Grid givensOf(int racer) const;
    int blanksOf(int racer) const;
    /// The same by seat. One who only watched gets the grid without any head start.
    Grid dealtTo(SeatId seat) const;
    /// How many of its own blanks the racer had right at the end.
    int solvedBy(int racer) const;
    /// From 0 to 3: the colour that the seat had at its table, or in a record of 1.0 its position.
    int colourOf(int racer) const { return racers[racer].colour.value_or(racer); }

    bool operator==(const RaceRecord&) const = default;
};

enum class RecordFault {
    /// The seed, variant and level give another grid.
    WrongGrid,
    /// The log holds something that the referee would not have taken.
    ImpossibleMove,
    /// The log leads to other places, times or counts.
    WrongResult,
    /// A record could excuse any result by naming rules that suit it.
    OtherRules,
};

/// Rebuilds the grid from the seed and replays the log. Empty if everything follows. A Friendly race
/// is held to the Friendly form of the expected rules.
std::optional<RecordFault> findFault(const RaceRecord& record, RaceRules expected = {});

} // namespace ninegrid
