#include "app/cli/input.h"
#include "app/cli/puzzle_commands.h"
#include "app/render/booklet.h"
#include "app/storage/atomic_file.h"
#include "core/logic/grade.h"

#include <QFileInfo>
#include <QLocale>

namespace ninegrid::cli {
namespace {

std::optional<QString> outputOption(const QCommandLineParser& parser)
{
    QString path = parser.value("output");
    const QFileInfo input(parser.positionalArguments().value(0));
    if (path.isEmpty() || path == "-")
        wrongUsage("print needs --output FILE.pdf.");
    else if (input.exists() && input == QFileInfo(path))
        wrongUsage("--output names the file of puzzles, which would be lost.");
    else
        return path;
    return std::nullopt;
}

std::optional<PerPage> perPageOption(const QCommandLineParser& parser)
{
    for (const PerPage perPage : allPerPage)
        if (parser.value("per-page").toInt() == static_cast<int>(perPage))
            return perPage;
    wrongUsage("--per-page takes 1, 2, 4 or 6.");
    return std::nullopt;
}

std::optional<Paper> paperOption(const QCommandLineParser& parser)
{
    if (!parser.isSet("paper"))
        return paperFor(QLocale::system());
    const QString name = parser.value("paper").toLower();
    if (name == "a4" || name == "letter")
        return name == "a4" ? Paper::A4 : Paper::Letter;
    wrongUsage("--paper takes a4 or letter.");
    return std::nullopt;
}

QByteArray drawnPdf(const Booklet& booklet)
{
    ProgressLine progress("Drawing pages", booklet.pageCount());
    return booklet.pdf([&] { progress.advance(); });
}

ExitStatus runPrint(const QCommandLineParser& parser)
{
    const std::optional<QString> path = outputOption(parser);
    const std::optional<PerPage> perPage = perPageOption(parser);
    const std::optional<Paper> paper = paperOption(parser);
    if (!path || !perPage || !paper)
        return ExitStatus::WrongUsage;

    Booklet booklet{.perPage = *perPage, .paper = *paper, .withSolutions = parser.isSet("solutions")};
    const ExitStatus status = forEachPuzzle(parser, "Grading", [&](const Puzzle& puzzle) {
        return [&booklet, puzzle, level = grade(puzzle.givens()).level](ProgressLine&) {
            booklet.puzzles.push_back({Sheet(puzzle.givens()), puzzle.solution(), level});
        };
    });
    if (booklet.puzzles.empty())
        return fail("There is no puzzle to print.");
    if (const std::optional<WriteError> error = AtomicFile::write(*path, drawnPdf(booklet)))
        return fail(AtomicFile::sentence(*error, *path));
    return status;
}

} // namespace

Subcommand printCommand()
{
    return {.name = "print",
            .summary = "Writes the valid puzzles to a PDF.",
            .options = {{"output", "The PDF to write. Required.", "FILE.pdf"},
                        {"per-page", "1, 2, 4 or 6 puzzles a page. The default is 1.", "N", "1"},
                        {"paper", "a4 or letter. The default is that of the system's region.", "PAPER"},
                        {"solutions", "Adds pages with the solutions."}},
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .needsFonts = true,
            .run = runPrint};
}

} // namespace ninegrid::cli
