#include "tests/support/audit.h"

#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/logic/grade.h"
#include "core/logic/path.h"
#include "core/logic/premises.h"
#include "core/logic/techniques.h"
#include "tests/support/corpus.h"
#include "tests/support/grids.h"

#include <algorithm>
#include <cmath>

namespace ninegrid::test {
namespace {

/// Equal values share the mean of their ranks.
std::vector<double> ranksOf(const std::vector<double>& values)
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

/// The position after every elimination by techniques easier than this one.
Candidates exhausted(Candidates position, Technique limit)
{
    for (bool advanced = true; advanced;) {
        advanced = false;
        for (const Technique technique : taughtTechniques) {
            if (advanced || technique == limit)
                break;
            for (const Deduction& step : findAll(technique, position))
                if (!step.placement) {
                    apply(step, position);
                    advanced = true;
                }
        }
    }
    return position;
}

} // namespace

int sweepStride()
{
    return NINEGRID_SANITIZED ? 20 : 1;
}

bool agreesWith(const Deduction& deduction, const Grid& solution)
{
    const auto isTrue = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
    if (deduction.placement)
        return isTrue(*deduction.placement) && deduction.eliminations.empty();
    return !deduction.eliminations.empty() && std::ranges::none_of(deduction.eliminations, isTrue);
}

QString faultOf(const Proof& proof, const Grid& board, const Grid& solution)
{
    return faultOf(proof, Candidates(board), solution);
}

int needlesslyHardSteps(const Proof& proof, const Candidates& start)
{
    int count = 0;
    Candidates position = start;
    for (const Deduction& step : std::span(proof.steps).first(proof.steps.size() - 1)) {
        count +=
            (CandidateSet(step.eliminations) & exhausted(position, step.technique).all()).empty() ? 1 : 0;
        apply(step, position);
    }
    return count;
}

QString faultOf(const Proof& proof, const Candidates& start, const Grid& solution)
{
    Candidates position = start;
    std::vector<CandidateSet> unused;
    for (const Deduction& step : proof.steps) {
        const CandidateSet premises = premisesOf(step, start);
        if (!agreesWith(step, solution))
            return "a false step";
        if (!(premises & position.all()).empty())
            return "a step that does not follow";
        if (step.placement.has_value() != (&step == &proof.steps.back()))
            return "a placement out of turn";
        if (!position.all().containsAll(CandidateSet(step.eliminations)))
            return "an elimination of what is already gone";
        std::erase_if(unused, [&](const CandidateSet& struck) { return !(struck & premises).empty(); });
        if (!step.placement)
            unused.emplace_back(step.eliminations);
        apply(step, position);
    }
    return unused.empty() ? QString() : "a step that nothing needs";
}

StepCount checkUngradedTechniques(std::span<const Puzzle> puzzles)
{
    StepCount count;
    const auto check = [&](const Candidates& position, const Grid& solution) {
        for (const Technique technique : taughtTechniques)
            if (std::ranges::count(classicGradingOrder, technique) == 0)
                for (const Deduction& deduction : findAll(technique, position)) {
                    ++count.all;
                    count.wrong += agreesWith(deduction, solution) ? 0 : 1;
                }
    };
    for (const Puzzle& puzzle : puzzles) {
        Candidates position(puzzle.givens());
        for (const Deduction& step : solutionPath(puzzle.givens()).steps) {
            if (!step.placement)
                check(position, puzzle.solution());
            apply(step, position);
        }
        check(position, puzzle.solution());
    }
    return count;
}

std::vector<Puzzle> generatedPuzzles(int each)
{
    std::vector<Puzzle> puzzles;
    for (const Level level : servedLevels) {
        Rng rng(2024);
        for (int count = 0; count < each; ++count)
            puzzles.push_back(generate(level, rng));
    }
    return puzzles;
}

Puzzle minimalPuzzle(Rng& rng)
{
    Grid grid = randomFullGrid(rng);
    std::vector<Cell> cells(CellSet::all().begin(), CellSet::all().end());
    rng.shuffle(cells);
    for (const Cell cell : cells) {
        Grid fewer = grid;
        fewer.set(cell, std::nullopt);
        if (Puzzle::from(fewer))
            grid = fewer;
    }
    return *Puzzle::from(grid);
}

std::vector<Puzzle> corpusPuzzles(const QString& name, int stride)
{
    const QStringList lines = corpusLines("puzzles/" + name);
    std::vector<Puzzle> puzzles;
    for (qsizetype line = 0; line < lines.size(); line += stride)
        if (const auto puzzle = Puzzle::from(gridOf(lines[line].left(cellCount))))
            puzzles.push_back(*puzzle);
    return puzzles;
}

double difficultyCorrelation(int stride)
{
    const QStringList lines = corpusLines("puzzles/rated.tsv");
    std::vector<double> ours;
    std::vector<double> theirs;
    for (qsizetype line = 0; line < lines.size(); line += stride) {
        const QStringList fields = lines[line].split('\t');
        ours.push_back(grade(gridOf(fields[0])).difficulty.tenths());
        theirs.push_back(fields[1].toDouble());
    }
    ours = ranksOf(ours);
    theirs = ranksOf(theirs);

    const double mean = static_cast<double>(ours.size() - 1) / 2;
    double together = 0;
    double ourSpread = 0;
    double theirSpread = 0;
    for (std::size_t index = 0; index < ours.size(); ++index) {
        together += (ours[index] - mean) * (theirs[index] - mean);
        ourSpread += (ours[index] - mean) * (ours[index] - mean);
        theirSpread += (theirs[index] - mean) * (theirs[index] - mean);
    }
    return together / std::sqrt(ourSpread * theirSpread);
}

} // namespace ninegrid::test
