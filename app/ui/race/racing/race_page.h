#pragma once

#include "app/ui/play/play_area.h"
#include "core/logic/technique.h"
#include "core/race/race_board.h"
#include "net/time/clock.h"

namespace ninegrid {

class Button;
class Countdown;
class NewsPanel;
class PlayHints;
struct HintQuestion;
class ProgressStrip;
class SettingsStore;
class Sideline;
class RaceSession;

/// The board from the countdown to the end of the race.
class RacePage : public PlayArea {
    Q_OBJECT

public:
    RacePage(RaceSession& session, SettingsStore& settings);

signals:
    void soloRequested();
    void leaveRequested();
    void lessonRequested(ninegrid::Technique technique);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A state of affairs that the notice tells for as long as it lasts.
    enum class Alert { None, Idle, Reconnecting, HostLost };

    std::optional<HintQuestion> askForHint();
    void pointAt(Cell cell);
    void rewind();
    void play(const Move& move);
    void flashRefusal(const MoveRefusal& refusal);
    void resignOrCancel();

    void refresh();
    void refreshBoard();
    void refreshAlert();
    Alert alert() const;
    void tick();

    RaceSession& m_session;
    SettingsStore& m_settings;
    ProgressStrip* m_strip;
    NewsPanel* m_news;
    Countdown* m_countdown;
    Sideline* m_sideline;
    PlayHints* m_hints;
    Button* m_resign;
    std::unique_ptr<Alarm> m_tick;

    /// What was last shown, to tell what is news.
    Alert m_alert = Alert::None;
    int m_race = 0;
    bool m_playing = false;
    CellSet m_wrong;
    /// In a row, with no move between.
    int m_refusals = 0;
};

} // namespace ninegrid
