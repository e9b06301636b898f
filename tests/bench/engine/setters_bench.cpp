// Prints the setters' tables of docs/performance.md, and fails if one misses its aim. It reads
// setters/daily.txt of the corpus.

#include "app/formats/read/import.h"
#include "core/logic/path.h"
#include "core/solve/solver.h"
#include "tests/bench/engine/engine_timing.h"
#include "tests/support/audit.h"
#include "tests/support/corpus.h"

#include <QCoreApplication>

#include <map>
#include <set>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

struct Count {
    int opened = 0;
    int asDrawn = 0;
    int finished = 0;
    int withoutLookingAhead = 0;
    int falseSteps = 0;

    void add(const Puzzle& puzzle, const SolutionPath& path)
    {
        ++opened;
        asDrawn += puzzle.layout().isAsDrawn() ? 1 : 0;
        finished += path.solved ? 1 : 0;
        withoutLookingAhead +=
            path.solved && std::ranges::count(path.steps, Technique::LookAhead, &Deduction::technique) == 0
                ? 1
                : 0;
        for (const Deduction& step : path.steps)
            falseSteps += agreesWith(step, puzzle.solution()) ? 0 : 1;
    }

    void print(const QString& name) const
    {
        printRow({name, QString::number(opened), QString::number(asDrawn), QString::number(finished),
                  QString::number(withoutLookingAhead), QString::number(falseSteps)});
    }
};

Time percentile(Times times, std::size_t percent)
{
    std::ranges::sort(times);
    return times[(times.size() - 1) * percent / 100];
}

void printPercentiles(const QString& work, const Times& times)
{
    printRow({work, QString::number(times.size()), shown(percentile(times, 50)), shown(percentile(times, 99)),
              shown(percentile(times, 100))});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const FoundGrids links = *importFile(corpusPath("setters/daily.txt"));
    std::vector<Puzzle> puzzles;
    Times checks;
    for (const FoundGrid& link : links)
        if (link.grid)
            checks.push_back(timeOf([&] {
                if (const auto puzzle = puzzleIn(*link.grid))
                    puzzles.push_back(*puzzle);
            }));

    Count all;
    std::map<std::string, Count> byRule;
    for (const Puzzle& puzzle : puzzles) {
        const SolutionPath path = solutionPath(puzzle.givens(), Technique::AlsXz);
        all.add(puzzle, path);
        std::set<std::string> rules;
        for (const Clue& clue : puzzle.layout().clues())
            rules.emplace(clue.rule->id);
        for (const std::string& rule : rules)
            byRule[rule].add(puzzle, path);
    }
    printHeading({"Puzzles", "Opened", "As drawn", "Finished with no forcing chain", "Nor looking ahead",
                  "False steps"});
    all.print(QString("All %1").arg(links.size()));
    for (const auto& [rule, count] : byRule)
        count.print(QString::fromStdString(rule));

    const Times hints = hintTimes(puzzles);
    printHeading({"Work", "Samples", "Median", "99th percentile", "Worst"});
    printPercentiles("Check a puzzle", checks);
    printPercentiles("Hint", hints);
    const auto total = std::ssize(links);
    return 100 * all.opened >= 80 * total && 100 * all.finished >= 55 * total && all.falseSteps == 0 &&
                   percentile(checks, 50) <= 5ms && percentile(hints, 99) <= 16ms
               ? 0
               : 1;
}
