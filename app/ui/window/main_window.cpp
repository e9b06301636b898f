#include "app/ui/window/main_window.h"

#include "app/text/rule_words.h"
#include "app/text/words.h"
#include "app/ui/course/exercise_page.h"
#include "app/ui/progress/games_page.h"
#include "app/ui/race/race_view.h"
#include "app/ui/solo/new_game_page.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/solo/solution_page.h"
#include "app/ui/solo/window_watch.h"
#include "app/ui/style/zoom.h"
#include "app/ui/window/help_pages.h"
#include "app/ui/window/menus.h"
#include "app/ui/window/navigator.h"
#include "app/ui/window/progress_pages.h"
#include "app/ui/window/puzzle_commands.h"
#include "app/ui/window/settings_page.h"
#include "app/ui/window/shortcuts_page.h"

#include <QDropEvent>
#include <QScreen>

namespace ninegrid {
namespace {

/// The page itself, or the part of it that is on show.
template <typename Part>
Part* shownIn(QWidget* page)
{
    QList<Part*> parts = page->findChildren<Part*>();
    parts.prepend(qobject_cast<Part*>(page));
    const auto shown = std::ranges::find_if(
        parts, [page](Part* part) { return part && (part == page || part->isVisibleTo(page)); });
    return shown == parts.end() ? nullptr : *shown;
}

} // namespace

MainWindow::MainWindow(Stores& stores, const HostOptions& hosting)
    : m_stores(stores),
      m_solo(stores.games, stores.records, stores.races, stores.settings.current(), stores.clock),
      m_network{.hosting = hosting, .clock = &stores.clock},
      m_pages(new Navigator),
      m_soloPage(new SoloPage(m_solo, stores.settings)),
      m_puzzles(std::make_unique<PuzzleCommands>(*m_pages, m_solo, *m_soloPage, stores.records)),
      m_progress(std::make_unique<ProgressPages>(*m_pages, stores, m_solo, *m_soloPage)),
      m_course(*m_pages, stores, m_solo),
      m_menus(new Menus(*this, *m_soloPage))
{
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    setMinimumSize(480, 480);
    if (!restoreGeometry(stores.settings.current().windowGeometry))
        resize(QSize(1000, 700).boundedTo(screen()->availableSize() * 0.92));

    connect(m_pages, &Navigator::currentChanged, this, &MainWindow::followPage);
    connect(m_soloPage, &SoloPage::titleChanged, this, &MainWindow::followPage);
    connect(m_soloPage, &SoloPage::lessonRequested, this, &MainWindow::showLesson);
    connect(m_soloPage, &SoloPage::solutionRequested, this, &MainWindow::showSolution);
    connect(m_progress.get(), &ProgressPages::failed, this, &MainWindow::tellProblem);
    connect(m_progress.get(), &ProgressPages::practiceRequested, this, &MainWindow::showPractice);
    connect(m_progress.get(), &ProgressPages::levelRequested, this,
            [this](Level level) { deal(level, Leaning::Gentler, Variant::Classic); });
    connect(&m_solo, &SoloController::gameReplaced, this, &MainWindow::showSolo);
    connect(&m_solo, &SoloController::sheetChanged, this, &MainWindow::endHelpOffer,
            Qt::SingleShotConnection);
    offerHelp();
    connectDisk();
    connectPuzzles();

    showSolo();
    if (RaceOpener::hasSomethingToResume(stores.dataFolder, stores.disk)) {
        race().resumeSeat();
        if (!m_race->isAtTable())
            showSolo();
    }
}

MainWindow::~MainWindow()
{
    m_stores.settings.edit([this](Settings& settings) { settings.windowGeometry = saveGeometry(); });
    // The pages use members, which go before the base class deletes its children.
    m_pages->disconnect(this);
    m_attention.disconnect(this);
    if (m_race)
        m_race->disconnect(this);
    delete m_pages;
    setZoom(1);
}

void MainWindow::connectDisk()
{
    const auto idOf = [](const StorageProblem& problem) {
        return Notice::Id{Notice::Topic::Storage, problem.sentence()};
    };
    const auto warn = [this, idOf](const StorageProblem& problem) {
        m_messages.stand({.id = idOf(problem), .tone = Notice::Tone::Problem, .text = problem.sentence()});
    };
    connect(&m_stores.disk, &Disk::problemFound, this, warn);
    connect(&m_stores.disk, &Disk::problemEnded, this, [this, idOf](const StorageProblem& problem) {
        m_messages.withdraw(idOf(problem));
        m_messages.withdraw({Notice::Topic::Storage});
    });
    // The window before this one, in another language, may have told of it.
    for (const StorageProblem& problem : m_stores.disk.problems())
        if (problem.mayPass())
            warn(problem);
}

void MainWindow::connectPuzzles()
{
    const PuzzleCommands* commands = m_puzzles.get();
    connect(commands, &PuzzleCommands::invitationOpened, this,
            [this](const QString& link) { race().openLink(link); });
    connect(commands, &PuzzleCommands::raceRecordOpened, this,
            [this](const QString& path) { race().openRecord(path); });
    connect(commands, &PuzzleCommands::failed, this, [this](const QString& sentence) {
        if (m_pages->currentWidget() == m_soloPage)
            m_soloPage->mention(Notice::Tone::Problem, sentence);
        else
            tellProblem(sentence);
    });
    connect(commands, &PuzzleCommands::progressed, this, [this](const QString& sentence, int percent) {
        m_messages.stand({.id = {Notice::Topic::Opening},
                          .text = sentence,
                          .step = {tr("Cancel"), [this] { m_puzzles->cancelOpening(); }},
                          .closing = Notice::Message::Closing::Never,
                          .percent = percent});
    });
    connect(commands, &PuzzleCommands::stopped, this,
            [this] { m_messages.withdraw({Notice::Topic::Opening}); });
    connect(commands, &PuzzleCommands::failed, this, &MainWindow::openingEnded);
    connect(&m_solo, &SoloController::gameReplaced, this, &MainWindow::openingEnded);
    connect(m_pages, &Navigator::currentChanged, this, &MainWindow::openingEnded);
}

RaceView& MainWindow::race()
{
    if (!m_race)
        makeRaceView();
    m_pages->showGame(m_race);
    return *m_race;
}

void MainWindow::makeRaceView()
{
    m_race = new RaceView(m_stores.settings, m_stores.disk, m_stores.dataFolder, m_stores.races, m_network);
    connect(m_race, &RaceView::backRequested, this, &MainWindow::showSolo);
    connect(m_race, &RaceView::pageChanged, this, &MainWindow::followPage);
    connect(m_race, &RaceView::seatChanged, this, &MainWindow::followSeat);
    connect(m_race, &RaceView::lessonRequested, this, &MainWindow::showLesson);
    connect(m_race, &RaceView::closeConfirmed, this, &MainWindow::close, Qt::QueuedConnection);
    connect(m_race, &RaceView::soloRequested, this,
            [this](const Grid& givens, const Sheet& sheet, std::chrono::milliseconds time) {
                if (m_solo.resume(givens))
                    return;
                if (const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(givens))
                    m_puzzles->play(*puzzle, SavedGrid(sheet, time));
                else
                    tellProblem(Words::puzzleError(puzzle.error()));
            });
    connect(m_race, &RaceView::reviewRequested, m_progress.get(), &ProgressPages::review);
    connect(m_race, &RaceView::ghostChosen, m_puzzles.get(), &PuzzleCommands::raceAgain);
    connect(m_race, &RaceView::challengeEntered, m_puzzles.get(), &PuzzleCommands::open);
    connect(m_race, &RaceView::underWayChanged, this, [this](bool underWay) {
        if (underWay)
            race();
    });
    connect(m_race, &RaceView::called, this, [this](const QString& words) {
        m_attention.call(words,
                         m_stores.settings.current().beep ? Attention::Sound::Beep : Attention::Sound::None);
    });
    connect(&m_attention, &Attention::changed, this, &MainWindow::followPage);
    connect(&m_attention, &Attention::changed, this, &MainWindow::followSeat);
}

void MainWindow::offerHelp()
{
    // The offer would take the place of a setter's rules.
    if (!m_stores.settings.current().howToPlayOffered &&
        !RuleWords::statementOf(m_solo.game().puzzle().layout()).isSetters())
        m_soloPage->notice()->stand({.id = {Notice::Topic::HelpOffer},
                                     .text = tr("New to Sudoku, or to Ninegrid?"),
                                     .step = {tr("How to play"), [this] { showHelp(); }}});
}

void MainWindow::endHelpOffer()
{
    m_soloPage->notice()->withdraw({Notice::Topic::HelpOffer});
    m_stores.settings.edit([](Settings& settings) { settings.howToPlayOffered = true; });
}

void MainWindow::deal(Level level, Leaning leaning, Variant variant)
{
    m_stores.settings.edit([=](Settings& settings) {
        settings.lastLevel = nearestLevel(variant, level);
        settings.lastVariant = variant;
    });
    m_solo.deal(level, leaning, variant);
}

void MainWindow::dealAnother()
{
    deal(m_solo.game().info().level, Leaning::Any, m_solo.nextVariant());
}

void MainWindow::showSolo()
{
    m_pages->showGame(m_soloPage);
    followSeat();
}

void MainWindow::followSeat()
{
    const bool inUse = m_race && m_race->isInUse();
    if (inUse && !m_awake)
        m_awake.emplace();
    else if (!inUse)
        m_awake.reset();

    const Notice::Id id{Notice::Topic::Seat};
    if (!m_race || !m_race->hasSeat()) {
        m_soloPage->notice()->withdraw(id);
        return;
    }
    const QString place = m_race->isWatching() ? tr("You are still at a table, watching.")
                                               : tr("You still have a seat in a race.");
    m_soloPage->notice()->stand({.id = id,
                                 .text = m_attention.words().isEmpty() ? place : m_attention.words(),
                                 .step = {tr("Back to the table"), [this] { race().showStart(); }}});
}

void MainWindow::showNewGames()
{
    auto* page = new NewGamePage(m_stores);
    connect(page, &NewGamePage::dealRequested, this, &MainWindow::deal);
    connect(page, &NewGamePage::dailyRequested, &m_solo, &SoloController::openDaily);
    connect(page, &NewGamePage::calendarRequested, m_progress.get(), &ProgressPages::showCalendar);
    connect(page, &NewGamePage::gamesRequested, this, &MainWindow::showGames);
    connect(page, &NewGamePage::courseRequested, this, &MainWindow::showCourse);
    connect(page, &NewGamePage::entryRequested, m_puzzles.get(), &PuzzleCommands::enter);
    connect(page, &NewGamePage::fileRequested, m_puzzles.get(), &PuzzleCommands::chooseFile);
    m_pages->visit(page);
}

void MainWindow::showGames()
{
    auto* page = new GamesPage(m_stores.games);
    connect(page, &GamesPage::opened, &m_solo, &SoloController::adopt);
    m_pages->visit(page);
}

void MainWindow::showStatistics()
{
    m_progress->showStatistics();
}

void MainWindow::showSettings()
{
    auto* page = new SettingsPage(m_stores.settings);
    if (m_race && m_race->isAtTable())
        page->lockLanguage();
    m_pages->visit(page);
}

void MainWindow::showHelp()
{
    endHelpOffer();
    auto* page = new HelpPage;
    connect(page, &HelpPage::lessonRequested, this, &MainWindow::showCourse);
    connect(page, &HelpPage::shortcutsRequested, this, &MainWindow::showShortcuts);
    m_pages->visit(page);
}

void MainWindow::showCourse()
{
    endHelpOffer();
    m_course.showLesson(m_stores.course.nextLesson());
}

void MainWindow::showLesson(Technique technique)
{
    m_course.showLesson(technique);
}

void MainWindow::showPractice(Technique technique)
{
    m_course.showExercises(technique, ExercisePurpose::Practice);
}

void MainWindow::showSolution()
{
    auto* page = new SolutionPage(m_solo.game().puzzle(), m_solo.game().sheet().digits());
    connect(page, &SolutionPage::lessonRequested, this, &MainWindow::showLesson);
    connect(m_soloPage->watchOther(page), &WindowWatch::seenChanged, &m_solo,
            &SoloController::setShownElsewhere);
    m_pages->visit(page);
}

void MainWindow::showShortcuts()
{
    m_pages->visit(new ShortcutsPage(m_soloPage->actions(), m_menus->commands(), nativeKeyCodes));
}

void MainWindow::showAbout()
{
    m_pages->visit(new AboutPage(m_stores.dataFolder));
}

Notice* MainWindow::notice() const
{
    QWidget* current = m_pages->currentWidget();
    if (auto* area = shownIn<PlayArea>(current))
        return area->notice();
    auto* page = shownIn<Page>(current);
    return page ? page->notice() : nullptr;
}

void MainWindow::tellProblem(const QString& text)
{
    if (Notice* shown = notice())
        shown->tell(Notice::Tone::Problem, text);
}

void MainWindow::followPage()
{
    QWidget* current = m_pages->currentWidget();
    m_attention.setRaceOnShow(current == m_race);
    const QString title = current == m_race ? m_race->title() : m_soloPage->title();
    // Qt would take "[*]" in a player's name for its own placeholder.
    setWindowTitle(m_attention.words().isEmpty()
                       ? title
                       : QString("● %1 – %2").arg(m_attention.words().replace("[*]", "[*][*]"), title));
    m_menus->follow(shownIn<PlayArea>(current));
    m_messages.showOn(notice());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    setZoom(zoomFor(size()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool raceAllows = !m_race || m_race->requestClose();
    if (!raceAllows)
        race();
    event->setAccepted(raceAllows && mayCloseUnsaved());
}

/// A full disk is the one obstacle that the player can clear in a moment, so it is worth a warning.
bool MainWindow::mayCloseUnsaved()
{
    Disk& disk = m_stores.disk;
    disk.retry();
    const Notice::Id warning{Notice::Topic::Storage};
    const bool full =
        std::ranges::count(disk.problems(), StorageProblem::Kind::DiskFull, &StorageProblem::kind) > 0;
    if (!full || !disk.isHeldUp() || m_closeUnsaved || !notice() || notice()->shows(warning))
        return true;
    notice()->tell({.id = warning,
                    .tone = Notice::Tone::Problem,
                    .text = tr("The disk is still full. Make room, or what is not saved yet will be lost."),
                    .step = {tr("Close anyway"), [this] {
                                 m_closeUnsaved = true;
                                 close();
                             }}});
    return false;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (PuzzleOpener::canOpen(*event->mimeData())) {
        // Accepting a move would have a file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_puzzles->openData(*event->mimeData());
}

} // namespace ninegrid
