#include "tests/core/race/scripted_table.h"
#include "tests/support/grids.h"

using namespace ninegrid;
using namespace std::chrono_literals;
using test::ScriptedTable;

class WatchersAndScoreTest : public QObject {
    Q_OBJECT

    static HostTime at(RaceTime time) { return ScriptedTable::start + time; }
    static void watch(ScriptedTable& table, int index, RaceTime time, bool waiting = true)
    {
        const SeatProfile profile{.name = std::string(1, static_cast<char>('a' + index))};
        table.post(
            table.referee.watch({.id = table.id(index), .profile = profile, .waiting = waiting}, at(time)));
    }
    /// The seats, a bar and the watchers, by name.
    static std::string everybody(const ScriptedTable& table)
    {
        std::string names;
        for (const SeatState& seat : table.referee.state().seats)
            names += seat.profile.name;
        names += '|';
        for (const Watcher& watcher : table.referee.state().watchers)
            names += watcher.profile.name;
        return names;
    }

private slots:
    void showsAWatcherTheStripAndThenTheResult()
    {
        ScriptedTable table(2);
        watch(table.begin(), 2, 1s);
        table.fill(0, 3, 2s);
        table.say(2, table.wrongMove(0), 3s);
        table.say(2, commands::Resign{}, 3s);
        const SeatView& view = table.view(2);
        QVERIFY(view.watching());
        QVERIFY(!view.racing());
        QVERIFY(!view.board);
        QCOMPARE(view.table.seats[0].filledBlanks(), 3);
        QCOMPARE(view.elapsed(at(5s)), 5s);

        table.finish(0, 1min);
        table.reach(2min);
        QCOMPARE(*view.record, table.record());
        QVERIFY(view.gridMatchesSeed());
        QCOMPARE(everybody(table), "abc|");
    }

    void seatsWatchersInOrderBetweenRaces()
    {
        ScriptedTable table(4);
        table.allReady();
        watch(table, 4, -2s, false);
        for (const int index : {5, 6, 7, 8})
            watch(table, index, -1s);
        QCOMPARE(table.phase(), RacePhase::Countdown);
        table.say(0, commands::Leave{}, 1s);
        QCOMPARE(everybody(table), "abcd|efgh");
        table.say(4, commands::AskForSeat{}, 2s);
        table.reach(5min);
        QCOMPARE(everybody(table), "bcdf|ghe");

        table.post(table.referee.disconnect(table.id(6), at(6min)));
        table.say(1, commands::Leave{}, 6min);
        QCOMPARE(everybody(table), "cdfh|ge");
        table.reach(6min + seatHold);
        QCOMPARE(everybody(table), "cdfh|e");
    }

    void givesUpAWatcherThatIsAwayWithoutDisturbingTheStart()
    {
        ScriptedTable table(4);
        watch(table, 4, -9s);
        table.post(table.referee.disconnect(table.id(4), at(-9s)));
        table.allReady(seatHold - 10s);
        table.reach(seatHold - 7s);
        QCOMPARE(everybody(table), "abcd|");
        QCOMPARE(table.phase(), RacePhase::Racing);
    }

    void letsNoWatcherFloodTheRacers()
    {
        ScriptedTable table(2);
        watch(table.begin(), 2, 1s);
        const std::size_t before = table.heard[table.id(0)].size();
        for (int round = 0; round < 100; ++round) {
            table.say(2, commands::StandUp{}, 2s);
            table.say(2, commands::AskForSeat{}, 2s);
        }
        QCOMPARE(table.heard[table.id(0)].size() - before, 20U);
    }

    void leavesWhoeverStoodUpStandingUntilTheyAsk()
    {
        ScriptedTable table(3);
        table.begin().say(0, commands::StandUp{}, 1s);
        QCOMPARE(table.seat(0).status, SeatStatus::Resigned);
        table.reach(5min);
        QCOMPARE(everybody(table), "bc|a");
        QVERIFY(table.view(0).record);
        QVERIFY(table.view(0).gridMatchesSeed());

        table.allReady(6min);
        table.reach(7min);
        QVERIFY(!table.view(0).board);
        QVERIFY(!table.view(0).record);
        table.reach(20min);
        QCOMPARE(everybody(table), "bc|a");
        table.say(0, commands::AskForSeat{}, 21min);
        QCOMPARE(everybody(table), "bca|");
    }

    void standsUpIntoAFullGalleryOnlyBySwapping()
    {
        ScriptedTable table(4);
        for (const int index : {4, 5, 6, 7})
            watch(table, index, -9s, index == 6);
        table.say(0, commands::StandUp{}, -8s);
        QCOMPARE(everybody(table), "bcdg|efha");
        table.say(1, commands::StandUp{}, -7s);
        QCOMPARE(everybody(table), "bcdg|efha");
    }

    void keepsPointsAndColoursWhileAPlayerIsGone()
    {
        ScriptedTable table(3);
        table.begin().fill(0, 1, 1s);
        table.finish(1, 1min);
        table.reach(2min);
        table.say(0, commands::Leave{}, 3min);
        const TableState& state = table.view(1).table;
        QCOMPARE(state.scores, (std::vector<Score>{{"b", 1, 4, 1, 1}, {"a", 0, 3, 2, 0}, {"c", 0, 2, 3, 2}}));

        table.sit(3, {.name = "new"}, 4min);
        table.sit(4, {.name = "a"}, 4min);
        QCOMPARE(table.seat(4).points, 3);
        table.allReady(5min);
        table.reach(1h);
        const std::array colours{1, 2, 3, 0};
        for (int racer = 0; racer < 4; ++racer) {
            QCOMPARE(state.colourOf(state.seats[racer].id), colours[racer]);
            QCOMPARE(table.record().colourOf(racer), colours[racer]);
        }
        // That race was abandoned.
        QCOMPARE(table.seat(1).points, 4);
    }
};

QTEST_APPLESS_MAIN(WatchersAndScoreTest)
#include "watchers_and_score_test.moc"
