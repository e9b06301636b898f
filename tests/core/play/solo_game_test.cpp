#include "core/play/solo_game.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"

using namespace ninegrid;
using namespace std::chrono_literals;

class SoloGameTest : public QObject {
    Q_OBJECT

    const Puzzle m_puzzle = test::samplePuzzle();
    const test::SampleCell m_spot = test::sampleCell(m_puzzle);

    static SoloGame::Moment at(std::chrono::milliseconds time) { return SoloGame::Moment(time); }

    SoloGame started(bool ranked = true) const
    {
        SoloGame game(m_puzzle, {.ranked = ranked});
        game.resume(at(0s));
        return game;
    }

    void solve(SoloGame& game, SoloGame::Moment now) const
    {
        for (const Cell cell : m_puzzle.givens().blanks())
            game.play(moves::Write{cell, *m_puzzle.solution()[cell]}, now);
    }

private slots:
    void aMistakeIsCountedWhenItIsTyped_data()
    {
        QTest::addColumn<Digit>("digit");
        QTest::addColumn<int>("mistakes");
        QTest::newRow("right") << m_spot.right << 0;
        QTest::newRow("wrong") << m_spot.quietlyWrong << 1;
        QTest::newRow("a clash") << m_spot.clashing << 1;
    }

    void aMistakeIsCountedWhenItIsTyped()
    {
        QFETCH(Digit, digit);
        QFETCH(int, mistakes);
        SoloGame game = started();
        QVERIFY(game.play(moves::Write{m_spot.cell, digit}, at(1s)));
        QCOMPARE(game.tally(at(1s)).mistakes, mistakes);
        QVERIFY(!game.play(moves::Write{m_spot.cell, digit}, at(1s)));
        QVERIFY(game.undo());
        QCOMPARE(game.tally(at(1s)).mistakes, mistakes);
        QVERIFY(game.redo());
        QCOMPARE(game.tally(at(1s)).mistakes, mistakes);
    }

    void checkMarksOnlyWhatStoodWhenItWasPressed()
    {
        const test::SampleCell other = test::sampleCell(m_puzzle, {m_spot.cell});
        SoloGame game = started();
        game.play(moves::Write{m_spot.cell, m_spot.quietlyWrong}, at(0s));
        game.play(moves::Write{other.cell, other.right}, at(0s));
        QCOMPARE(game.checkedErrors(), CellSet());
        game.check();
        QCOMPARE(game.checkedErrors(), CellSet{m_spot.cell});
        game.play(moves::Write{other.cell, other.quietlyWrong}, at(0s));
        QCOMPARE(game.checkedErrors(), CellSet{m_spot.cell});
        game.play(moves::Write{m_spot.cell, m_spot.clashing}, at(0s));
        QCOMPARE(game.checkedErrors(), CellSet());
    }

    void theClockExcludesPausesAndStopsAtTheFinish()
    {
        SoloGame game(m_puzzle, {});
        QCOMPARE(game.tally(at(50s)).time, 0ms);
        game.resume(at(100s));
        game.pause(at(110s));
        QCOMPARE(game.phase(), SoloGame::Phase::Paused);
        QVERIFY(!game.play(moves::Write{m_spot.cell, m_spot.right}, at(120s)));
        game.resume(at(200s));
        solve(game, at(205s));
        QCOMPARE(game.phase(), SoloGame::Phase::Solved);
        game.resume(at(300s));
        QCOMPARE(game.tally(at(400s)).time, 15s);
        QVERIFY(!game.undo());
    }

    void aFullGridWithAWrongDigitIsNotSolved()
    {
        SoloGame game = started();
        for (const Cell cell : m_puzzle.givens().blanks())
            game.play(
                moves::Write{cell, cell == m_spot.cell ? m_spot.quietlyWrong : *m_puzzle.solution()[cell]},
                at(0s));
        QVERIFY(game.sheet().digits().blanks().empty());
        QCOMPARE(game.phase(), SoloGame::Phase::Playing);
    }

    void restartRefundsNothingAndCanBeUndone()
    {
        SoloGame game = started();
        game.play(moves::Write{m_spot.cell, m_spot.quietlyWrong}, at(1s));
        game.countHelp(Timeline::Event::Hint, {});
        const Sheet before = game.sheet();
        QVERIFY(game.play(moves::Restart{}, at(9s)));
        QCOMPARE(game.sheet(), Sheet(m_puzzle.givens()));
        QCOMPARE(game.tally(at(9s)), (Tally{9s, 1, 1}));
        QVERIFY(game.undo());
        QCOMPARE(game.sheet(), before);
    }

    void aHintForfeitsTheBestTimeButCheckDoesNot()
    {
        SoloGame game = started();
        game.check();
        QVERIFY(game.qualifiesForBestTime());
        game.countHelp(Timeline::Event::Hint, {});
        QVERIFY(!game.qualifiesForBestTime());
        QVERIFY(!started(false).qualifiesForBestTime());
    }

    void rewindGoesBackToTheLastRightPosition()
    {
        const test::SampleCell second = test::sampleCell(m_puzzle, {m_spot.cell});
        const test::SampleCell third = test::sampleCell(m_puzzle, {m_spot.cell, second.cell});
        SoloGame game = started();
        game.play(moves::Write{m_spot.cell, m_spot.right}, at(0s));
        const Sheet lastRight = game.sheet();
        QVERIFY(!game.rewind());
        game.play(moves::Write{second.cell, second.quietlyWrong}, at(0s));
        game.play(moves::Write{third.cell, third.right}, at(0s));
        QVERIFY(game.rewind());
        QCOMPARE(game.sheet(), lastRight);
        QVERIFY(game.history().canRedo());
    }
};

QTEST_GUILESS_MAIN(SoloGameTest)
#include "solo_game_test.moc"
