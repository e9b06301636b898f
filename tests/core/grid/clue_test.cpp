#include "core/grid/puzzle_text.h"
#include "core/logic/fillings.h"
#include "core/solve/solver.h"
#include "tests/support/grids.h"
#include "tests/support/random_clues.h"

#include <QTest>

using namespace ninegrid;

Q_DECLARE_METATYPE(ninegrid::Rule)

namespace {

/// Such as "11=3 12=4": each a row, a column and a digit.
Grid gridWith(const QString& clues, const QString& digits)
{
    const auto parts = QString("s9-%1-z%2").arg(clues).arg(clues.count(u'-') + 1);
    Grid grid = *readPuzzleText(qUtf8Printable(parts));
    for (const QString& entry : digits.split(u' '))
        grid.set({entry[0].digitValue() - 1, entry[1].digitValue() - 1}, Digit(entry[3].digitValue()));
    return grid;
}

/// Tries every choice of options for the open cells, and notes those that make no clash.
void tryAll(const Constraint& constraint, const Options& options, Grid& grid, CellSet open, Options& used)
{
    if (open.empty()) {
        if (constraint.violatedBy(grid).empty())
            for (const Cell cell : constraint.cells)
                used[cell.index()].insert(*grid[cell]);
        return;
    }
    for (const Digit digit : options[open.first().index()] & fittingDigits(grid, open.first())) {
        grid.set(open.first(), digit);
        tryAll(constraint, options, grid, open.withoutFirst(), used);
    }
    grid.set(open.first(), std::nullopt);
}

} // namespace

class ClueTest : public QObject {
    Q_OBJECT

    static void addRules()
    {
        QTest::addColumn<Rule>("rule");
        for (const RuleRow& row : ruleTable)
            QTest::newRow(std::string(row.id).c_str()) << Rule(row);
    }

private slots:
    void aBrokenClueIsAClash_data()
    {
        QTest::addColumn<QString>("clues");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("broken");
        QTest::newRow("cage without a sum") << "kd0ccdd" << "33=4 44=5" << "33=4 44=4";
        QTest::newRow("thermometer") << "th0aaabac" << "11=2 13=4" << "11=4 12=3";
        QTest::newRow("thermometer with no room") << "th0aaabac" << "11=2 13=9" << "11=2 13=3";
        QTest::newRow("arrow") << "ar1aaabac" << "11=7 12=3 13=4" << "11=8 12=3 13=4";
        QTest::newRow("arrow reached early") << "ar1aaabac" << "11=7 12=6" << "11=6 12=7";
        QTest::newRow("arrow past any circle") << "ar1aaabac" << "12=4 13=5" << "12=4 13=6";
        QTest::newRow("arrow that repeats") << "ar1cbccdd" << "32=8 33=4 44=4" << "32=9 33=4 44=4";
        QTest::newRow("oval") << "ar2aaabacad" << "11=1 12=7 13=8 14=9" << "11=7 12=1 13=8 14=9";
        QTest::newRow("quadruple") << "qu133cccddcdd" << "33=3 44=3 34=9" << "33=3 34=8 43=9";
        QTest::newRow("between") << "be0aaabacad" << "11=8 12=3 13=7 14=2" << "11=8 12=3 13=9 14=2";
        QTest::newRow("between, one end") << "be0aaabacad" << "11=5 12=3 13=4" << "11=5 12=3 13=6";
        QTest::newRow("between, no room") << "be0aaabac" << "11=5 13=7" << "11=5 13=6";
        QTest::newRow("little killer") << "lk8adbccbda" << "14=1 23=2 32=4 41=1" << "14=1 23=2 32=4 41=2";
        QTest::newRow("renban") << "re0aaabac" << "11=5 13=3" << "11=6 13=3";
        QTest::newRow("renban that repeats") << "re0cccddd" << "33=5 44=6" << "33=5 44=5";
        QTest::newRow("white dot") << "di1aaab" << "11=5 12=4" << "11=5 12=3";
        QTest::newRow("white dot of 3") << "di3aaab" << "11=5 12=8" << "11=5 12=4";
        QTest::newRow("black dot") << "ra2aaab" << "11=6 12=3" << "11=6 12=2";
        QTest::newRow("X") << "xv10aaab" << "11=6 12=4" << "11=1 12=4";
        QTest::newRow("whisper") << "wh5aaabac" << "11=6 12=1 13=7" << "12=3 13=7";
        QTest::newRow("palindrome") << "pa0bcccddde" << "23=1 45=1" << "23=1 45=2";
        QTest::newRow("clone") << "cl0aaabddde" << "11=1 45=2" << "12=1 45=2";
        QTest::newRow("odd") << "od0aa" << "11=9" << "11=8";
        QTest::newRow("even") << "ev0aa" << "11=8" << "11=9";
        QTest::newRow("allowed") << "al259aa" << "11=5" << "11=3";
        QTest::newRow("minimum") << "mi0aa-mi0ab" << "11=5 12=3 21=6" << "11=5 21=4";
        QTest::newRow("maximum") << "ma0aa" << "11=5 12=3" << "11=5 12=6";
        QTest::newRow("anti-king") << "ak0" << "33=5 45=5" << "33=5 44=5";
        QTest::newRow("anti-knight") << "an0" << "33=5 44=5" << "33=5 45=5";
        QTest::newRow("non-consecutive") << "di1aaab-nd1" << "11=5 12=6" << "11=5 21=6";
        QTest::newRow("either dot excuses") << "ra2aaab-nd1-nr2" << "11=1 12=2" << "11=3 21=6";
        QTest::newRow("no X or V") << "xv5aaab-nx0" << "11=1 12=4" << "11=1 21=9";
    }

    void aBrokenClueIsAClash()
    {
        QFETCH(QString, clues);
        QFETCH(QString, kept);
        QFETCH(QString, broken);
        QVERIFY(clashingCells(gridWith(clues, kept)).empty());
        const Grid wrong = gridWith(clues, broken);
        QVERIFY(clashingCells(wrong) == wrong.filled());
        QVERIFY(solve(wrong).count == SolutionCount::None);
    }

    void aClueThatDoesNotSuitItsRuleIsRefused_data()
    {
        QTest::addColumn<QString>("clue");
        for (const char* clue : {"di1aaac", "di0aaab", "di1aa", "th0aa", "th0aaabaa", "th0aaabacadbd",
                                 "ar2aaab", "ar4aaabacadbd", "qu105aaabbabb", "qu1aaabacad", "be0aaab",
                                 "lk5bbcc", "lk5aaab", "cl0aaabac", "od0", "od0ee", "ak0aa"})
            QTest::newRow(clue) << clue;
    }

    void aClueThatDoesNotSuitItsRuleIsRefused()
    {
        QFETCH(QString, clue);
        const auto read = readPuzzleText(qUtf8Printable("s4-" + clue + "-z1"));
        QVERIFY(!read);
        QVERIFY(read.error().value().kind == LayoutError::Kind::BadClue);
    }

    void narrowingKeepsJustWhatSomeFillingUses_data() { addRules(); }

    void narrowingKeepsJustWhatSomeFillingUses()
    {
        QFETCH(Rule, rule);
        Rng rng(1);
        for (int round = 0; round < 90; ++round) {
            const int size = std::array{4, 6, 9}[round % 3];
            const Layout layout = *Layout::from({.size = size, .clues = {test::randomClue(rule, size, rng)}});
            QCOMPARE(*readPuzzleText(puzzleText(Grid(layout))), Grid(layout));
            for (const Constraint& constraint :
                 layout.constraints().first(std::min<std::size_t>(2, layout.constraints().size()))) {
                Options options{};
                for (const Cell cell : constraint.cells)
                    options[cell.index()] =
                        DigitSet::fromBits(static_cast<unsigned>(rng.next())) & layout.digits();
                Grid grid(layout);
                Options used{};
                tryAll(constraint, options, grid, constraint.cells, used);
                const bool possible = !used[constraint.cells.first().index()].empty();
                QCOMPARE(hasFilling(constraint, layout, options), possible);
                narrow(constraint, layout, options);
                QVERIFY2(!possible || options == used, puzzleText(grid).c_str());
            }
        }
    }

    void theTagsAndIdsDiffer()
    {
        QStringList names{"s", "r", "h", "g", "z"};
        for (const RuleRow& row : ruleTable)
            names << std::string(row.tag).c_str() << ("id " + std::string(row.id)).c_str();
        QCOMPARE(names.removeDuplicates(), 0);
    }
};

QTEST_GUILESS_MAIN(ClueTest)
#include "clue_test.moc"
