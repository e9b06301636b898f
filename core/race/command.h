#pragma once

#include "core/grid/layout.h"

#include <string>
#include <variant>

namespace ninegrid {
namespace commands {

struct Ready {
    bool ready = true;
    bool operator==(const Ready&) const = default;
};
/// A move. Without a digit it clears the cell.
struct Write {
    Cell cell;
    std::optional<Digit> digit;

    bool liesIn(const Layout& layout) const { return layout.admits({cell, digit.value_or(Digit())}); }
    bool operator==(const Write&) const = default;
};
/// Input that is not a move, reported to hold off the dead-man's switch.
struct StillHere {
    bool operator==(const StillHere&) const = default;
};
/// The seat's app is showing a hint, which makes the race unrated.
struct UseHint {
    bool operator==(const UseHint&) const = default;
};
struct Resign {
    bool operator==(const Resign&) const = default;
};
/// Gives up the seat, resigning if it is racing.
struct Leave {
    bool operator==(const Leave&) const = default;
};
/// Sets the seat's own head start, at a Friendly table between races.
struct HeadStart {
    int squares = 0;
    bool operator==(const HeadStart&) const = default;
};
/// The same for the seat's helping hand.
struct HelpingHand {
    bool on = true;
    bool operator==(const HelpingHand&) const = default;
};
/// Asks the seat's helping hand which cell to try next.
struct AskWhere {
    bool operator==(const AskWhere&) const = default;
};
/// Between races.
struct Rename {
    std::string name;
    bool operator==(const Rename&) const = default;
};
/// Gives up the seat, or the place in the queue, and watches. In a race it resigns, and stands up at the end.
struct StandUp {
    bool operator==(const StandUp&) const = default;
};
/// Puts a watcher at the back of the queue for a seat.
struct AskForSeat {
    bool operator==(const AskForSeat&) const = default;
};

} // namespace commands

/// All that a seat can say. None names a seat, since the connection decides who is speaking, and
/// none can carry a note.
using Command =
    std::variant<commands::Ready, commands::Write, commands::StillHere, commands::UseHint, commands::Resign,
                 commands::Leave, commands::HeadStart, commands::StandUp, commands::AskForSeat,
                 commands::HelpingHand, commands::AskWhere, commands::Rename>;

} // namespace ninegrid
