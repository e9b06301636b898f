// Prints the variants' tables of docs/performance.md, and fails if one misses its aim. It needs sgt-solo on
// PATH. Variants' ids as arguments limit it to those.

#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/solve/solver.h"
#include "tests/bench/engine/engine_timing.h"

#include <QCoreApplication>
#include <QProcess>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

constexpr int puzzlesPerKind = 500;
constexpr int soloPuzzlesPerKind = 40;
constexpr int hintedGamesPerKind = 60;

/// Solo's trivial level has hidden singles in boxes, basic has all singles, intermediate has locked
/// candidates, and advanced has sets and fish. Its killers always use innies and cage combinations.
QString soloParameters(Variant variant, Level level)
{
    const QStringList shapes{"3x3", "3x3ka", "3x3x", "9j", "2x3", "2x2"};
    const QStringList levels =
        variant == Variant::Killer ? QStringList{"dt", "dt", "db"} : QStringList{"dt", "db", "di", "da"};
    return shapes[static_cast<int>(variant)] + levels[static_cast<int>(level)];
}

Time soloTime(const QString& parameters)
{
    QProcess solo;
    const Time time = timeOf([&] {
        solo.start("sgt-solo", {"--generate", QString::number(soloPuzzlesPerKind), parameters + "#1"});
        solo.waitForFinished(-1);
    });
    if (solo.readAllStandardOutput().count('\n') != soloPuzzlesPerKind)
        qFatal("sgt-solo is missing, or did not answer as expected.");
    return time / soloPuzzlesPerKind;
}

Time percentile99(Times times)
{
    std::ranges::sort(times);
    return times[times.size() * 99 / 100];
}

bool meetsAims(Variant variant, Level level)
{
    Rng rng(1);
    std::vector<Puzzle> puzzles;
    const auto timesFor = [&](Symmetry symmetry) {
        Times times(puzzlesPerKind);
        for (Time& time : times)
            time =
                timeOf([&] { puzzles.push_back(generate({variant, level, Leaning::Any, symmetry}, rng)); });
        return times;
    };
    const Times making = timesFor(Symmetry::None);
    const Time symmetric = percentile99(timesFor(Symmetry::HalfTurn));
    const Time hint = percentile99(hintTimes(std::span(puzzles).first(hintedGamesPerKind)));
    // Solo makes no puzzle with lines or dots.
    const bool compared = !hasLinesOrDots(variant);
    const QString parameters = compared ? soloParameters(variant, level) : QString();
    const Time solo = compared ? soloTime(parameters) : Time::max();
    printRow({QString("%1, %2").arg(QUtf8StringView(variantId(variant)).toString(),
                                    QUtf8StringView(levelId(level)).toString()),
              shown(meanOf(making)), compared ? shown(solo) + " (`" + parameters + "`)" : "–",
              shown(percentile99(making)), shown(symmetric), shown(hint)});
    return meanOf(making) < solo && std::max(percentile99(making), symmetric) < (compared ? 100ms : 150ms) &&
           hint < 16ms;
}

/// Long cages with middling sums say little, and cost the most to work out.
Grid vagueKiller(int length, Rng& rng)
{
    LayoutPlan plan = randomJigsaw(rng).plan();
    for (int row = 0; row < 9; ++row)
        plan.clues.push_back(
            Clue::cage(rectangleOf({row, rng.below(10 - length)}, 1, length), 5 * length + rng.below(3) - 1));
    return Grid(*Layout::from(plan));
}

bool givesUpInTime()
{
    Rng rng(1);
    Times times;
    int givenUp = 0;
    for (int count = 0; count < 60; ++count) {
        const Grid grid = count % 6 == 0 ? Grid(randomJigsaw(rng)) : vagueKiller(3 + count % 6, rng);
        times.push_back(timeOf([&] { givenUp += solve(grid).gaveUp ? 1 : 0; }));
    }
    const Time worst = std::ranges::max(times);
    std::printf("\nOf %zu vague layouts, %d were given up. The slowest took %s.\n", times.size(), givenUp,
                qUtf8Printable(shown(worst)));
    return worst < 5s;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    printHeading({"Puzzle", "Mean", "Solo's mean", "99th percentile", "Symmetric, 99th", "Hint, 99th"});
    bool met = true;
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const Variant variant : std::span(allVariants).subspan(1))
        if (wanted.empty() || std::ranges::count(wanted, variantId(variant)) > 0)
            for (const Level level : levelsOf(variant))
                met = meetsAims(variant, level) && met;
    return givesUpInTime() && met ? 0 : 1;
}
