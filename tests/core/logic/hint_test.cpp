#include "core/generate/generator.h"
#include "core/grid/clash.h"
#include "core/logic/hint.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"
#include "tests/support/audit.h"
#include "tests/support/grids.h"
#include "tests/support/taught_boards.h"

using namespace ninegrid;

namespace {

Puzzle hardPuzzle()
{
    Rng rng(8);
    return generate(Level::Hard, rng);
}

Digit wrongDigit(const Puzzle& puzzle, Cell cell)
{
    return Digit(puzzle.solution()[cell]->value() % 9 + 1);
}

/// The eliminations that taking the easiest step each time makes before it can place a digit.
std::size_t detourOf(const Grid& board)
{
    Candidates position(board);
    std::size_t steps = 0;
    for (auto step = nextDeduction(position); !step->placement; step = nextDeduction(position), ++steps)
        apply(*step, position);
    return steps;
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void hintsAloneFinishAPuzzle()
    {
        std::vector<Puzzle> puzzles = test::generatedPuzzles(100 / test::sweepStride());
        Rng rng(4);
        for (int count = 0; count < 200 / test::sweepStride(); ++count)
            puzzles.push_back(test::minimalPuzzle(rng));
        std::size_t shown = 0;
        std::size_t detours = 0;
        for (const Puzzle& puzzle : puzzles) {
            Grid board = puzzle.givens();
            while (const std::optional<AnyHint> hint = findHint(Candidates(board), puzzle.solution(), {})) {
                const auto& proof = std::get<Proof>(*hint);
                QCOMPARE(test::faultOf(proof, board, puzzle.solution()), "");
                shown += proof.steps.size() - 1;
                detours += detourOf(board);
                board.set(proof.conclusion().cell, proof.conclusion().digit);
            }
            QCOMPARE(board, puzzle.solution());
        }
        QVERIFY(shown > 0);
        QVERIFY2(2 * shown < detours, "Most easy eliminations prove nothing, and a hint leaves those out.");
    }

    void aHintIsNoHarderThanItsLevel()
    {
        Rng rng(6);
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard})
            for (int count = 0; count < 10; ++count) {
                Grid board = generate(level, rng).givens();
                while (const std::optional<Proof> proof = findPlainestProof(Candidates(board))) {
                    for (const Deduction& step : proof->steps)
                        QVERIFY(levelOf(step) <= level);
                    board.set(proof->conclusion().cell, proof->conclusion().digit);
                }
                QVERIFY(board.blanks().empty());
            }
    }

    void aSingleRestsOnNotesOnlyIfTheDigitsProveNoneAsEasy()
    {
        Rng rng(12);
        for (int count = 0; count < 40; ++count) {
            const Puzzle puzzle = generate(Level::Easy, rng);
            const Candidates bare(puzzle.givens());
            const Deduction plain = findPlainestProof(bare).value().steps.back();
            Candidates noted = bare;
            for (const Candidate candidate : bare.all().list())
                if (puzzle.solution()[candidate.cell] != candidate.digit && rng.below(3) == 0)
                    noted.eliminate(candidate);
            const Deduction given =
                std::get<Proof>(findHint(noted, puzzle.solution(), {}).value()).steps.back();
            QVERIFY(difficultyOf(given) < difficultyOf(plain) || given.placement == plain.placement);
        }
    }

    void onlyHintsUseTheUngradedTechniques()
    {
        QCOMPARE(test::taughtBoards.size(), taughtTechniques.size() - classicGradingOrder.size());
        for (const auto& [technique, digits] : test::taughtBoards) {
            const Grid board = Grid::parse(digits).value();
            const Grid solution = Puzzle::from(board)->solution();
            const auto hint = std::get<Proof>(findHint(Candidates(board), solution, {}).value());
            QCOMPARE(techniqueId(hint.hardest()), techniqueId(technique));
            QCOMPARE(test::faultOf(hint, board, solution), "");
            QCOMPARE(test::needlesslyHardSteps(hint, Candidates(board)), 0);
            for (const Deduction& step : solutionPath(board).steps)
                QCOMPARE(std::ranges::count(classicGradingOrder, step.technique), 1);
        }
    }

    void theEarliestWrongDigitStandingIsTakenBack()
    {
        const Puzzle puzzle = hardPuzzle();
        const CellSet blanks = puzzle.givens().blanks();
        const std::vector<Cell> cells(blanks.begin(), blanks.end());
        const std::vector order{cells[9], cells[7], cells[2]};
        Grid board = puzzle.givens();
        board.set(order[0], puzzle.solution()[order[0]]);
        board.set(order[1], wrongDigit(puzzle, order[1]));
        board.set(order[2], wrongDigit(puzzle, order[2]));
        const auto takenBack = [&](std::span<const Cell> entryOrder) {
            return std::get<TakeBack>(findHint(Candidates(board), puzzle.solution(), entryOrder).value())
                .entry;
        };
        QVERIFY(takenBack(order) == (Candidate{order[1], wrongDigit(puzzle, order[1])}));
        QCOMPARE(takenBack({}).cell, order[2]);
        board.set(order[1], std::nullopt);
        QCOMPARE(takenBack(order).cell, order[2]);
    }

    void aFullBoardThatIsWrongHasAHint()
    {
        const Puzzle puzzle = hardPuzzle();
        const Cell cell = puzzle.givens().blanks().first();
        Grid board = puzzle.solution();
        board.set(cell, wrongDigit(puzzle, cell));
        QCOMPARE(std::get<TakeBack>(findHint(Candidates(board), puzzle.solution(), {}).value()).entry.cell,
                 cell);
    }

    void withoutARuleItOffersToReveal()
    {
        const Grid solution = hardPuzzle().solution();
        Grid board;
        board.set(Cell(8, 8), solution[Cell(8, 8)]);
        const Candidate answer = std::get<Reveal>(findHint(Candidates(board), solution, {}).value()).answer;
        QVERIFY(Layout().peersOf(Cell(8, 8)).contains(answer.cell));
        QVERIFY(solution[answer.cell] == answer.digit);
    }

    void onABoardGoneWrongProofsNeverClash()
    {
        Rng rng(10);
        for (int count = 0; count < 60 / test::sweepStride(); ++count) {
            const Puzzle puzzle = generate(Level::Expert, rng);
            Grid board = puzzle.givens();
            const Candidates start(board);
            const Cell cell = (start.blanks() - start.cellsWithCount(1)).first();
            board.set(cell, (start.at(cell) - DigitSet{*puzzle.solution()[cell]}).first());
            while (const std::optional<Proof> proof = findPlainestProof(Candidates(board)))
                board.set(proof->conclusion().cell, proof->conclusion().digit);
            QVERIFY(!firstClash(board));
            QVERIFY(!board.blanks().empty());
        }
    }
};

QTEST_APPLESS_MAIN(HintTest)
#include "hint_test.moc"
