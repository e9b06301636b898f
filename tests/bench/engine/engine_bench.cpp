// Prints the engine's tables of docs/performance.md. It needs NINEGRID_CORPUS, and qqwing on PATH.

#include "core/generate/generator.h"
#include "core/logic/grade.h"
#include "core/solve/solver.h"
#include "tests/bench/engine/engine_timing.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#include <QCoreApplication>
#include <QProcess>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

constexpr int puzzlesPerLevel = 2000;
constexpr int qqwingPuzzlesPerLevel = 150;
constexpr int hintedGamesPerLevel = 300;

/// The time per answer. `mark` is what qqwing prints once for each.
Time qqwingTime(const QStringList& arguments, const QString& input, const QByteArray& mark, qsizetype answers)
{
    QProcess qqwing;
    qqwing.setStandardInputFile(input);
    const Time time = timeOf([&] {
        qqwing.start("qqwing", arguments + QStringList{"--one-line"});
        qqwing.waitForFinished(-1);
    });
    if (qqwing.readAllStandardOutput().count(mark) != answers)
        qFatal("qqwing is missing, or did not answer as expected.");
    return time / answers;
}

std::vector<Grid> gridsOf(const QString& file)
{
    std::vector<Grid> grids;
    for (const QString& line : test::corpusLines(file))
        grids.push_back(test::gridOf(line.left(cellCount)));
    return grids;
}

void compareSolving(const QString& set)
{
    constexpr int rounds = 5;
    const std::vector<Grid> grids = gridsOf("puzzles/" + set);
    const Time ours = timeOf([&] {
        for (int round = 0; round < rounds; ++round)
            for (const Grid& grid : grids)
                if (solve(grid).count != SolutionCount::Unique)
                    qFatal("Wrong answer for %s", grid.toString().c_str());
    });
    printComparison("Solve and prove unique, `" + set + '`', ours / rounds / grids.size(),
                    qqwingTime({"--solve", "--count-solutions"}, test::corpusPath("puzzles/" + set), "unique",
                               std::ssize(grids)));
}

struct Batch {
    QString level;
    std::vector<Puzzle> puzzles;
    Times times;
};

Batch generateBatch(Level level)
{
    Batch batch{.level = QString::fromStdString(std::string(levelId(level)))};
    Rng rng(1);
    for (int count = 0; count < puzzlesPerLevel; ++count)
        batch.times.push_back(timeOf([&] { batch.puzzles.push_back(generate(level, rng)); }));
    return batch;
}

void compareGenerating(const Batch& batch, const QString& difficulty)
{
    const QStringList arguments{"--generate", QString::number(qqwingPuzzlesPerLevel), "--difficulty",
                                difficulty};
    printComparison(QString("Generate a graded %1 (qqwing: %2)").arg(batch.level, difficulty),
                    meanOf(batch.times),
                    qqwingTime(arguments, QProcess::nullDevice(), "\n", qqwingPuzzlesPerLevel));
}

Times gradingTimes(std::span<const Grid> grids)
{
    Times times;
    for (const Grid& grid : grids)
        times.push_back(timeOf([&] { grade(grid); }));
    return times;
}

/// Random clues with no clash: most such grids have many solutions, and some hide a contradiction.
Times sparseGridTimes()
{
    Times times;
    Rng rng(1);
    for (int count = 0; count < 100'000; ++count) {
        Grid grid;
        for (int tries = rng.below(36); tries > 0; --tries) {
            const Cell cell(rng.below(cellCount));
            const Digit digit = Digit::fromIndex(rng.below(9));
            if (clashesWith(grid, cell, digit).empty())
                grid.set(cell, digit);
        }
        times.push_back(timeOf([&] { solve(grid); }));
    }
    return times;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (qEnvironmentVariableIsEmpty("NINEGRID_CORPUS")) {
        std::fputs("Set NINEGRID_CORPUS to the folder that holds puzzles/.\n", stderr);
        return 2;
    }

    printHeading({"Work, per puzzle", "Ninegrid", "qqwing", "Faster by"});
    for (const char* set : {"seventeen-clue.txt", "top1465.txt", "hardest375.txt"})
        compareSolving(set);
    const std::vector batches{generateBatch(Level::Easy), generateBatch(Level::Medium),
                              generateBatch(Level::Hard), generateBatch(Level::Expert)};
    compareGenerating(batches[1], "easy");
    compareGenerating(batches[2], "intermediate");
    compareGenerating(batches[3], "expert");

    printHeading({"Work", "Samples", "Mean", "99th percentile", "Worst"});
    const std::vector<Grid> rated = gridsOf("puzzles/rated.tsv");
    printSpread("Grade lines 901-1200 of `rated.tsv`", gradingTimes(std::span(rated).subspan(900, 300)));
    for (const Batch& batch : batches)
        printSpread("New puzzle, " + batch.level, batch.times);
    for (const Batch& batch : batches)
        printSpread("Hint, " + batch.level, hintTimes(std::span(batch.puzzles).first(hintedGamesPerLevel)));
    printSpread("Solve a random grid of up to 35 clues", sparseGridTimes());
    return 0;
}
