#include "core/generate/race_grid.h"
#include "net/codec/record_file.h"
#include "net/lan/join.h"
#include "net/lan/lan_host.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/support/corpus.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <list>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// A run of the console program beside this test's own event loop.
class Console : public QProcess {
public:
    explicit Console(const QStringList& arguments)
    {
        // Not pipes: Wine aborts Qt's reading of one that stays silent for five seconds, as in a race.
        setStandardOutputFile(m_folder.filePath("results"));
        setStandardErrorFile(m_folder.filePath("messages"));
        start(cliPath(), arguments);
    }
    ~Console() override
    {
        kill();
        waitForFinished();
    }

    /// The exit status, or -1 after a crash or two minutes.
    int status()
    {
        const bool ended = QTest::qWaitFor([this] { return state() == NotRunning; }, 120'000);
        return ended && exitStatus() == NormalExit ? exitCode() : -1;
    }
    QString line()
    {
        const auto hasCome = [this] { return written("results").count('\n') > m_linesRead; };
        const bool came = QTest::qWaitFor([&] { return hasCome() || state() == NotRunning; }, 120'000);
        return came ? written("results").split('\n').value(m_linesRead++) : QString();
    }
    QString messages() const { return written("messages"); }

private:
    QString written(const QString& name) const
    {
        return QString::fromUtf8(fileBytes(m_folder.filePath(name)));
    }

    QTemporaryDir m_folder;
    int m_linesRead = 0;
};

QStringList hostArguments(const QStringList& more)
{
    return QStringList{"host", "--bind", "127.0.0.1", "--no-discovery"} + more;
}

/// A table in the test's own process, for the console to join.
struct OwnTable {
    Table table{{.capacity = 2, .rules = {.countdown = 10ms}}};
    std::unique_ptr<Player> player = table.sit({.name = "Kim"});
    std::unique_ptr<LanHost> host = *LanHost::open(table, {.bind = QHostAddress(QHostAddress::LocalHost),
                                                           .port = 0,
                                                           .discovery = {.reach = Discovery::Reach::Off}});
    QString address = host->addresses().constFirst().toString();
};

} // namespace

class RaceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheGridOfASeed()
    {
        const QString seed = "0123456789ABCDEF0123456789abcdef";
        Console console({"race-grid", "--level", "hard", "--seed", seed});
        QCOMPARE(console.status(), 0);
        QCOMPARE(console.line().toStdString(),
                 raceGrid(Level::Hard, *RaceSeed::fromHex(seed.toStdString())).toString());
    }

    void racesAVariant()
    {
        const QTemporaryDir folder;
        const QString record = folder.filePath("race");
        Console host(hostArguments(
            {"--port", "0", "--seats", "2", "--friendly", "--variant", "6x6", "--record", record}));
        const QString address = host.line().section(' ', 1);
        Console ann({"join", address, "--pace", "6000"});
        Console ben({"join", address, "--pace", "6000", "--head-start", "50"});
        const QString line = host.line();
        QVERIFY(ann.status() == 0);
        QVERIFY(ben.status() == 0);
        QVERIFY(ann.line() == line);
        const QJsonObject result = QJsonDocument::fromJson(line.toUtf8()).object();
        QCOMPARE(result["variant"], "6x6");
        QCOMPARE(result["seats"][0]["right"], 36);

        Console grid(
            {"race-grid", "--variant", "6x6", "--level", "easy", "--seed", result["seed"].toString()});
        QCOMPARE(grid.line(), result["grid"].toString());
        QVERIFY(result["grid"].toString().startsWith("ninegrid://"));
        QCOMPARE(Console({"verify", record}).status(), 0);
    }

    void aLeagueEvensOutTheNextRun()
    {
        const QTemporaryDir folder;
        const auto headStarts = [&] {
            Console host(hostArguments({"--port", "0", "--seats", "2", "--friendly", "--variant", "4x4",
                                        "--even-out", "--league", folder.filePath("league")}));
            const QString address = host.line().section(' ', 1);
            Console ann({"join", address, "--name", "Ann", "--pace", "6000"});
            Console kim({"join", address, "--name", "Kim", "--pace", "600"});
            QMap<QString, int> squares;
            for (const QJsonValue seat : QJsonDocument::fromJson(host.line().toUtf8())["seats"].toArray())
                squares[seat["name"].toString()] = seat["headStart"].toInt();
            return host.status() == 0 ? squares : QMap<QString, int>();
        };
        QCOMPARE(headStarts(), (QMap<QString, int>{{"Ann", 0}, {"Kim", 0}}));
        const QMap<QString, int> next = headStarts();
        QCOMPARE(next["Ann"], 0);
        QVERIFY(next["Kim"] > 0);
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << arguments << status << cause;
        };
        row("host --even-out", 2, "needs --friendly");
        row("host --league no/such/folder/league", 1, "folder");
        row("race-grid --level easy --seed 12", 2, "32 hex digits");
        row("race-grid --level extreme", 2, "--level");
        row("race-grid --level easy --variant samurai", 2, "killer, x, jigsaw");
        row("race-grid --level hard --variant 4x4", 2, "easy with --variant 4x4");
        row("host --no-discovery --bind 127.0.0.1 --variant killer", 2, "needs --friendly");
        row("host --no-discovery --seats 5", 2, "2 to 4");
        row("host --no-discovery --port 65536", 2, "--port");
        row("host --no-discovery --bind kitchen", 2, "--bind");
        row("host --no-discovery --bind 192.0.2.1", 1, "not an address of this machine");
        row("host --no-discovery --bind 127.0.0.1 --record no/such/folder/race", 1, "folder");
        row("host --no-discovery --bind 127.0.0.1 --journal no/such/folder/journal", 1, "folder");
        row("join 127.0.0.1:1 --head-start -1", 2, "--head-start");
        row("join 127.0.0.1:1 --watch --pace 9", 2, "--watch");
        row("join", 2, "ADDRESS");
        row("join 127.0.0.1:1 --bot clever", 2, "--bot");
        row("join 127.0.0.1:1 --pace 0", 2, "--pace");
        row("join 127.0.0.1:99999", 1, "1 to 65535");
        row("join 127.0.0", 1, "not an address");
        row("verify no-such-record", 1, "Could not read");
    }
    void saysWhatIsWrong()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        Console console(arguments.split(' '));
        QCOMPARE(console.status(), status);
        QVERIFY(console.messages().contains(cause));
        QCOMPARE(console.line(), "");
    }

    void saysWhyThereIsNoTableOrSeat()
    {
        OwnTable own;
        const auto failsWith = [](const QStringList& arguments, const QString& cause) {
            Console console(arguments);
            return console.status() == 1 && console.messages().contains(cause);
        };
        QVERIFY(failsWith(hostArguments({"--port", QString::number(own.host->port())}), "is in use"));
        own.table.setCode("teapot");
        own.table.addBot(BotStrength::Casual, "Bot");
        QVERIFY(failsWith({"join", own.address}, "--code"));
        QVERIFY(failsWith({"join", own.address, "--code", "teapot"}, "full"));
        own.table.close();
        QVERIFY(failsWith({"join", own.address}, "No table is open"));
    }

    void reportsAHostThatLeftMidRace()
    {
        OwnTable own;
        Console guest({"join", own.address});
        QTRY_COMPARE_WITH_TIMEOUT(own.player->view().table.seats.size(), 2U, 30'000);
        own.player->setReady(true);
        QTRY_VERIFY(own.player->view().racing());
        own.table.close();
        QCOMPARE(guest.status(), 0);
        const QJsonObject result = QJsonDocument::fromJson(guest.line().toUtf8()).object();
        QCOMPARE(result["outcome"].toString(), "host-lost");
        QVERIFY(result["seed"].isNull());
        QVERIFY(result["seats"][0]["place"].isNull());
    }

    void hostWaitsForAGuestThatIsAwayAtTheEnd()
    {
        Console host(hostArguments({"--port", "0", "--seats", "2"}));
        const TableAddress address = *TableAddress::parse(host.line().section(' ', 1));
        const auto stays = joinTable(address, {}, Seating::SeatOnly);
        auto away = joinTable(address, {}, Seating::SeatOnly);
        QTRY_VERIFY(stays->view().table.seats.size() == 2);
        QTRY_VERIFY(away->view().table.seats.size() == 2);
        stays->setReady(true);
        away->setReady(true);
        QTRY_VERIFY_WITH_TIMEOUT(stays->view().racing(), 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(away->view().racing(), 30'000);
        away->resign();
        QTRY_COMPARE(stays->view().table.find(away->view().self)->status, SeatStatus::Resigned);
        const SeatTicket ticket = *away->ticket();
        away.reset();

        stays->resign();
        const QJsonObject result = QJsonDocument::fromJson(host.line().toUtf8()).object();
        QCOMPARE(result["outcome"].toString(), "abandoned");
        QVERIFY(result["seats"][0]["place"].isNull());
        QTRY_VERIFY(stays->view().record);
        away = resumeSeat(ticket);
        QTRY_VERIFY(away->view().record);
        QCOMPARE(host.status(), 0);
    }

    void refusesAHeadStartAtAStandardTable()
    {
        const OwnTable own;
        Console guest({"join", own.address, "--head-start", "5"});
        QCOMPARE(guest.status(), 1);
        QVERIFY(guest.messages().contains("not Friendly"));
        QTRY_COMPARE(own.table.state().seats.size(), 1U);
    }

    void resumesAFriendlyRaceAfterAKill()
    {
        const QTemporaryDir folder;
        QFile journal(folder.filePath("journal"));
        QVERIFY(journal.open(QIODevice::WriteOnly));
        QVERIFY(journal.write("rubbish\n") > 0);
        journal.close();
        const QStringList arguments =
            hostArguments({"--port", "0", "--seats", "2", "--friendly", "--journal", journal.fileName(),
                           "--record", folder.filePath("race")});
        auto host = std::make_unique<Console>(arguments);
        const QString listening = host->line();
        const QString address = listening.section(' ', 1);
        QVERIFY(QFile::exists(journal.fileName() + ".damaged"));

        const auto onlooker = joinTable(*TableAddress::parse(address), {}, Seating::WatchOnly);
        const TableState& state = onlooker->view().table;
        Console watcher({"join", address, "--watch"});
        Console quick({"join", address, "--name", "quick", "--pace", "600"});
        Console helped({"join", address, "--name", "helped", "--pace", "120", "--head-start", "30"});
        QTRY_VERIFY_WITH_TIMEOUT(state.watchers.size() == 2, 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(state.phase == RacePhase::Racing, 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(state.seats[0].filledBlanks() > 0, 30'000);
        QVERIFY(host->messages().contains("set aside"));
        host.reset();
        host = std::make_unique<Console>(arguments);
        QCOMPARE(host->line(), listening);

        const QString line = host->line();
        for (Console* console : {&watcher, &quick, &helped}) {
            QCOMPARE(console->status(), 0);
            QCOMPARE(console->line(), line);
        }
        QCOMPARE(host->status(), 0);
        QCOMPARE(line.count(R"("status":"finished")"), 2);
        QVERIFY(line.contains(R"("headStart":30)"));
        QVERIFY(line.contains(R"("headStart":0)"));
        QCOMPARE(Console({"verify", folder.filePath("race")}).status(), 0);
        QVERIFY(!journal.exists());
    }

    void onlyARunningHostHoldsAJournal_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("an empty lock") << QByteArray();
        // As Qt's own lock file names a process.
        QTest::newRow("a process id that is in use again")
            << QByteArray::number(QCoreApplication::applicationPid()) + "\nrace_commands_test\n";
    }
    void onlyARunningHostHoldsAJournal()
    {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        putFile(folder.filePath("journal"), fileBytes(fixturePath("race/journal-1.txt")));
        putFile(folder.filePath("journal.lock"), lock);
        const QStringList arguments = hostArguments({"--port", "0", "--journal", folder.filePath("journal")});
        Console first(arguments);
        QVERIFY(first.line().startsWith("listening"));
        Console second(arguments);
        QCOMPARE(second.status(), 1);
        QVERIFY(second.messages().contains("Another host"));
        QVERIFY(first.messages().contains("Resuming"));
    }

    void verifiesARecordAndCatchesAForgedOne()
    {
        const QString path = fixturePath("race/record-1.ninegrid-race");
        Console honest({"verify", path});
        QCOMPARE(honest.status(), 0);
        QVERIFY(honest.line().startsWith("Verified"));

        const QTemporaryDir folder;
        const auto isCaught = [&](auto forge, const QString& cause) {
            RaceRecord record = *readRecordFile(path);
            forge(record);
            QFile file(folder.filePath("forged"));
            if (!file.open(QIODevice::WriteOnly) || file.write(encodeRecord(record)) < 0)
                return false;
            file.close();
            Console console({"verify", file.fileName()});
            return console.status() == 1 && console.line().contains(cause);
        };
        QVERIFY(isCaught([](RaceRecord& record) { record.result.standings[2].place = 1; }, "places"));
        QVERIFY(isCaught([](RaceRecord& record) { ++record.seed.high; }, "grid"));
        QVERIFY(isCaught([](RaceRecord& record) { record.rules.fastestSquare = 0ms; }, "standard rules"));
    }

    /// The speed limit makes this take 25 seconds, nearly all of them idle.
    void fourProcessesAndTheirHostReportOneResult()
    {
        const QTemporaryDir folder;
        Console host(hostArguments({"--port", "0", "--seats", "4", "--record", folder.filePath("race")}));
        const QString listening = host.line();
        QVERIFY2(listening.startsWith("listening 127.0.0.1:"), qPrintable(listening));
        std::list<Console> guests;
        for (const QString pace : {"120", "116", "112", "600"})
            guests.emplace_back(
                QStringList{"join", listening.section(' ', 1), "--name", pace, "--pace", pace});

        QCOMPARE(host.status(), 0);
        const QString line = host.line();
        for (Console& guest : guests) {
            QCOMPARE(guest.status(), 0);
            QCOMPARE(guest.line(), line);
        }
        const QJsonObject result = QJsonDocument::fromJson(line.toUtf8()).object();
        const RaceSeed seed = RaceSeed::fromHex(result["seed"].toString().toStdString()).value();
        QCOMPARE(result["outcome"].toString(), "completed");
        QCOMPARE(result["grid"].toString().toStdString(), raceGrid(Level::Easy, seed).toString());
        for (int seat = 0; seat < 4; ++seat) {
            QCOMPARE(result["seats"][seat]["status"].toString(), seat < 3 ? "finished" : "disqualified");
            QCOMPARE(result["seats"][seat]["right"].toInt(), 81);
        }
        QCOMPARE(result["seats"][0]["place"].toInt(), 1);
        QCOMPARE(result["seats"][3]["name"].toString(), "600");
        QCOMPARE(Console({"verify", folder.filePath("race")}).status(), 0);
    }
};

QTEST_GUILESS_MAIN(RaceCommandsTest)
#include "race_commands_test.moc"
