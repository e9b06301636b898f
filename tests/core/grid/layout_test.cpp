#include "core/grid/clash.h"
#include "core/grid/puzzle_text.h"
#include "core/grid/variant.h"
#include "core/logic/candidate_set.h"
#include "tests/support/grids.h"

#include <QTest>

#include <ranges>

using namespace ninegrid;

namespace {

using Fault = LayoutError::Kind;

std::vector<CellSet> plainRows(int size)
{
    std::vector<CellSet> rows(size);
    for (int row = 0; row < size; ++row)
        rows[row] = rectangleOf({row, 0}, 1, size);
    return rows;
}

/// A cage of 10 over R1C3, R1C4 and R2C4, which share no house, and a cage of one cell.
Grid twoCages()
{
    return Grid(*Layout::from(
        {.clues = {Clue::cage({Cell(0, 2), Cell(0, 3), Cell(1, 3)}, 10), Clue::cage({Cell(8, 8)}, 4)}}));
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultIsTheClassicGame()
    {
        constexpr Grid empty;
        static_assert(!empty[Cell(0)]);
        const Layout& layout = empty.layout();
        QVERIFY(
            std::ranges::equal(layout.houses(), std::views::iota(0, House::count), {}, {}, House::fromIndex));
        for (const Cell cell : CellSet::all()) {
            QVERIFY(layout.peersOf(cell) == cellsOf(housesOf(cell)) - CellSet{cell});
            QVERIFY(layout.boxOf(cell) == House::box(cell.box()));
        }
    }

    void theSameRulesGiveTheSameLayout()
    {
        LayoutPlan plan;
        for (int number = 9; number-- > 0;)
            plan.regions.push_back(House::box(number).cells());
        QVERIFY(Layout::from(plan)->isClassic());
        const std::vector<CellSet> diagonals = diagonalsOf(9);
        plan.extraHouses = {diagonals[1], diagonals[0], diagonals[1]};
        QVERIFY(variantOf(*Layout::from(plan)) == Variant::X);
        plan.clues = {Clue::cage({Cell(0)}, 1)};
        QVERIFY(!variantOf(*Layout::from(plan)));
        QVERIFY(*Layout::from(Layout::from(plan)->plan()) == *Layout::from(plan));
        QVERIFY(variantOf(twoCages().layout()) == Variant::Killer);
        QVERIFY(variantOf(*Layout::from({.regions = plainRows(9)})) == Variant::Jigsaw);
    }

    void aSmallGridHasItsOwnBoxesAndDigits()
    {
        const Layout six = plainLayoutOf(Variant::Six);
        QVERIFY(six.boxOf({3, 4}).cells() == rectangleOf({2, 3}, 2, 3));
        QCOMPARE(six.boxOf({3, 4}).number(), 3);
        QCOMPARE(six.rows().back().sum(), 21);
        QCOMPARE(Grid(six).blanks().size(), 36);
        QVERIFY(!six.admits({Cell(0), Digit(7)}));
        QVERIFY(!six.admits({Cell(6), Digit(1)}));
        const Layout four = plainLayoutOf(Variant::Four);
        QCOMPARE(Grid::parse("12.4....0..3...1", four)->toString(), "12.4.......3...1");
        QVERIFY(!Grid::parse("52.4.......3...1", four));
    }

    void aBrokenPlanIsRefused_data()
    {
        QTest::addColumn<LayoutPlan>("plan");
        QTest::addColumn<LayoutError>("fault");
        const CellSet pair{Cell(1), Cell(2)};
        QTest::newRow("16×16") << LayoutPlan{.size = 16} << LayoutError{Fault::Size, {}, 16};
        QTest::newRow("outside") << LayoutPlan{.size = 4, .clues = {Clue::cage({Cell(4)}, 1)}}
                                 << LayoutError{Fault::OutsideGrid};
        QTest::newRow("empty cage") << LayoutPlan{.clues = {Clue::cage({}, 1)}}
                                    << LayoutError{Fault::OutsideGrid};
        QTest::newRow("overlap") << LayoutPlan{.clues = {Clue::cage(pair, 5),
                                                         Clue::cage({Cell(2), Cell(3)}, 5)}}
                                 << LayoutError{Fault::CagesOverlap, Cell(2)};
        QTest::newRow("low sum") << LayoutPlan{.clues = {Clue::cage(pair, 2)}}
                                 << LayoutError{Fault::ImpossibleSum, Cell(1), 2};
        QTest::newRow("high sum") << LayoutPlan{.size = 6, .clues = {Clue::cage(pair, 12)}}
                                  << LayoutError{Fault::ImpossibleSum, Cell(1), 12};
        QTest::newRow("cage of ten") << LayoutPlan{.clues = {Clue::cage(rectangleOf({}, 2, 5), 45)}}
                                     << LayoutError{Fault::CageSize, {}, 10};
        QTest::newRow("short house") << LayoutPlan{.extraHouses = {pair}}
                                     << LayoutError{Fault::HouseSize, Cell(1), 2};
        QTest::newRow("twelve houses") << LayoutPlan{.extraHouses = std::vector(12, diagonalsOf(9)[0])}
                                       << LayoutError{Fault::TooManyHouses, {}, 12};

        LayoutPlan halves{.size = 4};
        for (const CellSet row : plainRows(4))
            for (const Cell start : {row.first(), Cell(row.first().index() + 2)})
                halves.clues.push_back(Clue::cage(rectangleOf(start, 1, 2), 4));
        QTest::newRow("total") << halves << LayoutError{Fault::CagesTotal, {}, 32};

        std::vector<CellSet> regions = plainRows(9);
        regions[0].erase({0, 8});
        QTest::newRow("region of eight")
            << LayoutPlan{.regions = regions} << LayoutError{Fault::HouseSize, {}, 8};
        regions = plainRows(9);
        regions.pop_back();
        QTest::newRow("gap") << LayoutPlan{.regions = regions} << LayoutError{Fault::RegionsOverlap, {8, 0}};
    }
    void aBrokenPlanIsRefused()
    {
        QFETCH(const LayoutPlan, plan);
        QFETCH(const LayoutError, fault);
        QVERIFY(Layout::from(plan).error() == fault);
    }

    void aCageClashesByRepeatAndBySum()
    {
        Grid grid = twoCages();
        const CellSet cage = grid.layout().cages().front().cells();
        grid.set({0, 2}, Digit(3));
        QVERIFY(clashesWith(grid, {1, 3}, Digit(3)) == CellSet{Cell(0, 2)});
        QVERIFY(clashesWith(grid, {1, 3}, Digit(7)) == cage);
        QVERIFY(clashesWith(grid, {1, 3}, Digit(6)).empty());
        grid.set({1, 3}, Digit(6));
        QVERIFY(clashesWith(grid, {0, 3}, Digit(1)).empty());
        grid.set({0, 3}, Digit(2));
        QVERIFY(clashingCells(grid) == cage);
        QVERIFY(!clashesWith(grid, {8, 8}, Digit(3)).empty());
        QVERIFY(clashesWith(grid, {8, 8}, Digit(4)).empty());
        grid.set({1, 3}, Digit(3));
        QVERIFY(firstClash(grid).value().house.cells() == cage);
    }

    void theTextHoldsTheLayoutAndIsNeverReadInPart()
    {
        Grid grid(*Layout::from({4, plainRows(4), diagonalsOf(4), {Clue::cage({Cell(0), Cell(1)}, 3)}}));
        grid.set({3, 2}, Digit(4));
        const std::string text = puzzleText(grid);
        QCOMPARE(text, "s4-r1aaabacad-r2babbbcbd-r3cacbcccd-r4dadbdcdd-h1aabbccdd-h2adbccbda-k3aaab-g4dc-z8");
        QCOMPARE(*readPuzzleText(text), grid);
        for (std::size_t length = 0; length < text.size(); ++length)
            QVERIFY(!readPuzzleText(text.substr(0, length)));
        QCOMPARE(puzzleText(Grid()), std::string(81, '.'));
        QVERIFY(readPuzzleText("s9-k2aaab-z1").error().value().kind == Fault::ImpossibleSum);
        for (const char* bad :
             {"s4-g5aa-z1", "s4-g1ae-z1", "s4-g1aa-g2aa-z2", "s4-q1aa-z1", "s4-g1aj-z1", "s4--z1"})
            QVERIFY2(!readPuzzleText(bad).error(), bad);
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
