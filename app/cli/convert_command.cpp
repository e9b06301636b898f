#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/puzzle_commands.h"
#include "app/formats/write/solo_writer.h"
#include "app/formats/write/writers.h"
#include "core/logic/grade.h"

#include <array>
#include <vector>

namespace ninegrid::cli {
namespace {

QString withoutLastLineEnd(const QByteArray& file)
{
    return QString::fromUtf8(file).trimmed();
}

Refusal unlessClassic(const Layout& layout)
{
    if (layout.isClassic())
        return std::nullopt;
    return QString("This format holds only classic Sudoku, and would lose the puzzle's rules. Use --to %1.")
        .arg(soloCanHold(layout) ? "link or --to solo" : "link");
}

Refusal unlessSoloHolds(const Layout& layout)
{
    if (soloCanHold(layout))
        return std::nullopt;
    return "Solo cannot hold this puzzle: it has no extra regions or single diagonal, and its cages must cover the "
           "grid in pieces of two cells or more. Use --to link.";
}

/// A format that is written puzzle by puzzle.
struct TextFormat {
    const char* name;
    QString (*write)(const Grid&);
    const char* gap;
    /// Null if it holds any rules.
    Refusal (*check)(const Layout&) = unlessClassic;
};

constexpr std::array<TextFormat, 6> textFormats{{
    {"line", puzzleLine, ""},
    {"link", [](const Grid& givens) { return puzzleLink(givens, grade(givens).level); }, "", nullptr},
    {"solo", soloId, "", unlessSoloHolds},
    {"forum", [](const Grid& givens) { return forumGrid(givens).chopped(1); }, "\n"},
    {"sdk", [](const Grid& givens) { return withoutLastLineEnd(sdkFile(SavedGrid(givens))); }, "\n"},
    {"sdm", [](const Grid& givens) { return withoutLastLineEnd(sdmFile(std::array{SavedGrid(givens)})); },
     ""},
}};
constexpr TextFormat defaultFormat{"", [](const Grid& givens) { return puzzleName(givens); }, "", nullptr};
constexpr const char* formatNames = "line, link, solo, forum, sdk, sdm or opensudoku";

ExitStatus convertToText(const QCommandLineParser& parser, const TextFormat& format)
{
    return forEachPuzzle(
        parser, "Converting",
        [&](const Puzzle& puzzle) { return printing(format.write(puzzle.givens()), format.gap); },
        format.check);
}

ExitStatus convertToOpenSudoku(const QCommandLineParser& parser)
{
    std::vector<SavedGrid> grids;
    const ExitStatus status = forEachPuzzle(
        parser, "Converting",
        [&](const Puzzle& puzzle) {
            return [&grids, givens = puzzle.givens()](ProgressLine&) { grids.emplace_back(givens); };
        },
        unlessClassic);
    if (!grids.empty())
        printResult(withoutLastLineEnd(openSudokuFile(grids, "Ninegrid")));
    return status;
}

ExitStatus runConvert(const QCommandLineParser& parser)
{
    if (!parser.isSet("to"))
        return convertToText(parser, defaultFormat);
    const QString name = parser.value("to").toLower();
    if (name == "opensudoku")
        return convertToOpenSudoku(parser);
    for (const TextFormat& format : textFormats)
        if (name == format.name)
            return convertToText(parser, format);
    return wrongUsage(QString("--to takes %1.").arg(formatNames));
}

} // namespace

Subcommand convertCommand()
{
    return {.name = "convert",
            .summary = "Prints the givens of each valid puzzle in another format.",
            .options = {{"to", QString("%1. The default is line, and link for a variant.").arg(formatNames),
                         "FORMAT"}},
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .run = runConvert};
}

} // namespace ninegrid::cli
