#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/puzzles/collection_list.h"
#include "app/ui/puzzles/collection_page.h"
#include "app/ui/puzzles/enter_page.h"
#include "app/ui/puzzles/file_dialogs.h"
#include "app/ui/puzzles/print_page.h"
#include "app/ui/puzzles/puzzle_opener.h"
#include "app/ui/puzzles/puzzle_saver.h"
#include "app/ui/widgets/notice.h"
#include "core/logic/par.h"
#include "tests/app/formats/samples.h"
#include "tests/app/ui/puzzles/puzzle_widgets.h"
#include "tests/support/corpus.h"
#include "tests/support/keys.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMimeData>
#include <QPainter>
#include <QPrinter>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

void typeText(QWidget& window, const QString& text)
{
    for (const QChar character : text)
        QTest::keyClick(window.windowHandle(), character.toLatin1());
}

PrintedPuzzle printedGame()
{
    const Sheet sheet = Sheet(gridOf(hardLine)).after(moves::Write{Cell(0), Digit(8)});
    return {sheet, gridOf(hardSolution), Level::Hard};
}

qsizetype pagesOfPdf(const QByteArray& pdf)
{
    return QString::fromLatin1(pdf).count(QRegularExpression(R"(/Type /Page\b)"));
}

QImage pictureOf(const Booklet& booklet, int page)
{
    QImage image(630, 891, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    booklet.paintPage(painter, image.rect(), page);
    return image;
}

const Grid& shownGrid(const QWidget& page)
{
    return findVisible<BoardWidget>(page)->view().sheet.digits();
}

} // namespace

class PuzzlePagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void opensAGameACollectionOrNothing()
    {
        QWidget window;
        PuzzleOpener opener(&window);
        std::optional<SavedGrid> game;
        Collection collection;
        connect(&opener, &PuzzleOpener::puzzleOpened,
                [&](const Puzzle&, const SavedGrid& saved) { game = saved; });
        connect(&opener, &PuzzleOpener::collectionOpened,
                [&](const Collection& opened) { collection = opened; });
        QSignalSpy refused(&opener, &PuzzleOpener::refused);
        const auto refusal = [&] {
            return !refused.isEmpty() || refused.wait() ? refused.takeFirst().front().toString() : QString();
        };

        opener.openText(withCell(hardLine, 0, u'5'));
        QCOMPARE(refusal(), "Nothing was opened. The givens clash: two 5s in row 1.");
        opener.openText("Title\n" + withCell(hardLine, 0, u'1'));
        QCOMPARE(refusal(), "Nothing was opened. Line 2: The grid has no solution.");
        opener.openFile(fixturePath("missing.sdk"));
        QVERIFY(refusal().startsWith("missing.sdk was not opened. The file cannot be read"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile("a.sdk"), QUrl::fromLocalFile("b.sdk")});
        opener.openData(data);
        QCOMPARE(refusal(), "Open one file at a time.");
        QVERIFY(!game);

        FileDialogs::askWhatToOpen(&window, [&](const QString& path) { opener.openFile(path); });
        QVERIFY(chooseFile(window, fixturePath("exchange/games/ksudoku.xml")));
        QTRY_VERIFY(game == startedGame());
        data.setUrls({QUrl("https://example.org/#d=easy&p=" + easyLine)});
        opener.openData(data);
        QTRY_COMPARE(game->givens(), gridOf(easyLine));
        data.setUrls({QUrl::fromLocalFile(fixturePath("exchange/givens/bars.ss"))});
        opener.openData(data);
        QTRY_COMPARE(game->givens(), gridOf(hardLine));
        opener.openArgument(easyLine + "\n" + hardLine.chopped(1));
        QTRY_COMPARE(collection.grids->size(), 2U);
    }

    void savesInTheChosenFormat_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("by default") << "a" << "" << "a.sdk" << QByteArray("[Puzzle]");
        QTest::newRow("by filter") << "a" << "opensudoku" << "a.opensudoku" << QByteArray("<?xml");
        QTest::newRow("by suffix") << "a.SDM" << "" << "a.SDM" << QByteArray("00053");
    }

    void savesInTheChosenFormat()
    {
        QFETCH(QString, typed);
        QFETCH(QString, filter);
        QFETCH(QString, name);
        QFETCH(QByteArray, start);
        const QTemporaryDir folder;
        QWidget window;
        PuzzleSaver saver(&window);
        QSignalSpy saved(&saver, &PuzzleSaver::saved);
        saver.saveAs({startedGame()}, "sudoku");
        QVERIFY(chooseFile(window, folder.filePath(typed), filter));
        QTRY_COMPARE(saved.size(), 1);
        QVERIFY(fileBytes(folder.filePath(name)).startsWith(start));
    }

    void reportsAFailedWrite()
    {
        const QTemporaryDir folder;
        PrintPage page;
        page.open(printedGame());
        QVERIFY(showActive(page));
        // The folder has gone between the choice and the write.
        const auto chooseLostFolder = [&](const char* name) {
            auto* dialog = findVisible<QFileDialog>(page);
            emit dialog->fileSelected(folder.filePath("gone/") + name);
            dialog->reject();
        };
        clickButton(page, "Save PDF…");
        chooseLostFolder("a.pdf");
        QVERIFY(page.notice()->text().contains("a.pdf"));
        QVERIFY(!page.notice()->text().startsWith("Saved"));

        PuzzleSaver saver(&page);
        QSignalSpy failed(&saver, &PuzzleSaver::failed);
        saver.saveAs({startedGame()}, "sudoku");
        chooseLostFolder("a.sdk");
        QTRY_COMPARE(failed.size(), 1);

        QPrinter printer;
        printer.setOutputFileName(folder.filePath("gone/b.pdf"));
        QTest::ignoreMessage(QtWarningMsg, "QPainter::begin(): Returned false");
        page.printOn(printer);
        QVERIFY(page.notice()->text().startsWith("Printing failed"));
    }

    void listsLevelsStatesAndFaults()
    {
        Grid solved = gridOf(easyLine);
        CollectionPage page([&](const Grid& givens) { return givens == solved; },
                            [](const Grid&) { return false; });
        page.open(collectionOf(
            QStringList{easyLine, hardLine.chopped(1), withCell(hardLine, 0, u'5'), hardLine, expertLine}
                .join(u'\n')));
        std::vector<Grid> chosen;
        connect(&page, &CollectionPage::chosen,
                [&](const Puzzle& puzzle) { chosen.push_back(puzzle.givens()); });
        QVERIFY(showActive(page, {480, 570}));
        page.setFocus();
        auto* list = findVisible<CollectionList>(page);
        const auto rowText = [&](int row) { return list->model()->index(row, 0).data().toString(); };
        QTRY_COMPARE(rowText(4), "5, Expert");
        QCOMPARE(rowText(0), "1, Easy, Solved");
        QCOMPARE(rowText(1), "2, Line 2: The grid has 80 cell(s), not 81.");
        QCOMPARE(rowText(2), "3, Line 3: The givens clash: two 5s in row 1.");
        QVERIFY(visibleText(page).contains("5 puzzle(s) · 2 cannot be played here"));

        for (int row = 1; row <= 3; ++row) {
            press(page, Qt::Key_Down);
            QCOMPARE(findButton(page, "Play")->isEnabled(), row == 3);
            press(page, Qt::Key_Return);
        }
        QVERIFY(chosen == std::vector{gridOf(hardLine)});
        solved = gridOf(hardLine);
        QCOMPARE(rowText(3), "4, Hard, Solved");

        clickAt(*list->viewport(), list->visualRect(list->model()->index(4, 0)).center());
        QCOMPARE(shownGrid(page), gridOf(expertLine));
        clickButton(page, "Play");
        QCOMPARE(chosen.back(), gridOf(expertLine));

        const QTemporaryDir folder;
        clickButton(page, "Save as…");
        QVERIFY(chooseFile(page, folder.filePath("all.sdm")));
        QTRY_COMPARE(page.notice()->text(), "Saved as all.sdm. What could not be read was left out.");
        QCOMPARE(importFile(folder.filePath("all.sdm"))->size(), 4U);
    }

    void sortsByParAndByRatingAndKeepsTheNumbers()
    {
        CollectionPage page([](const Grid&) { return false; }, [](const Grid&) { return false; });
        page.open(collectionOf(QStringList{expertLine, hardLine.chopped(1), easyLine, hardLine}.join(u'\n')));
        QVERIFY(showActive(page));
        auto* model = page.findChild<CollectionModel*>();
        const auto numbers = [&] {
            return QList{model->numberAt(0), model->numberAt(1), model->numberAt(2), model->numberAt(3)};
        };
        auto* order = findVisible<QComboBox>(page);
        QTest::keyClick(order, Qt::Key_End);
        QTRY_COMPARE(numbers(), (QList{3, 4, 1, 2}));
        QTest::keyClick(order, Qt::Key_Up);
        QCOMPARE(numbers().first(), 3);
        QCOMPARE(shownGrid(page), gridOf(easyLine));
        QVERIFY(visibleText(page).contains("Par " + Words::clock(parTime(gridOf(easyLine))) +
                                           " · Difficulty 1.2"));
        page.setFocus();
        typeText(page, "1");
        QCOMPARE(shownGrid(page), gridOf(expertLine));
        QTest::keyClick(order, Qt::Key_Home);
        QCOMPARE(numbers(), (QList{1, 2, 3, 4}));
    }

    void gradesVisibleRowsFirstAndOnlyWhileShown()
    {
        CollectionPage page([](const Grid&) { return false; }, [](const Grid&) { return false; });
        page.open(collectionOf((expertLine + u'\n').repeated(50'000)));
        QVERIFY(showActive(page));
        page.setFocus();
        auto* model = page.findChild<CollectionModel*>();
        QSignalSpy batches(model, &CollectionModel::batchGraded);
        press(page, Qt::Key_End);
        while (model->caption(49'999).verdict.isEmpty())
            QVERIFY(batches.wait());
        QVERIFY(model->caption(25'000).verdict.isEmpty());
        typeText(page, "31100");
        QVERIFY(visibleText(page).contains("Puzzle 31100"));

        page.hide();
        const int graded = model->gradedCount();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(model->gradedCount(), graded);
    }

    void judgesAGridAsItIsTyped()
    {
        EnterPage page;
        std::optional<Grid> entered;
        connect(&page, &EnterPage::entered, [&](const Puzzle& puzzle) { entered = puzzle.givens(); });
        QVERIFY(showActive(page, {480, 570}));
        page.setFocus();
        const auto says = [&](const char* text) { return visibleText(page).contains(text); };

        typeText(page, "0 .55");
        QTRY_VERIFY(says("two 5s in row 1"));
        QCOMPARE(findVisible<BoardWidget>(page)->view().clashes.size(), 2);
        press(page, Qt::Key_Backspace);
        QTRY_VERIFY(says("1 clue(s) so far"));
        typeText(page, hardLine.sliced(4, 60));
        QTRY_VERIFY(says("so far"));
        QVERIFY(!findButton(page, "Play")->isEnabled());
        typeText(page, hardLine.sliced(64));
        QTRY_VERIFY(says("One solution. Level: Hard."));

        clickCell(page, Cell(0));
        type(page, Digit(1));
        QTRY_VERIFY(says("no solution"));
        // Enter does not wait for the verdict.
        press(page, Qt::Key_Z);
        press(page, Qt::Key_Return);
        QVERIFY(entered == gridOf(hardLine));
        QCOMPARE(shownGrid(page), Grid());

        press(page, Qt::Key_Z);
        QCOMPARE(shownGrid(page), gridOf(hardLine));
        clickButton(page, "Clear");
        QCOMPARE(shownGrid(page), Grid());
        QSignalSpy back(&page, &EnterPage::backRequested);
        press(page, Qt::Key_Escape);
        QCOMPARE(back.size(), 1);
    }

    void laysOutAVectorPdf()
    {
        const std::array pages{7, 4, 2, 2};
        for (std::size_t at = 0; at < allPerPage.size(); ++at) {
            Booklet booklet;
            booklet.puzzles.assign(7, printedGame());
            booklet.perPage = allPerPage[at];
            int reported = 0;
            const QByteArray plain = booklet.pdf([&] { ++reported; });
            QCOMPARE(reported, pages[at]);
            QCOMPARE(pagesOfPdf(plain), pages[at]);
            QVERIFY(plain.contains("/MediaBox [0 0 595"));
            QVERIFY(!plain.contains("/Subtype /Image"));
            booklet.withSolutions = true;
            booklet.paper = Paper::Letter;
            const QByteArray solved = booklet.pdf();
            QCOMPARE(pagesOfPdf(solved), pages[at] + 1);
            QVERIFY(solved.contains("/MediaBox [0 0 612"));
        }
        QCOMPARE(paperFor(QLocale("en_US")), Paper::Letter);
        QCOMPARE(paperFor(QLocale("fr_CA")), Paper::Letter);
        QCOMPARE(paperFor(QLocale("en_GB")), Paper::A4);
    }

    void printsProgressOnlyOnThePuzzleAndTheSolutionOnlyAfterIt()
    {
        Booklet started;
        started.puzzles = {printedGame()};
        started.withSolutions = true;
        Booklet fresh = started;
        fresh.puzzles.front().sheet = Sheet(gridOf(hardLine));
        QVERIFY(pictureOf(started, 0) != pictureOf(fresh, 0));
        QVERIFY(pictureOf(started, 1) == pictureOf(fresh, 1));
        Booklet other = fresh;
        other.puzzles.front().solution.set(Cell(0), Digit(1));
        QVERIFY(pictureOf(other, 0) == pictureOf(fresh, 0));
        QVERIFY(pictureOf(other, 1) != pictureOf(fresh, 1));
    }

    void printsTheGameOrABatch()
    {
        const QTemporaryDir folder;
        PrintPage page;
        page.open(printedGame());
        QVERIFY(showActive(page, {480, 570}));
        page.setFocus();
        QVERIFY(page.booklet().puzzles.at(0).sheet == printedGame().sheet);

        press(page, Qt::Key_Down);
        press(page, Qt::Key_Down);
        press(page, Qt::Key_Tab);
        press(page, Qt::Key_Up);
        QTRY_COMPARE(page.booklet().puzzles.size(), 5U);
        for (const PrintedPuzzle& puzzle : page.booklet().puzzles) {
            QVERIFY(puzzle.level == Level::Medium);
            QVERIFY(meetsLevel(puzzle.sheet.digits(), Level::Medium));
        }
        clickButton(page, "4");
        clickButton(page, "Letter");
        clickAt(*findButton(page, "Add solutions"), {12, 20});
        QVERIFY(visibleText(page).contains("3 page(s)"));

        clickButton(page, "Save PDF…");
        QVERIFY(chooseFile(page, folder.filePath("batch")));
        QCOMPARE(page.notice()->text(), "Saved as batch.pdf.");
        QCOMPARE(pagesOfPdf(fileBytes(folder.filePath("batch.pdf"))), 3);
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        page.printOn(printer);
        QCOMPARE(pagesOfPdf(fileBytes(folder.filePath("printed.pdf"))), 3);
    }
};

QTEST_MAIN(PuzzlePagesTest)
#include "puzzle_pages_test.moc"
