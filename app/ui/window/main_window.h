#pragma once

#include "app/base/stay_awake.h"
#include "app/session/race_network.h"
#include "app/session/solo_controller.h"
#include "app/storage/stores.h"
#include "app/ui/window/attention.h"
#include "app/ui/window/course_pages.h"
#include "app/ui/window/window_messages.h"

#include <QMainWindow>

namespace ninegrid {

class Menus;
class Navigator;
class ProgressPages;
class PuzzleCommands;
class RaceView;
class SoloPage;

/// Leads from page to page. It opens on the solo game, and makes every other page when it is asked for.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Stores& stores, const HostOptions& hosting = {});
    ~MainWindow() override;

    SoloController& solo() { return m_solo; }
    PuzzleCommands& puzzles() { return *m_puzzles; }
    ProgressPages& progress() { return *m_progress; }
    /// Turns to the race, which is made when it is first needed.
    RaceView& race();
    SettingsStore& settings() { return m_stores.settings; }

    /// These remember the choice.
    void deal(Level level, Leaning leaning, Variant variant);
    void dealAnother();
    void showSolo();
    void showNewGames();
    void showGames();
    void showStatistics();
    void showSettings();
    void showHelp();
    /// At the first lesson that is not done.
    void showCourse();
    void showLesson(Technique technique);
    void showPractice(Technique technique);
    void showShortcuts();
    void showAbout();

signals:
    /// Something that was being opened is on show, or refused.
    void openingEnded();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectPuzzles();
    void makeRaceView();
    /// Until the player has made a move or read it.
    void offerHelp();
    void endHelpOffer();
    void showSolution();
    void connectDisk();
    void followSeat();
    /// Of the page on show.
    Notice* notice() const;
    void tellProblem(const QString& text);
    bool mayCloseUnsaved();
    void followPage();

    Stores& m_stores;
    SoloController m_solo;
    RaceNetwork m_network;
    WindowMessages m_messages;
    Attention m_attention{*this};
    Navigator* m_pages;
    SoloPage* m_soloPage;
    std::unique_ptr<PuzzleCommands> m_puzzles;
    std::unique_ptr<ProgressPages> m_progress;
    CoursePages m_course;
    Menus* m_menus;
    RaceView* m_race = nullptr;
    std::optional<StayAwake> m_awake;
    bool m_closeUnsaved = false;
};

} // namespace ninegrid
