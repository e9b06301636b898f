#include "core/grid/clash.h"
#include "tests/net/fake_network.h"
#include "tests/net/racing.h"
#include "tests/support/grids.h"

#include <QSignalSpy>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// The host's own player and one guest.
struct Duel : FakeLan {
    std::unique_ptr<Player> host = table.sit({.name = "Host"});
    std::unique_ptr<Player> guest = join(0, "Guest");

    Duel& begin()
    {
        host->setReady(true);
        guest->setReady(true);
        clock.advance(3s);
        return *this;
    }
    const SeatState& guestSeat() const { return table.state().seats.at(1); }
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void racesBotsWithHintsAndRematches()
    {
        ManualClock clock;
        Table table({}, clock);
        const auto human = table.sit({.name = "Kim"});
        for (const BotStrength strength : botStrengths)
            QCOMPARE(table.addBot(strength, "kim"), strength != BotStrength::Master);
        QCOMPARE(table.state().seats.back().profile.name, "kim 4");
        table.remove(table.state().seats[1].id);
        QVERIFY(table.addBot(BotStrength::Master, "Master"));
        const QSignalSpy over(human.get(), &Player::raceOver);

        std::vector<RaceSeed> seeds;
        for (const bool hint : {true, false}) {
            clock.advance(0ms);
            human->setReady(true);
            clock.advance(3s);
            QVERIFY(human->view().racing());
            QVERIFY(!human->ticket());
            QVERIFY(!hint || human->useHint());
            // A host who resigns keeps refereeing.
            human->resign();
            clock.advance(15min);
            const RaceRecord& record = *human->view().record;
            QVERIFY(!findFault(record));
            QCOMPARE(record.result.rated(), !hint);
            QCOMPARE(record.result.standings[3].status, SeatStatus::Finished);
            seeds.push_back(record.seed);
        }
        QCOMPARE(over.size(), 2);
        QVERIFY(seeds[0] != seeds[1]);
    }

    void showsOwnMovesAtOnceAndRefusesClashesAtOnce()
    {
        Duel duel;
        duel.begin().route(0).cut();
        std::optional<MoveRefusal> refusal;
        connect(duel.guest.get(), &Player::refused, this, [&](const MoveRefusal& told) { refusal = told; });
        fillSquares(*duel.guest, 1);
        QCOMPARE(duel.guest->view().me().filled, 41);

        const Grid grid = duel.guest->view().board->grid;
        const Cell cell = grid.blanks().first();
        const Digit digit = (DigitSet::all() - fittingDigits(grid, cell)).first();
        QVERIFY(!duel.guest->write(cell, digit));
        QCOMPARE(refusal->clashes, clashesWith(grid, cell, digit));
        QVERIFY(!duel.guest->useHint());
    }

    void reportsInputAtMostEveryThirtySeconds()
    {
        Duel duel;
        duel.begin();
        for (int second = 0; second < 400; ++second) {
            duel.guest->noteInput();
            duel.clock.advance(1s);
        }
        QCOMPARE(duel.route(0).up->transcript.count(R"(["here"])"), 14);
        QCOMPARE(duel.host->view().me().status, SeatStatus::TimedOut);
        // The last key was at 399 s, and five minutes are counted from no earlier.
        duel.clock.advance(298s);
        QVERIFY(duel.guest->view().racing());
        QVERIFY(duel.guest->view().outAt);
        duel.clock.advance(30s);
        QCOMPARE(duel.guest->view().record->result.outcome, RaceOutcome::Abandoned);
    }

    void showsEachGuestsPing()
    {
        Duel duel;
        duel.route(0).weather.mostDelayMs = 80;
        duel.clock.advance(30s);
        const std::optional<std::chrono::milliseconds> ping = duel.host->view().table.seats[1].ping;
        QVERIFY(ping > 0ms);
        QVERIFY(ping <= 160ms);
        QVERIFY(!duel.host->view().me().ping);
    }

    void deliversABurstOfQueuedMovesOnce()
    {
        Duel duel;
        duel.begin().route(0).cut();
        const Cell cell = duel.guest->view().board->grid.blanks().first();
        const Digit digit = fittingDigits(duel.guest->view().board->grid, cell).first();
        for (int move = 0; move < 1500; ++move)
            QVERIFY(duel.guest->write(cell, move % 2 == 0 ? std::optional(digit) : std::nullopt));
        fillSquares(*duel.guest);
        duel.clock.advance(20s);
        QCOMPARE(duel.guest->linkState(), LinkState::Reconnecting);
        QCOMPARE(duel.guestSeat().presence, SeatPresence::Away);

        duel.route(0).mend();
        duel.clock.advance(2min);
        QCOMPARE(movesOf(*duel.table.lastRecord(), duel.guestSeat().id).size(), 1541U);
        QVERIFY(duel.guest->view().record->result.standings[1].won());
    }

    void doesNotDoubleMovesWhoseAnswerWasLost()
    {
        Duel duel;
        duel.begin().route(0).down->cut = true;
        fillSquares(*duel.guest, 3);
        duel.clock.advance(6s);
        // The guest gave up on a connection that still looked alive to the host.
        QCOMPARE(duel.guest->linkState(), LinkState::Connected);
        QVERIFY(duel.guest->ticket()->outbox.commands.empty());
        QCOMPARE(duel.guest->view().board->moves, 3);
    }

    void saysAfterThirtySecondsThatTheHostIsLost()
    {
        Duel duel;
        duel.begin().route(0).cut();
        duel.clock.advance(30s - 1ms);
        QCOMPARE(duel.guest->linkState(), LinkState::Reconnecting);
        duel.clock.advance(1ms);
        QCOMPARE(duel.guest->linkState(), LinkState::HostLost);
        fillSquares(*duel.guest, 2);

        duel.route(0).mend();
        duel.clock.advance(6s);
        QCOMPARE(duel.guest->linkState(), LinkState::Connected);
        QCOMPARE(duel.guestSeat().filled, 42);

        duel.route(0).cut();
        duel.clock.advance(limits::giveUp);
        QVERIFY(failedWith(*duel.guest, NetworkFault::HostGone));
        QCOMPARE(duel.guest->view().board->grid.filled().size(), 42);
    }

    void givesAKilledGuestItsSeatAndGridBack_data()
    {
        QTest::addColumn<bool>("stale");
        QTest::newRow("with moves that never left") << false;
        QTest::newRow("from a ticket that is behind the host") << true;
    }
    void givesAKilledGuestItsSeatAndGridBack()
    {
        QFETCH(bool, stale);
        Duel duel;
        fillSquares(*duel.begin().guest, 2);
        const SeatTicket early = *duel.guest->ticket();
        duel.clock.advance(0ms);
        if (!stale)
            duel.route(0).cut();
        fillSquares(*duel.guest, 3);
        duel.clock.advance(0ms);
        const SeatTicket ticket = stale ? early : *duel.guest->ticket();
        const RaceBoard board = *duel.guest->view().board;

        duel.guest.reset();
        duel.guest = duel.route(1).resume(ticket);
        QCOMPARE(duel.guest->view().board, ticket.board);
        QVERIFY(!duel.guest->view().racing());
        const QSignalSpy started(duel.guest.get(), &Player::raceStarted);
        duel.clock.advance(0ms);
        QCOMPARE(started.size(), 1);
        QCOMPARE(duel.guest->view().board, board);
        fillSquares(*duel.guest, 1);
        duel.clock.advance(0ms);
        QCOMPARE(duel.guestSeat().filled, 46);
    }

    void letsTheNewerOfTwoCopiesKeepTheSeat()
    {
        Duel duel;
        const auto copy = duel.begin().route(1).resume(*duel.guest->ticket());
        duel.clock.advance(10s);
        QVERIFY(failedWith(*duel.guest, DisconnectReason::Replaced));
        QVERIFY(copy->view().racing());
    }

    void keepsTheResultForAGuestThatWasAway_data()
    {
        QTest::addColumn<bool>("held");
        QTest::newRow("while its seat is held") << true;
        QTest::newRow("after its seat is given up") << false;
    }
    void keepsTheResultForAGuestThatWasAway()
    {
        QFETCH(bool, held);
        Duel duel;
        duel.begin().clock.advance(30s);
        fillSquares(*duel.host);
        duel.route(0).cut();
        fillSquares(*duel.guest, 4);
        const QSignalSpy over(duel.guest.get(), &Player::raceOver);
        SeatView seen;
        connect(duel.guest.get(), &Player::raceOver, this, [&] { seen = duel.guest->view(); });
        duel.clock.advance(held ? seatHold + 40s : seatHold + 70s);
        QCOMPARE(duel.table.owesRecord(), held);

        duel.route(0).mend();
        duel.clock.advance(6s);
        QCOMPARE(over.size(), 1);
        QCOMPARE(*seen.record, *duel.table.lastRecord());
        QVERIFY(seen.gridMatchesSeed());
        QCOMPARE(seen.board->grid.filled().size(), 44);
        QVERIFY(!duel.table.owesRecord());
        QCOMPARE(duel.guest->linkState(), LinkState::Connected);
        QCOMPARE(duel.guest->view().self == seen.self, held);
    }

    void dealsToAGuestThatWasLostUnnoticedInTheCountdown()
    {
        Duel duel;
        duel.host->setReady(true);
        duel.guest->setReady(true);
        duel.clock.advance(1s);
        duel.route(0).cut();
        duel.route(0).mend();
        duel.clock.advance(6s);
        QVERIFY(duel.guest->view().racing());
        QCOMPARE(duel.guest->view().elapsed(duel.guest->hostNow()), 4s);
    }

    void tellsAGuestWhyItsSeatEnded()
    {
        Duel duel;
        const auto away = duel.join(1, "Away");
        const auto stays = duel.join(2, "Stays");
        duel.route(1).cut();
        duel.table.remove(duel.guest->view().self);
        duel.table.remove(away->view().self);
        duel.route(1).mend();
        duel.clock.advance(6s);
        QVERIFY(failedWith(*duel.guest, DisconnectReason::Removed));
        QVERIFY(failedWith(*away, DisconnectReason::Removed));
        QVERIFY(!away->ticket());
        QCOMPARE(stays->view().table.seats.size(), 2U);

        duel.table.close();
        duel.clock.advance(0ms);
        QVERIFY(failedWith(*stays, DisconnectReason::TableClosed));
        QVERIFY(failedWith(*duel.join(3, "Late"), DisconnectReason::TableClosed));
    }

    void countsLeavingAsResigning()
    {
        Duel duel;
        duel.begin().guest->leave();
        duel.clock.advance(0ms);
        QVERIFY(!duel.guest->failure());
        QCOMPARE(duel.guestSeat().presence, SeatPresence::Left);
        QCOMPARE(duel.guestSeat().status, SeatStatus::Resigned);
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
