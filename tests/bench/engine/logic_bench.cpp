// Measures the logic engine and prints Markdown tables. Fails on any false step. Needs NINEGRID_CORPUS.
// Arguments choose among the parts: sets, ungraded, library, rating, hints, steps, extreme. Without any, it
// runs them all.

#include "core/generate/generator.h"
#include "core/logic/grade.h"
#include "core/logic/hint.h"
#include "core/logic/path.h"
#include "tests/support/audit.h"

#include <QTextStream>

#include <algorithm>
#include <ctime>
#include <limits>
#include <numeric>

using namespace ninegrid;

namespace {

QTextStream out(stdout);

constexpr std::array corpusSets{"seventeen-clue.txt", "rated.tsv", "solution-counts.tsv", "top1465.txt",
                                "hardest375.txt"};

double cpuMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The least of three runs if the first is slow, so that a busy machine does not set the worst time.
template <typename Work>
double millisecondsOf(Work work)
{
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 3 && least > 1; ++run) {
        const double start = cpuMilliseconds();
        work();
        least = std::min(least, cpuMilliseconds() - start);
    }
    return least;
}

template <typename... Cells>
void printCells(const Cells&... cells)
{
    ((out << "| " << cells << ' '), ...) << '|' << Qt::endl;
}

template <typename... Titles>
void printHeader(const Titles&... titles)
{
    out << '\n';
    printCells(titles...);
    out << QString("|---").repeated(sizeof...(titles)) << '|' << Qt::endl;
}

QString fixed(double value, int decimals = 2)
{
    return QString::number(value, 'f', decimals);
}

double percentile(std::vector<double> values, int percent)
{
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

bool sweep(const QString& name, const std::vector<Puzzle>& puzzles)
{
    int solved = 0;
    int steps = 0;
    int falseSteps = 0;
    std::vector<double> times;
    for (const Puzzle& puzzle : puzzles) {
        const double start = cpuMilliseconds();
        const SolutionPath path = solutionPath(puzzle.givens());
        times.push_back(cpuMilliseconds() - start);
        solved += path.solved ? 1 : 0;
        for (const Deduction& step : path.steps) {
            ++steps;
            falseSteps += test::agreesWith(step, puzzle.solution()) ? 0 : 1;
        }
    }
    const auto count = static_cast<double>(puzzles.size());
    printCells(name, puzzles.size(), QString("%1 (%2%)").arg(solved).arg(fixed(100 * solved / count, 1)),
               steps, falseSteps, fixed(std::accumulate(times.begin(), times.end(), 0.0) / count));
    return falseSteps == 0;
}

bool reportSets()
{
    printHeader("Set", "Puzzles", "Finished by logic", "Steps", "False steps", "Mean ms");
    bool sound = sweep("generated, 2,500 a level", test::generatedPuzzles(2500));
    for (const char* name : corpusSets)
        sound = sweep(name, test::corpusPuzzles(name)) && sound;
    return sound;
}

bool reportUngraded()
{
    printHeader("Set", "Instances", "False");
    bool sound = true;
    for (const char* name : corpusSets) {
        const test::StepCount count = test::checkUngradedTechniques(test::corpusPuzzles(name));
        printCells(name, count.all, count.wrong);
        sound = sound && count.wrong == 0;
    }
    return sound;
}

void reportLibrary()
{
    printHeader("Technique", "Found / total", "Of those, in several steps");
    QStringList missed;
    for (const test::LibraryScore& score : test::hodokuScores()) {
        printCells(std::string(techniqueId(score.technique)).c_str(),
                   QString("%1/%2").arg(score.exact + score.combined).arg(score.total), score.combined);
        missed << score.missed;
    }
    for (const QString& line : missed)
        out << "\nMissed: " << line << Qt::endl;
}

void reportRating()
{
    const std::vector<Puzzle> rated = test::corpusPuzzles("rated.tsv");
    const auto block = std::span(rated).subspan(900, 300);
    int finished = 0;
    const double start = cpuMilliseconds();
    for (const Puzzle& puzzle : block)
        finished += grade(puzzle.givens()).solved ? 1 : 0;
    const double each = (cpuMilliseconds() - start) / static_cast<double>(block.size());

    printHeader("Grading", "Result");
    printCells("Lines 901-1200 of rated.tsv",
               QString("%1 ms a puzzle, %2 finished").arg(fixed(each)).arg(finished));
    printCells("Spearman correlation with rated.tsv", fixed(test::difficultyCorrelation(), 4));
}

/// Whether the player makes each hint's eliminations in full notes, from which the next hint goes on.
enum class HintsFrom { Digits, Notes };

/// Plays each puzzle by hints alone.
bool timeHints(const QString& name, std::span<const Puzzle> puzzles, HintsFrom from = HintsFrom::Digits)
{
    std::vector<double> times;
    std::vector<double> lengths;
    int faults = 0;
    int tooHard = 0;
    for (const Puzzle& puzzle : puzzles)
        for (Candidates position(puzzle.givens()); !position.full();) {
            AnyHint hint;
            times.push_back(millisecondsOf([&] { hint = *findHint(position, puzzle.solution(), {}); }));
            if (const auto* proof = std::get_if<Proof>(&hint)) {
                if (proof->steps.size() > 1)
                    lengths.push_back(static_cast<double>(proof->steps.size() - 1));
                faults += test::faultOf(*proof, position, puzzle.solution()).isEmpty() ? 0 : 1;
                tooHard += test::needlesslyHardSteps(*proof, position);
                for (const Deduction& step : proof->steps)
                    apply(step, position);
            } else {
                position.place(std::get<Reveal>(hint).answer);
            }
            if (from == HintsFrom::Digits)
                position = Candidates(position.grid());
        }
    const QString steps = lengths.empty() ? QString("none")
                                          : QString("%1, %2, %3")
                                                .arg(percentile(lengths, 50))
                                                .arg(percentile(lengths, 90))
                                                .arg(percentile(lengths, 100));
    printCells(name, times.size(), faults, tooHard, fixed(percentile(times, 99)),
               fixed(percentile(times, 100)), lengths.size(), steps);
    return faults + tooHard == 0;
}

bool reportHints()
{
    constexpr int each = 1000;
    printHeader("Played by hints", "Hints", "Faulty", "Steps harder than needed", "99th percentile ms",
                "Worst ms", "With eliminations", "Their steps: median, 90th percentile, most");
    const std::vector<Puzzle> puzzles = test::generatedPuzzles(each);
    bool sound = true;
    for (const Level level : servedLevels) {
        const auto ofLevel = std::span(puzzles).subspan(static_cast<std::size_t>(level) * each, each);
        sound =
            timeHints(QString("%1 %2").arg(each).arg(std::string(levelId(level)).c_str()), ofLevel) && sound;
    }
    sound = timeHints(QString("%1 expert, from notes").arg(each), std::span(puzzles).last(each),
                      HintsFrom::Notes) &&
            sound;
    return timeHints("every 50th of top1465.txt", test::corpusPuzzles("top1465.txt", 50)) && sound;
}

/// At every position of each puzzle's solution path.
void reportStepLists()
{
    printHeader("List of available steps", "Lists", "Median ms", "99th percentile ms", "Worst ms",
                "Longest list");
    for (const PuzzleKind kind : {PuzzleKind{.level = Level::Expert}, PuzzleKind{.level = Level::Extreme},
                                  PuzzleKind{Variant::Killer, Level::Hard}}) {
        Rng rng(1);
        std::vector<double> times;
        std::size_t longest = 0;
        for (int count = 0; count < 50; ++count) {
            Candidates position(generate(kind, rng).givens());
            for (const Deduction& step : solutionPath(position.grid()).steps) {
                times.push_back(
                    millisecondsOf([&] { longest = std::max(longest, availableSteps(position).size()); }));
                apply(step, position);
            }
        }
        printCells(
            QString("50 %1 %2")
                .arg(std::string(levelId(kind.level)).c_str(), std::string(variantId(kind.variant)).c_str()),
            times.size(), fixed(percentile(times, 50)), fixed(percentile(times, 99)),
            fixed(percentile(times, 100)), longest);
    }
}

void reportExtreme()
{
    printHeader("200 new Extreme puzzles", "Median ms", "99th percentile ms");
    for (const Symmetry symmetry : {Symmetry::None, Symmetry::HalfTurn}) {
        Rng rng(1);
        std::vector<double> times;
        for (int count = 0; count < 200; ++count) {
            const double start = cpuMilliseconds();
            generate(PuzzleKind{.level = Level::Extreme, .symmetry = symmetry}, rng);
            times.push_back(cpuMilliseconds() - start);
        }
        printCells(symmetry == Symmetry::None ? "any givens" : "symmetric", fixed(percentile(times, 50)),
                   fixed(percentile(times, 99)));
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("NINEGRID_CORPUS")) {
        QTextStream(stderr) << "Set NINEGRID_CORPUS to the folder that holds puzzles/.\n";
        return 2;
    }
    const QStringList parts(argv + 1, argv + argc);
    const auto wanted = [&](const char* part) { return parts.isEmpty() || parts.contains(part); };
    bool sound = !wanted("sets") || reportSets();
    if (wanted("ungraded"))
        sound = reportUngraded() && sound;
    if (wanted("library"))
        reportLibrary();
    if (wanted("rating"))
        reportRating();
    if (wanted("hints"))
        sound = reportHints() && sound;
    if (wanted("steps"))
        reportStepLists();
    if (wanted("extreme"))
        reportExtreme();
    return sound ? 0 : 1;
}
