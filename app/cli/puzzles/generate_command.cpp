#include "app/cli/progress_line.h"
#include "app/cli/puzzles/puzzle_commands.h"
#include "app/exchange/write/writers.h"
#include "core/generate/generator.h"
#include "core/learn/practice_puzzle.h"

#include <QRandomGenerator>

#include <cstdint>
#include <limits>

namespace ninegrid::cli {
namespace {

std::optional<std::uint64_t> seedOption(const QCommandLineParser& parser)
{
    if (!parser.isSet("seed"))
        return QRandomGenerator::system()->generate64();
    bool isNumber = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&isNumber);
    if (isNumber)
        return seed;
    wrongUsage(QString("--seed takes a whole number from 0 to %1.").arg(std::numeric_limits<quint64>::max()));
    return std::nullopt;
}

using PuzzleMaker = std::function<Puzzle(Rng&)>;

/// Empty after wrong usage.
PuzzleMaker makerOption(const QCommandLineParser& parser)
{
    if (!parser.isSet("technique")) {
        const std::optional<Level> level = levelOption(parser);
        return level ? [level](Rng& rng) { return generate(*level, rng); } : PuzzleMaker();
    }
    if (parser.isSet("level")) {
        wrongUsage("Give --level or --technique, not both.");
        return {};
    }
    QStringList ids;
    for (const Technique technique : everyTechnique) {
        ids << QString::fromUtf8(QByteArrayView(techniqueId(technique)));
        if (ids.back() == parser.value("technique"))
            return [technique](Rng& rng) { return practicePuzzle(technique, rng); };
    }
    wrongUsage(QString("--technique takes one of: %1.").arg(ids.join(", ")));
    return {};
}

ExitStatus runGenerate(const QCommandLineParser& parser)
{
    const PuzzleMaker make = makerOption(parser);
    const std::optional<int> count = numberOption(parser, "count", 1, 1'000'000'000);
    const std::optional<std::uint64_t> seed = seedOption(parser);
    if (!make || !count || !seed)
        return ExitStatus::WrongUsage;

    Rng rng(*seed);
    ProgressLine progress("Generating", *count);
    for (int made = 0; made < *count && !resultsAreLost(); ++made) {
        progress.result(puzzleLine(make(rng).givens()));
        progress.advance();
    }
    return ExitStatus::Done;
}

} // namespace

Subcommand generateCommand()
{
    return {.name = "generate",
            .summary = "Prints new puzzles of a level or technique, one a line.",
            .options = {{"level", "easy, medium, hard or expert.", "LEVEL"},
                        {"technique",
                         "In place of --level: puzzles that need this technique, such as x-wing.", "ID"},
                        {"count", "How many puzzles. The default is 1.", "N", "1"},
                        {"seed", "The same seed gives the same puzzles. The default is a random one.", "N"}},
            .run = runGenerate};
}

} // namespace ninegrid::cli
