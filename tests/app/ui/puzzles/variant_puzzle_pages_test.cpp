#include "app/ui/puzzles/collection_page.h"
#include "app/ui/puzzles/print_page.h"
#include "app/ui/puzzles/puzzle_opener.h"
#include "app/ui/widgets/notice.h"
#include "core/logic/grade.h"
#include "tests/app/formats/site_links.h"
#include "tests/app/formats/variant_samples.h"
#include "tests/app/ui/puzzles/puzzle_widgets.h"
#include "tests/support/every_clue.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_puzzle.h"
#include "tests/support/text_recorder.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPainter>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

QString printedText(const Layout& layout, PerPage perPage, const QString& name = {})
{
    TextRecorder paper;
    QPainter painter(&paper);
    Booklet{.puzzles = {{.sheet = Sheet(Grid(layout)), .name = name}}, .perPage = perPage}.paintPage(
        painter, TextRecorder::sheet, 0);
    return paper.text();
}

/// The entries of Edit > Copy as, once Edit has been opened.
QStringList offeredCopyForms(const QWidget& window)
{
    QStringList texts;
    for (QMenu* menu : window.findChildren<QMenu*>()) {
        if (menu->title() != "Copy &as")
            continue;
        emit qobject_cast<QMenu*>(menu->parent())->aboutToShow();
        for (const QAction* action : menu->actions())
            if (action->isVisible() && menu->menuAction()->isVisible())
                texts << action->text();
    }
    return texts;
}

QComboBox* comboNamed(const QWidget& page, const QString& name)
{
    for (QComboBox* combo : page.findChildren<QComboBox*>())
        if (combo->accessibleName() == name && combo->isVisible())
            return combo;
    qFatal("No visible list is named %s", qPrintable(name));
}

void chooseItem(const QWidget& page, const QString& name, const QString& item)
{
    QComboBox* combo = comboNamed(page, name);
    QTest::keyClick(combo, Qt::Key_Home);
    for (int step = 0; step < combo->findText(item); ++step)
        QTest::keyClick(combo, Qt::Key_Down);
    QCOMPARE(combo->currentText(), item);
}

} // namespace

class VariantPuzzlePagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void copiesAndSavesOnlyInFormsThatHoldTheRules()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QApplication::clipboard()->setText(variantSample("killer.solo"));
        QVERIFY(app.opening([&] { app.window->puzzles().paste(); }));
        QCOMPARE(offeredCopyForms(*app.window), (QStringList{"SudokuPad link", "Solo game id"}));
        app.window->puzzles().copy(PuzzleCommands::CopyForm::Link);
        QCOMPARE(QApplication::clipboard()->text() + u'\n', variantSample("killer.link"));

        clickCell(*app.window, Cell(0, 1));
        type(*app.window, Digit(7));
        app.window->puzzles().saveAs();
        QCOMPARE(findVisible<QFileDialog>(*app.window)->nameFilters(),
                 (QStringList{"Solo (*.sav)", "Links, givens only (*.txt)"}));
        const QString path = app.folder.filePath("killer.sav");
        QVERIFY(chooseFile(*app.window, path));
        QTRY_VERIFY(app.text().contains("Saved as killer.sav"));
        QVERIFY(onlyGrid(fileBytes(path)).digits() == app.game().sheet().digits());

        QVERIFY(app.open(variantSample("extra-region.link")));
        QCOMPARE(offeredCopyForms(*app.window), QStringList{"SudokuPad link"});
        QVERIFY(app.open(hardLine));
        QCOMPARE(offeredCopyForms(*app.window).size(), 6);
    }

    void playsAPuzzleAsDrawn()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(app.open(fixturePath("storage/setters/as-drawn.link")));
        app.window->puzzles().copy(PuzzleCommands::CopyForm::SudokuPadLink);
        const Puzzle puzzle = app.game().puzzle();
        QVERIFY(*puzzleIn(onlyGrid(QApplication::clipboard()->text().toUtf8())) == puzzle);

        QVERIFY(app.launch());
        QVERIFY(app.game().puzzle().layout().setting() == puzzle.layout().setting());
        QVERIFY(app.window->windowTitle().contains("As drawn"));
        fillIn(*app.window, puzzle.givens(), puzzle.solution());
        QVERIFY2(app.text().contains("That is the setter's solution."), qPrintable(app.text()));
        QVERIFY(!app.stores->records.book().finishes().at(0).counts);
    }

    void listsPlaysAndSavesACollection()
    {
        CollectionPage page([](const Grid&) { return false; }, [](const Grid&) { return false; });
        page.open(
            collectionOf(variantSample("killer.link") + "2x2:1a2m\n" + variantSample("6x6.solo") + easyLine));
        std::vector<Grid> chosen;
        connect(&page, &CollectionPage::chosen,
                [&](const Puzzle& puzzle) { chosen.push_back(puzzle.givens()); });
        // Nothing is graded before the page is shown, and Play waits for that.
        for (QAbstractButton* button : page.findChildren<QAbstractButton*>())
            if (button->text() == "Play")
                button->click();
        QVERIFY(chosen.empty());
        QVERIFY(showActive(page));
        QTRY_VERIFY(chosen == std::vector{sampleVariant("killer")});

        auto* model = page.findChild<CollectionModel*>();
        QTRY_COMPARE(model->gradedCount(), 4);
        QCOMPARE(model->caption(0).verdict, "Killer · Easy");
        QVERIFY(model->caption(0).par.isEmpty());
        QVERIFY(!model->caption(3).par.isEmpty());
        QCOMPARE(model->caption(1).verdict, "Line 2: The grid has more than one solution.");
        QTest::keyClick(findVisible<QComboBox>(page), Qt::Key_Down);
        QCOMPARE(model->numberAt(0), 3);

        const QTemporaryDir folder;
        clickButton(page, "Save as…");
        QVERIFY(chooseFile(page, folder.filePath("all")));
        QTRY_COMPARE(page.notice()->text(), "Saved as all.txt.");
        QVERIFY(std::ranges::equal(
            *importFile(folder.filePath("all.txt")), *page.collection().grids,
            [](const FoundGrid& one, const FoundGrid& other) { return *one.grid == *other.grid; }));
    }

    void aRuleInWordsIsTheCauseWhenPastedOrOpened()
    {
        const QString link = fPuzzlesLink({{"ruleset", "Knights differ."}}, {}, QString(cellCount, u'.'));
        const QTemporaryDir folder;
        QFile file(folder.filePath(QString("daily") + QChar(0x202E) + ".txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(link.toUtf8());
        file.close();
        PuzzleOpener opener;
        QStringList refusals;
        connect(&opener, &PuzzleOpener::refused, [&](const QString& sentence) { refusals << sentence; });
        const QString cause = ReadWords::error(unreadable::UnreadRule::Needed);
        opener.openText(link);
        QTRY_COMPARE(refusals, QStringList{"Nothing was opened. " + cause});
        opener.openFile(file.fileName());
        QTRY_COMPARE(refusals.value(1), "daily.txt was not opened. Line 1: " + cause);
    }

    void aCollectionNeitherPlaysPrintsNorSavesAPuzzleWithoutItsRule()
    {
        CollectionPage page([](const Grid&) { return false; }, [](const Grid&) { return false; });
        page.open(collectionOf(fPuzzlesLink({{"solution", QString(cellCount, u'1')}}) + u'\n' + easyLine));
        auto* model = page.findChild<CollectionModel*>();
        QVERIFY(!model->puzzleAt(0));
        QCOMPARE(listedBatch(page.fromCurrent(), 2, [](double) { return true; }).size(), 1U);
        QVERIFY(showActive(page));
        QTRY_COMPARE(model->gradedCount(), 2);
        QCOMPARE(model->caption(0).verdict,
                 "Line 1: " + ReadWords::error(unreadable::UnreadRule::OtherSolution));

        const QTemporaryDir folder;
        clickButton(page, "Save as…");
        QVERIFY(chooseFile(page, folder.filePath("all")));
        QTRY_COMPARE(page.notice()->text(), "Saved as all.opensudoku.");
        QCOMPARE(describe(importFile(folder.filePath("all.opensudoku"))), QStringList{easyLine});
    }

    void printsTheGameBlankOrAMixedBatch()
    {
        const Puzzle puzzle = *Puzzle::from(sampleVariant("4x4"));
        const Sheet blank(puzzle.givens());
        PrintPage page;
        page.open({blank.after(moves::Write{Cell(0), Digit(1)}), puzzle.solution()});
        QVERIFY(showActive(page));
        QVERIFY(page.booklet().puzzles.at(0).sheet != blank);
        findButton(page, "Givens only")->click();
        QVERIFY(page.booklet().puzzles.at(0).sheet == blank);

        QCOMPARE(comboNamed(page, "What to print")->count(), 2);
        chooseItem(page, "What to print", "New puzzles: Easy");
        QTRY_COMPARE(page.booklet().puzzles.size(), 6U);
        QCOMPARE(page.booklet().puzzles.back().sheet.layout().size(), 4);
        chooseItem(page, "Number of puzzles", "4");
        chooseItem(page, "Variant", "Classic");
        chooseItem(page, "What to print", "New puzzles: all levels");
        findButton(page, "Symmetric givens")->click();
        QTRY_COMPARE_WITH_TIMEOUT(page.booklet().puzzles.size(), 4U, 60'000);
        const Booklet booklet = page.booklet();
        for (std::size_t index = 0; index < servedLevels.size(); ++index) {
            const Sheet& sheet = booklet.puzzles[index].sheet;
            QCOMPARE(grade(sheet.digits()).level, servedLevels[index]);
            for (const Cell cell : sheet.givens())
                QVERIFY(sheet.givens().contains(Cell(cellCount - 1 - cell.index())));
        }
    }

    void printStatesTheTitleSetterAndRules()
    {
        for (const PerPage perPage : allPerPage) {
            const QString drawn = printedText(layoutWithEveryDrawing(), perPage);
            for (const char* words : {"A<b>bold</b>", "byAda", "Redcellsareodd."})
                QVERIFY2(drawn.contains(words), qPrintable(drawn));
            QVERIFY(printedText(layoutWithEveryFigure(), perPage)
                        .contains("Pieceswiththesameletterbelongtogether."));
        }
    }

    void printWarnsOfUnknownRulesOnlyIfTheSetterStatesNone()
    {
        Setting setting{.solution = samplePuzzle().solution().toString()};
        QVERIFY(printedText(*Layout::from({.setting = setting}), allPerPage[0]).contains("doesnotknow"));
        setting.rules = "Red cells are odd.";
        QVERIFY(!printedText(*Layout::from({.setting = setting}), allPerPage[0]).contains("doesnotknow"));
    }

    void printKeepsATitleWhole_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<bool>("leavesRoomForTheLevel");
        QTest::newRow("short") << "Daily 100" << true;
        QTest::newRow("long") << "The Thermometers of Tuesday" << false;
    }
    void printKeepsATitleWhole()
    {
        QFETCH(const QString, title);
        QFETCH(const bool, leavesRoomForTheLevel);
        for (const PerPage perPage : allPerPage) {
            const QString drawn = printedText(layoutWithEveryFigure(), perPage, title);
            QVERIFY2(drawn.contains(QString(title).remove(u' ')), qPrintable(drawn));
            QVERIFY(!leavesRoomForTheLevel || drawn.contains("Specialrules"));
        }
    }

    void printLeavesNoRuleOut_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("the longest text") << QString("Red cells are odd. ").repeated(525);
        QTest::newRow("many lines") << QString("Red cells are odd.\n").repeated(60);
        QTest::newRow("the most lines") << QString("A\n").repeated(4'900);
        QTest::newRow("a word wider than the page") << QString(400, u'm');
    }
    void printLeavesNoRuleOut()
    {
        QFETCH(const QString, rules);
        const auto layout = Layout::from({.setting = {.rules = (rules + "The end.").toStdString()}});
        QVERIFY(layout);
        for (const PerPage perPage : allPerPage)
            QVERIFY(printedText(*layout, perPage).contains("Theend."));
    }

    void printsTheOpenCollectionFromTheChosenPuzzle()
    {
        GameWindow app;
        QVERIFY(app.launch());
        QVERIFY(
            app.open(easyLine + u'\n' + variantSample("x.link") + "2x2:1a2m\n" + variantSample("4x4.solo")));
        press(*app.window, Qt::Key_Down);
        app.window->puzzles().print();
        const auto* page = findVisible<PrintPage>(*app.window);
        QTRY_COMPARE(page->booklet().puzzles.size(), 2U);
        const Booklet booklet = page->booklet();
        QVERIFY(booklet.puzzles[0].number == 2);
        QVERIFY(booklet.puzzles[0].sheet.digits() == sampleVariant("x"));
        QVERIFY(booklet.puzzles[1].number == 4);
        QVERIFY(booklet.puzzles[1].sheet.digits() == sampleVariant("4x4"));
    }
};

QTEST_MAIN(VariantPuzzlePagesTest)
#include "variant_puzzle_pages_test.moc"
