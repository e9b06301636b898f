#include "core/base/match.h"
#include "core/grid/shapes.h"
#include "tests/support/every_clue.h"

#include <QTest>

#include <map>

using namespace ninegrid;
using test::cellsNamed;

class ShapesTest : public QObject {
    Q_OBJECT

    static QStringList writingOf(const Layout& layout)
    {
        QStringList texts;
        for (const Shape& shape : shapesOf(layout))
            match(
                shape.form, [&](const Shape::Text& text) { texts << QString::fromStdString(text.text); },
                [&](const Shape::Label& label) { texts << QString::fromStdString(label.text); },
                [](const auto&) {});
        return texts;
    }

private slots:
    void everyFigureHasShapes()
    {
        const Layout every = test::layoutWithEveryFigure();
        for (const RuleRow& row : ruleTable) {
            if (row.figure == RuleRow::Figure::None)
                continue;
            const auto clue = std::ranges::find(every.clues(), row.figure,
                                                [](const Clue& each) { return each.rule->figure; });
            QVERIFY2(clue != every.clues().end(), row.id.data());
            QVERIFY2(shapesOf(*Layout::from({.clues = {*clue}})).size() > shapesOf(Layout()).size(),
                     row.id.data());
        }
        QVERIFY(std::ranges::is_sorted(shapesOf(every), {}, &Shape::layer));
    }

    void aNewRowIsDrawnByItsFigure()
    {
        static constexpr RuleRow row{"same-parity",
                                     "sp",
                                     RuleRow::Form::Neighbours,
                                     RuleRow::Figure::WhiteDot,
                                     0,
                                     0,
                                     [](int a, int b, int) { return a % 2 == b % 2; }};
        const std::vector<Shape> shapes =
            shapesOf(*Layout::from({.clues = {{Rule(row), cellsNamed({11, 12})}}}));
        const auto dot = std::ranges::find(shapes, Shape::Role::White, &Shape::role);
        QVERIFY(dot != shapes.end());
        QVERIFY((std::get<Shape::Plate>(dot->form).centre == Shape::Point{1, 0.5}));
    }

    void cluesAreWrittenAsPlayersKnowThem_data()
    {
        QTest::addColumn<Clue>("clue");
        QTest::addColumn<QStringList>("texts");
        const auto row = [](const char* name, const Clue& clue, const QStringList& texts) {
            QTest::newRow(name) << clue << texts;
        };
        row("a cage", {Rule("cage"), cellsNamed({11, 12}), 9}, {"9"});
        row("a cage in pieces", {Rule("cage"), cellsNamed({11, 12, 23}), 9}, {"9A", "9A"});
        row("a cage without a sum", {Rule("distinct"), cellsNamed({11, 12})}, {});
        row("and in pieces", {Rule("distinct"), cellsNamed({11, 55})}, {"A", "A"});
        row("the usual white dot", {Rule("difference"), cellsNamed({11, 12}), 1}, {});
        row("another white dot", {Rule("difference"), cellsNamed({11, 12}), 2}, {"2"});
        row("the usual black dot", {Rule("ratio"), cellsNamed({11, 12}), 2}, {});
        row("an X", {Rule("xv"), cellsNamed({11, 12}), 10}, {"X"});
        row("a V", {Rule("xv"), cellsNamed({11, 21}), 5}, {"V"});
        row("a quadruple", {Rule("quadruple"), cellsNamed({11, 12, 21, 22}), 138}, {"1", "3", "8"});
        row("clones", {Rule("clone"), cellsNamed({11, 12, 55, 56})}, {"A", "A"});
    }
    void cluesAreWrittenAsPlayersKnowThem()
    {
        QFETCH(Clue, clue);
        QTEST(writingOf(*Layout::from({.clues = {clue}})), "texts");
    }

    void onlyWhatLiesOutsideMakesAMargin()
    {
        const auto sides = [](const Layout& layout) {
            const ShapeRoom room = shapeRoomOf(layout);
            return QList<bool>{room.left > 0, room.top > 0, room.right > 0, room.bottom > 0};
        };
        QCOMPARE(sides(*Layout::from({.clues = {{Rule("thermometer"), cellsNamed({11, 12})}}})),
                 QList<bool>(4));
        QCOMPARE(sides(test::layoutWithEveryFigure()), (QList<bool>{true, false, false, true}));
        QCOMPARE(sides(test::layoutWithEveryDrawing()), (QList<bool>{true, false, false, false}));

        ShapeRoom room;
        room.include({-500, 0}, {}, 9);
        QCOMPARE(room.left, ShapeRoom::widestMargin);
    }

    void everyStrokeOfABorderEndsWhereAnotherBegins()
    {
        for (const double inset : {0.0, 0.08}) {
            std::map<std::pair<int, int>, int> ends;
            for (const auto& [from, to] : borderOf(CellSet::of(cellsNamed({11, 12, 22, 23, 32, 99})), inset))
                for (const Shape::Point end : {from, to})
                    ++ends[{qRound(end.x * 100), qRound(end.y * 100)}];
            QCOMPARE(ends.size(), 16U);
            QVERIFY(std::ranges::all_of(ends, [](const auto& end) { return end.second == 2; }));
        }
    }
};

QTEST_APPLESS_MAIN(ShapesTest)
#include "shapes_test.moc"
