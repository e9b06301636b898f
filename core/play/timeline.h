#pragma once

#include "core/play/history.h"

#include <chrono>

namespace ninegrid {

/// All that a player did, by the game's clock. Unlike a History it only grows, and so keeps what was undone.
class Timeline {
public:
    /// What happens in a game without being a move.
    enum class Event : std::uint8_t {
        Undo,
        Redo,
        Hint,
        /// The steps before it only rebuild a game whose times nobody kept.
        TakeOver,
        /// The player asked for one cell's digit, which the next move writes.
        Reveal,
        /// The player gave up and looked at the solution.
        Solution,
        /// The player looked at the list of available steps.
        Steps,
        /// The player asked for one cell's digit, and had it right already.
        Confirm
    };
    using Action = std::variant<Move, Event>;
    struct Step {
        std::chrono::milliseconds at{};
        Action action;
        bool operator==(const Step&) const = default;
    };

    /// Far beyond any real solve. It bounds the size of a save and the memory of a replay.
    static constexpr std::size_t mostSteps = 20'000;

    /// For a game that has come this far without a timeline. Empty if it has not begun.
    static Timeline takingOver(const History& history, std::chrono::milliseconds time);

    const std::vector<Step>& steps() const { return m_steps; }
    /// It then takes no more steps, and no longer tells the whole game.
    bool isFull() const { return m_steps.size() == mostSteps; }
    std::chrono::milliseconds latest() const;
    /// Whether nothing has happened since it took over.
    bool endsWithTakeOver() const
    {
        return !m_steps.empty() && m_steps.back().action == Action(Event::TakeOver);
    }
    bool contains(Event event) const;
    /// Whether its steps make exactly this history.
    bool leadsTo(const History& history) const;

    /// A time before the latest counts as the latest.
    void add(std::chrono::milliseconds at, Action action);

    bool operator==(const Timeline&) const = default;

private:
    std::vector<Step> m_steps;
};

/// Makes the move, undo or redo, if it can be made.
void apply(const Timeline::Action& action, History& history);

} // namespace ninegrid
