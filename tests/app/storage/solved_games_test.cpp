#include "tests/app/storage/disk_faults.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"
#include "tests/support/variant_puzzles.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

class SolvedGamesTest : public QObject {
    Q_OBJECT

    /// Of another game on each call.
    SolvedGame finishOf(int puzzle, std::chrono::milliseconds time, bool counts = true,
                        Level level = Level::Easy)
    {
        return {QString::number(++m_games),
                runningGame(puzzle).puzzle().givens(),
                level,
                2026y / 1 / 1,
                {},
                {time},
                counts};
    }

    /// A file that is replaced leaves an open handle with the old one.
    bool isAddedInPlace(RunningCopy& copy, const QString& path)
    {
        copy.disk.waitForWrites();
        QFile file(path);
        const bool existed = file.open(QIODevice::ReadOnly);
        const SolvedGame finish = finishOf(m_games, 70s);
        copy.records.add(finish);
        return existed && copy.records.isSaved() &&
               file.readAll().contains("\"game\":\"" + finish.game.toLatin1() + "\"");
    }

    int m_games = 0;

private slots:
    void opensVersionOne()
    {
        Disk disk;
        SolvedGameStore records(fixturePath("storage/v1"), disk);
        const std::vector<SolvedGame> finishes = records.book().finishes();
        QCOMPARE(finishes.size(), 2U);
        const Grid givens = finishes[0].givens.unpacked();
        QCOMPARE(givens.filled().size(), 40);
        QVERIFY(
            (finishes[0] ==
             SolvedGame{"first", givens, Level::Easy, 2026y / 3 / 13, 2026y / 3 / 13, {245s, 1, 0}, true}));
        QVERIFY((finishes[1] ==
                 SolvedGame{"second", givens, Level::Easy, 2026y / 3 / 14, {}, {101s, 0, 2}, false}));
    }

    void keepsOneBestTimePerLevel()
    {
        SolvedGames book;
        QVERIFY((book.add(finishOf(1, 90s)) == FinishOutcome{.counts = true, .newBest = true}));
        QVERIFY((book.add(finishOf(2, 90s)) == FinishOutcome{.counts = true, .previousBest = 90s}));
        QVERIFY((book.add(finishOf(3, 89'999ms)) == FinishOutcome{false, true, true, 90s}));
        QVERIFY(book.add(finishOf(4, 300s, true, Level::Hard)).newBest);
        QVERIFY(book.bestTime(Level::Easy, Variant::Classic) == 89'999ms);
        QVERIFY(book.bestTime(Level::Hard, Variant::Classic) == 300s);
        QVERIFY(!book.bestTime(Level::Medium, Variant::Classic));
    }

    void puzzleFinishedBeforeSetsNoBestTime()
    {
        SolvedGames book;
        const SolvedGame hinted = finishOf(1, 50s, false);
        QVERIFY(!book.hasFinished(hinted.givens.unpacked()));
        QVERIFY(book.add(hinted) == FinishOutcome{});
        QVERIFY(book.hasFinished(hinted.givens.unpacked()));
        QVERIFY(book.add(finishOf(1, 10s)) == FinishOutcome{.finishedBefore = true});
        QVERIFY(!book.bestTime(Level::Easy, Variant::Classic));
    }

    void gameIsRecordedOnce()
    {
        SolvedGames book;
        const SolvedGame finish = finishOf(1, 90s);
        const FinishOutcome outcome = book.add(finish);
        book.add(finishOf(2, 10s));
        QVERIFY(book.add(finish) == outcome);
        QCOMPARE(book.finishes().size(), 2U);
    }

    void sumsUpALevel()
    {
        SolvedGames book;
        QVERIFY(!book.statistics(Level::Easy, Variant::Classic).median);
        SolvedGame hinted = finishOf(1, 10s, false);
        hinted.tally = {10s, 3, 2};
        SolvedGame slow = finishOf(2, 500s);
        slow.tally.mistakes = 4;
        for (const SolvedGame& finish : {hinted, slow, finishOf(3, 60s), finishOf(4, 1s, true, Level::Hard)})
            book.add(finish);
        const LevelStatistics easy = book.statistics(Level::Easy, Variant::Classic);
        QCOMPARE(easy.finishes.size(), 3U);
        QVERIFY(easy.best == 60s);
        QVERIFY(easy.median == 60s);
        QCOMPARE(easy.mistakes, 7);
        QCOMPARE(easy.hints, 2);
        book.add(finishOf(5, 70s));
        QVERIFY(book.statistics(Level::Easy, Variant::Classic).median == 65s);
    }

    void countsTheStreak_data()
    {
        QTest::addColumn<QList<int>>("daysAgo");
        QTest::addColumn<int>("current");
        QTest::addColumn<int>("longest");
        QTest::newRow("never") << QList<int>{} << 0 << 0;
        QTest::newRow("today") << QList{0} << 1 << 1;
        QTest::newRow("today still to do") << QList{2, 1} << 2 << 2;
        QTest::newRow("yesterday missed") << QList{3, 2} << 0 << 2;
        QTest::newRow("a longer run earlier") << QList{6, 5, 4, 1, 0} << 2 << 3;
        QTest::newRow("twice, and out of order") << QList{0, 2, 1, 1} << 3 << 3;
        QTest::newRow("date set back") << QList{0, -1} << 1 << 2;
    }

    void countsTheStreak()
    {
        QFETCH(QList<int>, daysAgo);
        QFETCH(int, current);
        QFETCH(int, longest);
        // The day before is a leap day.
        const auto today = 2028y / 3 / 1;
        SolvedGames book;
        book.add(finishOf(1, 1s));
        for (const int days : daysAgo) {
            SolvedGame finish = finishOf(2, 1s, false);
            finish.daily = std::chrono::sys_days(today) - std::chrono::days(days);
            book.add(finish);
        }
        QVERIFY((book.streak(today) == Streak{current, longest, daysAgo.contains(0)}));
    }

    void copiesJudgeByEachOthersFinishes()
    {
        const QTemporaryDir folder;
        RunningCopy one(folder.path());
        RunningCopy other(folder.path());
        QVERIFY(other.records.book().finishes().empty());
        one.records.add(finishOf(1, 90s));
        QVERIFY((other.records.add(finishOf(1, 10s)) ==
                 FinishOutcome{.finishedBefore = true, .previousBest = 90s}));
        QCOMPARE(one.records.book().finishes().size(), 2U);
        QVERIFY(one.records.book().bestTime(Level::Easy, Variant::Classic) == 90s);
    }

    void recordsCutAtEveryLengthGiveTheLastGoodCopy()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        const SolvedGame finish = finishOf(1, 90s);
        RunningCopy(folder.path()).records.add(finish);
        const QByteArray whole = fileBytes(path);
        for (int length = 0; length < whole.size(); ++length) {
            putFile(path, whole.left(length));
            QVERIFY(RunningCopy(folder.path()).records.book().finishes() == std::vector{finish});
            QVERIFY(QFile::remove(path + ".damaged-1"));
        }
    }

    void aPackedGridComesBackWhole()
    {
        const Puzzle killer = easyPuzzleOf(Variant::Killer);
        LayoutPlan plan = killer.layout().plan();
        plan.setting.title = "Sunday";
        const Grid titled = Grid::parse(killer.givens().toString(), *Layout::from(plan)).value();
        plan.setting.solution = killer.solution().toString();
        const Grid asDrawn = Grid::parse(killer.givens().toString(), *Layout::from(plan)).value();
        for (const Grid& grid : {killer.givens(), titled, asDrawn}) {
            const Grid unpacked = PackedGrid(grid).unpacked();
            QVERIFY(unpacked == grid);
            QVERIFY(unpacked.layout().setting() == grid.layout().setting());
            QCOMPARE(PackedGrid(grid) == PackedGrid(killer.givens()), grid == killer.givens());
        }
        QVERIFY(PackedGrid("s9-nonsense", Variant::Killer).unpacked() == Grid());
    }

    void aFinishIsAppendedAndTheLastGoodCopyFollows()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        RunningCopy one(folder.path());
        RunningCopy other(folder.path());
        one.records.add(finishOf(100, 90s));
        for (RunningCopy* copy : {&one, &other, &one, &one}) {
            one.disk.waitForWrites();
            other.disk.waitForWrites();
            QVERIFY(isAddedInPlace(*copy, path));
        }
        one.disk.waitForWrites();
        QCOMPARE(fileBytes(path + ".bak"), fileBytes(path));
        QCOMPARE(QJsonDocument::fromJson(fileBytes(path)).toJson(QJsonDocument::Compact), fileBytes(path));
        QCOMPARE(RunningCopy(folder.path()).records.book().finishes().size(), 5U);
    }

    void anAppendCutAtEveryByteLosesNoEarlierFinish()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        const SolvedGame first = finishOf(1, 90s);
        RunningCopy(folder.path()).records.add(first);
        const QByteArray before = fileBytes(path);
        RunningCopy(folder.path()).records.add(finishOf(2, 80s));
        const QByteArray after = fileBytes(path);
        putFile(path + ".bak", before);
        for (qsizetype cut = before.indexOf(']'); cut < after.size(); ++cut) {
            putFile(path, after.first(cut) + before.leftJustified(after.size()).sliced(cut));
            QVERIFY(RunningCopy(folder.path()).records.book().finishes() == std::vector{first});
            QFile::remove(path + ".damaged-1");
        }
    }

    void anAppendThatDoesNotFitLeavesTheFileAsItWas()
    {
        REQUIRE_DISK_FAULTS();
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        RunningCopy copy(folder.path());
        copy.records.add(finishOf(1, 90s));
        copy.disk.waitForWrites();
        const QByteArray before = fileBytes(path);
        std::optional<FullDisk> full(std::in_place, static_cast<int>(before.size()) + 50);
        copy.records.add(finishOf(2, 80s));
        copy.records.add(finishOf(3, 70s));
        full.reset();
        QCOMPARE(fileBytes(path), before);
        QVERIFY(copy.problemKinds() == std::vector{StorageProblem::Kind::DiskFull});
        QVERIFY(copy.records.catchUp());
        QCOMPARE(RunningCopy(folder.path()).records.book().finishes().size(), 3U);
    }

    void aLongBookIsReadAhead_data()
    {
        QTest::addColumn<bool>("damaged");
        QTest::newRow("from release 1.1") << false;
        QTest::newRow("damaged") << true;
    }

    void aLongBookIsReadAhead()
    {
        QFETCH(bool, damaged);
        QJsonObject old =
            QJsonDocument::fromJson(fileBytes(fixturePath("storage/variants/records.json"))).object();
        QJsonArray variants = old["variantFinishes"].toArray();
        for (int more = 0; more < 2000; ++more) {
            QJsonObject finish = variants.last().toObject();
            finish["game"] = "more-" + QString::number(more);
            variants.append(finish);
        }
        old["variantFinishes"] = variants;
        const QByteArray bytes = QJsonDocument(old).toJson(QJsonDocument::Compact);
        const QTemporaryDir folder;
        const QString path = folder.filePath("records.json");
        putFile(path, bytes);
        putFile(path + ".bak", bytes);
        const std::vector<SolvedGame> expected = RunningCopy(folder.path()).records.book().finishes();
        QCOMPARE(expected.size(), 2003U);
        putFile(path, damaged ? bytes.chopped(1) : bytes);

        RunningCopy copy(folder.path());
        QVERIFY(!copy.records.readAhead());
        QTRY_VERIFY(copy.records.readAhead());
        QVERIFY(copy.records.bookAsLastRead().finishes() == expected);
        QCOMPARE(copy.problemKinds().size(), damaged ? 1U : 0U);
        QCOMPARE(isAddedInPlace(copy, path), !damaged);
        QCOMPARE(RunningCopy(folder.path()).records.book().finishes().size(), 2004U);
    }

    void finishOnAFullDiskIsWrittenLater()
    {
        REQUIRE_DISK_FAULTS();
        const QTemporaryDir folder;
        std::optional<RunningCopy> copy(std::in_place, folder.path());
        copy->records.add(finishOf(1, 90s));
        copy->disk.waitForWrites();
        std::optional<FullDisk> full(std::in_place, 300);
        const FinishOutcome outcome = copy->records.add(finishOf(2, 80s));
        full.reset();
        QVERIFY((outcome == FinishOutcome{false, true, true, 90s}));
        QVERIFY(!copy->records.isSaved());
        QVERIFY(copy->records.book().bestTime(Level::Easy, Variant::Classic) == 80s);
        QVERIFY(RunningCopy(folder.path()).records.book().bestTime(Level::Easy, Variant::Classic) == 90s);
        copy.emplace(folder.path());
        QVERIFY(copy->records.book().bestTime(Level::Easy, Variant::Classic) == 80s);
    }
};

QTEST_GUILESS_MAIN(SolvedGamesTest)
#include "solved_games_test.moc"
