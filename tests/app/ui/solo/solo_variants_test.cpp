#include "app/text/words.h"
#include "app/ui/play/pad_key.h"
#include "app/ui/play/rules_panel.h"
#include "app/ui/play/sum_line.h"
#include "app/ui/progress/solve_review_page.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/style/zoom.h"
#include "core/play/cage_sums.h"
#include "tests/support/every_clue.h"
#include "tests/support/game_window.h"
#include "tests/support/grids.h"
#include "tests/support/variant_puzzles.h"

#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

/// Variants in the real window.
class SoloVariantsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<GameWindow> m_app;

    MainWindow& window() { return *m_app->window; }
    const Layout& layout() const { return m_app->game().puzzle().layout(); }
    bool shows(const QString& words) const { return m_app->text().contains(words); }
    [[nodiscard]] bool play(const Puzzle& puzzle)
    {
        return m_app->opening([&] { window().solo().open(puzzle); });
    }
    void solve() { fillIn(window(), m_app->game().sheet().digits(), m_app->game().puzzle().solution()); }

    [[nodiscard]] bool deal(const QString& kind)
    {
        clickButton(window(), "New");
        QSignalSpy dealt(&window().solo(), &SoloController::gameReplaced);
        clickButton(window(), kind);
        return !dealt.isEmpty() || dealt.wait();
    }

    int padKeysOnShow()
    {
        return static_cast<int>(std::ranges::count_if(window().findChildren<PadKey*>(), &QWidget::isVisible));
    }

    void playThroughSaveAndReview(const Puzzle& puzzle, const QString& name)
    {
        QVERIFY(play(puzzle));
        QVERIFY(window().windowTitle().startsWith(name));
        const Cell cell = puzzle.givens().blanks().first();
        press(window(), Qt::Key_F);
        QCOMPARE(m_app->board().sheet.notes(cell),
                 fittingDigits(puzzle.givens(), cell) & digitsForSum(puzzle.givens(), cell));
        clickCell(window(), cell);
        type(window(), (puzzle.layout().digits() - DigitSet{*puzzle.solution()[cell]}).first());
        press(window(), Qt::Key_C);
        QCOMPARE(m_app->board().errors, CellSet{cell});
        m_app->pass(20s);

        const Sheet left = m_app->board().sheet;
        QVERIFY(m_app->launch());
        QVERIFY(m_app->board().sheet == left);
        findVisible<SoloPage>(window())->restart();
        QVERIFY(m_app->board().sheet == Sheet(puzzle.givens()));
        solve();
        QTRY_VERIFY(shows("Solved in 0:20"));
        QTRY_VERIFY(shows("This puzzle needed"));
        QVERIFY(!shows("par"));
        clickButton(window(), "Review");
        QTRY_VERIFY(findVisible<SolveReviewPage>(window()));
        QVERIFY(shows(name));
        QVERIFY(!shows("Par "));
        QVERIFY(m_app->board().sheet.digits() == puzzle.solution());
        QVERIFY(findButton(window(), "Challenge a friend"));
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
    }

    void cleanup() { m_app.reset(); }

    void aVariantIsPlayedSavedAndReviewed_data() { addVariantRows(); }
    void aVariantIsPlayedSavedAndReviewed()
    {
        QFETCH(Variant, variant);
        playThroughSaveAndReview(easyPuzzleOf(variant), Words::variant(variant));
        QVERIFY(m_app->stores->records.book().bestTime(Level::Easy, variant));
        QVERIFY(!m_app->stores->records.book().bestTime(Level::Easy, Variant::Classic));
    }

    void soIsAWindokuButItSetsNoBestTime()
    {
        playThroughSaveAndReview(easyWindoku(), "Special rules");
        QVERIFY(!m_app->stores->records.book().finishes().at(0).counts);
    }

    void newOffersAVariantsLevelsAndThenRepeatsIt()
    {
        QVERIFY(layout().isClassic());
        QVERIFY(deal("4×4 · Easy"));
        QVERIFY(shows("4×4 · Easy"));
        QVERIFY(shows("Each row, column and box holds 1 to 4 once."));
        const Puzzle first = m_app->game().puzzle();
        QVERIFY(m_app->opening([this] { press(window(), Qt::Key_N, Qt::ControlModifier); }));
        QVERIFY(layout().size() == 4);
        QVERIFY(m_app->game().puzzle() != first);

        solve();
        QVERIFY(m_app->opening([this] { clickButton(window(), "Next puzzle"); }));
        QVERIFY(layout().size() == 4);
        QVERIFY(!shows("holds 1 to 4"));
        solve();
        QVERIFY(m_app->launch());
        QCOMPARE(layout().size(), 4);
        QVERIFY(deal("Easy"));
        QVERIFY(layout().isClassic());
        QCOMPARE(padKeysOnShow(), 9);
    }

    void givensCanBeSymmetric()
    {
        clickButton(window(), "New");
        clickButton(window(), "Options");
        clickAt(*findButton(window(), "Symmetric givens"), {12, 20});
        QVERIFY(m_app->launch());
        QVERIFY(deal("Easy"));
        const CellSet givens = m_app->game().sheet().givens();
        for (const Cell cell : givens)
            QVERIFY(givens.contains(Cell(cellCount - 1 - cell.index())));
    }

    void inputStaysWithinASmallGrid()
    {
        clickCell(window(), Cell(8, 8));
        QVERIFY(play(easyPuzzleOf(Variant::Six)));
        QCOMPARE(padKeysOnShow(), 6);
        press(window(), Qt::Key_Left);
        press(window(), Qt::Key_Up);
        QCOMPARE(m_app->board().selection->cursor(), Cell(5, 5));
        press(window(), Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(m_app->board().selection->cells(), layout().cells());

        m_app->stores->settings.edit([](Settings& settings) { settings.digitFirst = true; });
        type(window(), Digit(6));
        type(window(), Digit(7));
        QCOMPARE(m_app->board().highlightedDigit, Digit(6));
        QVERIFY(play(easyPuzzleOf(Variant::Four)));
        QVERIFY(m_app->board().highlightedDigit != Digit(6));
        QVERIFY(!findVisible<SoloPage>(window())->action(PlayAction::LastSingles)->isEnabled());
    }

    void cagesBringTheirSumsAndAPauseHidesThem()
    {
        QVERIFY(!findVisible<SumLine>(window()));
        const Puzzle puzzle = easyPuzzleOf(Variant::Killer);
        QVERIFY(play(puzzle));
        const House& cage = layout().cages()[0];
        const House& other = layout().cages()[1];
        DigitSet digits;
        for (const Cell cell : cage.cells())
            digits.insert(*puzzle.solution()[cell]);
        QStringList combination;
        for (const Digit digit : digits)
            combination << QString::number(digit.value());
        const QString line = findVisible<SumLine>(window())->text();
        QVERIFY2(line.startsWith(QString("Cage of %1:").arg(cage.sum())), qPrintable(line));
        QVERIFY2(line.contains(combination.join(u'+')), qPrintable(line));

        for (const Cell cell : (cage.cells() | other.cells()).withoutFirst())
            clickCell(window(), cell, Qt::ControlModifier);
        QVERIFY(shows(QString("The selected cells add up to %1.").arg(cage.sum() + other.sum())));
        press(window(), Qt::Key_P);
        QVERIFY(!findVisible<SumLine>(window()));
        QVERIFY(m_app->board().sheet.layout().cages().empty());
    }

    void aSettersWordsStandBesideTheBoard_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(640, 480), QSize(480, 600), QSize(1920, 1080), QSize(800, 1280)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }
    void aSettersWordsStandBesideTheBoard()
    {
        QFETCH(QSize, size);
        QVERIFY(!window().findChild<RulesPanel*>());
        LayoutPlan plan = layoutWithEveryDrawing().plan();
        plan.setting.rules += QByteArray(" And so on.").repeated(250).toStdString();
        Rng rng(1);
        QVERIFY(play(generate(*Layout::from(plan), Level::Easy, Symmetry::None, rng)));
        window().resize(size);
        QTRY_COMPARE(zoom(), zoomFor(size));
        // The menu bar grows with the zoom, and takes its room from the board.
        QTRY_COMPARE(window().menuBar()->font().pointSizeF(), QApplication::font().pointSizeF());
        QTRY_COMPARE(window().menuBar()->height(), window().menuBar()->heightForWidth(size.width()));
        QTRY_COMPARE(window().centralWidget()->y(), window().menuBar()->height());
        // In a small window a notice has the same place.
        while (findVisible<SoloPage>(window())->notice()->closeShown())
            QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        QTRY_VERIFY(findVisible<RulesPanel>(window()));
        const auto* rules = findVisible<RulesPanel>(window());
        const auto* board = findVisible<BoardWidget>(window());
        QVERIFY(rules->toPlainText().startsWith("A <b>bold</b> title\nby Ada\nDigits on the blue line"));
        QTRY_VERIFY(rules->verticalScrollBar()->maximum() > 0);
        QVERIFY(rules->parentWidget()->rect().contains(rules->geometry()));
        QVERIFY(!rules->geometry().intersects(board->geometry()));

        const QRect before = board->geometry();
        press(window(), Qt::Key_H);
        QTRY_VERIFY(m_app->board().overlay != Overlay());
        QCOMPARE(board->geometry(), before);
        press(window(), Qt::Key_P);
        QVERIFY(!rules->isVisible());
        QVERIFY(m_app->board().sheet.layout().setting().drawings.empty());
    }

    void aMixStatesItsRulesAndAClassicGameNone()
    {
        QVERIFY(play(easyWindoku()));
        press(window(), Qt::Key_F);
        QTRY_VERIFY(findVisible<RulesPanel>(window()));
        QCOMPARE(findVisible<RulesPanel>(window())->toPlainText(),
                 "Each shaded area also holds every digit once.");
        QVERIFY(play(easyPuzzleOf(Variant::Classic)));
        press(window(), Qt::Key_F);
        QVERIFY(!findVisible<RulesPanel>(window()));
    }

    void aPuzzlePlayedAsDrawnSaysSo()
    {
        const Setting setting{.solution = easyPuzzleOf(Variant::Classic).solution().toString()};
        QVERIFY(RuleWords::statementOf(*Layout::from({.setting = setting}))
                    .knownRules.contains("does not know all"));
    }

    void statisticsOfferAVariantOnceItIsSolved()
    {
        window().showStatistics();
        QVERIFY(!findButton(window(), "Classic"));
        QVERIFY(play(easyPuzzleOf(Variant::Four)));
        m_app->pass(17s);
        solve();
        window().showStatistics();
        QVERIFY(findButton(window(), "4×4")->isChecked());
        QVERIFY(shows("0:17"));
        QVERIFY(!findButton(window(), "Killer"));
        QVERIFY(!findButton(window(), "Hard"));
        QVERIFY(!findButton(window(), "Par"));
        clickButton(window(), "Classic");
        QVERIFY(shows("Nothing solved at this level yet"));
        QVERIFY(findButton(window(), "Hard"));
    }
};

QTEST_MAIN(SoloVariantsTest)
#include "solo_variants_test.moc"
