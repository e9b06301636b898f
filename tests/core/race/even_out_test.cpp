#include "core/race/pace.h"
#include "tests/core/race/scripted_table.h"
#include "tests/support/grids.h"

using namespace ninegrid;
using namespace std::chrono_literals;

class EvenOutTest : public QObject {
    Q_OBJECT

private slots:
    void goesByRatingBeforeAnyRace()
    {
        const std::vector<int> headStarts =
            evenHeadStarts({{.name = "a", .rating = 2000},
                            {.name = "b", .rating = 1600},
                            {.name = "c", .rating = 1600, .bot = BotStrength::Master},
                            {.name = "d", .rating = lowestRating}},
                           Level::Easy, Variant::Classic, {});
        QCOMPARE(headStarts[0], 0);
        QVERIFY(headStarts[1] > 0);
        QVERIFY(headStarts[1] == headStarts[2]);
        QVERIFY(headStarts[2] < headStarts[3]);
        QCOMPARE(headStarts[3], mostHeadStart(Level::Easy, Variant::Classic));
    }

    void adjustsAfterARaceOnlyWhileItIsOn()
    {
        test::ScriptedTable table(2);
        table.begin().fill(1, 10, 30s);
        table.finish(0, 1min);
        table.post(table.referee.setFriendly(true, table.start + 3min));
        QCOMPARE(table.seat(1).headStart, 0);
        table.post(table.referee.setEvenedOut(true, table.start + 3min));
        const int evened = table.seat(1).headStart;
        QVERIFY(evened > 10);
        QVERIFY(table.seat(0).headStart == 0);

        table.post(table.referee.setEvenedOut(false, table.start + 3min));
        table.allReady(4min);
        table.reach(4min + 3s);
        table.finish(1, 4min + 5s);
        table.finish(0, 8min);
        QCOMPARE(table.seat(1).headStart, evened);
    }
};

QTEST_APPLESS_MAIN(EvenOutTest)
#include "even_out_test.moc"
