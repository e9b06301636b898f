// Real processes on one folder: this program runs itself as the copy that is killed or raced against.

#include "tests/app/storage/sample_games.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <cstdio>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

void tell(qint64 number)
{
    std::puts(QByteArray::number(number).constData());
    std::fflush(stdout);
}

/// Each step takes a millisecond on the game's clock, so a save shows how many it holds.
void takeStep(SoloGame& game, qint64 step)
{
    Rng rng(static_cast<std::uint64_t>(step));
    actAtRandom(game, rng, atMs(step));
}

/// Plays on in the saved game, and tells the number of each step once it is saved.
[[noreturn]] void playForEver(const QString& folder)
{
    RunningCopy copy(folder);
    SoloGame game = copy.games.openLatest().value();
    qint64 step = game.tally({}).time.count();
    game.resume(atMs(step));
    for (;;) {
        takeStep(game, ++step);
        copy.games.save(game, atMs(step));
        tell(step);
    }
}

/// Solves the puzzles from the first seed on, and tells each seed once its solved game is saved.
void solveGames(const QString& folder, int first, int count)
{
    RunningCopy copy(folder);
    for (int done = 0; done < count; ++done) {
        const SoloGame game = copy.play(first + done, cellCount);
        tell(first + done);
        copy.games.finish(game);
    }
}

} // namespace

class RunningCopiesTest : public QObject {
    Q_OBJECT

    static void launch(QProcess& child, const QStringList& arguments)
    {
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        child.start(QCoreApplication::applicationFilePath(), arguments);
    }

    /// Kills the child at a random moment of its work, and returns the last number that it told.
    static qint64 killAtRandom(const QStringList& arguments, Rng& rng)
    {
        QProcess child;
        launch(child, arguments);
        if (!child.waitForReadyRead())
            return -1;
        QThread::usleep(static_cast<unsigned long>(rng.below(8000)));
        child.kill();
        child.waitForFinished();
        return child.readAll().trimmed().split('\n').constLast().toLongLong();
    }

private slots:
    void hundredKillsLoseAtMostTheMoveInHand()
    {
        const QTemporaryDir folder;
        SoloGame expected = RunningCopy(folder.path()).play(1, 0);
        qint64 steps = 0;
        Rng rng(5);
        for (int kill = 0; kill < 100; ++kill) {
            const qint64 told = killAtRandom({"--play", folder.path()}, rng);
            QVERIFY(told > steps);
            RunningCopy next(folder.path());
            const std::optional<SoloGame> game = next.games.openLatest();
            QVERIFY(game);
            const qint64 saved = game->tally({}).time.count();
            QVERIFY2(saved == told || saved == told + 1,
                     qPrintable(QString("%1, not %2").arg(saved).arg(told)));
            while (steps < saved)
                takeStep(expected, ++steps);
            QVERIFY(isSameGame(*game, expected, atMs(steps)));
            QVERIFY(next.disk.problems().empty());
        }
    }

    void killsAroundTheFinishNeitherLoseNorDoubleARecord()
    {
        const QTemporaryDir folder;
        Rng rng(6);
        for (int kill = 0; kill < 30; ++kill) {
            const int first = kill * 1000;
            const qint64 told = killAtRandom({"--solve", folder.path(), QString::number(first), "1000"}, rng);
            QVERIFY(told >= first);
            RunningCopy next(folder.path());
            for (const GameSummary& summary : next.games.list())
                if (const SoloGame game = next.games.open(summary.id).value();
                    game.phase() == SoloGame::Phase::Solved)
                    next.games.finish(game);
            const SolvedGames& book = next.records.book();
            for (int seed = first; seed <= told; ++seed)
                QCOMPARE(std::ranges::count(book.finishes(), PackedGrid(runningGame(seed).puzzle().givens()),
                                            &SolvedGame::givens),
                         1);
            QVERIFY(next.disk.problems().empty());
        }
    }

    void twoCopiesKeepAllOfEachOthersRecords()
    {
        const QTemporaryDir folder;
        // Half of the puzzles are solved by both, and only one finish of each may count.
        QProcess one;
        QProcess other;
        launch(one, {"--solve", folder.path(), "0", "40"});
        launch(other, {"--solve", folder.path(), "20", "40"});
        QVERIFY(one.waitForFinished());
        QVERIFY(other.waitForFinished());
        QCOMPARE(one.exitCode() + other.exitCode(), 0);
        RunningCopy next(folder.path());
        const std::vector<SolvedGame>& finishes = next.records.book().finishes();
        QCOMPARE(finishes.size(), 80U);
        QCOMPARE(std::ranges::count(finishes, true, &SolvedGame::counts), 60);
        QVERIFY(next.games.list().empty());
    }

    void gameIsHeldExactlyAsLongAsItsCopyLives()
    {
        const QTemporaryDir folder;
        RunningCopy(folder.path()).play(1, 1);
        QProcess child;
        launch(child, {"--play", folder.path()});
        QVERIFY(child.waitForReadyRead());
        RunningCopy copy(folder.path());
        const bool openedMeanwhile = copy.games.openLatest().has_value();
        const std::vector<GameSummary> list = copy.games.list();
        child.kill();
        QVERIFY(child.waitForFinished());
        QVERIFY(!openedMeanwhile);
        QCOMPARE(list.at(0).place, GameSummary::Place::OpenElsewhere);
        QVERIFY(copy.games.openLatest());
        QVERIFY(copy.disk.problems().empty());
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--play")
        playForEver(arguments[2]);
    if (arguments.value(1) == "--solve") {
        solveGames(arguments[2], arguments[3].toInt(), arguments[4].toInt());
        return 0;
    }
    RunningCopiesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "running_copies_test.moc"
