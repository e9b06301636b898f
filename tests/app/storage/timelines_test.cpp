#include "app/session/progress.h"
#include "app/storage/move_notation.h"
#include "core/logic/par.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// Timelines in saves and beside the records, and what is worked out from the records.
class TimelinesTest : public QObject {
    Q_OBJECT

    static QJsonObject saveOf(const SoloGame& game, SoloGame::Moment now)
    {
        return SavedGame::of(game, now, Origin::Dealt, QDateTime::fromSecsSinceEpoch(1)).toJson();
    }

private slots:
    void opensVersionOne()
    {
        Disk disk;
        SolvedGameStore records(fixturePath("storage/progress-1"), disk);
        const SolvedGame finish = records.book().finishes().at(0);
        QVERIFY(finish.par == 200s);
        QVERIFY((finish.techniques == TechniquesMet{{Technique::LastCell}, {Technique::HiddenSingle}}));
        const std::vector<Timeline::Step> steps = records.timelineOf(finish).value().steps();
        QCOMPARE(steps.size(), 7U);
        QVERIFY((steps[2] == Timeline::Step{4200ms, moves::Write{Cell(0), Digit(5)}}));
        QVERIFY((steps[5] == Timeline::Step{30s, Timeline::Event::Hint}));
    }

    void aSaveKeepsItsTimeline()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Rng rng(static_cast<std::uint64_t>(seed));
            SoloGame game = runningGame(seed);
            for (int step = 0; step < 200; ++step)
                actAtRandom(game, rng, atMs(step));
            QVERIFY(SavedGame::fromJson(saveOf(game, atMs(200))).value().game().timeline() ==
                    game.timeline());
        }
    }

    void aSaveWithoutASoundTimelineOpensAndIsTakenOver_data()
    {
        QTest::addColumn<QJsonValue>("timeline");
        QTest::newRow("dropped by release 1.0") << QJsonValue(QJsonValue::Undefined);
        QTest::newRow("a number") << QJsonValue(5);
        for (const char* text : {"", "r@1", "f@9001", "f", "f@", "f@-1", "f@1x", "x@1", "@1", "f@2 hint@1",
                                 "f@99999999999999999999"})
            QTest::addRow("'%s'", text) << QJsonValue(text);
    }

    void aSaveWithoutASoundTimelineOpensAndIsTakenOver()
    {
        QFETCH(QJsonValue, timeline);
        SoloGame game = runningGame(1);
        game.play(moves::FillNotes{}, atMs(5));
        QJsonObject json = saveOf(game, atMs(9000));
        json["timeline"] = timeline;
        const SoloGame loaded = SavedGame::fromJson(json).value().game();
        QVERIFY(isSameGame(loaded, game, atMs(9000)));
        QCOMPARE(notation::text(loaded.timeline()), "f@9000 takeover@9000");
    }

    void readsATimelinesCopyFromAnEarlierRelease_data()
    {
        QTest::addColumn<bool>("playedOn");
        QTest::newRow("only opened") << false;
        QTest::newRow("played on") << true;
    }

    void readsATimelinesCopyFromAnEarlierRelease()
    {
        QFETCH(bool, playedOn);
        const QTemporaryDir folder;
        const SoloGame game = RunningCopy(folder.path()).play(1, 3, {}, atMs(5000));
        const QString save = QDir(folder.filePath("games")).entryInfoList({"*.json"}).at(0).filePath();
        QJsonObject json = QJsonDocument::fromJson(fileBytes(save)).object();
        // Release 1.0 has saved the game since, without its timeline.
        const QJsonObject copy{
            {"format", "ninegrid-timeline"}, {"version", 1}, {"timeline", json.take("timeline")}};
        QVERIFY(QDir(folder.path()).mkpath("timelines/unfinished"));
        putFile(folder.filePath("timelines/unfinished/" + QFileInfo(save).fileName()),
                QJsonDocument(copy).toJson());
        if (playedOn)
            json["position"] = 2;
        putFile(save, QJsonDocument(json).toJson());

        RunningCopy later(folder.path());
        SoloGame opened = later.games.openLatest().value();
        QCOMPARE(opened.timeline() == game.timeline(), !playedOn);
        QCOMPARE(opened.timeline().endsWithTakeOver(), playedOn);

        opened.resume(atMs(0));
        fillIn(opened, cellCount);
        later.games.finish(opened);
        later.disk.waitForWrites();
        QVERIFY(QDir(folder.filePath("timelines/unfinished")).isEmpty());
    }

    void aGameBeyondTheLimitIsRecordedWithoutATimeline()
    {
        const QTemporaryDir folder;
        RunningCopy copy(folder.path());
        SoloGame game = copy.play(1, 1);
        while (!game.timeline().isFull())
            game.countHelp(Timeline::Event::Hint, {});
        QVERIFY(!saveOf(game, {}).contains("timeline"));
        fillIn(game, cellCount);
        copy.games.finish(game);
        QVERIFY(!copy.records.timelineOf(copy.records.book().finishes().at(0)));
    }

    void aFinishKeepsItsTimelineParAndTechniques()
    {
        const QTemporaryDir folder;
        RunningCopy copy(folder.path());
        const SoloGame game = copy.play(1, cellCount, {}, atMs(5000));
        copy.games.finish(game);
        RunningCopy later(folder.path());
        const SolvedGame finish = later.records.book().finishes().at(0);
        QVERIFY(later.records.timelineOf(finish) == game.timeline());
        QVERIFY(finish.par == parTime(finish.givens.unpacked()));
        QVERIFY((techniqueCounts({&finish, 1}).at(Technique::LastCell) == TechniqueCount{.unaided = 1}));
    }

    void anIdNeverLeadsOutOfTheFolder()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("timelines");
        putFile(folder.filePath("other.json"), "not ours");
        QVERIFY(!RunningCopy(folder.path())
                     .records.timelineOf({.game = "../other", .techniques = TechniquesMet()}));
        QCOMPARE(fileBytes(folder.filePath("other.json")), "not ours");
    }

    void suggestsTheNextLevel_data()
    {
        QTest::addColumn<Level>("level");
        // A game each: under par, over par, under par with a hint, and one of the level above.
        QTest::addColumn<QString>("games");
        QTest::addColumn<bool>("due");
        QTest::newRow("four of five") << Level::Easy << "ooouuouu" << true;
        QTest::newRow("too few") << Level::Easy << "uuuu" << false;
        QTest::newRow("slower lately") << Level::Medium << "uuuuuoo" << false;
        QTest::newRow("with hints") << Level::Medium << "uhuhu" << false;
        QTest::newRow("tried it twice") << Level::Hard << "uuuuu++" << true;
        QTest::newRow("moved up already") << Level::Hard << "uuuuu+++" << false;
        QTest::newRow("nothing above") << Level::Expert << "uuuuu" << false;
    }

    void suggestsTheNextLevel()
    {
        QFETCH(Level, level);
        QFETCH(QString, games);
        QFETCH(bool, due);
        const auto above = static_cast<Level>(static_cast<int>(level) + 1);
        std::vector<SolvedGame> finishes;
        for (const QChar game : games)
            finishes.push_back({.level = game == u'+' ? above : level,
                                .tally = {game == u'o' ? 101s : 100s},
                                .counts = game != u'h',
                                .par = 100s});
        const SolvedGames book(finishes);
        QVERIFY(levelDue(book.statistics(level, Variant::Classic).finishes, book) ==
                (due ? std::optional(above) : std::nullopt));
    }
};

QTEST_GUILESS_MAIN(TimelinesTest)
#include "timelines_test.moc"
