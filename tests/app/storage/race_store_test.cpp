#include "app/session/race_sheet.h"
#include "app/storage/race_history.h"
#include "app/storage/seat_file.h"
#include "core/base/rng.h"
#include "net/codec/record_file.h"
#include "net/table/table.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"
#include "tests/support/manual_clock.h"
#include "tests/support/sample_record.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace ninegrid;

namespace {

const QDateTime raceEnd = QDateTime::fromString("2027-03-01T19:30:00Z", Qt::ISODate);

bool writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
           file.write(bytes) == bytes.size();
}

SeatTicket ticketFor(const QString& token)
{
    const Grid givens = test::sampleRecord().givens;
    return {.address = "127.0.0.1:4000", .token = token, .race = 1, .board = RaceBoard{givens, givens}};
}

} // namespace

class RaceStoreTest : public QObject {
    Q_OBJECT

private slots:
    void movesTheRatingOnceForEachRace()
    {
        const QTemporaryDir folder;
        Disk disk;
        RaceHistory history(folder.path(), disk);
        QCOMPARE(history.rating(), 1200);
        const RaceRecord record = test::sampleRecord();
        QCOMPARE(history.add(record, 0, raceEnd).ratingAfter, 1216);
        QCOMPARE(history.add(record, 0, raceEnd).ratingBefore, 1200);

        const RaceHistory restarted(folder.path(), disk);
        QCOMPARE(restarted.races().size(), 1U);
        QCOMPARE(restarted.rating(), 1216);
        QCOMPARE(restarted.races()[0].ended, raceEnd);
        QVERIFY(*readRecordFile(restarted.recordPath(restarted.races()[0])) == record);
    }

    void leavesTheRatingAfterAHint()
    {
        const QTemporaryDir folder;
        Disk disk;
        RaceRecord record = test::sampleRecord();
        record.result.hinted = true;
        const PastRace race = RaceHistory(folder.path(), disk).add(record, 0, raceEnd);
        QVERIFY(!race.rated);
        QCOMPARE(race.ratingAfter, 1200);
    }

    void twoCopiesKeepEachOthersRaces()
    {
        const QTemporaryDir folder;
        Disk disk;
        RaceHistory one(folder.path(), disk);
        RaceHistory other(folder.path(), disk);
        one.add(test::sampleRecord(1), 0, raceEnd);
        QCOMPARE(other.add(test::sampleRecord(1), 3, raceEnd).ratingBefore, 1216);
        one.add(test::sampleRecord(2), 0, raceEnd);
        QCOMPARE(one.races().size(), 3U);
        QCOMPARE(other.races().size(), 3U);
    }

    void keepsARaceThatCannotBeWrittenYet()
    {
        const QTemporaryDir folder;
        Disk disk;
        const QString blocked = folder.filePath("data");
        QVERIFY(writeFile(blocked, "a file where the folder should be"));
        RaceHistory history(blocked, disk);
        history.add(test::sampleRecord(1), 0, raceEnd);
        QCOMPARE(history.rating(), 1216);
        QVERIFY(!disk.problems().empty());

        QVERIFY(QFile::remove(blocked));
        history.add(test::sampleRecord(2), 0, raceEnd);
        QCOMPARE(RaceHistory(blocked, disk).races().size(), 2U);
        QCOMPARE(history.races().size(), 2U);
    }

    void opensTheFirstVersionOfTheHistory()
    {
        const QTemporaryDir folder;
        Disk disk;
        QVERIFY(writeFile(folder.filePath("races.json"),
                          test::fileBytes(test::fixturePath("race-app/races-1.json"))));
        const RaceHistory history(folder.path(), disk);
        QCOMPARE(history.races().size(), 3U);
        QCOMPARE(history.rating(), 1207);
        QCOMPARE(history.races()[1].level, Level::Hard);
        // The abandoned race counts for nobody, and a name's case does not matter.
        const std::vector<HeadToHead> expected{{.name = "Ben", .won = 1, .drawn = 1},
                                               {.name = "Casual bot", .bot = true, .lost = 1}};
        QVERIFY(headToHead(history.races()) == expected);
    }

    void aGhostInTheSecondVersionCountsForNoBestAndNoScore()
    {
        const QTemporaryDir folder;
        Disk disk;
        QVERIFY(writeFile(folder.filePath("races.json"),
                          test::fileBytes(test::fixturePath("race-app/races-2.json"))));
        const std::vector<PastRace> races = RaceHistory(folder.path(), disk).races();
        QVERIFY(races.at(1).ghost);
        QCOMPARE(personalBest(races, Level::Easy), RaceTime(200'000));
        QVERIFY((headToHead(races) == std::vector<HeadToHead>{{.name = "Ben", .won = 1}}));
    }

    void setsADamagedHistoryAside_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("own seat") << QByteArray("\"self\": 0") << QByteArray("\"self\": 7");
        QTest::newRow("place") << QByteArray("\"place\": 2") << QByteArray("\"place\": 9");
        QTest::newRow("rating") << QByteArray("1216") << QByteArray("\"high\"");
        QTest::newRow("seed as a path") << QByteArray("\"seed\": \"000") << QByteArray("\"seed\": \"../");
    }
    void setsADamagedHistoryAside()
    {
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, damaged);
        const QTemporaryDir folder;
        Disk disk;
        QVERIFY(
            writeFile(folder.filePath("races.json"),
                      test::fileBytes(test::fixturePath("race-app/races-1.json")).replace(sound, damaged)));
        QVERIFY(RaceHistory(folder.path(), disk).races().empty());
        QVERIFY(QFile::exists(folder.filePath("races.json.damaged-1")));
    }

    void aSeatIsNobodyElsesWhileItsCopyRuns()
    {
        const QTemporaryDir folder;
        Disk disk;
        auto one = SeatFile::claimEmpty(folder.path(), disk);
        auto other = SeatFile::claimEmpty(folder.path(), disk);
        one->save(ticketFor(QString(32, 'a')), nullptr);
        other->save(ticketFor(QString(32, 'b')), nullptr);
        QVERIFY(!SeatFile::claimAbandoned(folder.path(), disk));

        other.reset();
        SeatFile::claimEmpty(folder.path(), disk)->clear();
        other = SeatFile::claimAbandoned(folder.path(), disk);
        QCOMPARE(other->load()->ticket.token, QString(32, 'b'));
        QVERIFY(!SeatFile::claimAbandoned(folder.path(), disk));

        other->clear();
        other.reset();
        QVERIFY(!SeatFile::claimAbandoned(folder.path(), disk));
    }

    void forgetsASeatAfterAnHour()
    {
        const QTemporaryDir folder;
        Disk disk;
        SeatFile::claimEmpty(folder.path(), disk)->save(ticketFor(QString(32, 'a')), nullptr);
        for (const int minutes : {59, 61}) {
            QFile file(folder.filePath("seats/1.json"));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60 * minutes),
                                     QFile::FileModificationTime));
            file.close();
            QCOMPARE(SeatFile::claimAbandoned(folder.path(), disk).has_value(), minutes < 60);
        }
    }

    void theSheetAndTheRefereeNeverDisagree()
    {
        using namespace std::chrono_literals;
        test::ManualClock clock;
        Table table({}, clock, [] { return RaceSeed{.low = 7}; });
        const auto ann = table.sit({.name = "Ann"});
        const auto ben = table.sit({.name = "Ben"});
        ann->setReady(true);
        ben->setReady(true);
        clock.advance(3s);

        RaceSheet paper(*ann);
        Rng rng(1);
        for (int step = 0; step < 3000; ++step) {
            const Cell cell(rng.below(cellCount));
            const Digit digit = *Digit::checked(rng.below(9) + 1);
            switch (rng.below(8)) {
            case 0: paper.undo(); break;
            case 1: paper.redo(); break;
            case 2: paper.play(moves::ToggleNote{Layout().peersOf(cell), digit}); break;
            case 3: paper.play(moves::Erase{CellSet{cell, Cell(rng.below(cellCount))}}); break;
            default: paper.play(moves::Write{cell, digit}); break;
            }
            clock.advance(1ms);
            QCOMPARE(paper.sheet().digits(), ann->view().board->grid);
            QCOMPARE(table.state().seats[0].filled, paper.sheet().digits().filled().size());
        }
        QVERIFY(ann->view().board->moves > 100);

        // A sheet stored a move before a kill takes over what the host has, and keeps its notes.
        const History stale = paper.history();
        const Cell cleared = paper.sheet().entries().first();
        ann->write(cleared, std::nullopt);
        QVERIFY(RaceSheet(*ann, stale).sheet() == stale.sheet().after(moves::Erase{{cleared}}));
    }

    void leavesANewerVersionsSeatAlone()
    {
        const QTemporaryDir folder;
        Disk disk;
        const QByteArray newer = R"({"format":"ninegrid-seat","version":999})";
        QVERIFY(writeFile(folder.filePath("seats/1.json"), newer));
        SeatFile::claimEmpty(folder.path(), disk)->save(ticketFor(QString(32, 'a')), nullptr);
        QCOMPARE(test::fileBytes(folder.filePath("seats/1.json")), newer);
    }

    void opensAVariantsSeat_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<int>("queued");
        QTest::newRow("version 2") << "race-app/seat-2.json" << 0;
        QTest::newRow("version 3") << "race-app/seat-3.json" << 1;
    }

    void opensAVariantsSeat()
    {
        QFETCH(QString, fixture);
        QFETCH(int, queued);
        const QTemporaryDir folder;
        Disk disk;
        const QString path = folder.filePath("seats/1.json");
        QVERIFY(writeFile(path, test::fileBytes(test::fixturePath(fixture))));
        SeatFile file = SeatFile::claimAbandoned(folder.path(), disk).value();
        const SavedSeat seat = file.load().value();
        QCOMPARE(variantOf(seat.history.value().sheet().digits().layout()), Variant::Six);
        QCOMPARE(std::ssize(seat.ticket.outbox.commands), queued);
        file.save(seat.ticket, nullptr);
        QCOMPARE(QJsonDocument::fromJson(test::fileBytes(path))["version"], 3);
        QCOMPARE(file.load().value().ticket, seat.ticket);
    }

    void opensTheFirstVersionOfASeat()
    {
        const QTemporaryDir folder;
        Disk disk;
        QVERIFY(writeFile(folder.filePath("seats/1.json"),
                          test::fileBytes(test::fixturePath("race-app/seat-1.json"))));
        const SavedSeat seat = SeatFile::claimAbandoned(folder.path(), disk).value().load().value();
        QCOMPARE(seat.ticket.address, "127.0.0.1:29181");
        const Sheet& sheet = seat.history.value().sheet();
        QCOMPARE(sheet.digits(), seat.ticket.board->grid);
        QCOMPARE(sheet.entries().size(), 1);
        QCOMPARE(sheet.notes(sheet.digits().blanks().first()).size(), 2);
        QVERIFY(seat.history->canRedo());
    }
};

QTEST_GUILESS_MAIN(RaceStoreTest)
#include "race_store_test.moc"
