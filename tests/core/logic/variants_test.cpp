#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/generate/race_grid.h"
#include "core/grid/puzzle_text.h"
#include "core/logic/advance.h"
#include "core/logic/fillings.h"
#include "core/logic/grade.h"
#include "core/logic/hint.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"
#include "core/solve/solver.h"
#include "tests/support/audit.h"
#include "tests/support/brute_force.h"
#include "tests/support/grids.h"
#include "tests/support/variant_puzzles.h"

#include <QCryptographicHash>
#include <QTest>

#include <set>

using namespace ninegrid;

namespace {

/// The variant's levels in turn.
Level levelInTurn(Variant variant, int count)
{
    return levelsOf(variant)[count % levelsOf(variant).size()];
}

void verifyPuzzle(const Puzzle& puzzle, Level level)
{
    const std::string text = puzzleText(puzzle.givens());
    QVERIFY2(test::countByBruteForce(puzzle.givens()) == 1, text.c_str());
    QVERIFY2(test::countByBruteForce(puzzle.solution()) == 1, text.c_str());
    const SolutionPath path = solutionPath(puzzle.givens());
    Level hardest = Level::Easy;
    for (const Deduction& step : path.steps) {
        QVERIFY2(test::agreesWith(step, puzzle.solution()), text.c_str());
        hardest = std::max(hardest, levelOf(step));
    }
    QVERIFY2(path.solved, text.c_str());
    QVERIFY2(hardest == level, text.c_str());
    QCOMPARE(*readPuzzleText(text), puzzle.givens());
}

bool holdsOn(const Candidates& position, const Deduction& step)
{
    const Layout& layout = position.layout();
    // An earlier step may have struck one of its places, and the finder then words it otherwise.
    if (const auto* held = std::get_if<evidence::ClueDigit>(&step.evidence)) {
        const Constraint& constraint = layout.constraints()[held->fillings.constraint];
        return mustHold(constraint, layout, optionsIn(position, constraint.cells), held->digit,
                        held->places) &&
               CandidateSet(layout.commonPeers(held->places), {held->digit})
                   .containsAll(CandidateSet(step.eliminations));
    }
    // Like a chain's finder, that of looking ahead lists only the shortest.
    return step.technique == Technique::LookAhead ||
           std::ranges::any_of(findAll(step.technique, position), [&](const Deduction& seen) {
               return seen.placement == step.placement &&
                      CandidateSet(step.eliminations).containsAll(CandidateSet(seen.eliminations));
           });
}

/// Each step of each hint must be one that its finder makes on the position that the player sees.
void verifyHints(const Puzzle& puzzle)
{
    for (Grid board = puzzle.givens(); board != puzzle.solution();) {
        const Proof proof = std::get<Proof>(findHint(Candidates(board), puzzle.solution(), {}).value());
        QCOMPARE(test::faultOf(proof, board, puzzle.solution()), "");
        Candidates position(board);
        for (const Deduction& step : proof.steps) {
            QVERIFY2(!isVariantTechnique(step.technique) || holdsOn(position, step),
                     std::string(techniqueId(step.technique)).c_str());
            apply(step, position);
        }
        board = position.grid();
    }
}

QByteArray signatureOf(std::initializer_list<Variant> variants)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Variant variant : variants)
        for (const Level level : levelsOf(variant)) {
            Rng rng(3);
            hash.addData(puzzleText(raceGrid(variant, level, {1, 2})).c_str());
            hash.addData(
                puzzleText(generate({variant, level, Leaning::Any, Symmetry::HalfTurn}, rng).givens())
                    .c_str());
        }
    return hash.result().toHex();
}

void verifyTidyLines(std::span<const Clue> lines)
{
    // In half cells, so that two steps which cross at a corner have the same middle.
    std::set<std::pair<int, int>> points;
    for (const Clue& line : lines)
        for (std::size_t index = 0; index < line.cells.size(); ++index) {
            const Cell cell = line.cells[index];
            QVERIFY(points.emplace(2 * cell.row(), 2 * cell.column()).second);
            for (std::size_t back = 1; back <= index; ++back) {
                const Cell other = line.cells[index - back];
                const int down = cell.row() - other.row();
                const int across = cell.column() - other.column();
                const int distance = down * down + across * across;
                QVERIFY(back == 1 ? distance <= 2 : distance >= (back == 2 ? 2 : 4));
                QVERIFY(back > 1 ||
                        points.emplace(cell.row() + other.row(), cell.column() + other.column()).second);
            }
        }
}

void verifyEachClueMatters(const Grid& givens, Level level)
{
    for (const Clue& clue : givens.layout().clues()) {
        LayoutPlan plan = givens.layout().plan();
        std::erase(plan.clues, clue);
        Candidates position(Grid::parse(givens.toString(), *Layout::from(plan)).value());
        advanceAt(level, position);
        QVERIFY2(!position.full(), puzzleText(givens).c_str());
    }
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void hundredsAreUniqueSoundAndAsLabelled_data() { test::addVariantRows(); }
    void hundredsAreUniqueSoundAndAsLabelled()
    {
        QFETCH(const Variant, variant);
        Rng rng(1);
        const int puzzles = hasLinesOrDots(variant) ? 500 : 1000;
        for (int count = 0; count < puzzles / test::sweepStride() && !QTest::currentTestFailed(); ++count) {
            const Puzzle puzzle = generate({variant, levelInTurn(variant, count)}, rng);
            QVERIFY(variantOf(puzzle.layout()) == variant);
            verifyPuzzle(puzzle, levelInTurn(variant, count));
        }
    }

    void symmetricGivensSurviveAHalfTurn_data()
    {
        test::addVariantRows();
        QTest::newRow("classic") << Variant::Classic;
    }
    void symmetricGivensSurviveAHalfTurn()
    {
        QFETCH(const Variant, variant);
        Rng rng(2);
        for (const Level level : levelsOf(variant)) {
            const Puzzle puzzle = generate({variant, level, Leaning::Any, Symmetry::HalfTurn}, rng);
            verifyPuzzle(puzzle, level);
            QVERIFY(meetsLevel(puzzle.givens(), level));
            const std::string digits = puzzle.givens().toString();
            QVERIFY(std::equal(digits.begin(), digits.end(), digits.rbegin(),
                               [](char one, char other) { return (one == '.') == (other == '.'); }));
        }
    }

    /// Guests and records rebuild a race's grid from its seed.
    void seedsKeepTheirPuzzles()
    {
        using enum Variant;
        QCOMPARE(signatureOf({Classic, Killer, X, Jigsaw, Six, Four}),
                 "c2d6d774e34881f1161235459d6b97f46d497ebd");
        QCOMPARE(signatureOf({Thermo, Arrow, Dots}), "29d2193b82748d8d93262c3079c44fd0053a2854");
    }

    void linesAndDotsLookSetByAPerson_data()
    {
        QTest::addColumn<Variant>("variant");
        for (const Variant variant : allVariants)
            if (hasLinesOrDots(variant))
                QTest::newRow(std::string(variantId(variant)).c_str()) << variant;
    }
    void linesAndDotsLookSetByAPerson()
    {
        QFETCH(const Variant, variant);
        Rng rng(10);
        for (int count = 0; count < 40 / test::sweepStride() && !QTest::currentTestFailed(); ++count) {
            const Level level = levelInTurn(variant, count);
            const Grid givens = generate({variant, level}, rng).givens();
            QCOMPARE(test::countByBruteForce(Grid::parse(givens.toString()).value()), 2);
            std::set<int> boxes;
            for (const Clue& clue : givens.layout().clues()) {
                QVERIFY(clue.cellSet().intersects(givens.blanks()));
                for (const Cell cell : clue.cells)
                    boxes.insert(cell.box());
            }
            QVERIFY(boxes.size() >= 8);
            if (variant != Variant::Dots)
                verifyTidyLines(givens.layout().clues());
            if (level != Level::Easy)
                verifyEachClueMatters(givens, std::min(level, Level::Hard));
        }
    }

    void anOpenedPuzzleIsNamedByItsClues()
    {
        const auto named = [](std::vector<Clue> clues, int size = 9) {
            return variantOf(*Layout::from({.size = size, .clues = std::move(clues)}));
        };
        const Clue thermometer{Rule("thermometer"), {Cell(0), Cell(1)}};
        const Clue black{Rule("ratio"), {Cell(9), Cell(10)}, 2};
        QCOMPARE(named({thermometer}), Variant::Thermo);
        QCOMPARE(named({black}), Variant::Dots);
        QVERIFY(!named({thermometer}, 6));
        QVERIFY(!named({thermometer, black}));
        QVERIFY(!named({black, {Rule("no-ratio"), {}, 2}}));
        QVERIFY(!named({{Rule("ratio"), black.cells, 3}}));
    }

    void killersLookHandMade()
    {
        Rng rng(4);
        std::set<int> sizes;
        for (int count = 0; count < 12; ++count) {
            const Level level = levelInTurn(Variant::Killer, count);
            const Puzzle puzzle = generate({Variant::Killer, level}, rng);
            QCOMPARE(puzzle.givens().filled().empty(), level != Level::Easy);
            QVERIFY(cellsOf(puzzle.layout().cages()) == CellSet::all());
            for (const House& cage : puzzle.layout().cages()) {
                QVERIFY(isConnected(cage.cells()));
                sizes.insert(cage.cells().size());
            }
        }
        QVERIFY(sizes == std::set({2, 3, 4, 5}));
    }

    void jigsawsAreVariedAndCompact()
    {
        Rng rng(5);
        std::set<Layout> layouts;
        for (int count = 0; count < 30; ++count)
            layouts.insert(randomJigsaw(rng));
        QCOMPARE(layouts.size(), 30U);
        for (const Layout& layout : layouts)
            for (const House& region : layout.boxes())
                for (const Cell cell : region.cells())
                    QVERIFY(std::abs(cell.row() - region.cells().first().row()) +
                                std::abs(cell.column() - region.cells().first().column()) <=
                            6);
    }

    void hintsLeadToTheSolution_data() { test::addVariantRows(); }
    void hintsLeadToTheSolution()
    {
        QFETCH(const Variant, variant);
        Rng rng(6);
        for (int count = 0; count < 60 / test::sweepStride() && !QTest::currentTestFailed(); ++count)
            verifyHints(generate({variant, levelInTurn(variant, count)}, rng));
    }

    void everyInstanceOfEveryTechniqueIsSound_data() { test::addVariantRows(); }
    void everyInstanceOfEveryTechniqueIsSound()
    {
        QFETCH(const Variant, variant);
        Rng rng(7);
        std::set<Technique> met;
        // A single 4×4 may offer no more than singles.
        const int puzzles = variant == Variant::Four ? 20 : 20 / test::sweepStride();
        for (int count = 0; count < puzzles; ++count) {
            const Puzzle puzzle = generate({variant, levelsOf(variant).back()}, rng);
            Candidates position(puzzle.givens());
            int steps = 0;
            for (const Deduction& step : solutionPath(puzzle.givens()).steps) {
                if (steps++ % 16 == 0)
                    for (const Technique technique : everyTechnique)
                        for (const Deduction& instance : findAll(technique, position)) {
                            QVERIFY2(test::agreesWith(instance, puzzle.solution()),
                                     std::string(techniqueId(technique)).c_str());
                            met.insert(technique);
                        }
                apply(step, position);
            }
        }
        QVERIFY(met.contains(Technique::Pointing));
        QVERIFY(!met.contains(Technique::UniqueRectangle1));
    }

    void windokuTakesOneDefinition()
    {
        const Layout windoku =
            *Layout::from({.extraHouses = {rectangleOf({1, 1}, 3, 3), rectangleOf({1, 5}, 3, 3),
                                           rectangleOf({5, 1}, 3, 3), rectangleOf({5, 5}, 3, 3)}});
        Rng rng(8);
        for (const Level level : servedLevels) {
            const Puzzle puzzle = generate(windoku, level, Symmetry::None, rng);
            verifyPuzzle(puzzle, level);
            verifyHints(puzzle);
            QVERIFY(level == Level::Easy || !Puzzle::from(Grid::parse(puzzle.givens().toString()).value()));
        }
    }

    void theSolverAgreesWithBruteForceOnLinesAndDots()
    {
        const std::array<Clue, 4> kinds{{{Rule("thermometer"), {}},
                                         {Rule("arrow"), {}, 1},
                                         {Rule("difference"), {}, 1},
                                         {Rule("ratio"), {}, 2}}};
        Rng rng(11);
        std::set<int> counts;
        for (int count = 0; count < 400; ++count) {
            LayoutPlan plan{.size = 6};
            for (int row = 0; row < 6; ++row) {
                Clue& clue = plan.clues.emplace_back(kinds[rng.below(4)]);
                for (int left = clue.rule->relation ? 2 : 3, column = rng.below(4); left > 0; --left)
                    clue.cells.emplace_back(row, column++);
            }
            Grid grid(*Layout::from(plan));
            for (int givens = rng.below(5); givens > 0; --givens)
                if (const Cell cell = rng.pick(grid.blanks()); !fittingDigits(grid, cell).empty())
                    grid.set(cell, rng.pick(fittingDigits(grid, cell)));
            QCOMPARE(static_cast<int>(solve(grid).count), test::countByBruteForce(grid));
            counts.insert(test::countByBruteForce(grid));
        }
        QCOMPARE(counts.size(), 3U);
    }

    void theSolverAgreesWithBruteForce()
    {
        Rng rng(9);
        std::set<int> counts;
        for (int count = 0; count < 400; ++count) {
            LayoutPlan plan{.size = count % 2 == 0 ? 4 : 6};
            if (count % 3 == 0)
                plan.extraHouses = diagonalsOf(plan.size);
            for (int row = 0; row < plan.size; row += 2)
                plan.clues.push_back(
                    Clue::cage(rectangleOf({row, rng.below(plan.size - 1)}, 2, 1 + count % 2),
                               plan.size == 4 ? 3 + rng.below(5) : 11 + rng.below(7)));
            Grid grid(*Layout::from(plan));
            for (int givens = rng.below(2 * plan.size); givens > 0; --givens)
                if (const Cell cell = rng.pick(grid.blanks()); !fittingDigits(grid, cell).empty())
                    grid.set(cell, rng.pick(fittingDigits(grid, cell)));
            QCOMPARE(static_cast<int>(solve(grid).count), test::countByBruteForce(grid));
            counts.insert(test::countByBruteForce(grid));
        }
        QCOMPARE(counts.size(), 3U);
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "variants_test.moc"
