#include "app/explain/overlays.h"
#include "app/ui/hints/step_list.h"
#include "app/ui/hints/steps_panel.h"
#include "app/ui/solo/solo_page.h"
#include "tests/app/ui/solo/sample_game.h"
#include "tests/support/grids.h"

#include <QAbstractButton>
#include <QScrollBar>
#include <QTextBrowser>

using namespace ninegrid;
using namespace ninegrid::test;

/// Hints and the other kinds of help, in the real window with keys and clicks.
class SoloHintsTest : public QObject, SampleGame {
    Q_OBJECT

    /// With 2 in R9C4, its next digit needs a long proof.
    static constexpr auto chains =
        ".1...2...........756.1...8.4....97..19.4...63.83....9.2......3.9...4.2....8291...";

    /// Its next digit needs five steps, the fourth a chain.
    void openAfterTenSingles()
    {
        QVERIFY(
            m_app->open(".6.4...1....9....2....82..7.79..8..5.8...12..6...4...92..5.......4....3...7.1...."));
        for (int single = 0; single < 10; ++single) {
            const auto [cell, digit] = findPlainestProof(Candidates(sheet().digits()))->conclusion();
            write(cell, digit);
        }
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
        QVERIFY(m_app->open(m_puzzle));
    }

    void cleanup() { m_app.reset(); }

    void aStepIsAppliedAsOneMoveAndNeverRepeated()
    {
        QVERIFY(m_app->open(chains));
        askForHint();
        keys({Qt::Key_H});
        const QString step = panel()->text();
        clickButton(window(), "Apply");
        QCOMPARE(m_app->game().history().position(), 1U);
        QVERIFY(!areFull(sheet().notes(), sheet().digits()));
        QVERIFY(panel()->text() != step);

        keys({Qt::Key_Escape, Qt::Key_F});
        QVERIFY(Candidates(sheet().digits(), sheet().notes()) != Candidates(sheet().digits()));
        askForHint();
        for (; panel(); keys({Qt::Key_H}))
            QVERIFY(!panel()->text().contains(step.section('\n', 1, 1)));
        QCOMPARE(window().solo().tally().hints, 1);
    }

    void applyLeavesWhatTheHintDrew_data()
    {
        QTest::addColumn<QList<int>>("noted");
        QTest::newRow("no notes") << QList<int>();
        QTest::newRow("reminders") << QList{4, 5};
        QTest::newRow("a reminder of what is struck") << QList{5};
        QTest::newRow("every candidate") << QList{3, 4, 5, 6, 9};
    }

    void applyLeavesWhatTheHintDrew()
    {
        QFETCH(const QList<int>, noted);
        openAfterTenSingles();
        const Cell cell(2, 6);
        for (const int digit : noted)
            write(cell, Digit(digit), Qt::ShiftModifier);
        askForHint();
        while (!panel()->text().contains("whole chain"))
            keys({Qt::Key_H});
        const DigitSet drawn = m_app->board().overlay.candidates[cell.index()];
        QVERIFY(drawn.contains(Digit(6)) && !drawn.contains(Digit(5)));
        keys({Qt::Key_A});
        QCOMPARE(sheet().notes(cell), drawn);
        keys({Qt::Key_Escape, Qt::Key_F});
        QCOMPARE(sheet().notes(cell), drawn);
    }

    void aHintLeavesTheBoardAndTheToolsInPlace_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(480, 600);
        QTest::newRow("lowest") << QSize(640, 480);
        QTest::newRow("default") << QSize(960, 680);
        QTest::newRow("larger") << QSize(1000, 700);
    }

    void aHintLeavesTheBoardAndTheToolsInPlace()
    {
        QFETCH(QSize, size);
        QVERIFY(showActive(window(), size));
        QVERIFY(m_app->open(chains));
        const auto* board = findVisible<BoardWidget>(window());
        const auto corners = [&] {
            return board->cellRect(Cell(0)).united(board->cellRect(Cell(80))).translated(board->pos());
        };
        const QRect before = corners();
        const bool roomy = size.width() > 900;
        const bool beside = size.width() > size.height();
        const QRect hintKey = findButton(window(), "Hint")->geometry();
        askForHint();
        for (; panel(); keys({Qt::Key_H})) {
            QCoreApplication::processEvents();
            QCOMPARE(corners(), before);
            QVERIFY(!panel()->geometry().intersects(board->geometry()));
            QVERIFY(!findButton(window(), "Undo")->geometry().intersects(panel()->geometry()));
            QVERIFY(!beside || findButton(window(), "9"));
            QVERIFY(!beside || findButton(window(), "Hint")->geometry() == hintKey);
            QVERIFY2(!roomy || panel()->findChild<QTextBrowser*>()->verticalScrollBar()->maximum() == 0,
                     qPrintable(panel()->text()));
        }
    }

    void laterStepsDoNotShowWhatEarlierOnesRuledOut()
    {
        QVERIFY(m_app->open(chains));
        keys({Qt::Key_F});
        const Proof proof = *findPlainestProof(Candidates(sheet().digits()));
        QVERIFY(proof.steps.size() > 2);
        askForHint();
        while (!findButton(window(), QString("Write %1").arg(proof.conclusion().digit.value())))
            keys({Qt::Key_H});
        for (const auto [cell, digit] : proof.steps.front().eliminations) {
            const DigitSet shown = m_app->board().overlay.candidates[cell.index()];
            QVERIFY(!shown.empty());
            QVERIFY(!shown.contains(digit));
        }
    }

    void theAvailableStepsAreListedDrawnAndExplained()
    {
        QVERIFY(m_app->open(chains));
        const Candidates position(sheet().digits());
        const std::vector<Deduction> steps = availableSteps(position);
        press(window(), Qt::Key_H, Qt::ShiftModifier);
        QTRY_VERIFY(findVisible<StepsPanel>(window()));
        QCOMPARE(findVisible<StepList>(window())->count(), std::ssize(steps));
        keys({Qt::Key_Down});
        QVERIFY(m_app->board().overlay.marks == overlaysOf(steps[1], position).back().marks);

        keys({Qt::Key_Return});
        clickButton(window(), "Apply");
        for (const auto [cell, digit] : steps[1].eliminations) {
            QVERIFY(!sheet().notes(cell).empty());
            QVERIFY(!sheet().notes(cell).contains(digit));
        }
        QVERIFY(!panel());
        QTRY_VERIFY(findVisible<StepsPanel>(window()));
        QCOMPARE(window().solo().tally().hints, 1);
        QVERIFY(m_app->game().timeline().contains(Timeline::Event::Steps));
        QVERIFY(!m_app->game().timeline().contains(Timeline::Event::Hint));
    }

    void theListShowsSeveralRowsAndComesBackAfterAnExplanation_data()
    {
        aHintLeavesTheBoardAndTheToolsInPlace_data();
    }
    void theListShowsSeveralRowsAndComesBackAfterAnExplanation()
    {
        QFETCH(QSize, size);
        QVERIFY(showActive(window(), size));
        QVERIFY(m_app->open(chains));
        press(window(), Qt::Key_H, Qt::ShiftModifier);
        QTRY_VERIFY(findVisible<StepsPanel>(window()));
        const auto* list = findVisible<StepList>(window());
        QTRY_VERIFY(list->height() >= 3 * list->sizeHintForRow(0));
        keys({Qt::Key_Down, Qt::Key_Return});
        QVERIFY(panel());
        keys({Qt::Key_Escape});
        QTRY_VERIFY(list->isVisible());
        QCOMPARE(list->currentRow(), 1);
        keys({Qt::Key_Escape});
        QTRY_VERIFY(findButton(window(), "Hint") && findButton(window(), "New"));
    }

    void theListGivesWayToAHintAboutAWrongDigit()
    {
        write(m_spot.cell, m_spot.quietlyWrong);
        press(window(), Qt::Key_H, Qt::ShiftModifier);
        QTRY_VERIFY(findButton(window(), "Take back"));
    }

    void aRevealedCellAndTheSolutionCountAsHelp()
    {
        SoloPage& solo = *findVisible<SoloPage>(window());
        clickCell(window(), m_spot.cell);
        solo.action(PlayAction::RevealCell)->trigger();
        QVERIFY(sheet().digits()[m_spot.cell] == m_spot.right);
        QCOMPARE(window().solo().tally().hints, 1);

        solo.action(PlayAction::GiveUp)->trigger();
        QCOMPARE(window().solo().tally().hints, 1);
        clickButton(window(), "Show the solution");
        QCOMPARE(window().solo().tally().hints, 2);
        QCOMPARE(sheet().digits(), m_puzzle.solution());
        QTRY_COMPARE(findVisible<StepList>(window())->count(), m_puzzle.givens().blanks().size());
        keys({Qt::Key_Down});
        QCOMPARE(sheet().entries(), CellSet{m_spot.cell});
        keys({Qt::Key_Escape});
        QVERIFY(solo.isVisible());
    }

    void aRemovedTrueNoteIsFoundByCheckAndRestoredByTheHint()
    {
        keys({Qt::Key_F});
        const Sheet full = sheet();
        write(m_spot.cell, m_spot.right, Qt::ShiftModifier);
        keys({Qt::Key_Down, Qt::Key_C});
        QVERIFY(m_app->text().contains("lack its digit"));
        QCOMPARE(m_app->board().errors, CellSet{m_spot.cell});
        askForHint();
        QCOMPARE(m_app->board().selection, Selection(m_spot.cell));
        clickButton(window(), "Restore");
        QCOMPARE(sheet(), full);
        QCOMPARE(m_app->board().errors, CellSet());
    }

    void theHintsCellBecomesTheSelectionAndItsCostIsKnownBeforehand()
    {
        write(m_spot.cell, m_spot.right, Qt::ShiftModifier);
        QTRY_VERIFY(m_app->text().contains("A hint would rule out a best time."));
        askForHint();
        keys({Qt::Key_H, Qt::Key_H});
        const Candidate answer = m_app->board().overlay.marks.back().candidate;
        type(window(), answer.digit);
        QCOMPARE(sheet().entries(), CellSet{answer.cell});
        QVERIFY(!m_app->text().contains("best time"));
    }
};

QTEST_MAIN(SoloHintsTest)
#include "solo_hints_test.moc"
