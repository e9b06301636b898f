#include "app/storage/league_store.h"
#include "net/table/table.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/net/racing.h"
#include "tests/support/corpus.h"
#include "tests/support/manual_clock.h"

#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// A table at which the first has beaten the second.
struct RacedTable {
    ManualClock clock;
    Table table;

    RacedTable(const League& league, const std::string& winner, const std::string& loser)
        : table({.league = league}, clock)
    {
        const std::array players{table.sit({.name = winner}), table.sit({.name = loser})};
        clock.advance(0ms);
        for (const auto& player : players)
            player->setReady(true);
        for (const auto& player : players) {
            clock.advance(40s);
            fillSquares(*player);
        }
    }
};

} // namespace

class LeagueStoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("league.json"); }
    League stored() const
    {
        Disk disk;
        return LeagueStore(path(), disk).league();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        putFile(path(), fileBytes(fixturePath("race-app/league-1.json")));
    }

    void opensItsFirstVersion()
    {
        const Person kim{.name = "Kim",
                         .colour = 1,
                         .helpingHand = true,
                         .races = 12,
                         .wins = 5,
                         .cups = 1,
                         .paces = {{9, {0.625, 5}}}};
        QCOMPARE(stored().people().size(), 3U);
        QVERIFY(stored().people().back() == kim);
    }

    void countsARaceOnceAndKeepsWhatAnotherCopyDid()
    {
        Disk disk;
        LeagueStore store(path(), disk);
        const RacedTable raced(store.league(), "KIM", "Cy");
        LeagueStore(path(), disk).forget("ann");
        store.learnFrom(raced.table);
        store.learnFrom(raced.table);
        const League league = stored();
        QCOMPARE(league.people().size(), 3U);
        QVERIFY(!league.find("Ann"));
        QCOMPARE(league.find("KIM")->wins, 6);
        QVERIFY(*league.find("Cy") == *raced.table.league().find("Cy"));
    }

    void aFullDiskLosesNothing()
    {
        REQUIRE_DISK_FAULTS();
        const League before = stored();
        Disk disk;
        LeagueStore store(path(), disk);
        const RacedTable raced(before, "Kim", "Cy");
        {
            const FullDisk full(20);
            store.learnFrom(raced.table);
            disk.waitForWrites();
        }
        QVERIFY(disk.isHeldUp());
        QVERIFY(stored() == before);
        QVERIFY(store.league().find("Cy"));
        disk.retry();
        QVERIFY(stored().find("Cy"));
    }

    void setsADamagedFileAside_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("colour") << QByteArray("\"colour\":1") << QByteArray("\"colour\":4");
        QTest::newRow("pace") << QByteArray("0.625") << QByteArray("1e300");
        QTest::newRow("count") << QByteArray("\"wins\":5") << QByteArray("\"wins\":-5");
        QTest::newRow("no list") << QByteArray("people") << QByteArray("folk");
    }
    void setsADamagedFileAside()
    {
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, damaged);
        putFile(path(), fileBytes(path()).replace(sound, damaged));
        QVERIFY(stored().people().empty());
        QVERIFY(QFile::exists(path() + ".damaged-1"));
    }
};

QTEST_GUILESS_MAIN(LeagueStoreTest)
#include "league_store_test.moc"
