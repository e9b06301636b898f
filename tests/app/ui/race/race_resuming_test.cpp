#include "app/storage/table_file.h"
#include "app/ui/race/table_pages.h"
#include "net/codec/checksum.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/ui/race/race_window.h"
#include "tests/support/corpus.h"

#include <QDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// A table of one's own, after the program has ended.
class RaceResumingTest : public QObject {
    Q_OBJECT

    /// A kill leaves the files as they are now, whatever a destructor would have done.
    static void copyTables(const QString& from, const QString& to)
    {
        QVERIFY(QDir(to).mkpath("tables"));
        for (const char* name : {"/tables/1.journal", "/tables/1.json"})
            QVERIFY(QFile::copy(from + name, to + name));
    }

private slots:
    void aBotRaceSurvivesClosingTheWindow()
    {
        ManualClock clock;
        RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        writeOneRight(ann);
        ann.write(ann.sheet().digits().blanks().first(), Digit(4), Qt::ShiftModifier);
        pass(clock, 20s);
        const Sheet sheet = ann.sheet();
        QVERIFY(!RaceOpener::hasSomethingToResume(ann.folder, ann.disk));
        QVERIFY(ann.view->requestClose());
        ann.view.reset();
        clock.advance(40s);

        const RaceWindow again(clock, "Ann", ann.folder);
        again.view->resumeSeat();
        QVERIFY(again.isPlaying());
        QVERIFY(again.sheet() == sheet);
        QCOMPARE(again.clockText(), "1:00");
        press(again.active(), Qt::Key_Z);
        press(*again.view, Qt::Key_Z);
        AWAIT_TEXT(again, "Ann (you) · 0/41");
    }

    void stayingAwayDodgesNoLoss_data()
    {
        QTest::addColumn<int>("minutes");
        QTest::newRow("a while") << 20;
        QTest::newRow("a week") << 7 * 24 * 60;
    }

    void stayingAwayDodgesNoLoss()
    {
        QFETCH(int, minutes);
        ManualClock clock;
        RaceWindow ann(clock, "Ann");
        startAgainstABot(ann);
        ann.view.reset();
        clock.advance(std::chrono::minutes(minutes));
        for (int start = 0; start < 2; ++start) {
            const RaceWindow again(clock, "Ann", ann.folder);
            QCOMPARE(RaceOpener::hasSomethingToResume(ann.folder, again.disk), start == 0);
            again.view->resumeSeat();
            AWAIT_TEXT(again, start == 0 ? "Your rating: 1184" : "Rating 1184");
        }
    }

    void aKilledHostTakesTheTableUpAgain()
    {
        ManualClock clock;
        const QTemporaryDir afterKill;
        const RaceWindow ben(clock, "Ben");
        std::optional<RaceWindow> ann(std::in_place, clock, "Ann");
        startTogether(*ann, ben);
        writeOneRight(*ann);
        writeOneRight(ben);
        AWAIT_TEXT(*ann, "Ben · 1/41");
        const Sheet sheet = ann->sheet();
        copyTables(ann->folder, afterKill.path());
        ann->view->findChild<TablePages*>()->session().table()->suspend();
        ann.reset();
        AWAIT_TEXT(ben, "Reconnecting");
        writeOneRight(ben);
        pass(clock, 25s);

        const RaceWindow again(clock, "Ann", afterKill.path());
        again.view->resumeSeat();
        QVERIFY(again.isPlaying());
        QVERIFY(again.sheet() == sheet);
        AWAIT(clock, (pass(clock, 500ms), again.text().split('\n').contains("Ben · 2/41")));
        QVERIFY(ben.text().contains("interrupted"));
        fillIn(ben.active(), ben.sheet().digits(), ben.solution());
        AWAIT_TEXT(again, "Ben finishes 1st");
        pass(clock, 60s);
        for (const RaceWindow* window : {&again, &ben}) {
            AWAIT_TEXT(*window, "Unrated, because the race was interrupted.");
            QVERIFY(window->text().contains("The host’s computer dropped out"));
            QCOMPARE(RaceHistory(window->folder, window->disk).rating(), firstRating);
        }
    }

    void aGuestWhoFillsTheGridWithoutTheHostIsAskedToStay()
    {
        ManualClock clock;
        BareHost host(clock);
        const RaceWindow ben(clock, "Ben");
        startAsGuest(host, ben);
        host.lan.reset();
        pass(clock, 35s);
        fillIn(ben.active(), ben.sheet().digits(), ben.solution());
        AWAIT_TEXT(ben, "Stay here.");
        ben.click("Leave");
        QVERIFY(ben.text().contains("it will not count"));
        QVERIFY(ben.view->isAtTable());

        host.listen();
        AWAIT(clock, (pass(clock, 500ms), ben.text().contains("You are 1st")));
        QVERIFY(!ben.text().contains("it will not count"));
    }

    void aJournalOfNoUseHidesNoLaterRace_data()
    {
        QTest::addColumn<QByteArray>("journal");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("only a heading") << wire::journalHeading({});
        QTest::newRow("newer") << wire::withChecksum(R"({"format":"ninegrid-journal","version":999} )") +
                                      '\n';
    }

    void aJournalOfNoUseHidesNoLaterRace()
    {
        QFETCH(QByteArray, journal);
        ManualClock clock;
        RaceWindow ann(clock, "Ann");
        QVERIFY(QDir(ann.folder).mkpath("tables"));
        putFile(ann.folder + "/tables/1.journal", journal);
        putFile(ann.folder + "/tables/2.journal.lock", {});
        startAgainstABot(ann);
        ann.view.reset();

        const RaceWindow again(clock, "Ann", ann.folder);
        again.view->resumeSeat();
        QVERIFY(again.isPlaying());
    }

    void leavingAnInterruptedRaceCostsNoRating()
    {
        const QTemporaryDir folder;
        Disk disk;
        RaceHistory history(folder.path(), disk);
        const TableState table{
            .interrupted = true,
            .seats = {{.id = SeatId{1}, .profile = {.name = "Ann"}, .status = SeatStatus::Resigned},
                      {.id = SeatId{2}, .profile = {.name = "Ben"}}}};
        history.addLeftEarly(table, SeatId{1}, QDateTime::currentDateTimeUtc());
        QCOMPARE(history.races().size(), 1U);
        QCOMPARE(history.rating(), firstRating);
    }

    void aDamagedJournalIsSetAsideAndToldOf()
    {
        ManualClock clock;
        const RaceWindow ann(clock, "Ann");
        QVERIFY(QDir(ann.folder).mkpath("tables"));
        putFile(ann.folder + "/tables/1.journal", "not a journal\n");
        ann.view->resumeSeat();
        QVERIFY(!ann.view->isAtTable());
        QVERIFY(!RaceOpener::hasSomethingToResume(ann.folder, ann.disk));
        QCOMPARE(ann.disk.problems().size(), 1U);
        QCOMPARE(ann.disk.problems()[0].kind, StorageProblem::Kind::Damaged);
        QCOMPARE(fileBytes(ann.disk.problems()[0].path), "not a journal\n");
    }

    void aFullDiskStopsNoRaceAndClosingThenCounts()
    {
        REQUIRE_DISK_FAULTS();
        ManualClock clock;
        RaceWindow ann(clock, "Ann");
        {
            const FullDisk full(10);
            startAgainstABot(ann);
            writeOneRight(ann);
            AWAIT_TEXT(ann, "Ann (you) · 1/41");
            QCOMPARE(ann.disk.problems().at(0).kind, StorageProblem::Kind::DiskFull);
            QVERIFY(!ann.view->requestClose());
            QVERIFY(ann.text().contains("counts as resigning"));
        }
        QVERIFY(ann.view->requestClose());
        QVERIFY(!ann.disk.isHeldUp());
        QCOMPARE(RaceHistory(ann.folder, ann.disk).rating(), 1184);
    }

    void theHostsNotesOpenFromTheirFixture()
    {
        const QTemporaryDir folder;
        Disk disk;
        const std::unique_ptr<TableFile> file = TableFile::claimEmpty(folder.path(), disk);
        putFile(folder.filePath("tables/1.json"), fileBytes(fixturePath("race-app/host-notes-1.json")));
        const Grid givens =
            gridOf("12..3.9684..1....57...5..348.9..245..31...29.5.....68195..61..2..73458....4...576");
        QCOMPARE(file->loadNotes(givens)->sheet().notes(givens.blanks().first()), DigitSet{Digit(4)});
        QVERIFY(!file->loadNotes(Grid()));

        putFile(folder.filePath("tables/1.json"), fileBytes(fixturePath("race-app/host-notes-2.json")));
        const Grid other =
            gridOf(".3615......987..1484.239.6.2.45..7..365..2.......4.2...1..854.2.584..6314..61..8.");
        const Sheet sheet = file->loadNotes(other).value().sheet();
        QCOMPARE(sheet.notes(Cell(0)), DigitSet{Digit(4)});
        QCOMPARE(sheet.corners(Cell(0)), DigitSet{Digit(7)});

        putFile(folder.filePath("tables/1.json"), fileBytes(fixturePath("race-app/host-notes-3.json")));
        QCOMPARE(file->loadNotes(other).value().sheet().notes(Cell(0, 7)), (DigitSet{Digit(2), Digit(9)}));
    }
};

QTEST_MAIN(RaceResumingTest)
#include "race_resuming_test.moc"
