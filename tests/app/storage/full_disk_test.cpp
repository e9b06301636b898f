#include "app/storage/seat_file.h"
#include "app/storage/stores.h"
#include "net/codec/record_file.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"
#include "tests/support/sample_record.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace fullDisk {

struct Change {
    std::function<void(Stores&)> make;
    std::function<bool(Stores&)> isThere;
    /// While there is still room.
    std::function<void(Stores&)> prepare = [](Stores&) {};
};
enum class Then { Quit, Wait, SaveSomethingElse };

SoloGame started(Stores& stores, int seed)
{
    SoloGame game = runningGame(seed);
    stores.games.start(game, {}, Origin::Dealt);
    fillIn(game, 3);
    game.countHelp(Timeline::Event::Hint, {});
    stores.games.save(game, {});
    return game;
}

SeatTicket sampleTicket()
{
    return *SeatTicket::fromJson(
        QJsonDocument::fromJson(fileBytes(fixturePath("race/ticket-1.json"))).object());
}

std::map<QString, Change> changes()
{
    const auto seat = [](Stores& stores) {
        SeatFile::claimEmpty(stores.dataFolder, stores.disk)->save(sampleTicket(), nullptr);
    };
    const auto hasSeat = [](Stores& stores) {
        return SeatFile::claimAbandoned(stores.dataFolder, stores.disk).has_value();
    };
    const Grid givens = runningGame(1).puzzle().givens();
    return {
        {"a setting",
         {[](Stores& stores) { stores.settings.edit([](Settings& settings) { settings.hideClock = true; }); },
          [](Stores& stores) { return stores.settings.current().hideClock; }}},
        {"the game on the board",
         {[](Stores& stores) { started(stores, 1); },
          [](Stores& stores) {
              const auto game = stores.games.openLatest();
              return game && game->sheet().entries().size() == 3;
          }}},
        {"a shelved game",
         {[](Stores& stores) {
              started(stores, 1);
              started(stores, 2);
          },
          [](Stores& stores) { return stores.games.list().size() == 2; }}},
        {"a deleted game's hints",
         {[](Stores& stores) { stores.games.remove(stores.games.list().back().id); },
          [givens](Stores& stores) {
              return stores.games.deletedWith(givens).value_or(DeletedGame()).tally.hints == 1;
          },
          [](Stores& stores) {
              started(stores, 1);
              started(stores, 2);
          }}},
        {"a solved game and its timeline",
         {[](Stores& stores) {
              SoloGame game = started(stores, 1);
              fillIn(game, cellCount);
              stores.games.finish(game);
          },
          [givens](Stores& stores) {
              const SolvedGames& book = stores.records.book();
              return book.hasFinished(givens) && stores.records.timelineOf(book.finishes().back());
          }}},
        {"the end of a solved game",
         {[](Stores& stores) {
              SoloGame game = stores.games.openLatest().value();
              game.resume({});
              fillIn(game, cellCount);
              stores.games.finish(game);
          },
          [](Stores& stores) { return !stores.games.openLatest(); },
          [](Stores& stores) { started(stores, 1); }}},
        {"a grid met in a race",
         {[givens](Stores& stores) { stores.races.meet(givens); },
          [](Stores& stores) { return stores.races.hasMet(runningGame(1).puzzle()); }}},
        {"a race and its replay",
         {[](Stores& stores) { stores.races.add(sampleRecord(), 0, QDateTime::currentDateTimeUtc()); },
          [](Stores& stores) {
              const std::vector<PastRace> races = stores.races.races();
              return races.size() == 1 && races[0].ratingAfter == 1216 &&
                     readRecordFile(stores.races.recordPath(races[0]));
          }}},
        {"a solved exercise",
         {[](Stores& stores) { stores.course.countSolved(Technique::XWing); },
          [](Stores& stores) { return stores.course.solved(Technique::XWing) == 1; }}},
        {"a seat", {seat, hasSeat}},
        {"giving up a seat",
         {[](Stores& stores) { SeatFile::claimAbandoned(stores.dataFolder, stores.disk)->clear(); },
          [hasSeat](Stores& stores) { return !hasSeat(stores); }, seat}},
    };
}

} // namespace fullDisk

using namespace fullDisk;

/// Every store, through a full disk and out again.
class FullDiskTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLostOnceThereIsRoom_data()
    {
        QTest::addColumn<QString>("what");
        QTest::addColumn<Then>("then");
        for (const auto& [what, change] : changes()) {
            QTest::addRow("%s, then quitting", qPrintable(what)) << what << Then::Quit;
            QTest::addRow("%s, then waiting", qPrintable(what)) << what << Then::Wait;
            QTest::addRow("%s, then another save", qPrintable(what)) << what << Then::SaveSomethingElse;
        }
    }

    void nothingIsLostOnceThereIsRoom()
    {
        REQUIRE_DISK_FAULTS();
        QFETCH(QString, what);
        QFETCH(Then, then);
        const Change change = changes().at(what);
        const QTemporaryDir folder;
        std::optional<Stores> stores(std::in_place, folder.path(), folder.path(), systemClock());
        change.prepare(*stores);
        stores->disk.waitForWrites();
        {
            const FullDisk full(10);
            change.make(*stores);
            stores->disk.retry();
            stores->disk.waitForWrites();
        }
        QVERIFY(stores->disk.isHeldUp());
        QCOMPARE(stores->disk.problems().size(), 1U);

        if (then != Then::Quit) {
            const QSignalSpy ended(&stores->disk, &Disk::problemEnded);
            auto* timer = stores->disk.findChild<QTimer*>();
            QTimerEvent due(timer->timerId());
            if (then == Then::Wait)
                QCoreApplication::sendEvent(timer, &due);
            else
                stores->settings.edit([](Settings& settings) { settings.lessMotion = true; });
            QVERIFY(!stores->disk.isHeldUp());
            QVERIFY(!timer->isActive());
            QVERIFY(stores->disk.problems().empty());
            QTRY_COMPARE(ended.size(), 1);
        }
        stores.emplace(folder.path(), folder.path(), systemClock());
        QVERIFY(change.isThere(*stores));
    }

    void aReplayOpensBeforeItCouldBeWritten()
    {
        REQUIRE_DISK_FAULTS();
        const QTemporaryDir folder;
        Stores stores(folder.path(), folder.path(), systemClock());
        // The history fits, and the record does not.
        const FullDisk full(1000);
        const PastRace race = stores.races.add(sampleRecord(), 0, QDateTime::currentDateTimeUtc());
        QVERIFY(stores.races.unwrittenRecord(race) == sampleRecord());
        QVERIFY(stores.disk.isHeldUp());
    }

    void whatCanNeverBeSavedWakesNobody()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("settings.json"), R"({"format": "ninegrid-settings", "version": 999})");
        Stores stores(folder.path(), folder.path(), systemClock());
        stores.settings.edit([](Settings& settings) { settings.hideClock = true; });
        QVERIFY(!stores.disk.findChild<QTimer*>()->isActive());
    }
};

QTEST_GUILESS_MAIN(FullDiskTest)
#include "full_disk_test.moc"
