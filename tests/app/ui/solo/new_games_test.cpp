#include "app/text/words.h"
#include "app/ui/puzzles/print_page.h"
#include "core/logic/grade.h"
#include "tests/support/game_window.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// The page of new puzzles, and a newspaper's puzzle from typing it in to printing it.
class NewGamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelOfEveryKindIsTwoClicksAway()
    {
        GameWindow app;
        QVERIFY(app.launch());
        for (const Variant variant : allVariants)
            for (const Level level : soloLevelsOf(variant)) {
                clickButton(*app.window, "New");
                QSignalSpy dealt(&app.window->solo(), &SoloController::gameReplaced);
                clickButton(*app.window, Words::level(level, variant));
                QTRY_COMPARE_WITH_TIMEOUT(dealt.size(), 1, 120000);
                QVERIFY(variantOf(app.board().sheet.layout()) == variant);
                QVERIFY(grade(app.board().sheet.digits()).level == level);
                QVERIFY(app.game().qualifiesForBestTime());
            }
    }

    void theOtherWaysAreInSightAndTheOptionsFoldedAway_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(480, 600);
        QTest::newRow("lowest") << QSize(640, 480);
        QTest::newRow("default") << QSize(1000, 700);
    }

    void theOtherWaysAreInSightAndTheOptionsFoldedAway()
    {
        QFETCH(const QSize, size);
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(showActive(*app.window, size));
        clickButton(*app.window, "New");
        QCoreApplication::processEvents();
        for (const char* name : {"Easy", "Extreme", "Daily puzzle", "Unfinished games", "Course"}) {
            const QAbstractButton* way = findButton(*app.window, name);
            QVERIFY2(way->visibleRegion().boundingRect() == way->rect(), name);
        }
        QVERIFY(!findButton(*app.window, "Tougher"));
        clickButton(*app.window, "Options");
        clickButton(*app.window, "Tougher");
        QSignalSpy dealt(&app.window->solo(), &SoloController::gameReplaced);
        clickButton(*app.window, "Medium");
        QTRY_COMPARE(dealt.size(), 1);
        QVERIFY(leaningOf(app.board().sheet.digits(), Level::Medium) == Leaning::Tougher);
    }

    void unfinishedGamesAreOfferedOnlyWhenThereAreSome()
    {
        GameWindow app;
        QVERIFY(app.launch());
        const auto offer = [&] {
            clickButton(*app.window, "New");
            return findButton(*app.window, "Unfinished games")->accessibleDescription();
        };
        QVERIFY(offer().contains("None"));
        QVERIFY(app.open(samplePuzzle()));
        QVERIFY(offer().contains("Go on"));
    }

    void theEditMenuFitsTheDefaultWindow()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(showActive(*app.window, {1000, 700}));
        const QMenuBar* bar = app.window->menuBar();
        QVERIFY(bar->height() + QMenu::menuInAction(bar->actions().at(1))->sizeHint().height() <= 700);
    }

    void aNewspapersPuzzleKeepsItsName()
    {
        const QString name = "<b>Times</b> & Star";
        const Puzzle puzzle = samplePuzzle(Level::Medium);
        GameWindow app;
        QVERIFY(app.launch());
        press(*app.window, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!app.text().contains("Too few"));
        for (const House& row : puzzle.layout().rows().first(8)) {
            QString line = QString::fromStdString(puzzle.givens().toString()).sliced(9 * row.number(), 9);
            while (line.endsWith(u'.'))
                line.chop(1);
            QTest::keyClicks(app.window->focusWidget(), line);
            press(*app.window, Qt::Key_Return);
        }
        QTest::keyClicks(app.window->focusWidget(),
                         QString::fromStdString(puzzle.givens().toString()).last(9));
        QTest::keyClicks(findVisible<QLineEdit>(*app.window), name);
        QVERIFY(app.opening([&] { press(*app.window, Qt::Key_Return); }));
        QCOMPARE(app.board().sheet.digits(), puzzle.givens());

        QVERIFY(app.launch());
        QVERIFY(app.text().contains("<b>Times"));
        const auto firstRow = [&] {
            return findVisible<QAbstractItemView>(*app.window)->model()->index(0, 0).data().toString();
        };
        app.window->showGames();
        QVERIFY(firstRow().startsWith(name));
        press(*app.window, Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(findVisible<PrintPage>(*app.window)->booklet().puzzles.at(0).name, name);
        app.window->showSolo();
        fillIn(*app.window, puzzle.givens(), puzzle.solution());
        QVERIFY(app.launch());
        press(*app.window, Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(firstRow().startsWith(name));
    }

    void thePreviewShowsTheGameAndItsClockRunsMeanwhile()
    {
        GameWindow app;
        QVERIFY(app.launch());
        const auto preview = [&] {
            press(*app.window, Qt::Key_P, Qt::ControlModifier);
            return findVisible<PagePreview>(*app.window)->grab().toImage();
        };
        const QImage bare = preview();
        app.window->showSolo();
        press(*app.window, Qt::Key_F);
        press(*app.window, Qt::Key_P);
        QVERIFY(preview() != bare);

        const auto before = app.window->solo().tally().time;
        app.pass(30s);
        QCOMPARE(app.window->solo().tally().time - before, 30s);
        QTest::keyClick(findVisible<QComboBox>(*app.window), Qt::Key_Down);
        QTRY_VERIFY(!findVisible<PrintPage>(*app.window)->showsGame());
        app.pass(30s);
        press(*app.window, Qt::Key_Escape);
        app.pass(30s);
        QVERIFY(app.window->solo().isPaused());
        QCOMPARE(app.window->solo().tally().time - before, 30s);
    }
};

QTEST_MAIN(NewGamesTest)
#include "new_games_test.moc"
