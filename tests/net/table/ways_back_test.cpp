#include "core/grid/clash.h"
#include "tests/net/journalled_lan.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"

#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// Three guests at a table whose host keeps a journal.
struct Family {
    JournalledLan lan;
    std::unique_ptr<Player> ann = join(0, "Ann");
    std::unique_ptr<Player> ben = join(1, "Ben");
    std::unique_ptr<Player> kim = join(2, "Kim");

    explicit Family(const TableSetup& setup = {}) : lan(setup) {}

    std::unique_ptr<Player> join(int index, const std::string& name)
    {
        std::unique_ptr<Player> player =
            lan.route(index).join({.profile = {.name = name}, .seating = Seating::SeatOrWatch});
        lan.clock.advance(0ms);
        return player;
    }
    const TableState& state() const { return lan.table->state(); }
    void ready(std::initializer_list<Player*> players)
    {
        for (Player* player : players)
            player->setReady(true);
        lan.clock.advance(0ms);
    }
    /// They finish in this order.
    void race(std::initializer_list<Player*> players)
    {
        ready(players);
        lan.clock.advance(30s);
        for (Player* player : players) {
            fillSquares(*player);
            lan.clock.advance(1s);
        }
    }
    void restartHost()
    {
        lan.loseHost(Loss::Killed);
        lan.clock.advance(20s);
        lan.bringHostBack();
        lan.clock.advance(2s);
    }
};

} // namespace

class WaysBackTest : public QObject {
    Q_OBJECT

private slots:
    void aSleeperKeepsSeatAndReady()
    {
        Family family;
        const SeatId seat = family.kim->view().self;
        family.ready({family.ann.get(), family.kim.get()});
        family.lan.route(2).cut();
        family.lan.clock.advance(seatHold - 10s);
        family.lan.route(2).mend();
        family.lan.clock.advance(8s);
        QCOMPARE(family.kim->view().self, seat);
        QVERIFY(family.kim->view().me().ready);
        QVERIFY(family.ann->view().me().ready);
    }

    void theOthersWaitHalfAMinute_data()
    {
        QTest::addColumn<bool>("returns");
        QTest::newRow("and then race without the sleeper") << false;
        QTest::newRow("and race with one who wakes in time") << true;
    }
    void theOthersWaitHalfAMinute()
    {
        QFETCH(bool, returns);
        Family family;
        family.ready({family.kim.get()});
        family.lan.route(2).cut();
        family.lan.clock.advance(10s);
        family.ready({family.ann.get(), family.ben.get()});
        family.lan.clock.advance(20s);
        if (returns)
            family.lan.route(2).mend();
        QCOMPARE(family.state().phase, RacePhase::Lobby);
        QVERIFY(family.ann->view().table.goesWithoutAt);
        family.lan.clock.advance(13s);
        QCOMPARE(family.state().phase, RacePhase::Racing);
        family.lan.route(2).mend();
        family.lan.clock.advance(30s);
        QCOMPARE(family.kim->view().racing(), returns);
        QCOMPARE(family.kim->view().watching(), !returns);
        QVERIFY(returns || family.kim->view().table.watchers.at(0).leftBehind);
        fillSquares(*family.ann);
        family.lan.clock.advance(61s);
        QVERIFY(family.kim->view().record);
        QCOMPARE(family.kim->view().me().profile.name, "Kim");
    }

    void aJournalOfRelease11KeepsItsBriefHold()
    {
        const TableSetup setup = wire::decodeJournal(fileBytes(fixturePath("race/journal-1.txt")))->setup;
        Family family(wire::decodeJournal(wire::journalHeading(setup))->setup);
        family.ready({family.kim.get()});
        family.kim.reset();
        family.lan.clock.advance(1s);
        QVERIFY(!family.state().seats.back().ready);
        family.lan.clock.advance(briefHold);
        QCOMPARE(family.state().seats.size(), 2U);
    }

    void nobodyRacesAlone()
    {
        Family family;
        family.lan.route(1).cut();
        family.lan.route(2).cut();
        family.ready({family.ann.get()});
        family.lan.clock.advance(5min);
        QCOMPARE(family.state().race, 0);
        QCOMPARE(family.state().seats.size(), 3U);
    }

    void noRaceStartsWhileTheHostIsLost_data()
    {
        QTest::addColumn<int>("loss");
        QTest::addColumn<bool>("countingDown");
        for (const Loss loss : {Loss::Killed, Loss::Stalled, Loss::Asleep})
            for (const bool countingDown : {false, true})
                QTest::addRow("%d %d", static_cast<int>(loss), countingDown ? 1 : 0)
                    << static_cast<int>(loss) << countingDown;
    }
    void noRaceStartsWhileTheHostIsLost()
    {
        QFETCH(int, loss);
        QFETCH(bool, countingDown);
        Family family;
        if (!countingDown) {
            family.lan.route(2).cut();
            family.lan.clock.advance(10s);
        }
        family.ready({family.ann.get(), family.ben.get(), family.kim.get()});
        family.lan.loseHost(static_cast<Loss>(loss));
        family.lan.clock.advance(2min);
        family.lan.bringHostBack();
        family.lan.clock.advance(1min);
        QCOMPARE(family.state().race, 0);
        QCOMPARE(family.ann->view().table.change->kind, LobbyChange::Kind::HostAway);
    }

    void aGuestWhoseSeatIsGoneTakesAFreeOne()
    {
        Family family;
        family.race({family.kim.get(), family.ann.get(), family.ben.get()});
        family.kim->rename("Kimberly");
        family.ready({family.ann.get()});
        family.lan.route(2).cut();
        family.lan.clock.advance(seatHold + 1min);
        QCOMPARE(family.ann->view().table.change, (LobbyChange{LobbyChange::Kind::Left, "Kimberly"}));
        family.lan.route(2).mend();
        family.lan.clock.advance(8s);
        QCOMPARE(family.kim->view().me().profile.name, "Kimberly");
        QCOMPARE(family.kim->view().me().points, 4);
        family.race({family.kim.get(), family.ann.get(), family.ben.get()});
        QCOMPARE(family.kim->view().me().points, 8);
    }

    void aRemovedGuestStaysOut()
    {
        Family family;
        family.lan.table->remove(family.kim->view().self);
        family.lan.clock.advance(10s);
        QVERIFY(failedWith(*family.kim, DisconnectReason::Removed));
        QCOMPARE(family.state().seats.size(), 2U);
    }

    void theNameGetsAnAbsentSeatBackBetweenRaces()
    {
        Family family({.capacity = 3});
        family.ready({family.ann.get(), family.kim.get()});
        QVERIFY(family.join(3, "Kim")->view().watching());
        family.kim.reset();
        family.lan.clock.advance(1s);
        family.kim = family.join(4, "kim");
        QCOMPARE(family.kim->view().me().profile.name, "Kim");
        QVERIFY(family.kim->view().me().ready);
        QVERIFY(family.ann->view().me().ready);
    }

    void inARaceThatTakesTheHostsLeave_data()
    {
        QTest::addColumn<bool>("granted");
        QTest::newRow("given") << true;
        QTest::newRow("not given") << false;
    }
    void inARaceThatTakesTheHostsLeave()
    {
        QFETCH(bool, granted);
        Family family;
        family.ready({family.ann.get(), family.ben.get(), family.kim.get()});
        family.lan.clock.advance(30s);
        fillSquares(*family.kim, 5);
        family.lan.clock.advance(0ms);
        const Grid grid = family.kim->view().board->grid;
        family.kim.reset();
        family.lan.clock.advance(1s);
        family.kim = family.join(3, "Kim");
        QVERIFY(!family.kim->view().board);
        QVERIFY(family.state().watchers.at(0).claims);
        if (granted)
            family.lan.table->giveSeatBack(family.kim->view().self);
        family.restartHost();
        QCOMPARE(family.kim->view().racing(), granted);
        if (granted) {
            QCOMPARE(family.kim->view().board->grid.toString(), grid.toString());
            fillSquares(*family.kim);
        }
        family.lan.clock.advance(1s);
        fillSquares(*family.ann);
        family.lan.clock.advance(80s);
        QCOMPARE(family.kim->view().me().profile.name, "Kim");
        QCOMPARE(family.kim->view().me().points, granted ? 4 : 3);
        QVERIFY(family.state().watchers.empty());
    }

    void aCupSurvivesAKilledHostALeaverAndALatecomer()
    {
        Family family({.friendly = true, .evenedOut = true, .cupRaces = 3});
        family.race({family.ben.get(), family.ann.get(), family.kim.get()});
        family.restartHost();
        family.ben->leave();
        const std::unique_ptr<Player> cy = family.join(3, "Cy");
        family.ready({family.ann.get(), family.kim.get(), cy.get()});
        family.lan.clock.advance(30s);
        fillSquares(*family.kim);
        family.lan.clock.advance(1s);
        family.restartHost();
        fillSquares(*cy);
        family.lan.clock.advance(1s);
        fillSquares(*family.ann);
        family.lan.clock.advance(1s);
        family.race({family.ann.get(), family.kim.get(), cy.get()});
        family.restartHost();

        QVERIFY(cy->view().table.cup.isDecided());
        QStringList lines;
        for (const Score& score : cy->view().table.scores)
            lines << QString("%1 %2 (%3%4%5)")
                         .arg(QString::fromStdString(score.name))
                         .arg(score.points)
                         .arg(score.places.at(0))
                         .arg(score.places.at(1))
                         .arg(score.places.at(2));
        QCOMPARE(lines.join(", "), "Ann 9 (231), Kim 9 (312), Cy 5 (023), Ben 4 (100)");
        QCOMPARE(family.lan.table->league().find("Ann")->cups, 1);
        QCOMPARE(family.lan.table->league().find("Ann")->races, 3);
    }

    void aTakenNameIsNumberedAndCapitalsMakeNoStranger()
    {
        Family family;
        family.race({family.kim.get(), family.ann.get(), family.ben.get()});
        family.ben->rename("ann");
        family.kim->rename("KIM");
        family.lan.clock.advance(0ms);
        QCOMPARE(family.ben->view().me().profile.name, "ann 2");
        QCOMPARE(family.lan.table->league().find("KIM")->wins, 1);
        QVERIFY(!family.lan.table->league().find("Kim"));
    }

    void theHelpingHandMarksAndPointsForItsOwnSeat()
    {
        Family family({.friendly = true});
        family.kim->setHelpingHand(true);
        family.lan.clock.advance(0ms);
        family.ready({family.ann.get(), family.ben.get(), family.kim.get()});
        family.lan.clock.advance(5s);
        std::vector<Cell> pointed;
        for (Player* player : {family.ann.get(), family.kim.get()})
            connect(player, &Player::pointed, this, [&](Cell cell) { pointed.push_back(cell); });
        const Grid givens = family.kim->view().board->givens;
        const Grid solution = solve(givens).first;
        const Cell cell =
            *std::ranges::find_if(givens.blanks().begin(), givens.blanks().end(),
                                  [&](Cell blank) { return fittingDigits(givens, blank).size() > 1; });
        for (Player* player : {family.ann.get(), family.kim.get()}) {
            QVERIFY(player->write(cell, (fittingDigits(givens, cell) - DigitSet{*solution[cell]}).first()));
            player->askWhere();
        }
        family.lan.clock.advance(0ms);
        QCOMPARE(pointed, std::vector{cell});
        QVERIFY(family.ann->view().wrong.empty());
        family.kim = family.lan.route(2).resume(*family.kim->ticket());
        connect(family.kim.get(), &Player::pointed, this,
                [&](Cell next) { family.kim->write(next, solution[next]); });
        family.lan.clock.advance(0ms);
        QVERIFY(family.kim->view().wrong == CellSet{cell});

        // Following it alone finishes the grid, one cell for each press.
        for (int press = 0; press < givens.blanks().size(); ++press) {
            family.kim->askWhere();
            family.lan.clock.advance(1s);
        }
        QCOMPARE(family.kim->view().me().status, SeatStatus::Finished);
        QVERIFY(!family.state().hinted);
    }
};

QTEST_GUILESS_MAIN(WaysBackTest)
#include "ways_back_test.moc"
