#pragma once

#include "app/session/solo_controller.h"
#include "app/storage/settings.h"
#include "app/ui/play/play_area.h"
#include "app/ui/widgets/notice.h"
#include "core/logic/technique.h"

namespace ninegrid {

class DateWatch;
class FinishPanel;
class GhostStrip;
class PauseCover;
class PlayHints;
class WindowWatch;

/// Shows the solo game and passes the player's input to its controller.
class SoloPage : public PlayArea {
    Q_OBJECT

public:
    SoloPage(SoloController& controller, SettingsStore& settings);

    /// Names the level and any variant, and says if the game is paused or solved.
    QString title() const;
    void restart();
    /// Tells when another page, which shows this game's board, is in view. The page owns the watch.
    WindowWatch* watchOther(QWidget* page);
    /// A passing message, which ends any hint and goes with the next move.
    void mention(Notice::Tone tone, const QString& text, Notice::Step step = {});

signals:
    void titleChanged();
    /// Of the solved game on the board.
    void reviewRequested();
    void calendarRequested();
    /// The player has given up, and it has been counted.
    void solutionRequested();
    void lessonRequested(ninegrid::Technique technique);

private:
    void connectActions();
    void connectWindow();
    void showGame(const std::optional<Grid>& left);
    void watchDate();
    void introduceGame(const std::optional<Grid>& left);
    void showCaption();
    void showState();
    void showCostOfHints();
    void challengeBack();
    void answerChange();
    void check();
    void countHelp(Timeline::Event help);
    void revealCell();
    void offerSolution();
    /// Undo and redo, which in a solved game only look back and change nothing.
    void stepBack();
    void stepForward();

    SoloController& m_controller;
    SettingsStore& m_settings;
    PlayHints* m_hints;
    FinishPanel* m_finish;
    PauseCover* m_pauseCover;
    GhostStrip* m_ghost;
    /// Only a daily puzzle's caption goes by the date.
    DateWatch* m_date = nullptr;
    QString m_title;
    bool m_firstGame = true;
    /// In words, and empty until they are worked out.
    QString m_par;
    QString m_difficulty;
    Background m_grading;
    std::size_t m_movesLookedBack = 0;
};

} // namespace ninegrid
