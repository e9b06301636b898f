#include "app/ui/course/exercise_page.h"
#include "app/ui/hints/hint_panel.h"
#include "app/ui/hints/steps_panel.h"
#include "app/ui/play/pad_key.h"
#include "app/ui/progress/moment_list.h"
#include "app/ui/race/table_pages.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/style/look.h"
#include "app/ui/window/progress_pages.h"
#include "net/lan/join.h"
#include "tests/app/ui/window/page_faults.h"
#include "tests/app/ui/window/page_tour.h"
#include "tests/support/exercises.h"
#include "tests/support/sample_puzzle.h"

#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>
#include <QThreadPool>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

constexpr QSize smallestWindow(480, 600);
constexpr QSize lowestWindow(640, 480);
/// Wider than the font of any desktop, and the one that a bare Linux machine has.
constexpr const char* wideFamily = "DejaVu Sans";

void visitSolo(Tour& tour)
{
    MainWindow& window = tour.window();
    tour.inspect("first-start");
    const Puzzle puzzle = samplePuzzle(Level::Expert);
    QVERIFY(tour.app.open(puzzle));
    const SampleCell sample = sampleCell(puzzle);
    clickCell(window, sample.cell);
    type(window, sample.quietlyWrong);
    tour.app.pass(75s);
    press(window, Qt::Key_C);
    tour.inspect("check");

    press(window, Qt::Key_H);
    QTRY_VERIFY(findVisible<HintPanel>(window));
    tour.inspect("hint-wrong-digit");
    press(window, Qt::Key_H);
    press(window, Qt::Key_H);
    QTRY_VERIFY(findVisible<HintPanel>(window));
    press(window, Qt::Key_H);
    tour.inspect("hint");
    press(window, Qt::Key_H, Qt::ShiftModifier);
    QTRY_VERIFY(findVisible<StepsPanel>(window));
    tour.inspect("steps");
    findVisible<SoloPage>(window)->action(PlayAction::GiveUp)->trigger();
    tour.inspect("giving-up");
    tour.click("SoloPage", "Show the solution");
    tour.inspect("solution");
    window.showNewGames();
    tour.inspect("new");
    tour.click("NewGamePage", "Options");
    tour.inspect("new-options");
    window.showSolo();
    press(window, Qt::Key_P);
    tour.inspect("paused");
    press(window, Qt::Key_P);
    fillIn(window, puzzle.givens(), puzzle.solution());
    QVERIFY(findButton(window, QCoreApplication::translate("ninegrid::FinishPanel", "Next puzzle")));
    tour.inspect("finished");
}

void visitVariants(Tour& tour)
{
    MainWindow& window = tour.window();
    QVERIFY(tour.app.opening([&] { window.deal(Level::Easy, Leaning::Any, Variant::Killer); }));
    tour.inspect("killer");
    QVERIFY(tour.app.opening([&] { window.deal(Level::Easy, Leaning::Any, Variant::Six); }));
    tour.inspect("six");
    const Puzzle six = tour.app.game().puzzle();
    fillIn(window, six.givens(), six.solution());
    tour.inspect("six-finished");
    window.showStatistics();
    tour.inspect("statistics-six");
    window.showLesson(variantTechniques.front());
    tour.inspect("lesson-killer");
    window.showLesson(Technique::ClueFillings);
    tour.inspect("lesson-dots");
    window.showSolo();
}

void visitMenus(Tour& tour)
{
    const QMenuBar& bar = *tour.window().menuBar();
    tour.faults << mnemonicFaults(bar);
    int number = 0;
    for (const QAction* title : bar.actions()) {
        QMenu& menu = *QMenu::menuInAction(title);
        menu.adjustSize();
        tour.photograph(menu, QString("menu-%1").arg(++number));
    }
}

void visitRecords(Tour& tour)
{
    MainWindow& window = tour.window();
    window.showStatistics();
    tour.inspect("statistics");
    window.showSolo();
    const Puzzle puzzle = samplePuzzle();
    QVERIFY(tour.app.open(puzzle));
    tour.app.pass(200s);
    fillIn(window, puzzle.givens(), puzzle.solution());
    tour.inspect("best-time");
    window.showStatistics();
    tour.inspect("statistics-easy");

    QVERIFY(tour.app.open(samplePuzzle(Level::Medium)));
    QVERIFY(tour.app.opening([&] { window.solo().openDaily(); }));
    tour.inspect("daily");
    window.showGames();
    tour.inspect("games");
}

void visitProgress(Tour& tour)
{
    MainWindow& window = tour.window();
    QVERIFY(tour.app.opening([&] { window.solo().openDaily(); }));
    const Puzzle daily = tour.app.game().puzzle();
    const SampleCell sample = sampleCell(daily);
    window.solo().play(moves::Write{sample.cell, sample.quietlyWrong});
    tour.app.pass(20s);
    fillIn(window, daily.givens(), daily.solution());
    tour.inspect("daily-finished");
    tour.click("FinishPanel", "Review");
    QTRY_VERIFY(findVisible<MomentList>(window));
    tour.inspect("review");
    findVisible<QAbstractButton>(*findVisible<MomentList>(window))->click();
    tour.inspect("review-stall");

    window.showStatistics();
    for (const char* view : {"Par", "Mistakes", "Techniques"}) {
        tour.click("StatisticsPage", view);
        tour.inspect(QString("statistics-") + view);
    }
    window.progress().showSolved();
    tour.inspect("solved");
    window.progress().showCalendar();
    tour.inspect("calendar");
}

void visitExchange(Tour& tour)
{
    MainWindow& window = tour.window();
    const QString grid = QString::fromStdString(samplePuzzle(Level::Hard).givens().toString());
    const QString faulty = "11" + QString(79, u'0');
    QVERIFY(tour.app.open(QStringList{grid, faulty, grid}.join(u'\n')));
    QVERIFY(window.puzzles().hasCollection());
    tour.inspect("collection");
    window.showSolo();
    QVERIFY(tour.app.open(faulty));
    tour.inspect("refusal");
    window.puzzles().enter();
    tour.inspect("enter");
    press(window, Qt::Key_C);
    press(window, Qt::Key_Right, Qt::ShiftModifier);
    press(window, Qt::Key_2);
    tour.inspect("enter-cages");
    QVERIFY2(findVisible<PadKey>(window), "The message asks for a sum, so it must leave the digits in view.");
    window.puzzles().print();
    tour.inspect("print");
    QTest::keyClick(findVisible<QComboBox>(window), Qt::Key_Down);
    tour.inspect("print-batch");
}

void visitHelp(Tour& tour)
{
    MainWindow& window = tour.window();
    window.showSettings();
    tour.inspect("settings");
    window.showHelp();
    tour.inspect("help");
    window.showShortcuts();
    tour.inspect("shortcuts");
    window.showAbout();
    tour.inspect("about");
}

void visitCourse(Tour& tour)
{
    MainWindow& window = tour.window();
    window.showLesson(Technique::FinnedJellyfish);
    tour.inspect("lesson");
    window.showCourse();
    tour.inspect("lesson-rules");
    tour.click("CoursePage", "Try it yourself");
    tour.inspect("exercise");
    for (int count = 0; count < CourseProgress::exercisesPerLesson; ++count) {
        solveByMouse(Basics::Rules, window);
        tour.inspect("exercise-solved");
        tour.click("ExercisePage",
                   count + 1 < CourseProgress::exercisesPerLesson ? "Continue" : "Next lesson");
    }
    window.showPractice(Technique::XChain);
    for (const char* help : {"Hint", "Hint", "Show answer"})
        tour.click("ExercisePage", help);
    tour.inspect("practice");
}

void visitRace(Tour& tour)
{
    RaceView& view = tour.window().race();
    view.showStart();
    tour.inspect("race-start");
    view.hostTable();
    tour.inspect("hosting");
    tour.click("TableChoices", "Friendly");
    tour.click("TableChoices", "Cup of 3");
    for (const char* bot : {"Skilled", "Casual", "Beginner"})
        tour.click("RaceWords", bot);
    tour.inspect("friendly");
    tour.click("SeatList", "Your name, head start and help");
    tour.click("Invitation", "Address and code");
    tour.inspect("seat-editor");
    tour.click("TablePages", "Show the code for phones");
    tour.inspect("code-for-phones");
    tour.click("Page", "Back");
    Table& table = *view.findChild<TablePages*>()->session().table();
    const auto guest = joinTable(view.findChild<TablePages*>()->session().lan()->addresses().constFirst(),
                                 {.name = "Ben"}, Seating::SeatOrWatch, tour.clock);
    AWAIT(tour.clock, table.state().watchers.size() == 1);
    QVERIFY(!view.requestClose());
    tour.inspect("closing");
    tour.click("TablePages", "Keep it running");
    tour.inspect("solo-at-a-table");
    tour.window().race();
    AWAIT(tour.clock, guest->view().table.find(guest->view().self));
    guest->setReady(true);
    AWAIT(tour.clock, table.state().phase == RacePhase::Countdown);
    pass(tour.clock, 40s);
    tour.inspect("watching");
    guest->resign();
    AWAIT(tour.clock, table.canSkipToResult());
    tour.inspect("watching-bots");
    tour.click("HostPowers", "Skip to the result");
    tour.inspect("friendly-result");
    while (!table.state().cup.isDecided()) {
        const int race = table.state().race;
        guest->setReady(true);
        AWAIT(tour.clock, table.state().phase == RacePhase::Countdown);
        pass(tour.clock, 4s);
        guest->resign();
        AWAIT(tour.clock, table.canSkipToResult());
        table.skipToResult();
        AWAIT(tour.clock, guest->view().record && guest->view().race > race);
    }
    tour.inspect("champion");
    guest->leave();
    AWAIT(tour.clock, !table.state().find(guest->view().self));
    tour.click("Page", "Back");
    tour.click("Page", "Back");
    QVERIFY(!view.isAtTable());
    view.showLeague();
    tour.inspect("league");
    view.raceBots();
    tour.inspect("lobby");
    tour.click("LobbyPage", "Ready");
    QVERIFY(view.isUnderWay());
    tour.inspect("countdown");
    pass(tour.clock, 4s);
    tour.inspect("race");
    tour.click("RacePage", "Resign");
    tour.inspect("resigning");
    tour.click("RacePage", "Yes, resign");
    tour.inspect("resigned");
    tour.clock.advance(15min);
    AWAIT(tour.clock, !view.isUnderWay());
    tour.inspect("result");
    tour.click("ResultPage", "Replay");
    tour.inspect("replay");
    view.showHistory();
    tour.inspect("race-history");
}

} // namespace

class EveryPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        installStyle();
        applyTheme(Theme::light());
        QFont font = QApplication::font();
        font.setFamilies({wideFamily});
        QApplication::setFont(font);
    }

    void fitsAndCanBeUsed_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QList<QSize>>("sizes");
        const QList<QSize> small{smallestWindow, lowestWindow};
        const QList<QSize> large{{1000, 700}, {1920, 1080}};
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language << (language == "en" ? small + large : small);
    }
    void fitsAndCanBeUsed()
    {
        QFETCH(const QString, language);
        QFETCH(const QList<QSize>, sizes);
        Tour tour;
        tour.sizes = sizes;
        tour.app.language = language;
        QVERIFY(tour.app.launch());
        for (const auto visit : {visitSolo, visitRecords, visitVariants, visitProgress, visitExchange,
                                 visitMenus, visitHelp, visitCourse, visitRace}) {
            visit(tour);
            if (QTest::currentTestFailed())
                return;
        }

        const bool measurable =
            QFontDatabase::hasFamily(wideFamily) &&
            (language != "ja" || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty());
        const QStringList faults = tour.faults + (measurable ? tour.clipped : QStringList());
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
        if (!measurable)
            QSKIP("Clipping is measured only in DejaVu Sans, with a font for the language's script");
    }

    void anEasyPuzzlesHintsNeedNoScrolling()
    {
        if (!QFontDatabase::hasFamily(wideFamily))
            QSKIP("Clipping is measured only in DejaVu Sans");
        GameWindow app;
        app.language = "en";
        QVERIFY(app.launch());
        QVERIFY(showActive(*app.window, smallestWindow));
        QTRY_COMPARE(app.window->size(), smallestWindow);
        QVERIFY(app.open(samplePuzzle()));
        while (!app.game().sheet().digits().blanks().empty()) {
            press(*app.window, Qt::Key_H);
            QThreadPool::globalInstance()->waitForDone();
            QTRY_VERIFY(findVisible<HintPanel>(*app.window));
            while (const HintPanel* hint = findVisible<HintPanel>(*app.window)) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                QVERIFY2(hint->findChild<QTextBrowser*>()->verticalScrollBar()->maximum() == 0,
                         qPrintable(hint->text()));
                press(*app.window, Qt::Key_H);
            }
        }
    }

    void eachFaultIsFound()
    {
        QWidget window;
        const auto add = [&](QWidget* widget, const QRect& place) {
            widget->setParent(&window);
            widget->setGeometry(place);
            return widget;
        };
        add(new QLabel("A label that is far too long"), {0, 0, 40, 40});
        add(new QPushButton("A button that is far too long"), {0, 50, 40, 40});
        add(new QPushButton("Out"), {450, 100, 100, 40});
        add(new QPushButton("Low"), {0, 150, 100, 39});
        add(new QPushButton, {0, 200, 100, 40});
        add(new QPushButton("Mouse"), {0, 250, 100, 40})->setFocusPolicy(Qt::ClickFocus);
        window.addActions({new QAction("&Save", &window), new QAction("&Settings", &window)});
        QVERIFY(showActive(window, smallestWindow));

        QCOMPARE(
            clippingFaults(window) + accessFaults(window) + tabFaults(window),
            (QStringList{R"(QLabel "A label that is far too long" (40x40) is too small for its words)",
                         R"(QPushButton "A button that is far too long" (40x40) is too small for its words)",
                         R"(QPushButton "Out" (100x40) sticks out)",
                         R"(QPushButton "Low" (100x39) is too small to touch)",
                         R"(QPushButton "" (100x40) has no accessible name)",
                         R"(QPushButton "Mouse" (100x40) is not reached by Tab)"}));
        const int line = window.fontMetrics().height();
        QCOMPARE(smallTextFaults(window, line).size(), 0);
        QCOMPARE(smallTextFaults(window, line + 1).size(), 6);
        // macOS has no mnemonics.
        QCOMPARE(mnemonicFaults(window).size(), QKeySequence::mnemonic("&S").isEmpty() ? 0 : 1);
    }
};

QTEST_MAIN(EveryPageTest)
#include "every_page_test.moc"
