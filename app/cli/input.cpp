#include "app/cli/input.h"

#include "app/base/all_cores.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "app/formats/read/found_grid.h"
#include "app/formats/read/import.h"
#include "app/formats/read/read_words.h"

#include <QFile>

#include <cstdio>

namespace ninegrid::cli {
namespace {

Reading readInput(const QString& argument)
{
    ProgressLine progress("Reading");
    const ReadWatch watch = [&](double done) {
        progress.reach(done);
        return true;
    };
    if (argument != "-")
        return importArgument(argument, watch);
    if (isTerminal(stdin))
        printMessage("Type or paste puzzles, then end the input with Ctrl+D (on Windows, Ctrl+Z and Enter).");
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly))
        return ReadError(unreadable::CannotOpen{file.errorString()});
    // A progress line would write over what is being typed.
    return importDevice(file, isTerminal(stdin) ? ReadWatch() : watch);
}

} // namespace

Delivery printing(QString result, const char* gap)
{
    return [result = std::move(result), gap](ProgressLine& progress) { progress.result(result, gap); };
}

ExitStatus forEachReadGrid(const QCommandLineParser& parser, const QString& activity,
                           const std::function<Answer(const SavedGrid&)>& visit)
{
    const QString argument = parser.positionalArguments().value(0, "-");
    const QString source = argument == "-" ? QString() : argument + ": ";
    Reading reading = readInput(argument);
    if (!reading)
        return fail(source + ReadWords::error(reading.error()));

    ExitStatus status = ExitStatus::Done;
    ProgressLine progress(activity, std::ssize(*reading));
    onAllCores(
        reading->size(),
        [&](std::size_t index) -> Answer {
            // Moved, so that all cores share in freeing the grids.
            const FoundGrid found = std::move((*reading)[index]);
            Answer answer = found.grid ? visit(*found.grid) : Answer(ReadWords::error(found.grid.error()));
            if (!answer)
                return source + ReadWords::atLine(found.line, answer.error());
            return answer;
        },
        [&](const Answer& answer) {
            if (answer) {
                (*answer)(progress);
            } else {
                progress.failure(answer.error());
                status = ExitStatus::Failed;
            }
            progress.advance();
            return !resultsAreLost();
        });
    return status;
}

ExitStatus forEachPuzzle(const QCommandLineParser& parser, const QString& activity,
                         const std::function<Delivery(const Puzzle&)>& visit, const RulesCheck& check)
{
    return forEachPosition(
        parser, activity, [&](const Puzzle& puzzle, const SavedGrid&) { return visit(puzzle); }, check);
}

ExitStatus forEachPosition(const QCommandLineParser& parser, const QString& activity,
                           const std::function<Delivery(const Puzzle&, const SavedGrid&)>& visit,
                           const RulesCheck& check)
{
    return forEachReadGrid(parser, activity, [&](const SavedGrid& grid) -> Answer {
        if (const Refusal refusal = check ? check(grid.givens().layout()) : std::nullopt)
            return *refusal;
        const Result<Puzzle, ReadError> puzzle = puzzleIn(grid);
        if (!puzzle)
            return ReadWords::error(puzzle.error());
        // Only now is it known whether the puzzle is played as drawn.
        if (const Refusal refusal =
                check && puzzle->layout().isAsDrawn() ? check(puzzle->layout()) : std::nullopt)
            return *refusal;
        return visit(*puzzle, grid);
    });
}

} // namespace ninegrid::cli
