#pragma once

#include "app/base/background.h"
#include "app/storage/game_store.h"
#include "app/storage/settings.h"
#include "core/generate/generator.h"
#include "net/time/clock.h"

#include <QTimer>

namespace ninegrid {

class RaceHistory;

/// What was already done on a puzzle that comes from elsewhere.
struct ImportedProgress {
    std::vector<Move> moves;
    std::chrono::milliseconds time{};
    /// As in GameInfo.
    std::string name;
};

/// All that is said about a solved game.
struct FinishReport {
    GameInfo info;
    Tally tally;
    FinishOutcome outcome;
    /// Of daily puzzles, if this was one.
    int streak = 0;
    /// It is the first game of its variant and level that was solved without a look at the solution.
    bool firstWin = false;
    /// It was solved earlier, and only its result is on show.
    bool recalled = false;
    /// The puzzle was played as drawn, so it has no level or best time.
    bool asDrawn = false;

    bool isAided() const { return tally.hints > 0 || info.wrongDigitsShown; }
};

/// Runs the solo game: which one is current, its clock, saving it after every change, and recording its
/// finish. The clock runs while the board is seen and not paused. There is always a game.
class SoloController : public QObject {
    Q_OBJECT

public:
    /// Takes up the latest saved game, or else deals the kind of puzzle that the settings remember.
    SoloController(GameStore& games, SolvedGameStore& records, RaceHistory& races, const Settings& settings,
                   Clock& clock);
    ~SoloController() override;

    const SoloGame& game() const { return m_game; }
    Tally tally() const { return m_game.tally(moment()); }
    bool isPaused() const { return m_paused && m_game.phase() != SoloGame::Phase::Solved; }
    /// Present once the game is solved.
    const std::optional<FinishReport>& finish() const { return m_finish; }
    /// Whether an unfinished game has these givens.
    bool isUnderWay(const Grid& givens) const { return m_games.hasGivens(givens); }
    /// Whether the player has yet to solve a game under the rules of this one, which are not the classic
    /// ones.
    bool hasNewRules() const;
    /// Whether the game has a ghost, and its clock has yet to run. Such a game opens paused.
    bool awaitsGhostRace() const;
    /// The game's own, but a mix of rules is followed by a classic puzzle.
    Variant nextVariant() const { return variantOf(m_game.puzzle().layout()).value_or(Variant::Classic); }
    Clock& clock() const { return m_clock; }
    QDate today() const { return m_clock.today(); }

    /// These replace the game as soon as the puzzle is made or graded. The one before stays among the
    /// unfinished games, and a puzzle that is among them already is taken up where it was left.
    void deal(Level level, Leaning leaning, Variant variant);
    void openDaily() { openDailyOf(today()); }
    /// One that is solved shows its result.
    void openDailyOf(QDate day);
    void open(const Puzzle& puzzle, const ImportedProgress& imported = {});
    /// Starts a game against the ghost, or takes up the one that is under way.
    void raceGhost(const Puzzle& puzzle, const Ghost& ghost);
    /// Fails if there is no such unfinished game, or it is open in another copy.
    bool resume(const Grid& givens);
    /// Requires the game that the store has just made its current one.
    void adopt(SoloGame game);

    void play(const Move& move);
    void undo();
    void redo();
    void rewind();
    void check();
    void countHelp(Timeline::Event help);
    void setName(const std::string& name);
    void select(const Selection& selection);
    void setPaused(bool paused);
    void setSeen(bool seen);
    /// While another page shows the board, the clock runs, even in a pause.
    void setShownElsewhere(bool shown);
    /// Whether wrong digits show at once, and whether a new game has live notes or symmetric givens.
    void applySettings(const Settings& settings);

signals:
    /// The givens are those of the game that was left, if there is progress in it to go back to.
    void gameReplaced(const std::optional<ninegrid::Grid>& left);
    void sheetChanged();
    void renamed();
    /// Anything else about the game changed, the clock's second included.
    void stateChanged();

private:
    template <typename Action>
    void change(Action action);
    void start(SoloGame game, Origin origin);
    /// The game as it must begin after all that the player has had to do with its puzzle.
    SoloGame withItsPast(SoloGame game) const;
    bool recallDaily(const SoloGame& daily);
    void replaceGame(SoloGame game, std::optional<FinishReport> finish);
    void recordFinish();
    FinishReport reportOn(const SoloGame& game, const FinishOutcome& outcome) const;
    void tick();
    SoloGame::Moment moment() const { return SoloGame::Moment(m_clock.now()); }
    SoloGame::Moment observe();
    void settle(SoloGame::Moment now);
    void save(SoloGame::Moment now);
    void armTick(SoloGame::Moment now);

    GameStore& m_games;
    SolvedGameStore& m_records;
    RaceHistory& m_races;
    Clock& m_clock;
    SoloGame m_game;
    std::optional<FinishReport> m_finish;
    bool m_paused = false;
    bool m_seen = false;
    bool m_shownElsewhere = false;
    Settings m_settings;

    SoloGame::Moment m_lastSteady;
    std::chrono::milliseconds m_lastWall{};
    SoloGame::Moment m_lastSave;
    std::unique_ptr<Alarm> m_tick;
    QTimer m_saveTimer;
    Background m_preparation;
};

} // namespace ninegrid
