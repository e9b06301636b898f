#include "core/generate/generator.h"
#include "core/learn/practice_puzzle.h"
#include "core/learn/teaching_order.h"
#include "core/logic/earned_notes.h"
#include "core/logic/grade.h"
#include "core/logic/hint.h"
#include "core/logic/premises.h"
#include "core/logic/refutation.h"
#include "core/logic/techniques.h"
#include "core/logic/whole_step.h"
#include "core/play/assisted_moves.h"
#include "tests/support/audit.h"
#include "tests/support/grids.h"

#include <QTest>

using namespace ninegrid;

namespace {

/// What the finder strikes with this very pattern, found afresh in this position.
CandidateSet foundAfresh(const Deduction& step, const Candidates& position)
{
    // With the step's own eliminations, two instances have the same premises only if they have the same
    // pattern.
    CandidateSet struck;
    for (Deduction instance : findAll(step.technique, position)) {
        const CandidateSet all(instance.eliminations);
        const auto* held = std::get_if<evidence::ClueDigit>(&instance.evidence);
        // One clue may have to hold its digit in each of several sets of places.
        if (!all.containsAll(CandidateSet(step.eliminations)) ||
            (held && held->places != std::get<evidence::ClueDigit>(step.evidence).places))
            continue;
        instance.eliminations = step.eliminations;
        if (premisesOf(instance, position) == premisesOf(step, position) &&
            (struck.empty() || struck.containsAll(all)))
            struck = all;
    }
    return struck;
}

/// Notes some cells as a player would: with what logic up to Hard leaves, or with a reminder.
Sheet notedHereAndThere(const Puzzle& puzzle, Rng& rng, CellSet& earned)
{
    Candidates known(puzzle.givens());
    for (int round = 0; round < 2; ++round)
        for (const Technique technique : hintTechniques(puzzle.layout()))
            if (!placesDigit(technique) && levelOf(technique) <= Level::Hard)
                for (const Deduction& step : findAll(technique, known))
                    apply(step, known);
    Sheet sheet(puzzle.givens());
    for (const Cell cell : known.blanks().withoutFirst()) {
        const int choice = rng.below(4);
        if (choice == 0)
            earned.insert(cell);
        for (const Digit digit : choice == 0   ? known.at(cell)
                                 : choice == 1 ? DigitSet{known.at(cell).first()}
                                               : DigitSet())
            sheet = sheet.after(moves::ToggleNote{{cell}, digit});
    }
    return sheet;
}

Sheet withNotes(Sheet sheet, Cell cell, DigitSet digits)
{
    for (const Digit digit : digits)
        sheet = sheet.after(moves::ToggleNote{{cell}, digit});
    return sheet;
}

/// A grid whose only rule beyond the classic ones is a cage on its first two cells.
Sheet withCageOf(int sum)
{
    return Sheet(Grid(*Layout::from({.clues = {Clue::cage({Cell(0), Cell(1)}, sum)}})));
}

} // namespace

/// Hints strike all that they say, and keep what the player has worked out.
class WholeStepsTest : public QObject {
    Q_OBJECT

    static void addTechniqueRows()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : everyTechnique)
            if (!placesDigit(technique))
                QTest::newRow(std::string(techniqueId(technique)).c_str()) << technique;
    }

    static void addKindRows()
    {
        QTest::addColumn<Variant>("variant");
        for (const Variant variant : allVariants)
            QTest::newRow(std::string(variantId(variant)).c_str()) << variant;
    }

private slots:
    void pointingStrikesItsWholeLine()
    {
        Grid board =
            test::gridOf(".6.4...1....9....2....82..7.79..8..5.8...12..6...4...92..5.......4....3...7.1....");
        Proof proof = *findPlainestProof(Candidates(board));
        for (; proof.steps.size() == 1; proof = *findPlainestProof(Candidates(board)))
            board.set(proof.conclusion().cell, proof.conclusion().digit);
        const Deduction& step = proof.steps.at(1);
        QVERIFY(std::get<evidence::LockedCandidates>(step.evidence).cover == House::column(6));
        QCOMPARE(step.eliminations.size(), 3U);
    }

    void aStepCutDownToOneEliminationIsMadeWholeAgain_data() { addTechniqueRows(); }
    void aStepCutDownToOneEliminationIsMadeWholeAgain()
    {
        QFETCH(const Technique, technique);
        Rng rng(22);
        for (int count = 0; count < (test::sweepStride() == 1 ? 4 : 1); ++count) {
            const Puzzle puzzle = practicePuzzle(technique, rng);
            const Candidates position = stuckBefore(technique, puzzle.givens());
            const std::vector<Deduction> instances = findAll(technique, position);
            QVERIFY(!instances.empty());
            for (Deduction step : instances) {
                const CandidateSet found(step.eliminations);
                step.eliminations.resize(1);
                const Deduction whole = wholeStep(step, position);
                QVERIFY(CandidateSet(whole.eliminations).containsAll(found));
                QVERIFY(test::agreesWith(whole, puzzle.solution()));
            }
        }
    }

    void everyStepOfAHintIsWhole_data() { addKindRows(); }
    void everyStepOfAHintIsWhole()
    {
        QFETCH(const Variant, variant);
        Rng rng(23);
        const std::span<const Level> levels = soloLevelsOf(variant);
        int checked = 0;
        for (int count = 0; count < std::max(2, 24 / test::sweepStride()); ++count) {
            const Level level = levels[std::max<std::ptrdiff_t>(0, std::ssize(levels) - 1 - count % 3)];
            const Puzzle puzzle = generate(PuzzleKind{variant, level}, rng);
            for (Grid board = puzzle.givens(); board != puzzle.solution();) {
                const AnyHint hint = *findHint(Candidates(board), puzzle.solution(), {});
                const auto* proof = std::get_if<Proof>(&hint);
                const Candidate answer = proof ? proof->conclusion() : std::get<Reveal>(hint).answer;
                QCOMPARE(proof ? test::faultOf(*proof, board, puzzle.solution()) : QString(), "");
                Candidates position(board);
                for (const Deduction& step : proof ? std::span(proof->steps).first(proof->steps.size() - 1)
                                                   : std::span<const Deduction>()) {
                    QVERIFY(CandidateSet(step.eliminations).containsAll(foundAfresh(step, position)));
                    QVERIFY(wholeStep(step, position).eliminations == step.eliminations);
                    apply(step, position);
                    ++checked;
                }
                board.set(answer.cell, answer.digit);
            }
        }
        QCOMPARE(checked > 0, variant != Variant::Four);
    }

    void noHintApplyOrAllNotesLosesAnEarnedNote_data() { addKindRows(); }
    void noHintApplyOrAllNotesLosesAnEarnedNote()
    {
        QFETCH(const Variant, variant);
        Rng rng(24);
        for (int count = 0; count < std::max(1, 12 / test::sweepStride()); ++count) {
            const Puzzle puzzle = generate(PuzzleKind{variant, levelsOf(variant).back()}, rng);
            CellSet earned;
            const Sheet sheet = notedHereAndThere(puzzle, rng, earned);
            const Candidates known = knownFrom(sheet.digits(), sheet.notes());
            const Proof proof = std::get<Proof>(*findHint(known, puzzle.solution(), {}));
            CandidateSet struck;
            for (const Deduction& step : proof.steps)
                struck |= CandidateSet(step.eliminations);
            const Sheet applied = sheet.after(applying(struck, known.blanks(), known, sheet.notes()));

            for (const Cell cell : earned) {
                QCOMPARE(known.at(cell), sheet.notes(cell));
                for (const Noting noting : {Noting::Once, Noting::Live})
                    QCOMPARE(sheet.after(allNotes(sheet, noting)).notes(cell), sheet.notes(cell));
                for (const Digit digit : DigitSet::all())
                    QCOMPARE(applied.notes(cell).contains(digit),
                             sheet.notes(cell).contains(digit) && !struck.contains({cell, digit}));
            }
            // A reminder is no candidate, so the solution's digit is never lost through one.
            const Sheet full = sheet.after(allNotes(sheet, Noting::Once));
            for (const Cell cell : sheet.digits().blanks()) {
                QVERIFY(full.notes(cell).contains(*puzzle.solution()[cell]));
                if (applied.notes(cell).size() == 1 && sheet.notes(cell).size() != 1)
                    QCOMPARE(applied.notes(cell).first(), *puzzle.solution()[cell]);
            }
        }
    }

    void aCageOfFourKeepsItsOneAndThree()
    {
        const DigitSet both{Digit(1), Digit(3)};
        const Sheet noted = withNotes(withNotes(withCageOf(4), Cell(0), both), Cell(40), {Digit(5)});
        QCOMPARE(cellsWithEarnedNotes(noted.digits(), noted.notes()), CellSet{Cell(0)});
        const Move all = allNotes(noted, Noting::Once);
        QCOMPARE(noted.after(all).notes(Cell(0)), both);
        QCOMPARE(noted.after(all).notes(Cell(1)), both);
        QCOMPARE(cellsWithNotesAdded(noted, all), CellSet{Cell(40)});
    }

    void notesFollowTheDigitsOfTheirCage_data()
    {
        QTest::addColumn<bool>("live");
        QTest::newRow("All notes") << false;
        QTest::newRow("live") << true;
    }

    void notesFollowTheDigitsOfTheirCage()
    {
        QFETCH(const bool, live);
        const Sheet written =
            withCageOf(5).after(moves::Write{Cell(0), Digit(2)}).after(moves::NoteAll{.live = live});
        QCOMPARE(written.notes(Cell(1)), DigitSet{Digit(3)});
        const Sheet erased = written.after(moves::Erase{{Cell(0)}, ErasedNotes::ComeBack});
        for (const Cell cell : {Cell(0), Cell(1)})
            QCOMPARE(erased.notes(cell), DigitSet::fromBits(0b1111));
    }

    void storedMovesTakeNoAccountOfSums()
    {
        for (const Move& stored :
             {Move(moves::FillNotes{}), Move(moves::CompleteNotes{}), Move(moves::SetLiveNotes{})})
            QCOMPARE(withCageOf(4).after(stored).notes(Cell(0)), DigitSet::all());
    }

    void theListOfStepsIsTrueUnpaddedAndEasiestFirst_data() { addKindRows(); }
    void theListOfStepsIsTrueUnpaddedAndEasiestFirst()
    {
        QFETCH(const Variant, variant);
        Rng rng(25);
        const Puzzle puzzle = generate(PuzzleKind{variant, levelsOf(variant).back()}, rng);
        for (Candidates position(puzzle.givens()); !position.full();) {
            const std::vector<Deduction> steps = availableSteps(position);
            QVERIFY(std::ranges::is_sorted(steps, {}, &Deduction::technique));
            Candidates after = position;
            for (const Deduction& step : steps) {
                QVERIFY(test::agreesWith(step, puzzle.solution()));
                const Candidates before = after;
                apply(step, after);
                QVERIFY2(after != before, "The steps before it have done all its work.");
            }
            for (const Deduction& step : std::span(steps).first(std::min<std::size_t>(steps.size(), 6)))
                if (!step.placement || position.contains(*step.placement))
                    apply(step, position);
        }
    }

    void aDigitThatOnlyMuchLaterProvesWrongIsNotRefuted()
    {
        QVERIFY(std::holds_alternative<HardToSee>(refute({Cell(0), Digit(1)}, Candidates(Grid()))));
    }

    void anExtremePuzzleNeedsAForcingChainAndYieldsToIt()
    {
        Rng rng(26);
        for (const Symmetry symmetry : {Symmetry::None, Symmetry::HalfTurn}) {
            const Grade graded =
                grade(generate(PuzzleKind{.level = Level::Extreme, .symmetry = symmetry}, rng).givens());
            QVERIFY(graded.level == Level::Extreme);
            QVERIFY(graded.solved);
            QVERIFY(levelOf(graded.worthKnowing().front()) >= Level::Expert);
        }
    }
};

QTEST_APPLESS_MAIN(WholeStepsTest)
#include "whole_steps_test.moc"
