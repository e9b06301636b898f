#include "app/formats/write/writers.h"
#include "app/render/theme.h"
#include "app/text/race_words.h"
#include "app/ui/puzzles/collection_page.h"
#include "app/ui/race/race_view.h"
#include "app/ui/window/application.h"
#include "app/ui/window/settings_page.h"
#include "app/ui/window/shortcuts_page.h"
#include "tests/support/corpus.h"
#include "tests/support/game_window.h"
#include "tests/support/grids.h"
#include "tests/support/sample_puzzle.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QFileOpenEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

#include <type_traits>

using namespace ninegrid;
using namespace ninegrid::test;

/// The ways into, out of and around the main window.
class WindowTest : public QObject {
    Q_OBJECT

    const Puzzle m_hard = samplePuzzle(Level::Hard);
    std::unique_ptr<GameWindow> m_app;

    MainWindow& window() { return *m_app->window; }
    void shortcut(const QKeySequence& keys) { QTest::keySequence(window().windowHandle(), keys); }
    bool paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        return m_app->opening([&] { shortcut(QKeySequence::Paste); });
    }
    QString fileWith(const QByteArray& bytes, const QString& name = "puzzle.txt")
    {
        QFile file(m_app->folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }
    static QString linkTo(const Grid& grid)
    {
        return "ninegrid://puzzle#d=easy&p=" + QString::fromStdString(grid.toString('0'));
    }

private slots:
    void init()
    {
        m_app = std::make_unique<GameWindow>();
        QVERIFY(m_app->launch());
    }

    void cleanup() { m_app.reset(); }

    void theFirstStartShowsABoardAndOffersHelpOnce()
    {
        QCOMPARE(m_app->board().sheet.givens().size(), 40);
        QCOMPARE(m_app->board().selection, Selection());
        QVERIFY(findVisible<BoardWidget>(window())->hasFocus());
        clickButton(window(), "How to play");
        QVERIFY(m_app->text().contains("Fill every row"));
        QVERIFY(m_app->launch());
        QVERIFY(!findButton(window(), "How to play"));
    }

    void aLinkOpensItsGridAndItsLabelIsNotTrusted()
    {
        QVERIFY(paste(linkTo(m_hard.givens())));
        QCOMPARE(m_app->board().sheet.digits(), m_hard.givens());
        QCOMPARE(window().windowTitle(), "Hard");
        QVERIFY(m_app->game().qualifiesForBestTime());
        shortcut(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), linkTo(m_hard.givens()).replace("easy", "hard"));
    }

    void whatIsCopiedCanBePastedBack()
    {
        QVERIFY(m_app->open(m_hard));
        const SampleCell spot = sampleCell(m_hard);
        press(window(), Qt::Key_F);
        window().solo().play(moves::ToggleNote{{spot.cell}, spot.quietlyWrong});
        const DigitSet notes = m_app->game().sheet().notes(spot.cell);
        window().puzzles().copy(PuzzleCommands::CopyForm::PencilMarks);
        const SavedGrid position = *importText(QApplication::clipboard()->text())->front().grid;
        QCOMPARE(position.progress()->notes[spot.cell.index()], notes);

        window().puzzles().copy(PuzzleCommands::CopyForm::ExchangeLink);
        QVERIFY(QApplication::clipboard()->text().startsWith("https://sudokuexchange.com/"));
        QCOMPARE(importText(QApplication::clipboard()->text())->front().grid->givens(), m_hard.givens());
    }

    void aBadLinkNamesItsCauseAndTheGameStays_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("cause");
        const SampleCell spot = sampleCell(m_hard);
        const auto withDigit = [&](Digit digit) {
            Grid grid = m_hard.givens();
            grid.set(spot.cell, digit);
            return linkTo(grid);
        };
        const auto firstCells = [&](int count) {
            return linkTo(gridOf(
                QString::fromStdString(m_hard.solution().toString()).left(count).leftJustified(81, '.')));
        };
        QTest::newRow("clash") << withDigit(spot.clashing) << "clash";
        QTest::newRow("no solution") << withDigit(spot.quietlyWrong) << "no solution";
        QTest::newRow("16 clues") << firstCells(16) << "16 clues";
        QTest::newRow("several") << firstCells(27) << "more than one solution";
        QTest::newRow("full") << firstCells(81) << "already full";
        QTest::newRow("cut short") << linkTo(m_hard.givens()).chopped(3) << "78";
    }

    void aBadLinkNamesItsCauseAndTheGameStays()
    {
        QFETCH(QString, link);
        QFETCH(QString, cause);
        press(window(), Qt::Key_F);
        const Sheet before = m_app->board().sheet;
        QVERIFY(paste(link));
        QVERIFY2(m_app->text().contains(cause), qPrintable(m_app->text()));
        QCOMPARE(m_app->board().sheet, before);
    }

    void aDroppedSaveBringsItsEntriesAndSetsNoBestTime()
    {
        const SampleCell spot = sampleCell(m_hard);
        const Sheet sheet =
            Sheet(m_hard.givens()).after(moves::FillNotes{}).after(moves::Write{spot.cell, spot.right});
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(fileWith(sdkFile(SavedGrid(sheet, {})), "ünï #1.sdk"))});
        const std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF> point(9, 9);
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop(point, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(m_app->opening([&] {
            QCoreApplication::sendEvent(&window(), &enter);
            QCoreApplication::sendEvent(&window(), &drop);
        }));
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(m_app->board().sheet, sheet);
        QVERIFY(!m_app->game().qualifiesForBestTime());
    }

    void aCollectionKeepsItsPlace()
    {
        const Puzzle easy = samplePuzzle();
        QVERIFY(
            m_app->open(fileWith((puzzleLine(easy.givens()) + '\n' + puzzleLine(m_hard.givens())).toUtf8())));
        press(window(), Qt::Key_Down);
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(findVisible<CollectionPage>(window()));
            QVERIFY(m_app->opening([&] { press(window(), Qt::Key_Return); }));
            QTRY_COMPARE(m_app->game().puzzle(), m_hard);
            QTRY_VERIFY(!findVisible<CollectionPage>(window()));
            shortcut(Qt::CTRL | Qt::Key_L);
        }
    }

    void aRaceRecordIsKnownByItsContent_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        const QByteArray record = fileBytes(fixturePath("race/record-1.ninegrid-race"));
        QTest::newRow("its own name") << "a.ninegrid-race" << record << "Seed ";
        QTest::newRow("renamed") << "a.json" << record << "Seed ";
        QTest::newRow("named like a puzzle") << "a.sdk" << "\r\n" + record << "Seed ";
        QTest::newRow("renamed and cut short") << "a.txt" << record.left(300) << "damaged";
        QTest::newRow("only mentioned")
            << "a.txt" << QByteArray("Send me the \"ninegrid-race\" file.") << "No puzzle found";
    }

    void aRaceRecordIsKnownByItsContent()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, shown);
        const Puzzle before = m_app->game().puzzle();
        QVERIFY(m_app->open(fileWith(bytes, name)));
        QTRY_VERIFY2(m_app->text().contains(shown), qPrintable(m_app->text()));
        QCOMPARE(m_app->game().puzzle(), before);
    }

    void finishingARaceSoloAgainReturnsToThatGame()
    {
        const SampleCell spot = sampleCell(m_hard);
        const Sheet raced = Sheet(m_hard.givens()).after(moves::Write{spot.cell, spot.right});
        RaceView& race = window().race();
        emit race.soloRequested(m_hard.givens(), raced);
        QTRY_COMPARE(m_app->game().sheet(), raced);
        press(window(), Qt::Key_F);
        const Sheet further = m_app->game().sheet();
        QVERIFY(further != raced);
        QVERIFY(m_app->open(samplePuzzle()));
        QVERIFY(m_app->opening([&] { emit race.soloRequested(m_hard.givens(), raced); }));
        QCOMPARE(m_app->game().sheet(), further);
    }

    void aDamagedSaveIsToldOfAndTheAppStillOpensOnABoard()
    {
        press(window(), Qt::Key_F);
        m_app->window.reset();
        m_app->stores.reset();
        int damaged = 0;
        for (QDirIterator files(m_app->folder.filePath("data/games"), {"*.json*"}); files.hasNext();
             ++damaged)
            QVERIFY(QFile::resize(files.next(), 20));
        QVERIFY(damaged > 0);
        QVERIFY(m_app->launch());
        QTRY_VERIFY(m_app->text().contains("damaged"));
        QCOMPARE(m_app->board().sheet.givens().size(), 40);
    }

    void theGamesKeysSleepOnOtherPagesAndBackRetracesTheWay()
    {
        window().showHelp();
        clickButton(window(), "Keyboard shortcuts");
        QVERIFY(m_app->text().contains("Fill in all candidates as notes"));
        QVERIFY(m_app->text().contains("Daily puzzle"));
        press(window(), Qt::Key_F);
        press(window(), Qt::Key_Escape);
        QVERIFY(m_app->text().contains("Fill every row"));
        press(window(), Qt::Key_Escape);
        QVERIFY(!m_app->game().history().canUndo());
        press(window(), Qt::Key_F);
        QVERIFY(m_app->game().history().canUndo());
    }

    void startingARaceKeepsTheSoloGame()
    {
        press(window(), Qt::Key_F);
        const Sheet before = m_app->board().sheet;
        clickButton(window(), "Race");
        clickButton(window(), "Host a table");
        QVERIFY(window().race().isAtTable());
        m_app->pass(std::chrono::seconds(30));
        window().showSolo();
        QCOMPARE(m_app->board().sheet, before);
        QCOMPARE(window().solo().tally().time.count(), 0);
        clickButton(window(), "Back to the table");
        QVERIFY(findButton(window(), "Ready"));
    }

    void theSettingsShowTheNameThatARaceWouldUse()
    {
        window().showSettings();
        QCOMPARE(findVisible<QLineEdit>(window())->text(),
                 RaceWords::playerName(m_app->stores->settings.current().playerName));
        QVERIFY(m_app->stores->settings.current().playerName.isEmpty());
    }

    void theWindowsSizeIsRemembered()
    {
        window().resize(620, 640);
        m_app->window.reset();
        QCOMPARE(MainWindow(*m_app->stores).size(), QSize(620, 640));
    }

    void theDesktopFollowsTheSettingsAndOpensWhatTheSystemSends()
    {
        m_app->window.reset();
        Application desktop(*m_app->stores);
        desktop.start(puzzleLine(m_hard.givens()));
        QTRY_COMPARE(desktop.window().solo().game().puzzle(), m_hard);
        QTRY_VERIFY(desktop.window().isVisible());

        const Puzzle easy = samplePuzzle();
        QFileOpenEvent sent{QUrl(linkTo(easy.givens()))};
        QCoreApplication::sendEvent(QCoreApplication::instance(), &sent);
        QTRY_COMPARE(desktop.window().solo().game().puzzle(), easy);

        m_app->stores->settings.edit([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
        QCOMPARE(QApplication::palette().color(QPalette::Window), Theme::dark().window);
        m_app->stores->settings.edit([](Settings& settings) { settings.language = "en"; });
        QTRY_VERIFY(findVisible<SettingsPage>(desktop.window()));
        QCOMPARE(desktop.window().solo().game().puzzle(), easy);
    }

    void aJoinLinkFromTheSystemKeepsTheSpaceInItsCode()
    {
        m_app->window.reset();
        Application desktop(*m_app->stores);
        PuzzleCommands& puzzles = desktop.window().puzzles();
        // Otherwise the window would try to join.
        puzzles.disconnect(&desktop.window());
        QSignalSpy invitations(&puzzles, &PuzzleCommands::invitationOpened);
        const TableAddress table{.host = "127.0.0.1", .code = "ripe plum"};
        QFileOpenEvent sent{QUrl(table.toLink())};
        QCoreApplication::sendEvent(QCoreApplication::instance(), &sent);
        QTRY_COMPARE(invitations.size(), 1);
        const auto opened = TableAddress::parse(invitations[0][0].toString());
        QVERIFY(opened);
        QCOMPARE(*opened, table);
    }

    void theShortcutsPageNamesTheColourKeysOfItsSystem()
    {
        for (const auto& [codes, keys] :
             {std::pair(KeyCodes::X11, "Ctrl+Shift+1"), std::pair(KeyCodes::Mac, "Ctrl+Alt+1")}) {
            ShortcutsPage page({}, {}, codes);
            QVERIFY(showActive(page));
            QVERIFY(visibleText(page).contains(QKeySequence(keys).toString(QKeySequence::NativeText) + "–4"));
        }
    }

    void theDesktopsAppearanceCountsUntilAThemeIsChosen()
    {
        m_app->window.reset();
        Application desktop(*m_app->stores);
        using enum Appearance::Scheme;
        desktop.setAppearance({.scheme = Dark});
        QVERIFY(Theme::current() == Theme::dark());
        desktop.setAppearance({.scheme = Dark, .highContrast = true});
        QVERIFY(Theme::current() == Theme::highContrastDark());
        desktop.setAppearance({.scheme = Light, .highContrast = true});
        QVERIFY(Theme::current() == Theme::highContrastLight());
        // GNOME's light style says only this much.
        desktop.setAppearance({.scheme = NoPreference, .highContrast = true});
        QVERIFY(Theme::current() == Theme::highContrastLight());
        m_app->stores->settings.edit([](Settings& settings) { settings.theme = ThemeChoice::Light; });
        desktop.setAppearance({.scheme = Dark, .highContrast = true});
        QVERIFY(Theme::current() == Theme::light());
    }

    void anotherLanguageKeepsAHalfTypedGridAndTheCollection()
    {
        m_app->window.reset();
        Application desktop(*m_app->stores);
        QVERIFY(showActive(desktop.window()));
        desktop.window().puzzles().open(
            fileWith((puzzleLine(samplePuzzle().givens()) + '\n' + puzzleLine(m_hard.givens())).toUtf8()));
        QTRY_VERIFY(findVisible<CollectionPage>(desktop.window()));
        desktop.window().puzzles().enter();
        type(desktop.window(), Digit(7));

        m_app->stores->settings.edit([](Settings& settings) { settings.language = "en"; });
        QTRY_VERIFY(findVisible<SettingsPage>(desktop.window()));
        QVERIFY(showActive(desktop.window()));
        desktop.window().puzzles().enter();
        type(desktop.window(), Digit(3));
        QCOMPARE(findVisible<BoardWidget>(desktop.window())->view().sheet.digits(),
                 gridOf(QString("73").leftJustified(cellCount, '.')));
        QTest::keySequence(desktop.window().windowHandle(), Qt::CTRL | Qt::Key_L);
        QTRY_VERIFY(visibleText(desktop.window()).contains("2 puzzles"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
