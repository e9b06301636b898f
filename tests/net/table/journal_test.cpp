#include "net/codec/checksum.h"
#include "net/lan/join.h"
#include "net/lan/lan_host.h"
#include "tests/net/journalled_lan.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// The host's own player and one guest.
struct Pair : JournalledLan {
    std::unique_ptr<Player> host = table->sit({.name = "Host"});
    std::unique_ptr<Player> guest = join(0, "Guest");

    Pair& begin()
    {
        clock.advance(0ms);
        host->setReady(true);
        guest->setReady(true);
        clock.advance(3s);
        return *this;
    }
    /// Returns once the guest has had time to dial again.
    bool survive(std::chrono::milliseconds downtime)
    {
        kill();
        clock.advance(downtime);
        if (restart())
            return false;
        host = table->retakeSeat();
        clock.advance(1s);
        return true;
    }
};

void overwrite(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QVERIFY(file.write(bytes) == bytes.size());
}

/// Runs the action while no file can grow much longer than this one. False if the system cannot do that.
bool withFullDisk([[maybe_unused]] const QString& path, [[maybe_unused]] const std::function<void()>& action)
{
#ifdef Q_OS_UNIX
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{.rlim_cur = static_cast<rlim_t>(fileBytes(path).size() + 10),
                      .rlim_max = roomy.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    action();
    setrlimit(RLIMIT_FSIZE, &roomy);
    std::signal(SIGXFSZ, handler);
    return true;
#else
    return false;
#endif
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void restoresTheWholeEvening()
    {
        Pair pair;
        pair.begin().clock.advance(30s);
        fillSquares(*pair.guest);
        pair.clock.advance(1min);
        const auto watcher = pair.route(1).join({.seating = Seating::WatchOnly});
        pair.table->setFriendly(true);
        pair.table->setEvenedOut(true);
        pair.table->setHeadStart(pair.guest->view().self, 4);
        pair.clock.advance(0ms);
        pair.table->setCode("teapot");
        fillSquares(*pair.begin().host, 3);
        fillSquares(*pair.guest, 5);
        pair.clock.advance(10s);
        TableState before = pair.table->state();
        const RaceBoard board = *pair.host->view().board;

        QVERIFY(pair.survive(20s));
        before.seats[1].ping.reset();
        before.interrupted = true;
        QCOMPARE(pair.table->state(), before);
        QCOMPARE(watcher->view().table, before);
        QCOMPARE(pair.table->code(), "teapot");
        QCOMPARE(pair.host->view().board, board);
        QCOMPARE(pair.guest->view().elapsed(pair.guest->hostNow()), 31s);
        fillSquares(*pair.host);
        fillSquares(*pair.guest);
        pair.clock.advance(0ms);
        QVERIFY(!findFault(*watcher->view().record));
        QCOMPARE(movesOf(*pair.table->lastRecord(), pair.guest->view().self).size(), 37U);

        pair.table->close();
        QCOMPARE(QDir(pair.folder.path()).entryList(QDir::Files), QStringList());
    }

    void writesAMoveBeforeAnybodyHearsOfIt()
    {
        struct Reader : Table::Connection {
            QString path;
            QByteArray seen;
            void deliver(const HostMessage&) override { seen = fileBytes(path); }
        } line;
        Pair pair;
        line.path = pair.path();
        pair.table->greet(line, {.seating = Seating::WatchOnly});
        fillSquares(*pair.begin().host, 1);
        QVERIFY(line.seen.contains("write"));
#ifdef Q_OS_UNIX
        QVERIFY(!(QFile::permissions(pair.path()) & (QFile::ReadGroup | QFile::ReadOther)));
#endif
    }

    void runsTheClockOnAndNeverBack_data()
    {
        QTest::addColumn<int>("downtime");
        QTest::addColumn<int>("elapsed");
        QTest::newRow("the wall clock was set back") << -3600 << 30;
        QTest::newRow("a moment") << 10 << 40;
        QTest::newRow("past the last minute") << 61 << 90;
        QTest::newRow("years") << 100'000'000 << 90;
    }
    void runsTheClockOnAndNeverBack()
    {
        QFETCH(int, downtime);
        QFETCH(int, elapsed);
        Pair pair;
        pair.begin().clock.advance(30s);
        fillSquares(*pair.host);
        pair.kill();

        ManualClock afterReboot(pair.clock.dateTime().addSecs(downtime));
        const auto table = *Table::resume(pair.path(), afterReboot);
        const auto host = table->retakeSeat();
        QCOMPARE(host->view().elapsed(host->hostNow()), std::chrono::seconds(elapsed));
        // Nobody can still be dialling a host that was down for years.
        QCOMPARE(host->view().record != nullptr, downtime > 3600);
        afterReboot.advance(1min);
        QCOMPARE(host->view().elapsed(host->hostNow()), 90s);
        QVERIFY(host->view().record->result.interrupted);
        QVERIFY(!findFault(*host->view().record));
    }

    void holdsSeatsAfreshAndStopsACountdown()
    {
        Pair pair;
        pair.host->setReady(true);
        pair.guest->setReady(true);
        pair.clock.advance(1s);
        QVERIFY(pair.survive(4min));
        QCOMPARE(pair.guest->linkState(), LinkState::Connected);
        QCOMPARE(pair.table->state().race, 0);
        QVERIFY(pair.begin().guest->view().racing());
    }

    void playsItsBotsOnWhileItIsDown_data()
    {
        QTest::addColumn<int>("downtime");
        QTest::newRow("back in time") << 40;
        QTest::newRow("back next day") << 86'400;
    }
    void playsItsBotsOnWhileItIsDown()
    {
        QFETCH(int, downtime);
        JournalledLan lan;
        auto own = lan.table->sit({.name = "Kim"});
        lan.table->addBot(BotStrength::Skilled, "Bot");
        own->setReady(true);
        lan.clock.advance(20s);
        const int filled = lan.table->state().seats[1].filled;
        lan.kill();
        lan.clock.advance(std::chrono::seconds(downtime));
        QVERIFY(!lan.restart());
        QVERIFY(lan.table->state().seats[1].filled > filled);
        own = lan.table->retakeSeat();
        QCOMPARE(own->view().racing(), downtime == 40);

        lan.clock.advance(5min);
        QVERIFY(own->view().record->result.standings[1].won());
        QVERIFY(!findFault(*own->view().record));
        own->setReady(true);
        lan.clock.advance(3s);
        QVERIFY(own->view().racing());
    }

    void takesBackAGuestThatIsAheadAfterAPowerCut()
    {
        Pair pair;
        const QByteArray early = fileBytes(pair.begin().path());
        fillSquares(*pair.guest, 3);
        pair.clock.advance(0ms);
        pair.kill();
        overwrite(pair.path(), early + QByteArray(300, '\0'));
        QVERIFY(!pair.restart());
        pair.clock.advance(1s);
        fillSquares(*pair.guest, 1);
        pair.clock.advance(0ms);
        QCOMPARE(pair.guest->linkState(), LinkState::Connected);
        QCOMPARE(pair.table->state().seats[1].filled, 41);
    }

    void saysWhyItCannotResume_data()
    {
        using Kind = JournalError::Kind;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Kind>("kind");
        const QByteArray good = fileBytes(fixturePath("race/journal-1.txt"));
        QByteArrayList unseeded = good.split('\n');
        unseeded.removeIf([](const QByteArray& line) { return line.contains("seed"); });
        QTest::newRow("empty") << QByteArray() << Kind::Missing;
        QTest::newRow("only a heading") << good.left(good.indexOf('\n') + 1) << Kind::Missing;
        QTest::newRow("prose") << QByteArray("Dear diary") << Kind::Damaged;
        QTest::newRow("a changed name") << QByteArray(good).replace("Guest", "Geist") << Kind::Damaged;
        QTest::newRow("a lost seed") << unseeded.join('\n') << Kind::Damaged;
        QTest::newRow("too large") << good.leftJustified(limits::journalBytes + 1) << Kind::Damaged;
        QTest::newRow("newer") << wire::withChecksum(R"({"format":"ninegrid-journal","version":3} )") + '\n'
                               << Kind::NewerVersion;
    }
    void saysWhyItCannotResume()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(JournalError::Kind, kind);
        JournalledLan lan;
        lan.kill();
        overwrite(lan.path(), bytes);
        const JournalError error = lan.restart().value();
        QCOMPARE(error.kind, kind);
        const bool damaged = kind == JournalError::Kind::Damaged;
        QCOMPARE(QFile::exists(lan.path()), kind == JournalError::Kind::NewerVersion);
        if (kind != JournalError::Kind::Missing)
            QVERIFY(fileBytes(damaged ? error.detail : lan.path()) == bytes);
    }

    void resumesTheFirstVersion()
    {
        JournalledLan lan;
        lan.kill();
        overwrite(lan.path(), fileBytes(fixturePath("race/journal-1.txt")));
        QVERIFY(!lan.restart());
        const TableState& state = lan.table->state();
        QCOMPARE(state.scores, (std::vector<Score>{{"Guest", 1, 4, 1, 1}, {"Host", 0, 3, 2, 0}}));
        QVERIFY(state.phase == RacePhase::Racing);
        QVERIFY(state.race == 2);
        QVERIFY(state.evenedOut);
        QCOMPARE(state.watchers.size(), 1U);
        QCOMPARE(lan.table->retakeSeat()->view().board->moves, 2);
        // Release 1.1 must leave it alone from now on.
        QVERIFY(fileBytes(lan.path()).contains(R"("version":2)"));
        lan.kill();
        QVERIFY(!lan.restart());
        QCOMPARE(lan.table->state().race, 2);
    }

    void racesOnThroughAFullDisk()
    {
        Pair pair;
        std::vector<JournalHealth> told;
        connect(pair.begin().table.get(), &Table::journalHealthChanged, this,
                [&](JournalHealth health) { told.push_back(health); });
        if (!withFullDisk(pair.path(), [&guest = *pair.guest, &clock = pair.clock] {
                fillSquares(guest, 5);
                clock.advance(20s);
            }))
            QSKIP("Only Unix can limit the size of a process's files");
        QCOMPARE(pair.host->view().table.seats[1].filled, 45);
        QVERIFY(!QFile::exists(pair.path()));
        pair.clock.advance(limits::journalRetry);
        QCOMPARE(told, (std::vector{JournalHealth::NotWritten, JournalHealth::Sound}));
        QVERIFY(pair.survive(1s));
        QCOMPARE(pair.table->state().seats[1].filled, 45);
    }

    void writesItsJournalAgainThoughNothingHappens()
    {
        JournalledLan lan;
        if (!withFullDisk(lan.path(), [&] {
                lan.table->setLevel(Level::Hard);
                lan.clock.advance(1min);
            }))
            QSKIP("Only Unix can limit the size of a process's files");
        QCOMPARE(lan.table->journalHealth(), JournalHealth::NotWritten);
        lan.clock.advance(limits::journalRetry);
        QCOMPARE(lan.table->journalHealth(), JournalHealth::Sound);
        lan.kill();
        QVERIFY(!lan.restart());
        QCOMPARE(lan.table->state().level, Level::Hard);
    }

    void givesUpAJournalThatOutgrowsItsLimit()
    {
        JournalledLan lan;
        while (lan.table->journalHealth() == JournalHealth::Sound) {
            QVERIFY(QFileInfo(lan.path()).size() <= limits::journalBytes);
            lan.table->setListing({.id = QString(100'000, 'f'), .port = 1});
        }
        QCOMPARE(lan.table->journalHealth(), JournalHealth::TooLarge);
        QVERIFY(!QFile::exists(lan.path()));
        QCOMPARE(lan.table->sit({})->linkState(), LinkState::Connected);
    }

    void listensWhereItsGuestsAreDialling()
    {
        const QTemporaryDir folder;
        const HostOptions anyPort{.name = "Kitchen",
                                  .bind = QHostAddress(QHostAddress::LocalHost),
                                  .port = 0,
                                  .discovery = {.reach = Discovery::Reach::Off}};
        auto table = std::make_unique<Table>(TableSetup());
        table->keepJournal(folder.filePath("journal"));
        auto host = *LanHost::open(*table, anyPort);
        const QString id = table->listing()->id;
        const auto guest = joinTable(host->addresses().constFirst(), {}, Seating::SeatOnly);
        QTRY_COMPARE(guest->linkState(), LinkState::Connected);
        QCOMPARE(guest->view().table.hostName, "Kitchen");

        table->suspend();
        table.reset();
        QTRY_COMPARE(guest->linkState(), LinkState::Reconnecting);
        table = *Table::resume(folder.filePath("journal"));
        host = *LanHost::open(*table, anyPort);
        QTRY_COMPARE(guest->linkState(), LinkState::Connected);
        QCOMPARE(table->listing()->id, id);
        QVERIFY(!table->retakeSeat());
    }
};

QTEST_GUILESS_MAIN(JournalTest)
#include "journal_test.moc"
