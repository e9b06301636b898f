#include "app/storage/atomic_file.h"
#include "core/generate/daily.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

class GameStoreTest : public QObject {
    Q_OBJECT

    using Kind = StorageProblem::Kind;
    using Kinds = std::vector<Kind>;
    using Place = GameSummary::Place;

    QString folder() const { return m_folder->path(); }
    QStringList files() const { return QDir(folder() + "/games").entryList(QDir::Files); }
    QString saveOf(const GameId& id) const { return folder() + "/games/" + id.name + ".json"; }

    /// Plays a game in a copy that then quits.
    GameId leaveGame(int seed, int digits) const
    {
        RunningCopy copy(folder());
        copy.play(seed, digits);
        return copy.games.list().front().id;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aClockSetBackReopensTheSameGame()
    {
        QDateTime now = QDateTime::fromSecsSinceEpoch(1'700'000'000);
        ManualClock clock(now);
        std::optional<RunningCopy> copy(std::in_place, folder(), clock);
        copy->play(1, 1);
        SoloGame last = copy->play(2, 2);
        now = now.addSecs(-3600);
        clock.setDateTime(now);
        for (int launch = 0; launch < 4; ++launch) {
            copy.emplace(folder(), clock);
            QVERIFY(isSameGame(*copy->games.openLatest(), last));
            QCOMPARE(copy->games.list().front().played, now);
            if (launch == 1)
                last = copy->play(3, 3);
        }
    }

    void aSaveWithTooManyMovesIsLeftAlone()
    {
        const QString path = saveOf(leaveGame(1, 1));
        QJsonObject save = QJsonDocument::fromJson(fileBytes(path)).object();
        save["moves"] = QString("f r ").repeated(250'000) + 'f';
        const QByteArray bytes = QJsonDocument(save).toJson();
        putFile(path, bytes);
        RunningCopy copy(folder());
        QVERIFY(!copy.games.openLatest());
        QCOMPARE(copy.problemKinds(), Kinds{Kind::Unreadable});
        QCOMPARE(fileBytes(path), bytes);
    }

    void damagedDeletedGamesAreSetAside_data()
    {
        QTest::addColumn<QByteArray>("field");
        for (const char* field : {"games", "givens", "tally", "hints", "ranked", "elsewhere"})
            QTest::newRow(field) << QByteArray(field);
    }

    void damagedDeletedGamesAreSetAside()
    {
        QFETCH(QByteArray, field);
        const QString path = folder() + "/deleted.json";
        putFile(path, fileBytes(fixturePath("storage/deleted-1.json")).replace(field, "other"));
        const RunningCopy copy(folder());
        QVERIFY(!copy.games.deletedWith(runningGame(1).puzzle().givens()));
        QVERIFY(QFile::exists(path + ".damaged-1"));
    }

    void theOldestDeletedGameMakesRoom()
    {
        QJsonObject content =
            QJsonDocument::fromJson(fileBytes(fixturePath("storage/deleted-1.json"))).object();
        QJsonArray games = content["games"].toArray();
        QJsonObject filler = games[0].toObject();
        filler["givens"] = QString(cellCount, '.');
        while (games.size() < DeletedGames::most)
            games.append(filler);
        content["games"] = games;
        putFile(folder() + "/deleted.json", QJsonDocument(content).toJson());
        RunningCopy copy(folder());
        const Grid givens = copy.play(2, 0, {}, atMs(1)).puzzle().givens();
        copy.games.close();
        QVERIFY(copy.games.deletedWith(givens));
        QVERIFY(!copy.games.deletedWith(runningGame(1).puzzle().givens()));
        QCOMPARE(copy.problemKinds(), Kinds());
    }

    void deletedGamesOpenFromTheirFixture()
    {
        putFile(folder() + "/deleted.json", fileBytes(fixturePath("storage/deleted-1.json")));
        const RunningCopy copy(folder());
        QCOMPARE(copy.games.deletedWith(runningGame(1).puzzle().givens()),
                 (DeletedGame{{95s, 2, 1}, true, false}));
        QVERIFY(!copy.games.deletedWith(runningGame(2).puzzle().givens()));
    }

    void reopensOnTheGameThatWasOnTheBoard()
    {
        // Even when the clock cannot tell the saves apart.
        ManualClock frozen(QDateTime::fromSecsSinceEpoch(1'700'000'000));
        std::optional<RunningCopy> copy(std::in_place, folder(), frozen);
        QVERIFY(!copy->games.openLatest());
        copy->play(1, 1);
        const SoloGame second = copy->play(2, 2);
        SoloGame third = copy->play(3, 3);
        copy->games.save(third, atMs(5));
        QVERIFY(copy->games.openWithGivens(second.puzzle().givens()));
        copy.emplace(folder());
        QVERIFY(isSameGame(copy->games.openLatest().value(), second));
    }

    void startUpAndLookUpReadNoOtherSave()
    {
        const QString older = saveOf(leaveGame(1, 1));
        leaveGame(2, 1);
        QVERIFY(!AtomicFile::writeQuickly(older, "damaged", QDateTime::currentDateTime().addDays(-1)));
        RunningCopy copy(folder());
        QVERIFY(copy.games.openLatest());
        QVERIFY(!copy.games.openWithGivens(runningGame(3).puzzle().givens()));
        QCOMPARE(copy.problemKinds(), Kinds{});
        QCOMPARE(copy.games.list().size(), 2U);
        QCOMPARE(copy.problemKinds(), Kinds{Kind::Recovered});
    }

    void listsTheLatestFirst()
    {
        RunningCopy copy(folder());
        const SoloGame first = copy.play(1, 4, {Level::Hard}, atMs(9000));
        copy.play(2, 1);
        const std::vector<GameSummary> list = copy.games.list();
        QCOMPARE(list.size(), 2U);
        QCOMPARE(list[0].place, Place::OpenHere);
        QCOMPARE(list[1].place, Place::Shelved);
        QVERIFY(list[1].sheet == first.sheet());
        QVERIFY(list[1].info == first.info());
        QVERIFY(list[1].time == 9s);
        QVERIFY(isSameGame(copy.games.open(list[1].id).value(), first, atMs(9000)));
        QCOMPARE(copy.games.list()[0].id, list[1].id);
    }

    void onlyAnUntouchedDealtGameIsDropped()
    {
        RunningCopy copy(folder());
        copy.games.start(runningGame(1), {}, Origin::Chosen);
        SoloGame undone = copy.play(2, 1);
        undone.undo();
        copy.games.save(undone, {});
        SoloGame hinted = copy.play(3, 0);
        hinted.countHelp(Timeline::Event::Hint, {});
        copy.games.save(hinted, {});
        const SoloGame untouched = copy.play(4, 0, {}, atMs(60'000));
        copy.play(5, 0);
        QVERIFY(!copy.games.openWithGivens(untouched.puzzle().givens()));
        QCOMPARE(copy.games.list().size(), 4U);
        copy.disk.waitForWrites();
        QCOMPARE(files().filter(".json").size(), 8);
    }

    void lastGoodCopyFollowsProgressAtIntervals()
    {
        std::optional<RunningCopy> copy(std::in_place, folder());
        SoloGame game = copy->play(1, 1);
        const QString path = saveOf(copy->games.list()[0].id);
        const auto copiesAt = [&](qint64 milliseconds) {
            copy->games.save(game, atMs(milliseconds));
            copy->disk.waitForWrites();
            return fileBytes(path + ".bak") == fileBytes(path);
        };
        QVERIFY(!copiesAt(4999));
        QVERIFY(copiesAt(5000));
        game.select(Selection(Cell(9)));
        QVERIFY(!copiesAt(60'000));
        copy.reset();
        QCOMPARE(fileBytes(path + ".bak"), fileBytes(path));
    }

    void removesAndRestores()
    {
        RunningCopy copy(folder());
        const SoloGame first = copy.play(1, 3);
        copy.play(2, 1);
        const std::vector<GameSummary> list = copy.games.list();
        QVERIFY(!copy.games.remove(list[0].id));
        const SavedGame removed = copy.games.remove(list[1].id).value();
        QCOMPARE(copy.games.list().size(), 1U);
        QVERIFY(!copy.games.open(list[1].id));
        copy.games.restore(removed);
        QCOMPARE(copy.games.list().at(1).played, list[1].played);
        copy.disk.waitForWrites();
        QVERIFY(files().filter(list[1].id.name).isEmpty());
        QVERIFY(isSameGame(RunningCopy(folder()).games.openLatest().value(), first));
    }

    void finishRecordsAndRemoves()
    {
        ManualClock clock(QDateTime(QDate(2026, 5, 2), QTime(0, 10)));
        RunningCopy copy(folder(), clock);
        const SoloGame game = copy.play(1, cellCount, {Level::Hard, true, 2026y / 5 / 1}, atMs(7000));
        const GameId id = copy.games.list()[0].id;
        QVERIFY(copy.games.finish(game).newBest);
        QVERIFY(copy.games.list().empty());
        copy.games.save(game, {});
        copy.disk.waitForWrites();
        QCOMPARE(files(), QStringList());
        const SolvedGame expected{
            id.name, game.puzzle().givens(), Level::Hard, 2026y / 5 / 2, 2026y / 5 / 1, {7s}, true};
        QVERIFY(RunningCopy(folder()).records.book().finishes() == std::vector{expected});
    }

    void dailyPuzzleOpenedFromALinkKeepsTheStreak()
    {
        ManualClock clock(QDateTime(QDate(2026, 5, 4), QTime(12, 0)));
        RunningCopy copy(folder(), clock);
        for (const int day : {3, 4}) {
            SoloGame game(dailyPuzzle(2026y / 5 / day), {});
            copy.games.start(game, {}, Origin::Chosen);
            game.resume({});
            fillIn(game, cellCount);
            copy.games.finish(game);
        }
        QVERIFY((copy.records.book().streak(2026y / 5 / 4) == Streak{1, 1, true}));
    }

    void hintedAndUnrankedGamesSetNoBestTime()
    {
        RunningCopy copy(folder());
        SoloGame hinted = copy.play(1, 1);
        hinted.countHelp(Timeline::Event::Hint, {});
        fillIn(hinted, cellCount);
        QVERIFY(!copy.games.finish(hinted).counts);
        QVERIFY(!copy.games.finish(copy.play(2, cellCount, {.ranked = false})).counts);
        QVERIFY(!copy.records.book().bestTime(Level::Easy, Variant::Classic));
    }

    void finishedGameStaysUntilItsRecordIsSafe()
    {
        putFile(folder() + "/records.json", R"({"format":"ninegrid-records","version":99})");
        std::optional<RunningCopy> copy(std::in_place, folder());
        QVERIFY(copy->games.finish(copy->play(1, cellCount)).newBest);
        QVERIFY(copy->games.list().empty());
        copy.emplace(folder());

        QVERIFY(QFile::remove(folder() + "/records.json"));
        const SoloGame solved = copy->games.openLatest().value();
        QCOMPARE(solved.phase(), SoloGame::Phase::Solved);
        QVERIFY(copy->games.finish(solved).newBest);
        QVERIFY(copy->games.list().empty());
    }

    void aSaveThatOutlivedItsRecordIsNotUnfinished()
    {
        RunningCopy copy(folder());
        const Grid givens = copy.play(1, cellCount).puzzle().givens();
        const GameId id = copy.games.list().at(0).id;
        copy.games.close();
        copy.records.add({.game = id.name, .givens = givens, .date = 2027y / 3 / 1});
        QVERIFY(!copy.games.hasGivens(givens));
        QVERIFY(copy.games.list().empty());
        copy.disk.waitForWrites();
        QVERIFY(!QFile::exists(saveOf(id)));
    }

    void aDroppedGameLeavesItsTime_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"another is started", "another is opened", "the board is cleared", "its window has gone"})
            QTest::newRow(way) << way;
    }

    void aDroppedGameLeavesItsTime()
    {
        QFETCH(QString, way);
        const GameId other = leaveGame(2, 1);
        std::optional<RunningCopy> copy(std::in_place, folder());
        const Grid givens = copy->play(1, 0, {.ranked = true}, atMs(40'000)).puzzle().givens();
        if (way == "another is started")
            copy->play(3, 0);
        else if (way == "another is opened")
            QVERIFY(copy->games.open(other));
        else if (way == "the board is cleared")
            copy->games.close();
        copy.emplace(folder());
        copy->games.list();
        QVERIFY(!copy->games.hasGivens(givens));
        QCOMPARE(copy->games.deletedWith(givens), (DeletedGame{.tally = {.time = 40s}, .ranked = true}));
    }

    void saveCutAtEveryLengthGivesTheLastGoodCopy()
    {
        const QString path = saveOf(leaveGame(1, 5));
        const QByteArray whole = fileBytes(path);
        SoloGame expected = runningGame(1);
        fillIn(expected, 5);
        for (int length = 0; length < whole.size(); ++length) {
            putFile(path, whole.left(length));
            RunningCopy copy(folder());
            QVERIFY(isSameGame(copy.games.openLatest().value(), expected));
            QCOMPARE(copy.problemKinds(), Kinds{Kind::Recovered});
            QCOMPARE(fileBytes(path + ".damaged-1"), whole.left(length));
            QFile::remove(path + ".damaged-1");
        }
    }

    void saveWithoutAGoodCopyIsSetAsideAndTheNextOpens()
    {
        leaveGame(1, 1);
        const QString path = saveOf(leaveGame(2, 1));
        putFile(path, "{");
        QFile::remove(path + ".bak");
        RunningCopy copy(folder());
        QVERIFY(copy.games.openLatest().value().puzzle() == runningGame(1).puzzle());
        QCOMPARE(copy.games.list().size(), 1U);
        QCOMPARE(copy.problemKinds(), Kinds{Kind::Damaged});
        QCOMPARE(fileBytes(path + ".damaged-1"), "{");
    }

    void newerSaveIsLeftUntouched()
    {
        const GameId id = leaveGame(1, 1);
        const QByteArray newer = fileBytes(saveOf(id)).replace(R"("version":3)", R"("version":99)");
        putFile(saveOf(id), newer);
        {
            RunningCopy copy(folder());
            QVERIFY(!copy.games.openLatest());
            QVERIFY(!copy.games.remove(id));
            copy.play(1, 2);
            QCOMPARE(copy.games.list().size(), 1U);
            QCOMPARE(copy.problemKinds(), Kinds{Kind::NewerVersion});
        }
        QCOMPARE(fileBytes(saveOf(id)), newer);
    }

    void unwritableFolderKeepsTheLastSaveAndCatchesUp_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::newRow("full disk") << Kind::DiskFull;
        QTest::newRow("read-only folder") << Kind::ReadOnly;
    }

    void unwritableFolderKeepsTheLastSaveAndCatchesUp()
    {
        REQUIRE_DISK_FAULTS();
        QFETCH(Kind, kind);
        const QString path = saveOf(leaveGame(1, 2));
        const QByteArray good = fileBytes(path);
        RunningCopy copy(folder());
        std::optional<FullDisk> full;
        std::optional<ReadOnlyFolder> readOnly;
        if (kind == Kind::DiskFull)
            full.emplace(100);
        else
            readOnly.emplace(folder());

        SoloGame first = copy.games.openLatest().value();
        first.resume({});
        for (int move = 0; move < 3; ++move) {
            fillIn(first, 1);
            copy.games.save(first, {});
        }
        const bool newBest = copy.games.finish(copy.play(3, cellCount)).newBest;
        const SoloGame second = copy.play(2, 1);
        const std::size_t listed = copy.games.list().size();
        full.reset();
        readOnly.reset();

        QVERIFY(newBest);
        QCOMPARE(listed, 2U);
        QCOMPARE(copy.problemKinds(), Kinds{kind});
        QCOMPARE(fileBytes(path), good);
        QCOMPARE(fileBytes(path + ".bak"), good);
        copy.games.save(second, {});
        RunningCopy other(folder());
        QCOMPARE(other.games.list().size(), 2U);
        QVERIFY(isSameGame(other.games.openWithGivens(first.puzzle().givens()).value(), first));
    }

    void gameOpenInAnotherCopyIsLeftToIt()
    {
        leaveGame(1, 1);
        std::optional<RunningCopy> one(std::in_place, folder());
        const SoloGame held = one->play(2, 2);
        RunningCopy other(folder());
        const GameSummary summary = other.games.list().at(0);
        QCOMPARE(summary.place, Place::OpenElsewhere);
        QVERIFY(!other.games.open(summary.id));
        QVERIFY(!other.games.remove(summary.id));
        QVERIFY(!other.games.openWithGivens(held.puzzle().givens()));
        QVERIFY(other.games.openLatest().value().puzzle() == runningGame(1).puzzle());
        one.reset();
        QVERIFY(isSameGame(other.games.open(summary.id).value(), held));
    }

    void copiesThatOpenedOneGameWhileReadOnlyEachKeepTheirs()
    {
        REQUIRE_DISK_FAULTS();
        leaveGame(1, 1);
        RunningCopy one(folder());
        RunningCopy other(folder());
        std::optional<ReadOnlyFolder> readOnly(std::in_place, folder());
        SoloGame first = one.games.openLatest().value();
        SoloGame second = other.games.openLatest().value();
        readOnly.reset();
        first.resume({});
        fillIn(first, 1);
        one.games.save(first, {});
        other.games.save(second, {});
        const std::vector<GameSummary> list = RunningCopy(folder()).games.list();
        QCOMPARE(list.size(), 2U);
        QVERIFY(list[0].sheet != list[1].sheet);
    }
};

QTEST_GUILESS_MAIN(GameStoreTest)
#include "game_store_test.moc"
