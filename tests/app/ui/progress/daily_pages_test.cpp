#include "app/ui/window/progress_pages.h"
#include "core/generate/daily.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_puzzle.h"

#include <QAbstractButton>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// The daily puzzle, its streak and its calendar, in the real window.
class DailyPagesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<GameWindow> m_app;

    MainWindow& window() { return *m_app->window; }
    bool shows(const QString& words) const { return m_app->text().contains(words); }
    void solveDaily(std::chrono::year_month_day day) { m_app->addOldFinish(dailyPuzzle(day), day); }
    /// As across a sleep, the steady clock stands still.
    void passDays(int days)
    {
        m_app->clock.setDateTime(m_app->clock.dateTime().addDays(days));
        m_app->pass(2s);
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
    }

    void cleanup() { m_app.reset(); }

    void theCalendarOpensPastDaysAndNoFutureOnes()
    {
        solveDaily(2027y / 2 / 28);
        window().progress().showCalendar();
        QVERIFY(!findButton(window(), QLocale().toString(QDate(2027, 3, 2)))->isEnabled());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up})
            press(window(), key);
        QVERIFY(shows("February 2027"));
        QVERIFY(m_app->opening([&] { press(window(), Qt::Key_Return); }));
        QVERIFY(m_app->game().info().daily == 2027y / 2 / 22);

        window().progress().showCalendar();
        clickButton(window(), "Previous month");
        QVERIFY(m_app->opening([&] { clickButton(window(), QLocale().toString(QDate(2027, 2, 28))); }));
        QVERIFY(shows("Solved in 0:30"));
        QVERIFY(!findButton(window(), "Review")->isEnabled());
    }

    void anOpenCalendarTurnsToTheNewDay()
    {
        solveDaily(2027y / 3 / 1);
        window().progress().showCalendar();
        QVERIFY(!findButton(window(), "Today's puzzle"));
        passDays(1);
        QVERIFY(findButton(window(), QLocale().toString(QDate(2027, 3, 2)))->isEnabled());
        passDays(30);
        QVERIFY(shows("April 2027"));
        QVERIFY(shows("No daily streak"));
        QVERIFY(m_app->opening([&] { clickButton(window(), "Today's puzzle"); }));
        QVERIFY(m_app->game().info().daily == 2027y / 4 / 1);
    }

    void theStreakAndTheDailysCaptionFollowTheDate()
    {
        solveDaily(2027y / 2 / 28);
        QVERIFY(m_app->opening([&] { window().solo().openDaily(); }));
        QTRY_VERIFY(shows("Daily · Par"));
        passDays(1);
        QVERIFY(shows(QLocale().toString(QDate(2027, 3, 1), QLocale::ShortFormat) + " · Par"));
        passDays(-1);
        window().showStatistics();
        QVERIFY(shows("Daily streak: 1 day"));
        passDays(1);
        QVERIFY(shows("No daily streak"));
    }

    void aSolvedDailyShowsItsResultAndLeavesOtherGamesAlone()
    {
        const auto openDaily = [&] { return m_app->opening([&] { window().solo().openDaily(); }); };
        QVERIFY(openDaily());
        m_app->pass(70s);
        fillIn(window(), m_app->game().puzzle().givens(), m_app->game().puzzle().solution());
        const Puzzle other = samplePuzzle();
        const SampleCell spot = sampleCell(other);
        QVERIFY(m_app->open(other));
        clickCell(window(), spot.cell);
        type(window(), spot.right);
        QVERIFY(openDaily());
        m_app->pass(5s);
        QVERIFY(shows("Solved in 1:10"));
        QVERIFY(findButton(window(), "Review")->isEnabled());
        QCOMPARE(m_app->stores->records.book().finishes().size(), 1U);
        QVERIFY(m_app->stores->games.list().at(0).place == GameSummary::Place::Shelved);
        clickButton(window(), "Go back to it");
        QCOMPARE(m_app->board().sheet.entries(), CellSet{spot.cell});
    }
};

QTEST_MAIN(DailyPagesTest)
#include "daily_pages_test.moc"
