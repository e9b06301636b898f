#include "app/formats/write/challenge.h"
#include "app/formats/write/writers.h"
#include "app/ui/hints/hint_panel.h"
#include "app/ui/progress/game_list.h"
#include "app/ui/puzzles/print_page.h"
#include "app/ui/race/race_view.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_puzzle.h"
#include "tests/support/sample_record.h"

#include <QPainter>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// No way round the window gives a time that was not played.
class FairClockTest : public QObject {
    Q_OBJECT

    const Puzzle m_puzzle = samplePuzzle();

    static Puzzle relabelled(const Puzzle& puzzle)
    {
        Grid givens;
        for (const Cell cell : puzzle.givens().filled())
            givens.set(cell, Digit(10 - puzzle.givens()[cell]->value()));
        return *Puzzle::from(givens);
    }

private slots:
    void noPageShowsTheDigitsOfAStoppedGame_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("unfinished games") << Qt::Key_G;
        QTest::newRow("collection") << Qt::Key_L;
    }

    /// Two puzzles that differ only in their digits must look the same.
    void noPageShowsTheDigitsOfAStoppedGame()
    {
        QFETCH(Qt::Key, key);
        std::vector<QImage> pictures;
        for (const Puzzle& puzzle : {m_puzzle, relabelled(m_puzzle)}) {
            GameWindow app;
            QVERIFY(app.launch());
            QVERIFY(app.open(puzzleLine(puzzle.givens()) + '\n' +
                             puzzleLine(samplePuzzle(Level::Hard).givens())));
            QVERIFY(app.open(puzzle));
            press(*app.window, Qt::Key_P);
            press(*app.window, key, Qt::ControlModifier);
            QWidget* shown = key == Qt::Key_G ? static_cast<QWidget*>(findVisible<GameList>(*app.window))
                                              : findVisible<BoardWidget>(*app.window);
            QVERIFY(shown);
            pictures.push_back(shown->grab().toImage());
        }
        QVERIFY(pictures[0] == pictures[1]);
    }

    void paperStillGetsTheDigits()
    {
        const auto page = [this](bool underWay) {
            QImage image(420, 594, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            Booklet{.puzzles = {{Sheet(m_puzzle.givens()), m_puzzle.solution(), Level::Easy, underWay}}}
                .paintPage(painter, image.rect(), 0);
            return image;
        };
        QVERIFY(page(true) == page(false));
    }

    void deletingAGameRefundsNothing()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(app.open(m_puzzle));
        const SampleCell spot = sampleCell(m_puzzle);
        clickCell(*app.window, spot.cell);
        type(*app.window, spot.quietlyWrong);
        press(*app.window, Qt::Key_H);
        QTRY_VERIFY(findVisible<HintPanel>(*app.window));
        app.pass(40s);
        QVERIFY(app.opening([&] { app.window->deal(Level::Easy, Leaning::Any, Variant::Classic); }));
        app.window->showGames();
        press(*app.window, Qt::Key_Delete);
        QVERIFY(app.text().contains("1 game deleted"));

        QVERIFY(app.launch());
        QVERIFY(app.open(m_puzzle));
        QVERIFY(app.game().sheet().entries().empty());
        QCOMPARE(app.window->solo().tally(), (Tally{40s, 1, 1}));
        fillIn(*app.window, m_puzzle.givens(), m_puzzle.solution());
        QVERIFY(app.window->solo().finish());
        QVERIFY(!app.stores->records.book().bestTime(Level::Easy, Variant::Classic));
    }

    void droppingAnUntouchedGameRefundsNothing_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"pasted", "after a restart", "from a collection", "as a challenge"})
            QTest::newRow(way) << way;
    }

    void droppingAnUntouchedGameRefundsNothing()
    {
        QFETCH(QString, way);
        GameWindow app;
        QVERIFY(app.launch());
        const Puzzle dealt = app.game().puzzle();
        app.pass(40s);
        press(*app.window, Qt::Key_C, Qt::ControlModifier);
        // A challenge takes the place of the game on the board, and so drops it by itself.
        if (way != "as a challenge")
            QVERIFY(app.opening([&] { press(*app.window, Qt::Key_N, Qt::ControlModifier); }));
        if (way == "after a restart")
            QVERIFY(app.launch());

        if (way == "from a collection") {
            QVERIFY(app.open(puzzleLine(dealt.givens()) + '\n' + puzzleLine(m_puzzle.givens())));
            QVERIFY(app.opening([&] { press(*app.window, Qt::Key_Return); }));
        } else if (way == "as a challenge") {
            QVERIFY(app.open(Challenge{dealt.givens(), Level::Easy, *Ghost::of(sampleRecord(), 0)}.link()));
        } else {
            QVERIFY(app.opening([&] { press(*app.window, Qt::Key_V, Qt::ControlModifier); }));
        }
        QCOMPARE(app.game().puzzle(), dealt);
        app.pass(5s);
        fillIn(*app.window, dealt.givens(), dealt.solution());
        QCOMPARE(app.stores->records.book().bestTime(Level::Easy, Variant::Classic),
                 std::optional<std::chrono::milliseconds>(45s));
    }

    void aRaceFinishedSoloKeepsItsTimeAndStaysOutOfTheMedian_data()
    {
        QTest::addColumn<bool>("wrote");
        QTest::newRow("with entries") << true;
        QTest::newRow("only looked at") << false;
    }

    void aRaceFinishedSoloKeepsItsTimeAndStaysOutOfTheMedian()
    {
        QFETCH(bool, wrote);
        GameWindow app;
        QVERIFY(app.launch());
        const SampleCell spot = sampleCell(m_puzzle);
        const Sheet blank(m_puzzle.givens());
        emit app.window->race().soloRequested(
            m_puzzle.givens(), wrote ? blank.after(moves::Write{spot.cell, spot.right}) : blank, 154s);
        QTRY_COMPARE(app.game().puzzle(), m_puzzle);
        QVERIFY(app.launch());
        app.pass(18s);
        fillIn(*app.window, app.game().sheet().digits(), m_puzzle.solution());
        QVERIFY(app.text().contains("Solved in 2:52"));
        QVERIFY(app.launch());
        const LevelStatistics statistics =
            app.stores->records.book().statistics(Level::Easy, Variant::Classic);
        QCOMPARE(statistics.finishes.size(), 1U);
        QVERIFY(!statistics.median);
        QVERIFY(!statistics.best);
    }
};

QTEST_MAIN(FairClockTest)
#include "fair_clock_test.moc"
