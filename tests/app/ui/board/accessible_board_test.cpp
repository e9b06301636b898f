#include "app/ui/board/accessible_board.h"
#include "app/ui/board/accessible_words.h"
#include "app/ui/board/board_widget.h"
#include "core/grid/variant.h"

#include <QTest>

using namespace ninegrid;

/// What a screen reader is told of the board. tests/e2e/desktop has what Orca makes of it.
class AccessibleBoardTest : public QObject {
    Q_OBJECT

    static BoardView blank(const Layout& layout)
    {
        return {.sheet = Sheet(Grid(layout)), .selection = Selection()};
    }
    static BoardView after(BoardView view, const Move& move)
    {
        view.sheet = view.sheet.after(move);
        return view;
    }

private slots:
    void onlyTheCellsInUseAreInTheTable()
    {
        BoardWidget board;
        const AccessibleBoard table(&board);
        for (const Variant variant : {Variant::Six, Variant::Classic, Variant::Four}) {
            const int size = plainLayoutOf(variant).size();
            board.setView(blank(plainLayoutOf(variant)));
            QCOMPARE(table.rowCount(), size);
            QCOMPARE(table.columnCount(), size);
            QCOMPARE(table.childCount(), size * size);
            QCOMPARE(table.child(size + 1)->text(QAccessible::Name), "Row 2, column 2: empty");
            QCOMPARE(table.indexOfChild(table.cellAt(size - 1, size - 1)), size * size - 1);
            QVERIFY(!table.cellAt(0, size));
            QVERIFY(!table.child(size * size));
            QVERIFY(!table.child(-1));
        }
    }

    void aCellNamesItsUnusualHouses_data()
    {
        QTest::addColumn<LayoutPlan>("plan");
        QTest::addColumn<QString>("houses");
        QTest::addColumn<QString>("cage");
        std::vector<CellSet> strips(9);
        for (const Cell cell : CellSet::all())
            strips[cell.column()].insert(cell);
        const Clue pair = Clue::cage({Cell(0, 1), Cell(1, 1)}, 12);
        QTest::newRow("classic") << LayoutPlan{} << "" << "";
        QTest::newRow("regions") << LayoutPlan{.regions = strips} << ", in the region of R1C2" << "";
        QTest::newRow("cage and diagonal")
            << LayoutPlan{.extraHouses = diagonalsOf(9), .clues = {pair}}
            << ", in the 12 cage at R1C2, in the diagonal through R1C1" << "Its cage is R1C2 and R2C2.";
    }

    void aCellNamesItsUnusualHouses()
    {
        QFETCH(LayoutPlan, plan);
        QFETCH(QString, houses);
        QFETCH(QString, cage);
        const auto layout = Layout::from(plan);
        QVERIFY(layout);
        BoardWidget board;
        board.setView(blank(*layout));
        const QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&board)->child(10);
        QCOMPARE(cell->text(QAccessible::Name), "Row 2, column 2: empty" + houses);
        QCOMPARE(cell->text(QAccessible::Description), cage);
    }

    void aChangeIsToldBriefly_data()
    {
        QTest::addColumn<BoardView>("before");
        QTest::addColumn<BoardView>("view");
        QTest::addColumn<QString>("told");
        const BoardView empty = blank({});
        const BoardView noted = after(empty, moves::FillNotes{});
        const BoardView five = after(empty, moves::Write{Cell(0, 3), Digit(5)});
        BoardView checked = five;
        checked.errors = {Cell(0, 3)};
        BoardView moved = five;
        moved.selection = Selection(Cell(1, 0));
        QTest::newRow("a digit, but not the notes that it takes")
            << noted << after(noted, moves::Write{Cell(0), Digit(5)}) << "5, entered";
        QTest::newRow("a note") << empty << after(empty, moves::ToggleNote{{Cell(0)}, Digit(2)}) << "notes 2";
        QTest::newRow("a clash") << five << after(five, moves::Write{Cell(0), Digit(5)})
                                 << "5, entered\nIt clashes with row 1, column 4.";
        QTest::newRow("an undo elsewhere") << five << empty << "Row 1, column 4: empty";
        QTest::newRow("a check") << five << checked << "Row 1, column 4: 5, entered, wrong";
        QTest::newRow("the whole board") << empty << noted << "notes 1 2 3 4 5 6 7 8 9";
        QTest::newRow("only the cursor") << five << moved << "";
    }

    void aChangeIsToldBriefly()
    {
        QFETCH(BoardView, before);
        QFETCH(BoardView, view);
        QTEST(AccessibleWords::change(before, view, {}), "told");
    }

    void theFormForMacOSOffersNoTableInterface()
    {
        BoardWidget board;
        auto* group = new AccessibleBoard(&board, AccessibleBoard::Form::Group);
        QAccessible::registerAccessibleInterface(group);
        QCOMPARE(QAccessible::queryAccessibleInterface(&board), group);
        QVERIFY(!group->tableInterface());
        QVERIFY(!group->child(80)->tableCellInterface());
        QCOMPARE(group->child(80)->text(QAccessible::Name), "Row 9, column 9: empty");
    }
};

QTEST_MAIN(AccessibleBoardTest)
#include "accessible_board_test.moc"
