#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/puzzle_commands.h"
#include "app/formats/write/solo_writer.h"
#include "app/formats/write/sudoku_pad_writer.h"
#include "app/formats/write/writers.h"

#include <algorithm>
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
    if (layout.hasCluesBesidesCages() || layout.isAsDrawn() ||
        !std::ranges::all_of(layout.boxes(), isConnected, &House::cells))
        return "Solo cannot hold this puzzle, and would lose its rules. Use --to link.";
    return "Solo cannot hold this puzzle: it has no extra regions or single diagonal, and its cages must cover the "
           "grid in pieces of two cells or more. Use --to link.";
}

Refusal unlessSudokuPadHolds(const Layout& layout)
{
    if (SudokuPadWriter::canHold(layout))
        return std::nullopt;
    return "A SudokuPad link cannot hold all of this puzzle's clues and drawings. Use --to link.";
}

template <QString (*write)(const Grid&)>
QString ofGivens(const Puzzle& puzzle)
{
    return write(puzzle.givens());
}

/// A format that is written puzzle by puzzle.
struct TextFormat {
    const char* name;
    QString (*write)(const Puzzle&);
    const char* gap;
    /// Null if it holds any rules.
    Refusal (*check)(const Layout&) = unlessClassic;
};

constexpr std::array<TextFormat, 7> textFormats{{
    {"line", ofGivens<puzzleLine>, ""},
    {"link", [](const Puzzle& puzzle) { return resultLink(puzzle.givens()); }, "", nullptr},
    {"sudokupad", SudokuPadWriter::link, "", unlessSudokuPadHolds},
    {"solo", ofGivens<soloId>, "", unlessSoloHolds},
    {"forum", [](const Puzzle& puzzle) { return forumGrid(puzzle.givens()).chopped(1); }, "\n"},
    {"sdk", [](const Puzzle& puzzle) { return withoutLastLineEnd(sdkFile(SavedGrid(puzzle.givens()))); },
     "\n"},
    {"sdm",
     [](const Puzzle& puzzle) { return withoutLastLineEnd(sdmFile(std::array{SavedGrid(puzzle.givens())})); },
     ""},
}};
constexpr TextFormat defaultFormat{"", [](const Puzzle& puzzle) { return puzzleName(puzzle.givens()); }, "",
                                   nullptr};
constexpr const char* formatNames = "line, link, sudokupad, solo, forum, sdk, sdm or opensudoku";

ExitStatus convertToText(const QCommandLineParser& parser, const TextFormat& format)
{
    return forEachPuzzle(
        parser, "Converting",
        [&](const Puzzle& puzzle) { return printing(format.write(puzzle), format.gap); }, format.check);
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
