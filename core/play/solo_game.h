#pragma once

#include "core/generate/puzzle.h"
#include "core/logic/level.h"
#include "core/play/history.h"
#include "core/play/selection.h"
#include "core/play/stopwatch.h"
#include "core/play/timeline.h"
#include "core/race/ghost.h"

#include <string>

namespace ninegrid {

/// In characters.
inline constexpr int longestPuzzleName = 60;

/// What kind of solo game it is, and whether its time counts.
struct GameInfo {
    Level level = Level::Easy;
    /// The puzzle meets its level's row and came without entries, so it may set a best time.
    bool ranked = false;
    /// The date whose daily puzzle this is.
    std::optional<std::chrono::year_month_day> daily;
    /// It came with entries, notes or time, or was met in a race, so its clock does not tell how long the
    /// puzzle took.
    bool begunElsewhere = false;
    /// It was played with wrong digits shown at once, which also ends `ranked`.
    bool wrongDigitsShown = false;
    /// Raced by the game's clock.
    std::optional<Ghost> ghost;
    /// What the player calls the puzzle, in UTF-8. It may be empty.
    std::string name;
    bool operator==(const GameInfo&) const = default;
};

/// What undo never gives back.
struct Tally {
    std::chrono::milliseconds time{};
    int mistakes = 0;
    int hints = 0;
    bool operator==(const Tally&) const = default;
};

/// A puzzle played alone. It begins paused; only while it is playing does anything change.
class SoloGame {
public:
    using Moment = Stopwatch::Moment;
    enum class Phase { Playing, Paused, Solved };

    SoloGame(const Puzzle& puzzle, const GameInfo& info);
    /// Takes a game up again. Requires a history that began with the puzzle's givens, and a timeline that
    /// leads to it. Without one, a new timeline takes over from here.
    SoloGame(const Puzzle& puzzle, const GameInfo& info, History history, const Tally& tally,
             const Selection& selection, std::optional<Timeline> timeline = {});

    const Puzzle& puzzle() const { return m_puzzle; }
    const GameInfo& info() const { return m_info; }
    const History& history() const { return m_history; }
    const Timeline& timeline() const { return m_timeline; }
    const Sheet& sheet() const { return m_history.sheet(); }
    const Selection& selection() const { return m_selection; }
    Phase phase() const;
    Tally tally(Moment now) const { return {m_stopwatch.elapsed(now), m_mistakes, m_hints}; }
    /// The entries that Check found wrong and that still stand.
    CellSet checkedErrors() const;
    /// The cells whose notes Check found to lack their digit, and that still do.
    CellSet checkedNotes() const
    {
        return m_lackingAtCheck.empty() ? CellSet() : m_lackingAtCheck & lackingNotes();
    }
    /// Whether it may set a best time, provided that the puzzle was not finished before.
    bool qualifiesForBestTime() const { return m_info.ranked && m_hints == 0; }

    void resume(Moment now);
    void pause(Moment now) { m_stopwatch.stop(now); }
    void select(const Selection& selection) { m_selection = selection; }

    /// These return whether the sheet changed. The clock stops when it is solved. Without a moment, the
    /// timeline repeats its latest.
    bool play(const Move& move, Moment now);
    bool undo(Moment now = {});
    bool redo(Moment now = {});
    /// Undoes until no wrong digit stands; redo leads back.
    bool rewind(Moment now = {});

    void check();
    /// A check that the player did not have to ask for. Once there is an entry to judge, it costs the best
    /// time.
    void showWrongDigits();
    /// A hint, a revealed cell, or a look at the list of steps or the solution. Each counts as one hint.
    void countHelp(Timeline::Event help, Moment now);
    void setName(std::string name) { m_info.name = std::move(name); }
    /// These cost the best time.
    void unrank() { m_info.ranked = false; }
    void markBegunElsewhere();

private:
    CellSet wrongEntries() const { return sheet().digits().differingFrom(m_puzzle.solution()); }
    CellSet lackingNotes() const;

    Puzzle m_puzzle;
    GameInfo m_info;
    History m_history;
    Timeline m_timeline;
    Selection m_selection;
    Stopwatch m_stopwatch;
    int m_mistakes = 0;
    int m_hints = 0;
    Grid m_digitsAtCheck;
    CellSet m_lackingAtCheck;
};

} // namespace ninegrid
