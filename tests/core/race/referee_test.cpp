#include "core/race/elo.h"
#include "tests/core/race/scripted_table.h"
#include "tests/support/grids.h"

using namespace ninegrid;
using namespace std::chrono_literals;
using test::ScriptedTable;

class RefereeTest : public QObject {
    Q_OBJECT

    static void aroundTheDeadline()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("-1 ms") << -1;
        QTest::newRow("0 ms") << 0;
        QTest::newRow("+1 ms") << 1;
    }
    static RaceTime offset()
    {
        QFETCH(int, offset);
        return RaceTime(offset);
    }
    static bool early() { return offset() < 0ms; }
    static void stayAwake(ScriptedTable& table, RaceTime until)
    {
        for (RaceTime at = 3min; at < until; at += 3min)
            for (const int seat : {0, 1})
                table.say(seat, commands::StillHere{}, at);
    }

private slots:
    void seatsTwoToFour()
    {
        ScriptedTable table(1);
        table.allReady(-9s);
        QCOMPARE(table.phase(), RacePhase::Lobby);
        for (int seat = 1; seat < 5; ++seat)
            table.sit(seat, {}, -8s);
        QCOMPARE(table.referee.state().seats.size(), 4U);
        QCOMPARE(table.referee.whyNoSeat(), NoSeat::TableFull);

        ScriptedTable three(2, {.quorum = 3, .capacity = 3});
        three.allReady();
        QCOMPARE(three.phase(), RacePhase::Lobby);
    }

    void dealsWhenTheCountdownEnds_data() { aroundTheDeadline(); }
    void dealsWhenTheCountdownEnds()
    {
        ScriptedTable table(2, {.level = Level::Hard});
        table.say(0, commands::Ready{}, -5s);
        QCOMPARE(table.phase(), RacePhase::Lobby);
        table.say(1, commands::Ready{}, -3s);
        QCOMPARE(table.referee.nextDeadline(), ScriptedTable::start);
        table.reach(offset());
        for (const int seat : {0, 1}) {
            QCOMPARE(table.view(seat).table.phase, early() ? RacePhase::Countdown : RacePhase::Racing);
            QCOMPARE(table.view(seat).table.startsAt, ScriptedTable::start);
            QCOMPARE(table.view(seat).board.has_value(), !early());
            if (!early())
                QCOMPARE(table.view(seat).board->grid, raceGrid(Level::Hard, test::scriptedSeed));
        }
    }

    void aChangeClearsReadyAndCancelsTheCountdown_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"join", "leave", "level"})
            QTest::newRow(change) << QString(change);
    }
    void aChangeClearsReadyAndCancelsTheCountdown()
    {
        QFETCH(QString, change);
        ScriptedTable table(3);
        table.allReady();
        if (change == "join")
            table.sit(3, {}, -1ms);
        else if (change == "leave")
            table.say(2, commands::Leave{}, -1ms);
        else
            table.post(table.referee.setLevel(Level::Expert, ScriptedTable::start - 1ms));
        table.reach(1min);
        QCOMPARE(table.view(0).table.phase, RacePhase::Lobby);
        QVERIFY(std::ranges::none_of(table.view(0).table.seats, &SeatState::ready));
    }

    void takingReadyBackOrDroppingCancelsTheCountdown()
    {
        ScriptedTable table(2);
        table.allReady(-5s);
        table.say(1, commands::Ready{false}, -4s);
        QCOMPARE(table.phase(), RacePhase::Lobby);
        table.say(1, commands::Ready{}, -3s);
        table.post(table.referee.disconnect(table.id(1), ScriptedTable::start - 1s));
        table.reach(1s);
        QCOMPARE(table.phase(), RacePhase::Lobby);
        QVERIFY(table.seat(0).ready);
        QVERIFY(table.seat(1).ready);
    }

    void givesUpASeatLostInTheLobby_data() { aroundTheDeadline(); }
    void givesUpASeatLostInTheLobby()
    {
        ScriptedTable table(2);
        table.post(table.referee.disconnect(table.id(1), ScriptedTable::start));
        table.post(table.referee.reconnect(table.id(1), ScriptedTable::start + seatHold + offset()));
        QCOMPARE(table.referee.holds(table.id(1)), early());
    }

    void nobodyJoinsOrChangesARaceUnderWay()
    {
        ScriptedTable table(2);
        table.begin().sit(2, {}, 1s);
        table.post(table.referee.setLevel(Level::Expert, ScriptedTable::start + 1s));
        QCOMPARE(table.referee.whyNoSeat(), NoSeat::RaceUnderWay);
        QCOMPARE(table.referee.state().seats.size(), 2U);
        QCOMPARE(table.referee.state().level, Level::Easy);
    }

    void refusesClashesAndGivens()
    {
        ScriptedTable table(2);
        const Cell blank = table.begin().givens.blanks().first();
        const Digit clashing = (DigitSet::all() - fittingDigits(table.givens, blank)).first();
        const std::size_t heardByOther = table.heard[table.id(1)].size();
        const auto refusal = [&] { return std::get<MoveRefusal>(table.heard[table.id(0)].back()); };

        table.say(0, commands::Write{.cell = blank, .digit = clashing}, 1s);
        QCOMPARE(refusal().clashes, Layout().peersOf(blank) & table.givens.cellsWith(clashing));
        table.say(0, commands::Write{.cell = table.givens.filled().first()}, 2s);
        QCOMPARE(refusal().reason, MoveRefusal::Reason::Given);
        QCOMPARE(table.view(0).board->grid, table.givens);
        QCOMPARE(table.heard[table.id(1)].size(), heardByOther);
    }

    void takesWrongDigitsOverwritesAndClears()
    {
        ScriptedTable table(2);
        const commands::Write wrong = table.begin().wrongMove(0);
        table.say(0, wrong, 1s);
        QCOMPARE(table.view(0).board->grid[wrong.cell], wrong.digit);
        QCOMPARE(table.view(1).table.seats[0].filled, 41);
        table.say(0, commands::Write{.cell = wrong.cell, .digit = table.solution[wrong.cell]}, 2s);
        QCOMPARE(table.view(0).board->grid[wrong.cell], table.solution[wrong.cell]);
        table.say(0, commands::Write{.cell = wrong.cell}, 3s);
        QCOMPARE(table.view(0).board->grid, table.givens);
        QCOMPARE(table.view(1).table.seats[0].filled, 40);
    }

    void limitsTheMovesOfARace()
    {
        ScriptedTable table(2);
        const commands::Write clear{.cell = table.begin().givens.blanks().first()};
        for (int move = 0; move <= 2000; ++move)
            table.say(0, clear, 1s);
        QCOMPARE(table.view(0).board->moves, 2000);
        QCOMPARE(std::get<MoveRefusal>(table.heard[table.id(0)].back()).reason,
                 MoveRefusal::Reason::TooManyMoves);
    }

    void allowsHintsOnlyToOneHumanAmongBots()
    {
        for (const int humans : {1, 2}) {
            ScriptedTable table(humans);
            table.sit(humans, {.name = "bot", .rating = 3000, .bot = BotStrength::Skilled});
            QCOMPARE(table.seat(humans).profile.rating, botRating(BotStrength::Skilled));
            table.begin().say(humans, commands::UseHint{}, 1s);
            QVERIFY(!table.view(0).table.hinted);
            table.say(0, commands::UseHint{}, 1s);
            table.finish(0, 1min);
            table.reach(2min);
            QCOMPARE(table.record().result.rated(), humans == 2);
        }
    }

    void finishesInOneMillisecondShareThePlace()
    {
        ScriptedTable table(3);
        table.begin().finish(2, 1min);
        table.finish(1, 1min);
        table.finish(0, 1min + 1ms);
        QCOMPARE(table.places(), (std::vector{3, 1, 1}));
        QCOMPARE(table.record().result.order(), (std::vector{1, 2, 0}));
        QCOMPARE(table.record().result.length, 1min + 1ms);
    }

    void givesTheOthersAMinute_data() { aroundTheDeadline(); }
    void givesTheOthersAMinute()
    {
        ScriptedTable table(3);
        table.begin().finish(0, 30s);
        table.finish(1, 50s);
        QVERIFY(table.view(2).table.lastMinute);
        QCOMPARE(table.view(2).table.endsAt, ScriptedTable::start + 90s);
        table.finish(2, 90s + offset());
        QCOMPARE(table.record().result.standings[2].status,
                 early() ? SeatStatus::Finished : SeatStatus::Unfinished);
        QCOMPARE(table.record().result.length, std::min(90s + offset(), 90'000ms));
    }

    void endsAfterFifteenMinutes_data() { aroundTheDeadline(); }
    void endsAfterFifteenMinutes()
    {
        ScriptedTable table(2);
        stayAwake(table.begin(), 15min);
        table.finish(0, 14min + 30s);
        QCOMPARE(table.view(1).table.endsAt, ScriptedTable::start + 15min);
        table.fill(1, 1, 15min + offset());
        QCOMPARE(table.phase(), early() ? RacePhase::Racing : RacePhase::Lobby);
        table.reach(1h);
        QCOMPARE(table.record().result.length, 15min);
        QCOMPARE(table.record().result.standings[1].right, early() ? 41 : 40);
    }

    void disqualifiesAFinishTooFastToBelieve_data() { aroundTheDeadline(); }
    void disqualifiesAFinishTooFastToBelieve()
    {
        ScriptedTable table(2);
        table.begin().finish(0, 41 * 500ms + offset());
        QCOMPARE(table.seat(0).status, early() ? SeatStatus::Disqualified : SeatStatus::Finished);
        QCOMPARE(table.view(1).table.lastMinute, !early());
        table.finish(1, 70s);
        QCOMPARE(table.places(), early() ? (std::vector{2, 1}) : (std::vector{1, 2}));
    }

    void racesOnAfterAResignation()
    {
        ScriptedTable table(2);
        table.begin().fill(0, 5, 10s);
        table.say(0, commands::Resign{}, 20s);
        table.fill(0, 5, 30s);
        QVERIFY(table.view(1).racing());
        QVERIFY(!table.view(0).racing());
        table.finish(1, 3min);
        const Standing resigned{
            .place = 2, .status = SeatStatus::Resigned, .time = 20s, .filled = 45, .right = 45};
        QCOMPARE(table.record().result.standings[0], resigned);
    }

    void warnsAQuietSeat_data() { aroundTheDeadline(); }
    void warnsAQuietSeat()
    {
        ScriptedTable table(2);
        table.begin().fill(0, 1, 10s);
        table.say(1, commands::StillHere{}, 1min);
        table.reach(10s + 4min + offset());
        QCOMPARE(table.view(0).outAt,
                 early() ? std::nullopt : std::optional(ScriptedTable::start + 10s + 5min));
        QVERIFY(!table.view(1).outAt);
        table.say(0, commands::StillHere{}, 4min + 30s);
        QVERIFY(!table.view(0).outAt);
    }

    void putsAQuietSeatOut_data() { aroundTheDeadline(); }
    void putsAQuietSeatOut()
    {
        ScriptedTable table(2);
        table.begin().fill(0, 1, 10s);
        // Even a refused move is a sign of life.
        table.say(1, commands::Write{.cell = table.givens.filled().first()}, 1min);
        table.say(0, commands::StillHere{}, 10s + 5min + offset());
        QCOMPARE(table.seat(0).status, early() ? SeatStatus::Unfinished : SeatStatus::TimedOut);
        QCOMPARE(table.seat(0).stoppedAt, early() ? 0s : 10s + 5min);
        QCOMPARE(table.seat(1).status, SeatStatus::Unfinished);
    }

    void abandonsARaceThatNobodyRacedToTheEnd_data()
    {
        QTest::addColumn<SeatStatus>("first");
        QTest::newRow("one resigned and one never moved") << SeatStatus::Resigned;
        QTest::newRow("one was disqualified and one never moved") << SeatStatus::Disqualified;
    }
    void abandonsARaceThatNobodyRacedToTheEnd()
    {
        QFETCH(SeatStatus, first);
        ScriptedTable table(2);
        if (first == SeatStatus::Resigned)
            table.begin().say(0, commands::Resign{}, 1s);
        else
            table.begin().finish(0, 1s);
        table.reach(1h);
        QCOMPARE(table.record().result.outcome, RaceOutcome::Abandoned);
        QCOMPARE(table.record().result.length, 5min);
        QCOMPARE(table.places(), (std::vector{0, 0}));
        QVERIFY(!table.record().result.rated());
        QCOMPARE(table.seat(0).status, first);
        QCOMPARE(table.seat(1).profile.rating, firstRating);
        QCOMPARE(table.seat(1).points, 0);
        QVERIFY(!findFault(table.record()));
    }

    void placesByRightSquaresNotFilledOnes()
    {
        ScriptedTable table(4);
        table.begin().fill(0, 30, 1s);
        table.say(0, commands::Resign{}, 2s);
        table.fill(1, 1, 3s);
        table.say(1, table.wrongMove(1), 4s);
        table.say(1, table.wrongMove(1), 4s);
        table.fill(2, 2, 5s);
        table.finish(3, 1min);
        table.reach(2min);
        QCOMPARE(table.places(), (std::vector{4, 3, 2, 1}));
        QCOMPARE(table.record().result.standings[1].filled, 43);
        QCOMPARE(table.record().result.standings[1].right, 41);
    }

    void ordersEveryKindOfEnding()
    {
        using enum SeatStatus;
        std::vector<Standing> standings{{.status = Disqualified, .time = 1s, .right = 81},
                                        {.status = TimedOut, .right = 70},
                                        {.status = Resigned, .right = 70},
                                        {.status = Resigned, .right = 80},
                                        {.status = Unfinished, .right = 50},
                                        {.status = Unfinished, .right = 50},
                                        {.status = Finished, .time = 9min, .right = 81}};
        QCOMPARE(awardPlaces(standings), RaceOutcome::Completed);
        const std::array places{7, 5, 5, 4, 2, 2, 1};
        for (std::size_t seat = 0; seat < places.size(); ++seat)
            QCOMPARE(standings[seat].place, places[seat]);
    }

    void holdsADroppedSeatUntilTheDeadMansSwitch()
    {
        ScriptedTable table(3);
        table.begin().fill(1, 3, 1s);
        const RaceBoard board = *table.view(1).board;
        for (const int seat : {1, 2})
            table.post(table.referee.disconnect(table.id(seat), ScriptedTable::start + 2s));
        QCOMPARE(table.view(0).table.seats[1].presence, SeatPresence::Away);
        table.say(0, commands::StillHere{}, 3min);

        table.reach(4min + 30s);
        table.view(1) = {};
        table.post(table.referee.reconnect(table.id(1), ScriptedTable::start + 4min + 30s));
        QVERIFY(table.view(1).racing());
        QCOMPARE(table.view(1).board, board);
        QCOMPARE(table.view(1).outAt, ScriptedTable::start + 5min + 1s);
        table.reach(5min);
        QCOMPARE(table.seat(2).status, SeatStatus::TimedOut);
    }

    void listsALeaverUntilTheRaceEnds()
    {
        ScriptedTable table(3);
        table.begin().say(1, commands::Leave{}, 1s);
        QCOMPARE(table.view(0).table.seats[1].presence, SeatPresence::Left);
        table.finish(0, 1min);
        table.finish(2, 1min + 1s);
        QCOMPARE(table.places(), (std::vector{1, 3, 2}));
        QCOMPARE(table.view(0).table.seats.size(), 2U);
        QVERIFY(!table.view(1).record);
    }

    void keepsTheScoreAcrossRematches()
    {
        ScriptedTable table(2);
        table.begin().finish(0, 1min);
        table.reach(2min);
        QVERIFY(table.view(1).gridMatchesSeed());
        QCOMPARE(table.seat(0).profile.rating, 1216);
        QCOMPARE(table.view(1).elapsed(1h), 2min);

        table.allReady(3min);
        table.reach(3min + 3s);
        QVERIFY(table.view(1).racing());
        QVERIFY(!table.view(1).record);
        QVERIFY(!table.view(1).table.lastMinute);
        QCOMPARE(table.view(1).table.seats[0].filled, 40);
        table.finish(0, 4min);
        table.finish(1, 4min);
        QCOMPARE(table.seat(0).wins, 2);
        QCOMPARE(table.seat(1).wins, 1);

        table.say(0, commands::Leave{}, 5min);
        table.sit(2, {.name = "a"}, 5min);
        QCOMPARE(table.seat(2).wins, 2);
    }

    void noticesAGridThatIsNotTheSeeds()
    {
        ScriptedTable table(2);
        table.begin().view(0).board->givens = raceGrid(Level::Easy, {});
        table.reach(1h);
        QVERIFY(!table.view(0).gridMatchesSeed());
    }
};

QTEST_APPLESS_MAIN(RefereeTest)
#include "referee_test.moc"
