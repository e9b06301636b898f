#include "net/codec/record_file.h"
#include "tests/net/journalled_lan.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#include <QJsonDocument>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// A guest's link whose reading of the host's clock is whatever the test says.
class LyingLink : public RemoteLink {
public:
    LyingLink(FakeRoute& route, Clock& clock, const std::optional<HostTime>& claim)
        : RemoteLink([&route] { return route.dial(); }, "host:1", {.profile = {.name = "Ann"}}, clock),
          m_claim(claim)
    {
    }
    HostTime hostNow() const override { return m_claim.value_or(RemoteLink::hostNow()); }

private:
    const std::optional<HostTime>& m_claim;
};

/// Two guests in a race. Times count from its start.
struct GuestsRace : JournalledLan {
    std::optional<HostTime> claim;
    std::unique_ptr<Player> ann =
        std::make_unique<Player>(std::make_unique<LyingLink>(route(0), clock, claim), clock);
    std::unique_ptr<Player> ben = join(1, "Ben");
    HostTime start{};

    using JournalledLan::JournalledLan;

    GuestsRace& begin()
    {
        clock.advance(0ms);
        ann->setReady(true);
        ben->setReady(true);
        clock.advance(3s);
        start = clock.now();
        return *this;
    }
    GuestsRace& at(RaceTime time)
    {
        clock.advanceTo(start + time);
        return *this;
    }
    void annClaims(RaceTime time)
    {
        claim = start + time;
        fillSquares(*ann, 1);
        claim.reset();
    }
    const RaceRecord& record() const { return *table->lastRecord(); }
    const Standing& standing(int racer) const { return record().result.standings[racer]; }
    /// Ends the race, and gives the second in which each of Ann's moves counted.
    std::vector<qint64> annsSeconds()
    {
        clock.advance(20s);
        ann->resign();
        if (ben)
            ben->resign();
        clock.advance(0ms);
        std::vector<qint64> seconds;
        for (const TimedAction& line : record().log)
            if (line.racer == 0 && std::holds_alternative<commands::Write>(line.action))
                seconds.push_back(line.at / 1s);
        return seconds;
    }
};

void addLosses()
{
    QTest::addColumn<Loss>("loss");
    QTest::newRow("killed") << Loss::Killed;
    QTest::newRow("stalled") << Loss::Stalled;
    QTest::newRow("asleep") << Loss::Asleep;
}

} // namespace

class HostLossTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestWhoFinishedMeanwhileBeatsTheBot_data() { addLosses(); }
    void aGuestWhoFinishedMeanwhileBeatsTheBot()
    {
        QFETCH(Loss, loss);
        GuestsRace race;
        race.table->addBot(BotStrength::Master, "Bot");
        race.begin().at(7s).loseHost(loss);
        fillSquares(*race.at(23s).ann);
        fillSquares(*race.at(57s).ben);
        race.at(158s).bringHostBack();
        race.at(165s);

        QCOMPARE(race.standing(0).place, 1);
        QCOMPARE(race.standing(0).time, 23s);
        QCOMPARE(race.standing(1).status, SeatStatus::Finished);
        QCOMPARE(race.standing(1).time, 57s);
        // The bot played on through the gap, for as long as Ann's finish allowed.
        QVERIFY(race.standing(2).right > 55);
        QVERIFY(race.record().result.length <= 83s);
        QVERIFY(race.record().result.interrupted);
        QVERIFY(!race.record().result.rated());
        QVERIFY(!findFault(race.record()));
        for (const Player* guest : {race.ann.get(), race.ben.get()}) {
            QCOMPARE(*guest->view().record, race.record());
            QCOMPARE(guest->view().me().profile.rating, firstRating);
        }

        race.begin().at(1s);
        QVERIFY(race.ann->view().racing());
        QVERIFY(!race.ann->view().table.interrupted);
    }

    void waitsFifteenSecondsForAGuestWhoStaysAway_data() { addLosses(); }
    void waitsFifteenSecondsForAGuestWhoStaysAway()
    {
        QFETCH(Loss, loss);
        GuestsRace race;
        const auto watcher = race.route(2).join({.seating = Seating::WatchOnly});
        race.begin().at(7s).loseHost(loss);
        race.ben.reset();
        fillSquares(*race.at(30s).ann);
        race.at(100s).bringHostBack();
        QVERIFY(!race.at(115s - 1ms).table->lastRecord());
        QVERIFY(race.ann->view().table.interrupted);
        QVERIFY(race.at(115s).table->lastRecord());
        QCOMPARE(race.record().result.length, 90s);
        QVERIFY(watcher->view().record);
        // The race ended long ago, and Ben's seat is held from now all the same.
        QCOMPARE(race.at(115s + seatHold - 1ms).table->state().seats.size(), 2U);
    }

    void theHostsOwnMovesAndCallsTakeTheirTurn()
    {
        GuestsRace race({.friendly = true});
        auto host = race.table->sit({.name = "Host"});
        race.clock.advance(0ms);
        host->setReady(true);
        fillSquares(*race.begin().at(5s).ann);
        race.at(7s).loseHost(Loss::Killed);
        race.route(1).cut();
        fillSquares(*race.at(90s).ben);
        QVERIFY(!race.at(100s).restart());
        host = race.table->retakeSeat();
        race.at(101s).table->callLastMinute();
        fillSquares(*host);
        race.at(102s).route(1).mend();
        race.at(115s);

        QCOMPARE(race.record().result.order(), (std::vector{0, 1, 2}));
        QCOMPARE(race.standing(2).time, 101s);
        QCOMPARE(race.standing(1).time, 90s);
        QCOMPARE(race.record().result.lastMinuteCalledAt, 101s);
        QVERIFY(!findFault(race.record()));
    }

    void aGuestsQueueKeepsItsTimesInItsTicket()
    {
        GuestsRace race;
        race.begin().at(7s).loseHost(Loss::Killed);
        fillSquares(*race.at(30s).ben);
        const SeatTicket ticket = *race.ben->ticket();
        race.ben = race.at(100s).route(1).resume(ticket);
        race.bringHostBack();
        race.at(105s);
        QCOMPARE(race.standing(1).time, 30s);
    }

    void closingTheTableWhileItWaitsCountsWhatHasCome()
    {
        GuestsRace race;
        race.begin().at(7s).loseHost(Loss::Killed);
        race.ben.reset();
        fillSquares(*race.at(30s).ann);
        race.at(40s).bringHostBack();
        race.at(42s).table->close();
        QCOMPARE(race.standing(0).time, 30s);
        QCOMPARE(race.record().result.length, 42s);
        QVERIFY(!findFault(race.record()));
    }

    void stopsACountdown_data() { addLosses(); }
    void stopsACountdown()
    {
        QFETCH(Loss, loss);
        GuestsRace race;
        race.ann->setReady(true);
        race.ben->setReady(true);
        race.at(1s).loseHost(loss);
        race.at(2min).bringHostBack();
        race.at(2min + 10s);
        QCOMPARE(race.table->state().race, 0);
        QVERIFY(race.begin().ann->view().racing());
    }

    void aRaceAgainstBotsRunsOnAndStaysRated()
    {
        JournalledLan lan;
        const auto own = lan.table->sit({.name = "Kim"});
        lan.table->addBot(BotStrength::Master, "Bot");
        own->setReady(true);
        lan.clock.advance(5s);
        lan.loseHost(Loss::Asleep);
        lan.clock.advance(10min);
        lan.bringHostBack();
        lan.clock.advance(0ms);
        const RaceResult& result = own->view().record->result;
        QCOMPARE(result.standings[1].status, SeatStatus::Finished);
        QCOMPARE(result.length, result.standings[1].time + 1min);
        QVERIFY(result.rated());
    }

    void aBriefLossIsNoGap_data() { addLosses(); }
    void aBriefLossIsNoGap()
    {
        QFETCH(Loss, loss);
        GuestsRace race;
        // A long quiet spell is no part of it.
        race.begin().at(60s).loseHost(loss);
        race.at(61s).annClaims(60s);
        race.at(63s).bringHostBack();
        QVERIFY(race.annsSeconds().at(0) >= 63);
        QVERIFY(!race.record().result.interrupted);
    }

    void aStampGainsNothingWithoutAGap()
    {
        GuestsRace race;
        race.begin().at(30s).annClaims(1s);
        race.at(40s).route(0).cut();
        fillSquares(*race.at(50s).ann, 1);
        race.at(70s).route(0).mend();
        const std::vector<qint64> seconds = race.annsSeconds();
        QCOMPARE(seconds.at(0), 30);
        QVERIFY(seconds.at(1) >= 70);
        QVERIFY(!race.record().result.interrupted);
    }

    void aStampCountsOnlyInsideTheGapAndInOrder()
    {
        GuestsRace race;
        race.begin().at(30s).loseHost(Loss::Killed);
        race.ben.reset();
        for (const RaceTime claim : {1s, 50s, 40s, 999s})
            race.at(60s).annClaims(claim);
        race.at(100s).bringHostBack();
        // Ann has delivered and the table still waits for Ben, and then it has played the gap through.
        race.at(105s).annClaims(70s);
        race.at(120s).annClaims(70s);
        race.table->remove(race.table->state().seats[1].id);
        QCOMPARE(race.annsSeconds(), (std::vector<qint64>{30, 50, 50, 100, 105, 120}));
    }

    void aGuestWhoComesTooLateCountsFromArrival()
    {
        GuestsRace race;
        race.begin().at(10s).loseHost(Loss::Killed);
        race.route(0).cut();
        fillSquares(*race.at(20s).ann, 1);
        QVERIFY(!race.at(40s).restart());
        race.at(56s).route(0).mend();
        QVERIFY(race.annsSeconds().at(0) >= 56);
    }

    void opensWhatAnInterruptedRaceLeaves()
    {
        const QByteArray bytes = fileBytes(fixturePath("race/record-2-interrupted.ninegrid-race"));
        const RaceRecord record = *decodeRecord(bytes);
        QVERIFY(record.result.interrupted);
        QVERIFY(!findFault(record));
        QCOMPARE(encodeRecord(record), bytes);

        const QJsonObject json =
            QJsonDocument::fromJson(fileBytes(fixturePath("race/ticket-3.json"))).object();
        const SeatTicket ticket = SeatTicket::fromJson(json).value();
        QCOMPARE(ticket.outbox.commands.at(0).at, 12'400ms);
        QCOMPARE(ticket.toJson(), json);

        JournalledLan lan;
        lan.kill();
        QVERIFY(QFile::remove(lan.path()));
        QVERIFY(QFile::copy(fixturePath("race/journal-2.txt"), lan.path()));
        QVERIFY(!lan.restart());
        QCOMPARE(*lan.table->lastRecord(), record);
    }
};

QTEST_GUILESS_MAIN(HostLossTest)
#include "host_loss_test.moc"
