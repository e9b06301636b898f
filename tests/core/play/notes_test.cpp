#include "core/play/assisted_moves.h"
#include "core/play/history.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"

using namespace ninegrid;

namespace {

Move write(Cell cell, int digit)
{
    return moves::Write{cell, Digit(digit), NoteErasing::Automatic, ErasedNotes::ComeBack};
}

Move erase(Cell cell)
{
    return moves::Erase{{cell}, ErasedNotes::ComeBack};
}

Move note(Cell cell, int digit)
{
    return moves::ToggleNote{{cell}, Digit(digit)};
}

Sheet played(const std::vector<Move>& steps, Sheet sheet = {})
{
    for (const Move& move : steps)
        sheet = sheet.after(move);
    return sheet;
}

} // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteStandsOrNot_data()
    {
        QTest::addColumn<std::vector<Move>>("steps");
        QTest::addColumn<bool>("stands");
        const auto row = [](const char* name, const std::vector<Move>& steps, bool stands) {
            QTest::newRow(name) << steps << stands;
        };
        const Cell own(0, 0);
        const Cell inRow(0, 5);
        const Cell inColumn(5, 0);
        const Move three = note(own, 3);
        const Move fill = moves::CompleteNotes{};
        const Move live = moves::SetLiveNotes{};
        row("erasing gives it back", {three, write(inRow, 3), erase(inRow)}, true);
        row("so does overwriting", {three, write(inRow, 3), write(inRow, 4)}, true);
        row("and erasing its own cell's digit", {three, write(own, 7), erase(own)}, true);
        row("not in release 1.0", {three, write(inRow, 3), moves::Erase{{inRow}}}, false);
        row("not if it was never there", {write(inRow, 3), erase(inRow)}, false);
        row("not while another rules it out", {three, write(inRow, 3), write(inColumn, 3), erase(inRow)},
            false);
        row("once both are gone", {three, write(inRow, 3), write(inColumn, 3), erase(inRow), erase(inColumn)},
            true);
        row("not once its cell was erased", {three, note(own, 4), write(inRow, 3), erase(own), erase(inRow)},
            false);
        row("filled under the digit", {write(inRow, 3), fill, erase(inRow)}, true);
        row("a second fill keeps a removal", {fill, three, fill}, false);
        row("even across a digit", {fill, three, write(inRow, 3), fill, erase(inRow), fill}, false);
        row("release 1.0's fill does not", {fill, three, moves::FillNotes{}}, true);
        row("a fill completes partial notes", {note(own, 4), fill}, true);
        row("and a note taken back", {three, three, fill}, true);
        row("and an erased cell", {fill, three, erase(own), fill}, true);
        row("restoring", {fill, three, moves::RestoreNotes{own}}, true);
        row("live", {live}, true);
        row("live, with erasing off", {live, moves::Write{inRow, Digit(3), NoteErasing::Manual}}, false);
        row("live, ruled out and in again", {live, write(inRow, 3), moves::Erase{{inRow}}}, true);
        row("live, removed", {live, three, write(inRow, 3), erase(inRow)}, false);
        row("live, erased to start again", {live, three, erase(own)}, true);
        row("live, restarted", {live, three, moves::Restart{}}, true);
    }

    void aNoteStandsOrNot()
    {
        QFETCH(std::vector<Move>, steps);
        QTEST(played(steps).notes(Cell(0, 0)).contains(Digit(3)), "stands");
    }

    void fullNotesStayTrueWhateverIsWrittenAndErased()
    {
        const Grid givens = test::samplePuzzle(Level::Hard).givens();
        Rng rng(3);
        Sheet sheet = Sheet(givens).after(moves::FillNotes{});
        for (int step = 0; step < 400; ++step) {
            const Cell cell(rng.below(cellCount));
            const Move move = sheet.entries().contains(cell) && rng.below(4) > 0
                                  ? erase(cell)
                                  : write(cell, 1 + rng.below(9));
            sheet = sheet.after(move);
            for (const Cell blank : sheet.digits().blanks())
                QVERIFY(sheet.notes(blank).containsAll(fittingDigits(sheet.digits(), blank)));
        }
    }

    void cornerMarksComeAndGoLikeNotes()
    {
        const Sheet marked = played({moves::ToggleCorner{{Cell(0), Cell(1)}, Digit(5)}});
        QCOMPARE(marked.corners(Cell(1)), DigitSet{Digit(5)});
        QVERIFY(marked.notes(Cell(1)).empty());
        QVERIFY(played({write(Cell(0), 5)}, marked).corners(Cell(1)).empty());
        QCOMPARE(played({write(Cell(0), 5), erase(Cell(0))}, marked), marked);
    }

    void aNoteGoesThroughTheTints()
    {
        const Move cycle = moves::CycleNoteTint{{Cell(0), Cell(1)}, Digit(5)};
        const Sheet plain = played({note(Cell(0), 5)});
        Sheet sheet = plain;
        for (const Tint tint : markingTints) {
            sheet = sheet.after(cycle);
            QCOMPARE(sheet.tint({Cell(0), Digit(5)}), tint);
            QCOMPARE(sheet.tint({Cell(1), Digit(5)}), Tint::None);
        }
        QCOMPARE(sheet.after(cycle), plain);
    }

    void aReturnToTheBookmarkIsOneUndoableStep()
    {
        History history{Grid()};
        QVERIFY(!history.play(moves::Bookmark::Return));
        history.play(write(Cell(0), 1));
        history.play(moves::Bookmark::Set);
        const Sheet marked = history.sheet();
        history.play(write(Cell(1), 2));
        history.play(note(Cell(2), 3));
        const Sheet tried = history.sheet();
        QCOMPARE(tried.entriesSinceBookmark(), CellSet{Cell(1)});
        QVERIFY(history.play(moves::Bookmark::Return));
        QCOMPARE(history.sheet(), marked);
        history.undo();
        QCOMPARE(history.sheet(), tried);
        QVERIFY(!tried.after(moves::Bookmark::Remove).hasBookmark());
    }

    void onlyTheLastSinglesAreFinished()
    {
        const Puzzle easy = test::samplePuzzle();
        Sheet sheet(easy.givens());
        for (const Cell cell : easy.givens().blanks()) {
            const auto last = lastSingles(sheet);
            QCOMPARE(last.has_value(), sheet.digits().blanks().size() <= 12);
            QVERIFY(!last || sheet.after(*last).digits() == easy.solution());
            sheet = sheet.after(moves::Write{cell, *easy.solution()[cell]});
        }
        QVERIFY(!lastSingles(sheet));

        const Puzzle hard = test::samplePuzzle(Level::Hard);
        QVERIFY(!lastSingles(Sheet(hard.givens())));
        moves::CompleteNotes solved;
        for (const Candidate candidate : Candidates(hard.givens()).all().list())
            if (hard.solution()[candidate.cell] != candidate.digit)
                solved.without.push_back(candidate);
        QCOMPARE(std::ssize(lastSingles(Sheet(hard.givens()).after(solved)).value().entries),
                 hard.givens().blanks().size());
    }
};

QTEST_APPLESS_MAIN(NotesTest)
#include "notes_test.moc"
