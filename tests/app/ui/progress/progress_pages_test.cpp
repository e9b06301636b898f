#include "app/formats/write/challenge.h"
#include "app/text/review_words.h"
#include "app/ui/charts/trend_chart.h"
#include "app/ui/progress/moment_list.h"
#include "app/ui/progress/solve_review_page.h"
#include "app/ui/progress/solved_page.h"
#include "app/ui/race/result/review_pages.h"
#include "app/ui/widgets/card.h"
#include "app/ui/window/progress_pages.h"
#include "core/generate/daily.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/support/game_window.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"
#include "tests/support/sample_record.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// The review, solved games and statistics, in the real window.
class ProgressPagesTest : public QObject {
    Q_OBJECT

    const Puzzle m_puzzle = samplePuzzle();
    const SampleCell m_spot = sampleCell(m_puzzle);
    std::unique_ptr<GameWindow> m_app;

    MainWindow& window() { return *m_app->window; }
    bool shows(const QString& words) const { return m_app->text().contains(words); }
    void finish() { fillIn(window(), m_app->game().puzzle().givens(), m_app->game().puzzle().solution()); }
    /// With a mistake at 0:20 that stands for 0:25, and no right digit until 0:45.
    void solveBadly()
    {
        QVERIFY(m_app->open(m_puzzle));
        m_app->pass(20s);
        clickCell(window(), m_spot.cell);
        type(window(), m_spot.quietlyWrong);
        QVERIFY(m_app->launch());
        m_app->pass(25s);
        type(window(), m_spot.right);
        finish();
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
    }

    void cleanup() { m_app.reset(); }

    void parAndTheDifficultyStandWithThePuzzleAndAtTheFinish()
    {
        const std::chrono::seconds par = parTime(m_puzzle.givens());
        m_app->addOldFinish(samplePuzzle(Level::Easy, 2));
        QVERIFY(m_app->open(m_puzzle));
        QTRY_VERIFY(shows(ReviewWords::par(par) + " · Difficulty 1.2"));
        m_app->stores->settings.edit([](Settings& settings) { settings.hideClock = true; });
        QVERIFY(!shows("Par "));
        QVERIFY(shows("Difficulty 1.2"));
        m_app->pass(par + 5s);
        finish();
        QTRY_VERIFY(shows("0:05 over par · Difficulty 1.2"));
    }

    void aFirstWinWithAHintIsCelebrated()
    {
        window().solo().countHelp(Timeline::Event::Hint);
        finish();
        QThreadPool::globalInstance()->waitForDone();
        QTRY_VERIFY(shows("This puzzle needed"));
        QVERIFY(shows("Well done!"));
        QVERIFY(shows("Your first win"));
        QVERIFY(!shows("Par "));
        QVERIFY(!shows(" par"));
        QVERIFY(!shows("Difficulty"));
        QVERIFY(!shows("best time"));
        QVERIFY(m_app->opening([&] { window().deal(Level::Easy, Leaning::Any, Variant::Classic); }));
        window().solo().countHelp(Timeline::Event::Hint);
        finish();
        QVERIFY(!shows("Your first win"));
        QVERIFY(shows("sets no best time"));
    }

    void aCopiedSolutionIsNoFirstWinAndItsReviewSaysSo()
    {
        window().solo().countHelp(Timeline::Event::Solution);
        finish();
        QVERIFY(!shows("Well done!") && !shows("first win"));
        clickButton(window(), "Review");
        QTRY_VERIFY(shows("solution seen"));
        QVERIFY(shows("when you looked at the solution"));
        QVERIFY(m_app->launch());
        finish();
        QVERIFY(shows("Your first win"));
    }

    void onlyAWholeSolveIsCalledFaultless()
    {
        for (const bool whole : {true, false}) {
            TimedSolve solve{.puzzle = m_puzzle, .length = 1s};
            if (!whole)
                solve.timeline.add(0s, Timeline::Event::TakeOver);
            const MomentList moments(SolveReview::of(solve));
            QCOMPARE(
                std::ranges::any_of(moments.findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().contains("no mistake"); }),
                whole);
        }
    }

    void aMomentIsNamedForWhatHappened_data()
    {
        QTest::addColumn<Timeline::Event>("help");
        QTest::addColumn<QString>("name");
        QTest::newRow("list") << Timeline::Event::Steps << "Looked at the list of steps";
        QTest::newRow("confirmed") << Timeline::Event::Confirm << "Had a digit confirmed";
        QTest::newRow("solution") << Timeline::Event::Solution << "Saw the solution";
    }

    void aMomentIsNamedForWhatHappened()
    {
        QFETCH(const Timeline::Event, help);
        QFETCH(const QString, name);
        window().solo().countHelp(help);
        QVERIFY(m_app->launch());
        finish();
        clickButton(window(), "Review");
        QTRY_VERIFY(findButton(window(), name));
    }

    void aSlipIsToldOnceAndWithoutATime()
    {
        QVERIFY(m_app->open(m_puzzle));
        const Candidates start(m_puzzle.givens());
        const std::vector<Deduction> steps = availableSteps(start);
        const Deduction single = *std::ranges::find_if(
            steps, [&](const Deduction& step) { return start.at(step.placement->cell).size() > 1; });
        const auto [cell, right] = *single.placement;
        const Digit wrong = (start.at(cell) - DigitSet{right}).first();
        clickCell(window(), cell);
        type(window(), wrong);
        finish();
        clickButton(window(), "Review");
        QTRY_VERIFY(findVisible<MomentList>(window()));
        auto* slip = findVisible<QAbstractButton>(*findVisible<MomentList>(window()));
        QVERIFY(slip->accessibleDescription().contains("Corrected at once"));
        slip->click();
        QVERIFY(shows(QString("holds %1, not %2.").arg(right.value()).arg(wrong.value())));
        QVERIFY(!shows(QString("%1 goes in row %2, column %3")
                           .arg(right.value())
                           .arg(cell.row() + 1)
                           .arg(cell.column() + 1)));
    }

    void anAidedSolveIsNotComparedWithParAndItsReviewShowsEachHint()
    {
        m_app->addOldFinish(samplePuzzle(Level::Hard, 2));
        QVERIFY(m_app->open(m_puzzle));
        window().solo().countHelp(Timeline::Event::Hint);
        finish();
        QTRY_VERIFY(shows("This puzzle needed"));
        QVERIFY(!shows("under par"));
        clickButton(window(), "Review");
        QTRY_VERIFY(shows("with 1 hint"));
        QVERIFY(!shows(" par"));
        QVERIFY(shows("needed help with"));
        clickButton(window(), "Took a hint");
        QVERIFY(m_app->board().sheet.entries().empty());
        QVERIFY(!m_app->board().overlay.marks.empty());
        window().progress().showSolved();
        QVERIFY(!findVisible<SolvedList>(window())->contentOf(0).text().contains(" par"));
    }

    void aReviewShowsStallsAndMistakesOnTheBoard()
    {
        solveBadly();
        clickButton(window(), "Review");
        QTRY_VERIFY(shows("a wrong one. That mistake stood for 0:25"));
        QCOMPARE(m_app->board().sheet.digits(), m_puzzle.solution());
        press(window(), Qt::Key_Home);
        QCOMPARE(m_app->board().sheet.digits(), m_puzzle.givens());
        clickButton(window(), "Play");
        QTRY_VERIFY(findVisible<QSlider>(window())->value() > 0);

        QAbstractButton* mistake = findButton(window(), QString("Wrong %1 in R%2C%3")
                                                            .arg(m_spot.quietlyWrong.value())
                                                            .arg(m_spot.cell.row() + 1)
                                                            .arg(m_spot.cell.column() + 1));
        QVERIFY(mistake);
        QVERIFY(mistake->accessibleDescription().endsWith("Stood for 0:25, at 0:20"));
        mistake->click();
        QVERIFY(findButton(window(), "Play"));
        QCOMPARE(m_app->board().errors, CellSet{m_spot.cell});
        QVERIFY(
            shows(QString("holds %1, not %2.").arg(m_spot.right.value()).arg(m_spot.quietlyWrong.value())));
        QVERIFY(!m_app->board().overlay.marks.empty());
        clickButton(window(), "Stalled for 0:25");
        QVERIFY(shows("A wrong digit"));

        const QSignalSpy practice(&window().progress(), &ProgressPages::practiceRequested);
        clickButton(window(), "Practise it");
        QVERIFY(practice.at(0).at(0).value<Technique>() ==
                findPlainestProof(Candidates(m_puzzle.givens()))->hardest());
    }

    void aStallsWordsScrollIntoTheSmallestWindow()
    {
        solveBadly();
        QVERIFY(showActive(window(), {480, 600}));
        clickButton(window(), "Review");
        QTRY_VERIFY(findVisible<MomentList>(window()));
        QCoreApplication::processEvents();
        findButton(window(), "Stalled for 0:25")->click();
        const Card* words = findVisible<Card>(*findVisible<MomentList>(window()));
        QTRY_COMPARE(words->visibleRegion(), QRegion(words->rect()));
    }

    void aSolvedGameIsReviewedLaterAndChallengesAFriend()
    {
        m_app->addOldFinish(samplePuzzle(Level::Easy, 2));
        solveBadly();
        QVERIFY(m_app->launch());
        window().progress().showSolved();
        const QModelIndex old = findVisible<SolvedList>(window())->model()->index(1, 0);
        QTRY_VERIFY(old.data().toString().contains("under par"));
        press(window(), Qt::Key_Down);
        press(window(), Qt::Key_Return);
        QVERIFY(shows("has no review"));
        press(window(), Qt::Key_Up);
        press(window(), Qt::Key_Return);
        QTRY_VERIFY(findVisible<SolveReviewPage>(window()));
        clickButton(window(), "Challenge a friend");
        QVERIFY(m_app->open(QApplication::clipboard()->text()));
        QCOMPARE(m_app->game().puzzle(), m_puzzle);
        QVERIFY(m_app->game().info().ghost.value().finishedAt() == 45s);

        window().progress().showSolved();
        press(window(), Qt::Key_Return);
        QVERIFY(shows("among your unfinished games"));
    }

    void aTimelineThatDisagreesWithItsRecordIsNotReviewed_data()
    {
        QTest::addColumn<int>("written");
        QTest::addColumn<int>("seconds");
        QTest::newRow("cut short") << 5 << 30;
        QTest::newRow("empty") << 0 << 30;
        QTest::newRow("longer than the game") << int(cellCount) << 31;
    }

    void aTimelineThatDisagreesWithItsRecordIsNotReviewed()
    {
        QFETCH(int, written);
        QFETCH(int, seconds);
        const Puzzle daily = dailyPuzzle(2027y / 3 / 1);
        Timeline timeline;
        for (const Cell cell : daily.givens().blanks())
            if (written-- > 0)
                timeline.add(std::chrono::seconds(seconds), moves::Write{cell, *daily.solution()[cell]});
        m_app->stores->records.add({.game = "a",
                                    .givens = daily.givens(),
                                    .date = 2027y / 3 / 1,
                                    .daily = 2027y / 3 / 1,
                                    .tally = {30s},
                                    .techniques = TechniquesMet()},
                                   timeline);
        window().progress().showSolved();
        press(window(), Qt::Key_Return);
        QVERIFY(shows("missing or damaged, so the game has no review"));
        QVERIFY(m_app->opening([&] { window().solo().openDaily(); }));
        QVERIFY(shows("Solved in 0:30"));
        QVERIFY(!findButton(window(), "Review")->isEnabled());
    }

    void aGameSolvedOnAFullDiskCanBeReviewed()
    {
        REQUIRE_DISK_FAULTS();
        QVERIFY(m_app->open(m_puzzle));
        m_app->stores->disk.waitForWrites();
        {
            const FullDisk full(10);
            finish();
        }
        window().progress().showSolved();
        press(window(), Qt::Key_Return);
        QTRY_VERIFY(findVisible<SolveReviewPage>(window()));
    }

    void onlyOnesOwnSeatOfARaceIsReviewed()
    {
        const ReviewPages others({.record = sampleRecord()});
        const auto isReview = [](const QAbstractButton* button) { return button->text() == "Review"; };
        QVERIFY(std::ranges::none_of(others.findChildren<QAbstractButton*>(), isReview));
        const ReviewPages own({.record = sampleRecord(), .mine = PastRace{.self = 1}});
        connect(own.result(), &ResultPage::reviewRequested, &window().progress(), &ProgressPages::review);
        const QList<QAbstractButton*> buttons = own.findChildren<QAbstractButton*>();
        (*std::ranges::find_if(buttons, isReview))->click();
        QTRY_VERIFY(shows("Unfinished after 1:41"));
        QVERIFY(!findButton(window(), "Challenge a friend"));
    }

    void statisticsShowTrendsAndSuggestTheNextLevel()
    {
        for (std::uint64_t seed = 2; seed < 6; ++seed)
            m_app->addOldFinish(samplePuzzle(Level::Easy, seed));
        solveBadly();
        window().showStatistics();
        QTRY_VERIFY(shows("Ready for the next level?"));
        clickButton(window(), "Mistakes");
        QVERIFY(findVisible<TrendChart>(window())->accessibleDescription().startsWith("Mistakes: 0.2 "));
        clickButton(window(), "Techniques");
        QVERIFY(shows("Hidden single\n"));
        QVERIFY(m_app->opening([&] { clickButton(window(), "Medium"); }));
        QVERIFY(meetsLevel(m_app->game().puzzle().givens(), Level::Medium));
    }
};

QTEST_MAIN(ProgressPagesTest)
#include "progress_pages_test.moc"
