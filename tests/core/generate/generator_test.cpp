#include "core/generate/daily.h"
#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/logic/grade.h"
#include "core/solve/solver.h"
#include "tests/support/grids.h"

#include <QCryptographicHash>

#include <array>
#include <set>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono;

Q_DECLARE_METATYPE(ninegrid::Level)

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void rngGivesTheSplitMixReferenceNumbers()
    {
        Rng rng(1234567);
        QCOMPARE(rng.next(), std::uint64_t{6457827717110365317U});
        QCOMPARE(rng.next(), std::uint64_t{3203168211198807973U});
        QCOMPARE(rng.next(), std::uint64_t{9817491932198370423U});
    }

    void rngDrawsAndShufflesAsPinned()
    {
        Rng rng(7);
        const std::array draws{rng.below(1), rng.below(9), rng.below(600), rng.below(2'000'000'000)};
        QCOMPARE(draws, (std::array{0, 0, 540, 1165860585}));
        std::array order{1, 2, 3, 4, 5, 6, 7, 8, 9};
        rng.shuffle(order);
        QCOMPARE(order, (std::array{3, 7, 9, 6, 1, 8, 4, 2, 5}));
    }

    void aPuzzleIsRefusedForItsFirstFault()
    {
        const auto errorOf = [](const QString& start) {
            return Puzzle::from(gridOf(start.leftJustified(cellCount, '.'))).error();
        };
        QCOMPARE(errorOf("5.5"), PuzzleError(Clash{House::row(0), Digit(5)}));
        QCOMPARE(errorOf("1234567894567891"), PuzzleError(TooFewClues{16}));
        QCOMPARE(errorOf("12345678945678912"), PuzzleError(SeveralSolutions{}));
        QCOMPARE(errorOf("12345678.45678.129789"), PuzzleError(NoSolution{}));
    }

    void fullGridsHaveNoClashAndIndependentDiagonalBoxes()
    {
        Rng rng(1);
        std::set<std::array<std::optional<Digit>, 3>> corners;
        for (int round = 0; round < 10'000; ++round) {
            const Grid grid = randomFullGrid(rng);
            QVERIFY(grid.blanks().empty());
            QVERIFY(!firstClash(grid));
            corners.insert({grid[Cell(0, 0)], grid[Cell(3, 3)], grid[Cell(6, 6)]});
        }
        QCOMPARE(static_cast<int>(corners.size()), 9 * 9 * 9);
    }

    void everyPuzzleMeetsItsLevel_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("clueTarget");
        QTest::addColumn<int>("mostGivens");
        QTest::addColumn<int>("lowestTenths");
        QTest::addColumn<int>("highestTenths");
        QTest::newRow("easy") << Level::Easy << 40 << 40 << 10 << 12;
        QTest::newRow("medium") << Level::Medium << 32 << 32 << 15 << 23;
        QTest::newRow("hard") << Level::Hard << 28 << 28 << 17 << 40;
        QTest::newRow("expert") << Level::Expert << 24 << 27 << 32 << 85;
    }

    void everyPuzzleMeetsItsLevel()
    {
        QFETCH(Level, level);
        QFETCH(int, clueTarget);
        QFETCH(int, mostGivens);
        QFETCH(int, lowestTenths);
        QFETCH(int, highestTenths);
        Rng rng(2);
        for (int round = 0; round < 200; ++round) {
            const Grid givens = generate(level, rng).givens();
            const Grade found = grade(givens);
            QCOMPARE(solve(givens).count, SolutionCount::Unique);
            QVERIFY(givens.filled().size() >= clueTarget);
            QVERIFY(givens.filled().size() <= mostGivens);
            QVERIFY(found.solved);
            QVERIFY(found.hardest() != Technique::ForcingChain);
            QCOMPARE(found.level, level);
            QVERIFY2(found.difficulty.tenths() >= lowestTenths, givens.toString().c_str());
            QVERIFY2(found.difficulty.tenths() <= highestTenths, givens.toString().c_str());
        }
    }

    void stopsAboveTheTargetOnlyWhenNoClueCanGo()
    {
        Rng rng(3);
        int above = 0;
        for (int round = 0; round < 40; ++round) {
            const Grid givens = generate(Level::Expert, rng).givens();
            if (givens.filled().size() == 24)
                continue;
            ++above;
            for (const Cell cell : givens.filled()) {
                Grid fewer = givens;
                fewer.set(cell, std::nullopt);
                QCOMPARE(solve(fewer).count, SolutionCount::Multiple);
            }
        }
        QVERIFY(above > 0);
    }

    // Scripts and the daily puzzle rely on these. A change to the levels' logic can break them too.
    void aSeedGivesThePinnedPuzzles_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("sha1");
        QTest::newRow("easy") << Level::Easy << "3725e45bf87e07d3edc1c0159ad4ab5d60855422";
        QTest::newRow("medium") << Level::Medium << "1e9341ed10408b59661dffbc942195c56b7ac9d2";
        QTest::newRow("hard") << Level::Hard << "d111ee1be15337d81365350092bb4a3595f6f599";
        QTest::newRow("expert") << Level::Expert << "207d2f4c500a6dad52552c4ac7a4d50a3ee27fbd";
    }

    void aSeedGivesThePinnedPuzzles()
    {
        QFETCH(Level, level);
        QFETCH(QString, sha1);
        // What "ninegrid-cli generate --level LEVEL --count 100 --seed 1" prints.
        QByteArray lines;
        Rng rng(1);
        for (int round = 0; round < 100; ++round)
            lines += (generate(level, rng).givens().toString() + '\n').c_str();
        QCOMPARE(QString(QCryptographicHash::hash(lines, QCryptographicHash::Sha1).toHex()), sha1);
    }

    void theDailyPuzzleIsPinnedToItsDate()
    {
        QCOMPARE(dailyPuzzle(2027y / January / 3).givens(),
                 gridOf("......2...19..2.6.....7.31...34..6..4.6...17.75.....8...7.6.....9..8....1..94...."));
        QCOMPARE(dailyPuzzle(1969y / December / 31).givens(),
                 gridOf("..4..2....784.13921..7.5....57.4..2..93..768....659....4.9.8....1..748.........4."));
    }

    void theWeekClimbsFromEasyToExpert()
    {
        using enum Level;
        constexpr std::array week{Easy, Easy, Medium, Medium, Hard, Hard, Expert};
        constexpr sys_days monday = 2028y / February / 21;
        std::set<Grid> seen;
        for (int day = 0; day < 28; ++day) {
            const year_month_day date = monday + days(day);
            const Grid givens = dailyPuzzle(date).givens();
            QCOMPARE(dailyLevel(date), week[day % 7]);
            QVERIFY(meetsLevel(givens, week[day % 7]));
            QVERIFY(seen.insert(givens).second);
        }
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
