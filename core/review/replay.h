#pragma once

#include "core/generate/puzzle.h"
#include "core/play/timeline.h"
#include "core/race/ghost.h"

namespace ninegrid {

/// One player's work on one puzzle, alone or in a race. It need not have been finished.
struct TimedSolve {
    Puzzle puzzle;
    Timeline timeline;
    /// The clock at the end.
    std::chrono::milliseconds length{};
    /// There was help that the timeline need not show: wrong digits shown at once, or hints before it began.
    bool aided = false;

    /// Takes any record. Nothing if the racer's givens are not a puzzle.
    static std::optional<TimedSolve> of(const RaceRecord& record, int racer);
};

/// A solve's sheet at every step of its timeline. Takes any timeline.
class Replay {
public:
    struct Frame {
        enum class Cause {
            /// The player wrote one digit.
            Write,
            /// A move that changed no digit.
            Pencil,
            Hint,
            Reveal,
            Solution,
            Steps,
            Confirm,
            Other
        };
        std::chrono::milliseconds at{};
        Cause cause = Cause::Other;
        Sheet sheet;
        /// The cells whose digit came, went or changed since the frame before.
        CellSet changed;
        CellSet wrong;

        bool isHelp() const
        {
            return cause == Cause::Hint || cause == Cause::Reveal || cause == Cause::Solution ||
                   cause == Cause::Steps || cause == Cause::Confirm;
        }
        /// The right digits that came with it.
        CellSet gained() const { return (changed & sheet.entries()) - wrong; }
        /// The givens, and the entries that are right.
        Grid rightDigits() const;
    };

    explicit Replay(const TimedSolve& solve);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// The first is the sheet as the timeline found it.
    const std::vector<Frame>& frames() const { return m_frames; }
    /// With every step up to and including this time.
    const Frame& frameAt(std::chrono::milliseconds time) const;
    std::chrono::milliseconds start() const { return m_frames.front().at; }
    std::chrono::milliseconds end() const { return m_end; }
    bool isSolved() const { return m_frames.back().sheet.digits() == m_puzzle.solution(); }
    /// False if the timeline took over a game that was under way.
    bool isWhole() const { return m_whole; }

    /// Without a name. Nothing unless the solve is whole, finished, and short enough for a link.
    std::optional<Ghost> ghost() const;

private:
    Puzzle m_puzzle;
    std::vector<Frame> m_frames;
    std::chrono::milliseconds m_end;
    bool m_whole = true;
};

} // namespace ninegrid
