#include "app/ui/board/board_widget.h"
#include "app/ui/puzzles/enter_page.h"
#include "app/ui/widgets/notice.h"
#include "tests/support/keys.h"
#include "tests/support/variant_puzzles.h"

#include <QAction>
#include <QSignalSpy>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;

class EnterVariantsTest : public QObject {
    Q_OBJECT

    BoardWidget& board() const { return *findVisible<BoardWidget>(*m_page); }
    const Layout& shown() const { return board().view().sheet.layout(); }
    bool says(const char* text) const { return visibleText(*m_page).contains(text); }
    std::vector<Clue> clues() const { return shown().plan().clues; }

    /// In cells from the middle of R1C1.
    QPoint pointAt(QPointF place) const
    {
        const Cell cell(qRound(place.y()), qRound(place.x()));
        const QRect area = board().cellRect(cell);
        const QPointF offset = (place - QPointF(cell.column(), cell.row())) * area.width();
        return board().mapTo(m_page.get(), area.center() + offset.toPoint());
    }

    void drag(const std::vector<QPointF>& places)
    {
        QWindow* window = m_page->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, pointAt(places.front()));
        for (const QPointF place : places)
            QTest::mouseMove(window, pointAt(place));
        QTest::mouseRelease(window, Qt::LeftButton, {}, pointAt(places.back()));
    }

    /// Through all the cells and back, without leaving them.
    static void walk(Cell from, CellSet& left, std::vector<Cell>& way)
    {
        left.erase(from);
        way.push_back(from);
        for (const Cell next : neighboursOf(from))
            if (left.contains(next)) {
                walk(next, left, way);
                way.push_back(from);
            }
    }

    void outline(CellSet cells, bool byKeys)
    {
        std::vector<Cell> way;
        walk(cells.first(), cells, way);
        std::vector<QPointF> places;
        places.reserve(way.size());
        for (const Cell cell : way)
            places.emplace_back(cell.column(), cell.row());
        if (!byKeys) {
            drag(places);
            return;
        }
        for (std::size_t at = 1; at < way.size(); ++at) {
            const QPointF step = places[at] - places[at - 1];
            const Qt::Key sideways = step.x() > 0 ? Qt::Key_Right : Qt::Key_Left;
            const Qt::Key upright = step.y() > 0 ? Qt::Key_Down : Qt::Key_Up;
            press(*m_page, step.x() != 0 ? sideways : upright, Qt::ShiftModifier);
        }
    }

    void keys(const std::string& text)
    {
        for (const char key : text)
            QTest::keyClick(m_page->windowHandle(), key);
    }

    void chooseSize(int size)
    {
        for (QAction* action : m_page->findChildren<QAction*>())
            if (action->data() == size)
                action->trigger();
    }

    std::unique_ptr<EnterPage> m_page;
    std::optional<Grid> m_entered;

private slots:
    void init()
    {
        m_page = std::make_unique<EnterPage>();
        m_entered.reset();
        connect(m_page.get(), &EnterPage::entered,
                [this](const Puzzle& puzzle) { m_entered = puzzle.givens(); });
        QVERIFY(showActive(*m_page));
        m_page->setFocus();
    }

    void cleanup() { m_page.reset(); }

    void takesAWholePuzzle_data()
    {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<bool>("byKeys");
        QTest::newRow("Killer by mouse") << Variant::Killer << false;
        QTest::newRow("Killer by keys") << Variant::Killer << true;
        QTest::newRow("Jigsaw by mouse") << Variant::Jigsaw << false;
        QTest::newRow("Jigsaw by keys") << Variant::Jigsaw << true;
        QTest::newRow("X") << Variant::X << true;
        QTest::newRow("6×6") << Variant::Six << true;
    }

    void takesAWholePuzzle()
    {
        QFETCH(const Variant, variant);
        QFETCH(const bool, byKeys);
        const Grid givens = easyPuzzleOf(variant).givens();
        const LayoutPlan plan = givens.layout().plan();
        chooseSize(plan.size);
        if (!plan.extraHouses.empty())
            keys("x");
        keys(givens.toString() + "r");
        for (const CellSet region : plan.regions) {
            if (region == plan.regions.back())
                break;
            if (byKeys)
                press(*m_page, Qt::Key_Return);
            outline(region, byKeys);
        }
        keys("c");
        for (const Clue& cage : plan.clues) {
            if (byKeys)
                press(*m_page, Qt::Key_Return);
            outline(cage.cellSet(), byKeys);
            keys(std::to_string(cage.number));
        }
        // Enter may come before the check has ended.
        if (plan.clues.empty())
            keys("t");
        press(*m_page, Qt::Key_Return);
        QTRY_VERIFY(m_entered == givens);
        QVERIFY(board().view().sheet.digits() == Grid());
        keys("z");
        QVERIFY(board().view().sheet.digits() == givens);
    }

    void aDiagonalDragMissesTheCorners()
    {
        keys("t");
        drag({{0, 0}, {0.7, 0.35}, {1, 1}, {1.3, 1.7}, {2, 2}});
        keys("a");
        drag({{4, 4}, {6, 2}});
        drag({{4, 4}, {4, 6}});
        QVERIFY(clues() == (std::vector<Clue>{{Rule("arrow"), {{4, 4}, {3, 5}, {2, 6}}, 1},
                                              {Rule("arrow"), {{4, 4}, {5, 4}, {6, 4}}, 1},
                                              {Rule("thermometer"), {{0, 0}, {1, 1}, {2, 2}}}}));
        QTest::mouseClick(m_page->windowHandle(), Qt::RightButton, {}, pointAt({4, 5}));
        QCOMPARE(clues().size(), 2U);
    }

    void putsDotsOnSides()
    {
        keys("w");
        drag({{0, 0}});
        drag({{-0.4, 0}});
        QVERIFY(clues().empty());
        drag({{0.4, 0.1}});
        QTest::mouseDClick(m_page->windowHandle(), Qt::LeftButton, {}, pointAt({2, 1.6}));
        press(*m_page, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(clues() == (std::vector<Clue>{{Rule("difference"), {{0, 0}, {0, 1}}, 1},
                                              {Rule("difference"), {{2, 2}, {2, 3}}, 1},
                                              {Rule("ratio"), {{1, 2}, {2, 2}}, 2}}));
    }

    void saysWhatIsMissingAndWhere()
    {
        keys("c");
        drag({{0, 0}, {1, 0}});
        keys("1");
        QTRY_VERIFY(says("Type its sum."));
        keys("8");
        QTRY_VERIFY(says("The cage at R1C1 cannot add up to 18."));
        QCOMPARE(board().view().overlay.contrast.size(), 2);
        clickButton(*m_page, "1");
        clickButton(*m_page, "Zero");
        clickButton(*m_page, "Add 1");
        QTRY_VERIFY(says("79 cell(s) without a cage, from R1C3."));
        QTRY_VERIFY(says("The sums make 11 of 405."));
        keys("r");
        drag({{3, 3}, {5, 3}});
        QTRY_VERIFY(says("The region at R4C4 has 3 cell(s), and needs 9."));
        QVERIFY(!findButton(*m_page, "Play")->isEnabled());
    }

    void namesTheClueThatADigitBreaks()
    {
        keys("53t");
        clickCell(*m_page, Cell());
        press(*m_page, Qt::Key_Right, Qt::ShiftModifier);
        QTRY_VERIFY(says("This line has 2 cell(s) so far."));
        QVERIFY(board().view().clashes.empty());
        press(*m_page, Qt::Key_Return);
        QTRY_VERIFY(says("R1C1 and R1C2 does not fit the thermometer at R1C1."));
    }

    void saysWhenASizeLeavesSomethingOut()
    {
        keys("12");
        chooseSize(6);
        QVERIFY(!findVisible<Notice>(*m_page));
        keys("6");
        chooseSize(4);
        QVERIFY(findVisible<Notice>(*m_page)->text().contains("Undo brings it back"));
        keys("z");
        QCOMPARE(board().view().sheet.digits().toString(), "62" + std::string(34, '.'));
    }

    void dropsTheCheckOfAGridThatHasChanged()
    {
        DraftJudge judge;
        QSignalSpy found(&judge, &DraftJudge::found);
        Sketch clashing;
        clashing.set(Cell(0), Digit(5));
        clashing.set(Cell(1), Digit(5));
        judge.judge(clashing);
        judge.judge(Sketch().resized(4));
        judge.judge(Sketch());
        QVERIFY(found.wait());
        QVERIFY(judge.finding()->error() == PuzzleError(TooFewClues{0}));
        judge.judge(clashing);
        QVERIFY(!judge.finding());
    }

    void pointsToASumThatWasCopiedWrongly()
    {
        const LayoutPlan plan = easyPuzzleOf(Variant::Killer).layout().plan();
        const Clue wrong = *std::ranges::find_if(
            plan.clues, [](const Clue& cage) { return cage.cells.size() == 2 && cage.number < 17; });
        keys(easyPuzzleOf(Variant::Killer).givens().toString() + "c");
        for (const Clue& cage : plan.clues) {
            outline(cage.cellSet(), false);
            keys(std::to_string(cage.number + (cage == wrong ? 1 : 0)));
        }
        QTRY_VERIFY(says("The sums make 406, but a full grid makes 405."));
        QTRY_VERIFY(board().view().overlay.contrast.containsAll(wrong.cellSet()));
        clickCell(*m_page, wrong.cells.back());
        keys(std::to_string(wrong.number));
        QTRY_VERIFY(says("One solution."));
    }
};

QTEST_MAIN(EnterVariantsTest)
#include "enter_variants_test.moc"
