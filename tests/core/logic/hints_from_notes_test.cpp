#include "core/generate/generator.h"
#include "core/logic/hint.h"
#include "core/play/sheet.h"
#include "tests/support/audit.h"
#include "tests/support/grids.h"

using namespace ninegrid;

namespace {

Candidates positionOf(const Sheet& sheet)
{
    return {sheet.digits(), sheet.notes()};
}

/// Full notes, less up to a third of the false ones.
Sheet workedOn(const Puzzle& puzzle, Rng& rng)
{
    const int percent = rng.below(34);
    moves::CompleteNotes move;
    for (const Candidate note : Candidates(puzzle.givens()).all().list())
        if (puzzle.solution()[note.cell] != note.digit && rng.below(100) < percent)
            move.without.push_back(note);
    return Sheet(puzzle.givens()).after(move);
}

} // namespace

class HintsFromNotesTest : public QObject {
    Q_OBJECT

private slots:
    void hintsGoOnFromTrueEliminations()
    {
        Rng rng(12);
        for (int count = 0; count < 40 / test::sweepStride(); ++count) {
            const Puzzle puzzle = generate(count % 4 == 0 ? Level::Hard : Level::Expert, rng);
            Sheet sheet = workedOn(puzzle, rng);
            while (const std::optional<AnyHint> hint = findHint(positionOf(sheet), puzzle.solution(), {})) {
                const auto& proof = std::get<Proof>(*hint);
                QCOMPARE(test::faultOf(proof, positionOf(sheet), puzzle.solution()), "");
                QCOMPARE(test::needlesslyHardSteps(proof, positionOf(sheet)), 0);
                for (const Deduction& step : proof.steps) {
                    for (const auto [cell, digit] : step.eliminations)
                        QVERIFY(sheet.notes(cell).contains(digit));
                    sheet = sheet.after(moves::CompleteNotes{step.eliminations});
                }
                sheet = sheet.after(moves::Write{proof.conclusion().cell, proof.conclusion().digit});
            }
            QCOMPARE(sheet.digits(), puzzle.solution());
        }
    }

    void aRemovedTrueNoteIsNamed()
    {
        Rng rng(13);
        for (int count = 0; count < 40 / test::sweepStride(); ++count) {
            const Puzzle puzzle = generate(Level::Hard, rng);
            const Sheet sound = workedOn(puzzle, rng);
            // A cell left with no note would make the notes partial.
            for (const Cell cell : sound.digits().blanks() - positionOf(sound).cellsWithCount(1)) {
                const Sheet spoilt = sound.after(moves::ToggleNote{{cell}, *puzzle.solution()[cell]});
                QCOMPARE(std::get<MissingNote>(*findHint(positionOf(spoilt), puzzle.solution(), {})).cell,
                         cell);
            }
        }
    }

    void aBlankCellEndsTheReadingOfAllNotes()
    {
        Rng rng(14);
        const Puzzle puzzle = generate(Level::Hard, rng);
        const Sheet partial = workedOn(puzzle, rng).after(moves::Erase{{puzzle.givens().blanks().first()}});
        QVERIFY(positionOf(partial) == Candidates(puzzle.givens()));
        QVERIFY(positionOf(partial.after(moves::ToggleCorner{CellSet::all(), Digit(1)})) ==
                Candidates(puzzle.givens()));
    }

    void aHardStepDoesNotStandInForEasyOnes()
    {
        Grid board =
            test::gridOf(".1...2...........756.1...8.4....97..19.4...63.83....9.2......3.9...4.2....8.91...");
        board.set(Cell(8, 3), Digit(2));
        const Candidates position(board);
        QCOMPARE(test::needlesslyHardSteps(*findPlainestProof(position), position), 0);
    }
};

QTEST_APPLESS_MAIN(HintsFromNotesTest)
#include "hints_from_notes_test.moc"
