#include "app/render/booklet.h"
#include "app/render/cell_look.h"
#include "app/ui/board/accessible_cell.h"
#include "app/ui/play/digit_key.h"
#include "app/ui/solo/solo_page.h"
#include "tests/app/ui/solo/sample_game.h"
#include "tests/support/grids.h"

#include <QPainter>
#include <QThreadPool>

using namespace ninegrid;
using namespace ninegrid::test;

/// Notes and the expert's tools, in the real window with keys and clicks.
class NotesAndToolsTest : public QObject, SampleGame {
    Q_OBJECT

    void switchOn(bool Settings::* setting)
    {
        m_app->stores->settings.edit([setting](Settings& settings) { settings.*setting = true; });
        QCoreApplication::processEvents();
    }
    static QImage printed(const Sheet& sheet)
    {
        QImage page(420, 594, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        Booklet{.puzzles = {{.sheet = sheet}}}.paintPage(painter, page.rect(), 0);
        return page;
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
        QVERIFY(m_app->open(m_puzzle));
    }

    void cleanup() { m_app.reset(); }

    void thePadMarksTheDigitOfTheFilter()
    {
        const auto look = [this] { return findButton(window(), "3")->grab().toImage(); };
        const QImage plain = look();
        keys({Qt::Key_D, Qt::Key_3});
        QVERIFY(look() != plain);
        keys({Qt::Key_4});
        QCOMPARE(look(), plain);
    }

    void allNotesSaysWhenItAddsToThePlayersOwn()
    {
        write(m_spot.cell, m_spot.quietlyWrong, Qt::ShiftModifier);
        keys({Qt::Key_F});
        QVERIFY(m_app->text().contains("added to your own notes in 1 cell"));
        keys({Qt::Key_Z, Qt::Key_Z, Qt::Key_F});
        QVERIFY(!m_app->text().contains("added"));
    }

    void whileTheFilterIsOnADigitIsLookedAtAndNotWritten()
    {
        const Cell given = m_puzzle.givens().filled().first();
        clickCell(window(), given);
        keys({Qt::Key_F, Qt::Key_D});
        QVERIFY(m_app->board().filter.digit == m_puzzle.givens()[given]);
        for (const Digit digit : {m_spot.quietlyWrong, m_spot.right, m_spot.right}) {
            write(m_spot.cell, digit);
            QVERIFY(m_app->board().filter.digit == digit);
        }
        QVERIFY(sheet().entries().empty());
        keys({Qt::Key_N});
        type(window(), m_spot.right);
        QVERIFY(!sheet().notes(m_spot.cell).contains(m_spot.right));
    }

    void aNewcomersFirstDigitFindsRoomAndHowToPlayStays()
    {
        m_app.reset();
        for (int count = 0; count < 8; ++count) {
            GameWindow fresh;
            QVERIFY(fresh.launch());
            const CellSet givens = fresh.game().sheet().givens();
            QVERIFY(!givens.contains(fresh.game().selection().cursor()));
            clickCell(*fresh.window, givens.first());
            clickButton(*fresh.window, "5");
            QVERIFY(fresh.text().contains("Select an empty cell"));
            QVERIFY(findButton(*fresh.window, "How to play"));
        }
    }

    void theFirstScreenLeavesParAndTheCostOfHintsUntilTheFirstMove()
    {
        m_app.reset();
        GameWindow fresh;
        QVERIFY(fresh.launch());
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!fresh.text().contains("Par "));
        QVERIFY(!fresh.text().contains("best time"));
        const Cell blank = fresh.game().sheet().digits().blanks().first();
        fresh.window->solo().play(moves::Write{blank, Digit(1)});
        QTRY_VERIFY(fresh.text().contains("Par "));
        QTRY_VERIFY(fresh.text().contains("best time"));
    }

    void aDigitTakenBackReturnsItsNotes_data()
    {
        QTest::addColumn<bool>("byHint");
        QTest::newRow("Delete") << false;
        QTest::newRow("hint") << true;
    }

    void aDigitTakenBackReturnsItsNotes()
    {
        QFETCH(bool, byHint);
        QVERIFY(
            m_app->open(".7.5...4..54..89....89..5.1......2.7.8..34...2....6.8..31...76........59..7....12"));
        keys({Qt::Key_F});
        const Sheet full = sheet();
        write(Cell(0, 2), Digit(3));
        if (byHint)
            askForHint();
        keys({byHint ? Qt::Key_H : Qt::Key_Delete});
        QCOMPARE(sheet(), full);
    }

    void newMarksAreKeptPrintedAndSpoken_data()
    {
        QTest::addColumn<Qt::Key>("tool");
        QTest::addColumn<QString>("spoken");
        QTest::newRow("corner mark") << Qt::Key_X << "corner marks";
        QTest::newRow("coloured note") << Qt::Key_K << "(yellow)";
        QTest::newRow("bookmark") << Qt::Key_B << "after the bookmark";
    }

    void newMarksAreKeptPrintedAndSpoken()
    {
        QFETCH(Qt::Key, tool);
        QFETCH(QString, spoken);
        keys({Qt::Key_F});
        const Sheet before = sheet();
        keys({tool});
        write(m_spot.cell, m_spot.right);
        const Sheet marked = sheet();
        QVERIFY(m_app->launch());
        QCOMPARE(sheet(), marked);
        QVERIFY(AccessibleCell::describe(m_spot.cell, m_app->board()).contains(spoken, Qt::CaseInsensitive));
        QVERIFY(printed(marked) != printed(before));
        QVERIFY(printed(marked) != printed(before.after(moves::Write{m_spot.cell, m_spot.right})));
    }

    void sudokuPadsKeysWork()
    {
        write(m_spot.cell, Digit(1), Qt::ControlModifier);
        type(window(), Digit(2), Qt::AltModifier);
        type(window(), Digit(3), markModifiers(Pen::Mode::Tints, nativeKeyCodes));
        QVERIFY(!findButton(window(), "Corner"));
        QVERIFY(!findButton(window(), "Tools"));
        switchOn(&Settings::expertTools);
        keys({Qt::Key_Space, Qt::Key_4});
        QVERIFY(findButton(window(), "Corner")->isChecked());
        QVERIFY(findButton(window(), "Tools"));
        QCOMPARE(sheet().notes(m_spot.cell), DigitSet{Digit(1)});
        QCOMPARE(sheet().corners(m_spot.cell), (DigitSet{Digit(2), Digit(4)}));
        QCOMPARE(sheet().tint(m_spot.cell), Tint::Blue);

        keys({Qt::Key_Z});
        press(window(), Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!m_app->game().history().canRedo());
        press(window(), Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(m_app->board().selection->cells(), CellSet::all());
        const CellSet fives = sheet().digits().cellsWith(Digit(5));
        const auto* board = findVisible<BoardWidget>(window());
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {},
                           board->mapTo(&window(), board->cellRect(fives.first()).center()));
        QCOMPARE(m_app->board().selection->cells(), fives);
    }

    void filtersHideOtherNotesUntilEscape()
    {
        const auto shown = [this](Cell cell) { return lookOf(cell, m_app->board(), Theme::light()).notes; };
        keys({Qt::Key_F, Qt::Key_D, Qt::Key_7});
        for (const Cell cell : CellSet::all())
            QCOMPARE(shown(cell), sheet().notes(cell) & DigitSet{Digit(7)});
        keys({Qt::Key_Escape, Qt::Key_T});
        for (const Cell cell : CellSet::all())
            QCOMPARE(shown(cell), sheet().notes(cell).size() == 2 ? sheet().notes(cell) : DigitSet());
        keys({Qt::Key_Escape});
        QVERIFY(!m_app->board().filter.isOn());
    }

    void liveCandidatesCarryOverToTheNextGame()
    {
        keys({Qt::Key_L});
        QVERIFY(m_app->opening([&] { window().deal(Level::Easy, Leaning::Any, Variant::Classic); }));
        QVERIFY(sheet().hasLiveNotes());
        QVERIFY(areFull(sheet().notes(), sheet().digits()));
        QVERIFY(!findButton(window(), "Go back to it"));
    }

    void theLastSinglesAreFinishedAndUndoOnlyLooksBack()
    {
        switchOn(&Settings::expertTools);
        for (const Cell cell : m_puzzle.givens().blanks())
            if (!findButton(window(), "Finish"))
                write(cell, *m_puzzle.solution()[cell]);
        const Sheet unfinished = sheet();
        clickButton(window(), "Finish");
        QCOMPARE(sheet().digits(), m_puzzle.solution());
        clickButton(window(), "Undo");
        QCOMPARE(sheet(), unfinished);
        keys({Qt::Key_5, Qt::Key_Y});
        QCOMPARE(sheet().digits(), m_puzzle.solution());
        QVERIFY(window().windowTitle().contains("Solved"));
        QVERIFY(m_app->text().contains("first best time"));
    }

    void wrongDigitsShownAtOnceForfeitTheBestTime()
    {
        switchOn(&Settings::showWrongDigits);
        QVERIFY(m_app->game().qualifiesForBestTime());
        write(m_spot.cell, m_spot.quietlyWrong);
        QCOMPARE(m_app->board().errors, CellSet{m_spot.cell});
        m_app->stores->settings.edit([](Settings& settings) { settings.showWrongDigits = false; });
        QVERIFY(m_app->launch());
        fillIn(window(), m_puzzle.givens(), m_puzzle.solution());
        QVERIFY(m_app->text().contains("With wrong digits shown at once"));
    }

    void aFullWrongGridAndAGivenAreAnswered()
    {
        write(m_puzzle.givens().filled().first(), Digit(1));
        QVERIFY(m_app->text().contains("is given, and stays"));
        Grid wrong = m_puzzle.solution();
        wrong.set(m_spot.cell, m_spot.quietlyWrong);
        fillIn(window(), m_puzzle.givens(), wrong);
        QVERIFY(m_app->text().contains("full, but not right"));
        QVERIFY(findButton(window(), QString::number(m_spot.quietlyWrong.value()))
                    ->accessibleDescription()
                    .contains("clash"));
    }

    void withoutAidsNoKeyDoesLogic()
    {
        findVisible<SoloPage>(window())->setAids(Aids::None);
        keys({Qt::Key_F, Qt::Key_L, Qt::Key_S, Qt::Key_C, Qt::Key_H});
        QCOMPARE(sheet(), Sheet(m_puzzle.givens()));
        QVERIFY(!m_app->text().contains("Mistakes"));
        QVERIFY(!findButton(window(), "Hint"));
    }
};

QTEST_MAIN(NotesAndToolsTest)
#include "notes_and_tools_test.moc"
