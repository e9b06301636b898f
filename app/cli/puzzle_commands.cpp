#include "app/cli/puzzle_commands.h"

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_words.h"
#include "app/formats/write/writers.h"
#include "app/text/words.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"
#include "core/solve/solver.h"

#include <string>

namespace ninegrid::cli {
namespace {

QString answerOf(const Solutions& solutions)
{
    switch (solutions.count) {
    case SolutionCount::None: return "none";
    case SolutionCount::Unique: return puzzleLine(solutions.first);
    case SolutionCount::Multiple: return "multiple";
    }
    Q_UNREACHABLE();
}

ExitStatus runSolve(const QCommandLineParser& parser)
{
    return forEachReadGrid(parser, "Solving", [](const SavedGrid& grid) -> Answer {
        // With a rule missing, a count of solutions would be that of another puzzle.
        if (grid.ruleSigns() || grid.givens().layout().isAsDrawn()) {
            const Result<Puzzle, ReadError> puzzle = puzzleIn(grid);
            if (!puzzle)
                return ReadWords::error(puzzle.error());
            return printing(puzzleLine(puzzle->solution()));
        }
        const Solutions solutions = solve(grid.givens());
        if (solutions.gaveUp)
            return Words::puzzleError(SeveralSolutions{.tooHardToCheck = true});
        return printing(answerOf(solutions));
    });
}

QString gradeRow(const Grid& givens)
{
    if (givens.layout().isAsDrawn())
        return puzzleName(givens) + "\tnone\tnone\tnone";
    const Grade found = grade(givens);
    // Where logic ran out, the hardest step so far says nothing of what the puzzle needs.
    const std::optional<Technique> hardest = found.solved ? found.hardest() : std::nullopt;
    return puzzleName(givens, found.level) +
           QString::fromStdString('\t' + std::string(levelId(found.level)) + '\t' +
                                  found.difficulty.toString() + '\t' +
                                  std::string(hardest ? techniqueId(*hardest) : "none"));
}

QString parColumn(const Grid& givens)
{
    const std::optional<std::chrono::seconds> par = shownPar(givens);
    return '\t' + (par ? QString::number(par->count()) : QString("none"));
}

ExitStatus runGrade(const QCommandLineParser& parser)
{
    return forEachPuzzle(parser, "Grading", [withPar = parser.isSet("par")](const Puzzle& puzzle) {
        return printing(gradeRow(puzzle.givens()) + (withPar ? parColumn(puzzle.givens()) : QString()));
    });
}

Subcommand solveCommand()
{
    return {.name = "solve",
            .summary = "Prints each grid's solution, or \"none\" or \"multiple\".",
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .run = runSolve};
}

Subcommand gradeCommand()
{
    return {.name = "grade",
            .summary = "Prints each puzzle with its level, difficulty and hardest technique.",
            .options = {{"par", "Adds the seconds that a typical player needs. A variant has none."}},
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .run = runGrade};
}

} // namespace

std::vector<Subcommand> puzzleCommands()
{
    return {solveCommand(), generateCommand(), gradeCommand(), explainCommand(),
            hintCommand(),  convertCommand(),  printCommand()};
}

} // namespace ninegrid::cli
