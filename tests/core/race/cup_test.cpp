#include "core/race/bot.h"
#include "tests/core/race/scripted_table.h"

#include <QTest>

using namespace ninegrid;
using namespace std::chrono_literals;

namespace {

/// The racers are named by a letter each, in the order of their places.
RaceRecord raceOf(const QString& order)
{
    RaceRecord record;
    for (const QChar name : order) {
        record.racers.push_back({.profile = {.name = std::string(1, name.toLatin1())}});
        record.result.standings.push_back(
            {.place = static_cast<int>(record.racers.size()), .status = SeatStatus::Finished});
    }
    return record;
}

QString standings(const Scoreboard& board)
{
    QStringList lines;
    for (const Score& score : board.leaders())
        lines << QString("%1.%2%3").arg(score.rank).arg(QString::fromStdString(score.name)).arg(score.points);
    return lines.join(u' ');
}

} // namespace

class CupTest : public QObject {
    Q_OBJECT

private slots:
    void goesByPointsAndThenByTheLastRace_data()
    {
        QTest::addColumn<QStringList>("races");
        QTest::addColumn<QString>("expected");
        QTest::newRow("points") << QStringList{"abc", "abc", "cba"} << "1.a10 2.b9 3.c8";
        QTest::newRow("a tie") << QStringList{"abc", "cab", "bca"} << "1.b9 2.c9 3.a9";
        QTest::newRow("a leaver wins")
            << QStringList{"abc", "ade", "fg"} << "1.a8 2.f4 3.g3 4.d3 5.b3 6.e2 7.c2";
        QTest::newRow("a tie with one who has left")
            << QStringList{"acdb", "ab", "bd"} << "1.b8 2.a8 3.d5 4.c3";
        QTest::newRow("a latecomer") << QStringList{"ab", "cab", "cab"} << "1.a10 2.c8 3.b7";
    }
    void goesByPointsAndThenByTheLastRace()
    {
        QFETCH(QStringList, races);
        QFETCH(QString, expected);
        Scoreboard board(3);
        for (const QString& order : races) {
            QVERIFY(board.champions().empty());
            board.note(raceOf(order));
        }
        QCOMPARE(standings(board), expected);
        QCOMPARE(board.champions(), std::vector{std::string(1, expected[2].toLatin1())});
    }

    void anAbandonedRaceIsRunAgain()
    {
        test::ScriptedTable table(2, {.cupRaces = 3});
        table.begin().reach(6min);
        QCOMPARE(table.record().result.outcome, RaceOutcome::Abandoned);
        QCOMPARE(table.referee.state().cup.run, 0);
    }

    void aCupUnderWayMayBeLengthenedButNotCutShort()
    {
        Scoreboard board(3);
        board.note(raceOf("ab"));
        board.setCupRaces(5);
        board.note(raceOf("ab"));
        board.note(raceOf("ab"));
        QCOMPARE(standings(board), "1.a12 2.b9");
        board.setCupRaces(3);
        QCOMPARE(board.cup(), (Cup{.races = 3}));
        QCOMPARE(standings(board), "");
    }

    void theChampionIsCrownedOnceAndTheNextRaceStartsAnotherCup()
    {
        test::ScriptedTable table(2, {.cupRaces = 3});
        for (int race = 0; race < 4; ++race) {
            QCOMPARE(table.referee.state().cup.isDecided(), race == 3);
            table.allReady(race * 10min);
            table.reach(race * 10min + 3s);
            table.finish(0, race * 10min + 1min);
            table.finish(1, race * 10min + 90s);
        }
        QCOMPARE(table.referee.state().cup.run, 1);
        QCOMPARE(table.seat(0).points, 4);
        const Person& champion = *table.referee.league().find("a");
        QCOMPARE(std::tuple(champion.races, champion.wins, champion.cups), std::tuple(4, 4, 1));
        QCOMPARE(table.referee.league().find("b")->cups, 0);
    }

    void aNewNameKeepsItsPointsAndItsHeadStart()
    {
        test::ScriptedTable table(2, {.friendly = true, .evenedOut = true, .cupRaces = 3});
        table.begin().finish(0, 1min);
        table.finish(1, 4min);
        const int headStart = table.seat(1).headStart;
        QVERIFY(headStart > 0);
        table.say(1, commands::Rename{"Dragon"}, 5min);
        QCOMPARE(table.seat(1).profile.name, "Dragon");
        QCOMPARE(table.seat(1).points, 3);
        QCOMPARE(table.seat(1).headStart, headStart);
        QCOMPARE(table.referee.league().find("b")->races, 1);
    }

    void aHeadStartSetByHandHoldsForOneRace()
    {
        test::ScriptedTable table(2, {.friendly = true, .evenedOut = true});
        table.say(1, commands::HeadStart{4}, -9s);
        table.say(0, commands::Rename{"Dad"}, -8s);
        table.sit(2, {.name = "c"}, -7s);
        table.say(2, commands::StandUp{}, -6s);
        QCOMPARE(table.seat(1).headStart, 4);
        table.begin().finish(1, 1min);
        table.finish(0, 4min);
        QCOMPARE(table.seat(1).headStart, 0);
    }

    void aPaceOnOneGridIsTheFirstGuessForEveryOther()
    {
        for (const Variant raced : allVariants) {
            test::ScriptedTable table(2, {.friendly = true, .variant = raced, .evenedOut = true});
            table.begin().finish(0, 1min);
            table.finish(1, 4min);
            for (const Variant next : allVariants) {
                table.post(table.referee.setVariant(next, table.start + 5min));
                QVERIFY(table.seat(1).headStart > 0);
            }
        }
    }

    void theLeagueGivesBackColourAndHelpingHand()
    {
        test::ScriptedTable first(3, {.friendly = true});
        first.say(2, commands::HelpingHand{}, -5s);
        first.begin().finish(0, 1min);
        first.reach(7min);
        test::ScriptedTable next(0, {.friendly = true, .league = first.referee.league()});
        next.sit(0, {.name = "c"});
        next.sit(1, {.name = "stranger"});
        QCOMPARE(next.seat(0).colour, 2);
        QVERIFY(next.seat(0).helpingHand);
        QCOMPARE(next.seat(1).colour, 3);
        next.post(next.referee.setFriendly(false, next.start));
        QVERIFY(!next.seat(0).helpingHand);
    }

    void theLeagueForgetsWhoeverRacedLongestAgo()
    {
        League league;
        for (int person = 0; person <= League::most; ++person) {
            league.put({.name = std::to_string(person)});
            league.put({.name = "0"});
        }
        QCOMPARE(std::ssize(league.people()), League::most);
        QVERIFY(league.find("0"));
        QVERIFY(!league.find("1"));
    }

    void everyTableHasABotThatFinishesInTime()
    {
        for (const Variant variant : allVariants)
            for (const Level level : servedLevels)
                for (const BotStrength wanted : botStrengths) {
                    const Referee referee(
                        {.level = level, .friendly = variant != Variant::Classic, .variant = variant}, {});
                    QVERIFY(finishesInTime(strongEnough(wanted, referee.state()), referee.state()));
                }
        QCOMPARE(strongEnough(BotStrength::Casual, {.level = Level::Expert}), BotStrength::Skilled);
        QCOMPARE(strongEnough(BotStrength::Beginner, {.level = Level::Easy}), BotStrength::Beginner);
    }
};

QTEST_APPLESS_MAIN(CupTest)
#include "cup_test.moc"
