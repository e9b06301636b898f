// Steps of logic as `explain` and `hint` print them.

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/puzzle_commands.h"
#include "app/explain/explanation.h"
#include "app/explain/slides.h"
#include "app/formats/write/writers.h"
#include "app/text/technique_text.h"
#include "core/base/match.h"
#include "core/grid/puzzle_text.h"
#include "core/logic/earned_notes.h"
#include "core/logic/path.h"
#include "net/codec/json.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>
#include <string>

namespace ninegrid::cli {
namespace {

QJsonObject candidateJson(Candidate candidate)
{
    return {{"row", candidate.cell.row() + 1},
            {"column", candidate.cell.column() + 1},
            {"digit", candidate.digit.value()}};
}

QJsonObject stepJson(const Deduction& step, const QString& text)
{
    QJsonArray place;
    if (step.placement)
        place.append(candidateJson(*step.placement));
    QJsonArray remove;
    for (const Candidate elimination : step.eliminations)
        remove.append(candidateJson(elimination));
    return {{"technique", QString::fromStdString(std::string(techniqueId(step.technique)))},
            {"text", text},
            {"place", place},
            {"remove", remove}};
}

QJsonArray stepsJson(std::span<const Deduction> steps, Candidates position)
{
    QJsonArray json;
    for (const Deduction& step : steps) {
        json.append(stepJson(step, Explanation::of(step, position)));
        apply(step, position);
    }
    return json;
}

/// Numbered, a line each.
QStringList stepLines(std::span<const Deduction> steps, Candidates position)
{
    QStringList lines;
    for (const Deduction& step : steps) {
        lines.append(QString("%1. %2: %3")
                         .arg(QString::number(lines.size() + 1), TechniqueText::name(step.technique),
                              Explanation::of(step, position)));
        apply(step, position);
    }
    return lines;
}

QString inSentences(const Puzzle& puzzle)
{
    const SolutionPath path = solutionPath(puzzle.givens());
    QStringList lines{"Puzzle: " + puzzleName(puzzle.givens())};
    lines.append(stepLines(path.steps, Candidates(puzzle.givens())));
    lines.append(path.solved ? "Solved: " + puzzleLine(puzzle.solution())
                             : QString("Not solved: no rule applies from here."));
    return lines.join('\n');
}

QString inJson(const Puzzle& puzzle)
{
    const SolutionPath path = solutionPath(puzzle.givens());
    const QJsonArray steps = stepsJson(path.steps, Candidates(puzzle.givens()));
    const QJsonObject line{
        {"puzzle", puzzleName(puzzle.givens())}, {"solved", path.solved}, {"steps", steps}};
    return QString::fromUtf8(wire::compact(line));
}

ExitStatus runExplain(const QCommandLineParser& parser)
{
    const bool json = parser.isSet("json");
    return forEachPuzzle(parser, "Explaining", [&](const Puzzle& puzzle) {
        return json ? printing(inJson(puzzle)) : printing(inSentences(puzzle), "\n");
    });
}

QString hintInSentences(const std::optional<AnyHint>& hint, const Candidates& position)
{
    QStringList lines{"Position: " + QString::fromStdString(puzzleText(position.grid()))};
    if (!hint) {
        lines.append("Solved.");
    } else if (const auto* proof = std::get_if<Proof>(&*hint)) {
        lines.append(stepLines(proof->steps, position));
    } else {
        const Slide slide = Slides::of(*hint, position).front();
        lines.append(slide.title + ": " + slide.text);
        if (const auto* reveal = std::get_if<Reveal>(&*hint))
            lines.append(QString("That digit is %1.").arg(reveal->answer.digit.value()));
    }
    return lines.join('\n');
}

QString hintInJson(const std::optional<AnyHint>& hint, const Candidates& position, const Grid& solution)
{
    QJsonObject line{{"kind", "solved"}, {"steps", QJsonArray()}};
    const auto about = [&line](const char* kind, Candidate cell) {
        line["kind"] = kind;
        line["cell"] = candidateJson(cell);
    };
    if (hint)
        match(
            *hint,
            [&](const Proof& proof) {
                about("proof", proof.conclusion());
                line["steps"] = stepsJson(proof.steps, position);
            },
            [&](const TakeBack& wrong) { about("take-back", wrong.entry); },
            [&](const MissingNote& missing) {
                about("missing-note", {missing.cell, *solution[missing.cell]});
            },
            [&](const Reveal& reveal) { about("reveal", reveal.answer); });
    return QString::fromUtf8(wire::compact(line));
}

ExitStatus runHint(const QCommandLineParser& parser)
{
    const bool json = parser.isSet("json");
    return forEachPosition(parser, "Hinting", [&](const Puzzle& puzzle, const SavedGrid& saved) {
        const Candidates position = knownFrom(saved.digits().under(puzzle.layout()),
                                              saved.progress() ? saved.progress()->notes : CellNotes());
        const std::optional<AnyHint> hint = findHint(position, puzzle.solution(), {});
        return json ? printing(hintInJson(hint, position, puzzle.solution()))
                    : printing(hintInSentences(hint, position), "\n");
    });
}

} // namespace

Subcommand explainCommand()
{
    return {.name = "explain",
            .summary = "Prints each puzzle's logical solution, step by step.",
            .options = {{"json", "A line of JSON for each puzzle instead of sentences."}},
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .run = runExplain};
}

Subcommand hintCommand()
{
    return {.name = "hint",
            .summary = "Prints the game's next hint for each position, with its entries and notes.",
            .options = {{"json", "A line of JSON for each position instead of sentences."}},
            .argument = Subcommand::Argument::Optional,
            .argumentName = "FILE",
            .run = runHint};
}

} // namespace ninegrid::cli
