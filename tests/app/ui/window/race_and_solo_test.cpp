#include "app/formats/read/links.h"
#include "app/formats/write/challenge.h"
#include "app/formats/write/writers.h"
#include "app/ui/race/race_view.h"
#include "app/ui/race/table_pages.h"
#include "core/race/head_start.h"
#include "net/codec/record_file.h"
#include "net/lan/join.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/ui/race/race_window.h"
#include "tests/support/corpus.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_record.h"

#include <QMenu>
#include <QPushButton>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// Where the race meets the solo game: ghosts, and a table that wants its player back.
class RaceAndSoloTest : public QObject {
    Q_OBJECT

    const RaceRecord m_record = sampleRecord();
    const Challenge m_challenge = *Challenge::of(m_record, 0);

    static void finish(const GameWindow& app)
    {
        fillIn(*app.window, app.game().sheet().digits(), app.game().puzzle().solution());
    }

    static void verifyItFinishesAsBegunElsewhere(GameWindow& app)
    {
        if (app.game().info().ghost) {
            clickButton(*app.window, "Start");
            app.pass(3s);
        }
        finish(app);
        const LevelStatistics statistics =
            app.stores->records.book().statistics(Level::Easy, Variant::Classic);
        QCOMPARE(statistics.finishes.size(), 1U);
        QVERIFY(!statistics.best);
        QVERIFY(!statistics.median);
    }

private slots:
    void aFinishedRacesGridSetsNoBestTime_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("inFile");
        QTest::newRow("its challenge") << m_challenge.link() << false;
        QTest::newRow("its link") << puzzleLink(m_record.givens, Level::Easy) << false;
        QTest::newRow("a file") << puzzleLine(m_record.givens) << true;
        QTest::newRow("with a head start")
            << puzzleLine(withHeadStart(m_record.givens, m_record.seed, 9)) << false;
    }

    void aFinishedRacesGridSetsNoBestTime()
    {
        QFETCH(QString, text);
        QFETCH(bool, inFile);
        GameWindow app;
        QVERIFY(app.launch());
        app.stores->races.add(m_record, 0, QDateTime::currentDateTimeUtc());
        putFile(app.folder.filePath("a.sdm"), text.toUtf8());
        QVERIFY(app.open(inFile ? app.folder.filePath("a.sdm") : text));
        QVERIFY(app.game().info().begunElsewhere);
        verifyItFinishesAsBegunElsewhere(app);
    }

    void aGridIsMetBeforeItsRaceHasARecord_data()
    {
        QTest::addColumn<bool>("leaves");
        QTest::newRow("under way") << false;
        QTest::newRow("left early") << true;
    }

    void aGridIsMetBeforeItsRaceHasARecord()
    {
        QFETCH(bool, leaves);
        GameWindow app;
        ManualClock& clock = app.clock;
        QVERIFY(app.launch());
        app.window->race().raceBots();
        pass(clock, {});
        clickButton(*app.window, "Ready");
        pass(clock, 4s);
        const Grid givens = app.board().sheet.digits();
        if (leaves) {
            emit app.window->findChild<TablePages*>()->leaveRequested();
            QVERIFY(app.launch());
        }
        QVERIFY(app.open(puzzleLine(givens)));
        QCOMPARE(app.game().puzzle().givens(), givens);
        verifyItFinishesAsBegunElsewhere(app);
    }

    void aGridIsMetByWatchingItsRace()
    {
        GameWindow app;
        ManualClock& clock = app.clock;
        BareHost host(clock);
        host.table.addBot(botStrengths.back(), "Bot");
        host.player->setReady(true);
        pass(clock, 4s);
        QVERIFY(app.launch());
        app.window->race().openLink(host.address());
        AWAIT(clock, app.window->race().isWatching());
        const Grid givens = host.player->view().board->givens;
        host.player->resign();
        for (int wait = 0; wait < 900 && !host.player->view().record; ++wait)
            pass(clock, 1s);
        AWAIT(clock, findButton(*app.window, "Ghosts"));
        QVERIFY(app.open(puzzleLine(givens)));
        QVERIFY(app.stores->races.races().empty());
        verifyItFinishesAsBegunElsewhere(app);
    }

    void aReplaySeenInMidGameCostsTheBestTime()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(app.open(puzzleLine(m_record.givens)));
        QVERIFY(app.game().qualifiesForBestTime());
        putFile(app.folder.filePath("a.ninegrid-race"), encodeRecord(m_record));
        QVERIFY(app.open(app.folder.filePath("a.ninegrid-race")));
        app.window->showSolo();
        verifyItFinishesAsBegunElsewhere(app);
    }

    void aLinksGhostRunsByTheGamesClock_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("won") << 20 << "You beat Ann by 0:11.0";
        QTest::newRow("lost") << 40 << "Ann was 0:09.0 quicker";
    }

    void aLinksGhostRunsByTheGamesClock()
    {
        QFETCH(int, seconds);
        QFETCH(QString, verdict);
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(app.open(m_challenge.link()));
        app.pass(20s);
        QVERIFY(app.launch());
        QVERIFY(app.text().contains("The time to beat is 0:41.0."));
        QVERIFY(app.text().contains("Ann · 0/41"));
        clickButton(*app.window, "Start");
        app.pass(13s);
        QVERIFY2(app.text().contains("Ann · 10/41"), qPrintable(app.text()));
        QVERIFY(app.launch());
        QVERIFY(app.text().contains("Ann · 10/41"));
        app.pass(std::chrono::seconds(seconds));
        finish(app);
        QVERIFY2(app.text().contains(verdict), qPrintable(app.text()));
        const PastRace listed = app.stores->races.races().at(0);
        QVERIFY(listed.ghost && !listed.rated);
        QCOMPARE(listed.seats[listed.self].place, verdict.startsWith("You") ? 1 : 2);
        clickButton(*app.window, "Challenge back");
        QCOMPARE(ghostInLink(QGuiApplication::clipboard()->text(), m_record.givens).value()->finishedAt(),
                 std::chrono::seconds(10 + seconds));
        QVERIFY(app.stores->records.book().bestTime(Level::Easy, Variant::Classic));
        QVERIFY(app.opening([&] { app.window->deal(Level::Easy, Leaning::Any, Variant::Classic); }));
        QVERIFY(!app.text().contains("Ann"));
    }

    void aDamagedGhostIsToldOfAndThePuzzleOpens()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(app.open(m_challenge.link().chopped(4)));
        QTRY_COMPARE(app.game().puzzle().givens(), m_record.givens);
        QTRY_VERIFY(app.text().contains("ghost in the link is damaged"));
        QVERIFY(!app.game().info().ghost);
    }

    void aResultOffersItsFinishedRuns()
    {
        GameWindow app;
        QVERIFY(app.launch());
        putFile(app.folder.filePath("a.ninegrid-race"), encodeRecord(m_record));
        QVERIFY(app.open(app.folder.filePath("a.ninegrid-race")));
        const QList<QAction*> offers =
            qobject_cast<QPushButton*>(findButton(*app.window, "Ghosts"))->menu()->actions();
        QCOMPARE(offers.size(), 3);
        offers.last()->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), m_challenge.link());
        QVERIFY(app.opening([&] { offers.first()->trigger(); }));
        QVERIFY(app.game().info().ghost == m_challenge.ghost);
        // The grid has been seen, solved, in the replay.
        QVERIFY(!app.game().qualifiesForBestTime());
    }

    void aPlayerInASoloGameLearnsThatAGuestCame()
    {
        GameWindow app;
        ManualClock& clock = app.clock;
        QVERIFY(app.launch());
        app.window->race().hostTable();
        clickButton(*app.window, "Address and code");
        clickButton(*app.window, "Copy link");
        app.window->showSolo();
        const auto ben = joinTable(*TableAddress::parse(QGuiApplication::clipboard()->text()),
                                   {.name = "Ben"}, Seating::SeatOnly, clock);
        AWAIT(clock, app.window->windowTitle() == "● Ben has come – Easy");
        AWAIT(clock, ben->linkState() == LinkState::Connected);
        ben->setReady(true);
        AWAIT(clock, app.text().contains("Everyone is waiting for you"));
        clickButton(*app.window, "Back to the table");
        QCOMPARE(app.window->windowTitle(), "Race: Easy");
        app.window.reset();
    }

    void theHistoryOfRelease1GetsItsTimesFromTheRecords()
    {
        GameWindow app;
        QVERIFY(app.launch());
        app.stores->races.add(m_record, 0, QDateTime::currentDateTimeUtc());
        const QString path = app.folder.filePath("data/races.json");
        putFile(path, fileBytes(path).replace("\"run\"", "\"other\""));
        QVERIFY(!app.stores->races.races().at(0).run);
        app.window->race().showHistory();
        QTRY_VERIFY(app.text().split('\n').contains("0:41"));
    }
};

QTEST_MAIN(RaceAndSoloTest)
#include "race_and_solo_test.moc"
