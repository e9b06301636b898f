#include "app/render/board_painter.h"
#include "app/ui/board/accessible_words.h"
#include "app/ui/board/board_widget.h"
#include "tests/support/every_clue.h"
#include "tests/support/grids.h"
#include "tests/support/keys.h"
#include "tests/support/variant_puzzles.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScreen>

using namespace ninegrid;

class VariantBoardTest : public QObject {
    Q_OBJECT

    static constexpr QRect area{0, 0, 450, 450};
    QRegion m_painted;

    static bool hasDot(const Layout& layout, Cell one, Cell other)
    {
        return std::ranges::any_of(layout.clues(), [&](const Clue& clue) {
            return clue.rule->form == RuleRow::Form::Neighbours && clue.cellSet() == CellSet{one, other};
        });
    }

    static void addGivens()
    {
        QTest::addColumn<Grid>("givens");
        for (const Variant variant : allVariants)
            QTest::newRow(std::string(variantId(variant)).c_str()) << test::easyPuzzleOf(variant).givens();
        QTest::newRow("windoku") << test::easyWindoku().givens();
    }

    static void addGivensAndClues()
    {
        addGivens();
        QTest::newRow("every figure") << Grid(test::layoutWithEveryFigure());
        QTest::newRow("every drawing") << Grid(test::layoutWithEveryDrawing());
    }

    static QImage picture(const BoardView& view)
    {
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(Theme::light().window);
        QPainter painter(&image);
        paintBoard(painter, area, view, Theme::light());
        return image;
    }

    /// Halfway between the middles of two neighbours, which is on the line that parts them.
    static QPoint between(const BoardGeometry& geometry, Cell first, Cell second)
    {
        const QRect cell = geometry.cell(first);
        return first.row() == second.row() ? QPoint(cell.right() + 1, cell.center().y())
                                           : QPoint(cell.center().x(), cell.bottom() + 1);
    }

    static void playAtRandom(BoardView& view, Rng& rng)
    {
        const int size = view.sheet.layout().size();
        const int row = rng.below(size);
        const Cell cell(row, rng.below(size));
        const Digit digit = Digit::fromIndex(rng.below(size));
        view.selection = rng.below(4) == 0 ? view.selection->extendedTo(cell) : Selection(cell);
        const CellSet cells = view.selection->cells();
        const std::vector<Move> choices{moves::Write{cell, digit},
                                        moves::Erase{cells},
                                        moves::ToggleNote{cells, digit},
                                        moves::ToggleCorner{cells, digit},
                                        moves::CycleNoteTint{cells, digit},
                                        moves::ToggleTint{cells, markingTints[digit.index() % 4]},
                                        moves::CompleteNotes{},
                                        moves::Bookmark::Set};
        view.sheet = view.sheet.after(choices[rng.below(static_cast<int>(choices.size()))]);
        view.clashes = clashingCells(view.sheet.digits());
        view.errors = rng.below(5) == 0 ? cells : CellSet();
        view.highlightedDigit = view.sheet.digits()[cell];
    }

protected:
    bool eventFilter(QObject* /*board*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_painted += static_cast<QPaintEvent*>(event)->region();
        return false;
    }

private slots:
    void everyCellIsFoundWhereItIsDrawn_data() { addGivensAndClues(); }
    void everyCellIsFoundWhereItIsDrawn()
    {
        QFETCH(Grid, givens);
        for (int side = 90; side < 2200; side += 197) {
            const QRect room(5, 9, side, side + 31);
            const BoardGeometry geometry(room, givens.layout());
            QVERIFY(room.contains(geometry.withMargins()));
            QVERIFY(std::max(geometry.withMargins().width(), geometry.withMargins().height()) > side - 12);
            for (const Cell cell : givens.layout().cells()) {
                QCOMPARE(geometry.cellAt(geometry.tile(cell).topLeft()), cell);
                QCOMPARE(geometry.cellAt(geometry.tile(cell).bottomRight()), cell);
            }
        }
    }

    void heavyLinesPartExactlyTheBoxes_data() { addGivens(); }
    void heavyLinesPartExactlyTheBoxes()
    {
        QFETCH(Grid, givens);
        const Layout& layout = givens.layout();
        const BoardGeometry geometry(area, layout);
        const QImage image = picture({.sheet = Sheet(givens)});
        for (const Cell cell : layout.cells())
            for (const Cell other : neighboursOf(cell) & layout.cells())
                if (cell < other && !hasDot(layout, cell, other))
                    QCOMPARE(image.pixelColor(between(geometry, cell, other)),
                             layout.boxOf(cell) == layout.boxOf(other) ? Theme::light().line
                                                                       : Theme::light().boxLine);
    }

    void aHintOutlinesAHouseByItsShape_data() { addGivens(); }
    void aHintOutlinesAHouseByItsShape()
    {
        QFETCH(Grid, givens);
        const Layout& layout = givens.layout();
        const BoardGeometry geometry(area, layout);
        const House house = layout.cages().empty() ? layout.houses().back() : layout.cages().front();
        const QImage image = picture({.sheet = Sheet(givens), .overlay = {.houses = {house}}});
        for (const Cell cell : layout.cells())
            for (const Cell other : neighboursOf(cell) & layout.cells())
                if (cell < other && !hasDot(layout, cell, other))
                    QCOMPARE(image.pixelColor(between(geometry, cell, other)) == Theme::light().success,
                             house.cells().contains(cell) != house.cells().contains(other));
    }

    void aVeilHidesEveryClueAndDrawing()
    {
        for (const Layout& layout : {test::layoutWithEveryFigure(), test::layoutWithEveryDrawing()}) {
            const auto coloursOf = [&](bool veiled) {
                const QImage image = picture({.sheet = Sheet(Grid(layout)), .veiled = veiled});
                const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
                return QSet<QRgb>(pixels, pixels + qsizetype{image.width()} * image.height()).size();
            };
            // The window, the paper, and lines of two kinds.
            QCOMPARE(coloursOf(true), 4);
            QVERIFY(coloursOf(false) > 4);
        }
    }

    void aSelectionShowsInAFilledCell()
    {
        const Layout layout = test::layoutWithEveryDrawing();
        const QRect cell = BoardGeometry(area, layout).cell({5, 0});
        const QImage plain = picture({.sheet = Sheet(Grid(layout))});
        const QImage selected = picture({.sheet = Sheet(Grid(layout)), .selection = Selection(Cell(5, 0))});
        const QPoint rim(cell.left() + cell.width() / 10, cell.center().y());
        QCOMPARE(plain.pixelColor(rim).hslHue(), 0);
        QCOMPARE(selected.pixelColor(rim), plain.pixelColor(rim));
        QCOMPARE(selected.pixelColor(cell.center()), Theme::light().selectionTint);
    }

    void aBoardFollowsNewDrawingsOnTheSameRules()
    {
        BoardWidget board;
        board.resize(area.size());
        LayoutPlan plan = test::layoutWithEveryDrawing().plan();
        board.setView({.sheet = Sheet(Grid(*Layout::from(plan)))});
        const QImage before = board.grab().toImage();
        plan.setting.drawings.erase(plan.setting.drawings.begin());
        board.setView({.sheet = Sheet(Grid(*Layout::from(plan)))});
        QVERIFY(board.grab().toImage() != before);
    }

    void aCellsCluesAndDrawingsAreSpoken()
    {
        const auto spoken = [](const Layout& layout, Cell cell) {
            return AccessibleWords::cell(cell, {.sheet = Sheet(Grid(layout))}).section("empty, ", 1);
        };
        const Layout clues = test::layoutWithEveryFigure();
        QCOMPARE(spoken(clues, {0, 4}), "cell 2 of 4 of the thermometer at R1C4");
        QCOMPARE(AccessibleWords::clueCells({0, 4}, clues),
                 "The cells of the thermometer at R1C4 are R1C4, R1C5, R2C6 and R2C5.");
        const Layout drawn = test::layoutWithEveryDrawing();
        QCOMPARE(spoken(drawn, {4, 2}), "the text “K”");
        QCOMPARE(spoken(drawn, {3, 0}), "the text “21” to the left of the grid");
        QCOMPARE(spoken(drawn, {2, 1}), "a drawn circle with “12” shared with R3C3");
        QCOMPARE(spoken(drawn, {4, 5}), "a drawn cage with “x3”");
        QCOMPARE(spoken(drawn, {3, 3}), "");
    }

    void aBrokenClueIsAClashAndIsNamed()
    {
        const BoardView before{
            .sheet = Sheet(Grid(test::layoutWithEveryFigure())).after(moves::Write{{4, 3}, Digit(2)}),
            .selection = Selection(Cell(4, 4))};
        BoardView view = before;
        view.sheet = view.sheet.after(moves::Write{{4, 4}, Digit(6)});
        view.clashes = clashingCells(view.sheet.digits());
        QCOMPARE(AccessibleWords::change(before, view, {}),
                 "6, entered, clash\nAcross their white dot, R5C4 and R5C5 differ by 1.");
    }

    void aPartialRepaintEqualsAWholeOne_data() { addGivensAndClues(); }
    void aPartialRepaintEqualsAWholeOne()
    {
        QFETCH(Grid, givens);
        BoardWidget board;
        board.setAttribute(Qt::WA_OpaquePaintEvent);
        QVERIFY(test::showActive(board, area.size()));
        BoardView view{.sheet = Sheet(givens), .selection = Selection(), .highlightsHouses = true};
        Rng rng(7);
        for (int step = 0; step < 40; ++step) {
            playAtRandom(view, rng);
            board.setView(view);
            QCoreApplication::sendPostedEvents(&board, QEvent::UpdateRequest);
            const QImage shown =
                board.screen()->grabWindow(board.winId()).toImage().convertToFormat(QImage::Format_RGB32);
            QVERIFY2(shown == board.grab().toImage().convertToFormat(QImage::Format_RGB32),
                     qPrintable(QString::number(step)));
        }
    }

    void aMoveRepaintsOnlyWhatItChanges_data() { addGivens(); }
    void aMoveRepaintsOnlyWhatItChanges()
    {
        QFETCH(Grid, givens);
        BoardWidget board;
        board.setView({.sheet = Sheet(givens)});
        QVERIFY(test::showActive(board, area.size()));
        QCoreApplication::processEvents();
        board.installEventFilter(this);
        const auto repaintedBy = [&](const Move& move) {
            m_painted = {};
            board.setView({.sheet = board.view().sheet.after(move)});
            QCoreApplication::sendPostedEvents(&board, QEvent::UpdateRequest);
            return m_painted;
        };
        const BoardGeometry geometry(area, givens.layout());
        CellSet plain = givens.blanks();
        for (const House& house : givens.layout().extraHouses())
            plain -= house.cells();
        const Cell cell = plain.first();
        QCOMPARE(repaintedBy(moves::ToggleNote{{cell}, Digit(1)}),
                 QRegion(geometry.slot({cell, Digit(1)}).toAlignedRect()));
        QCOMPARE(repaintedBy(moves::Write{cell, Digit(1)}), QRegion(geometry.tile(cell)));
    }
};

QTEST_MAIN(VariantBoardTest)
#include "variant_board_test.moc"
