#include "app/explain/slides.h"
#include "app/text/clue_words.h"
#include "app/text/rule_words.h"
#include "core/grid/puzzle_text.h"
#include "core/grid/shapes.h"
#include "core/logic/advance.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"
#include "core/solve/solver.h"
#include "tests/app/explain/presentation.h"
#include "tests/support/audit.h"
#include "tests/support/random_clues.h"
#include "tests/support/techniques.h"

#include <QTest>

using namespace ninegrid;

namespace {

/// Empty if every step on offer along the way is true and well told.
QString faultInSteps(const Puzzle& puzzle, QSet<Technique>& met)
{
    Candidates position(puzzle.givens());
    int count = 0;
    for (const Deduction& step : solutionPath(puzzle.givens(), Technique::AlsXz).steps) {
        std::vector<Deduction> steps =
            count++ % 12 == 0 ? availableSteps(position) : std::vector<Deduction>();
        steps.push_back(step);
        for (const Deduction& each : steps) {
            met << each.technique;
            if (!test::agreesWith(each, puzzle.solution()))
                return "false: " + Explanation::of(each, position);
            if (QString fault = test::presentationFault(each, position); !fault.isEmpty())
                return fault;
        }
        apply(step, position);
    }
    return {};
}

QString faultInHints(const Puzzle& puzzle)
{
    for (Grid board = puzzle.givens(); board != puzzle.solution();) {
        const AnyHint hint = findHint(Candidates(board), puzzle.solution(), {}).value();
        const auto* proof = std::get_if<Proof>(&hint);
        if (QString fault = proof ? test::faultOf(*proof, board, puzzle.solution()) : QString();
            !fault.isEmpty())
            return fault + " on " + board.toString().c_str();
        for (const Slide& slide : Slides::of(hint, Candidates(board)))
            if (slide.text.isEmpty() || slide.text.contains(u'%'))
                return "badly worded: " + slide.text;
        const Candidate answer = proof ? proof->conclusion() : std::get<Reveal>(hint).answer;
        board.set(answer.cell, answer.digit);
    }
    return {};
}

} // namespace

class ClueHintsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleHasItsWords()
    {
        Rng rng(1);
        for (const RuleRow& row : ruleTable) {
            const Clue clue = test::randomClue(Rule(row), 9, rng);
            QVERIFY(!ClueWords::rule(clue).isEmpty());
            QVERIFY(RuleWords::of(*Layout::from({.clues = {clue}})).contains(ClueWords::rule(clue)));
            QVERIFY(ClueWords::demand(clue, Cell(1, 2), Cell(1, 3)).contains("R2C3"));
            QCOMPARE(ClueWords::place(clue).isEmpty(), clue.cells.empty());
        }
    }

    void aStepSpeaksInItsRulesTerms_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("technique");
        QTest::addColumn<QString>("words");
        QTest::newRow("bulb") << "th0aaabacadae" << "clue-limits" << "R1C1 has 4 cell";
        QTest::newRow("below a digit") << "th0aaabac-g6ac" << "clue-limits" << "R1C3 is 6. R1C1 lies 2 cell";
        QTest::newRow("between digits")
            << "th0aaabac-g3aa-g5ac" << "clue-remainder" << "So 4 goes in row 1, column 2.";
        QTest::newRow("circle")
            << "ar1aaabacad" << "clue-limits"
            << "They make at least 1+2+3 = 6. With 7 in R1C2 they would make at least 7+1+2 = 10,";
        QTest::newRow("digit on an arrow")
            << "ar1aaabacad-g8aa" << "clue-digit"
            << "would make at least 2+3+4 = 9, and they may not make more than 8.";
        QTest::newRow("between") << "be0aaabac-g2aa-g7ab" << "clue-limits"
                                 << "R1C1 is 2. R1C2 is 7. With 1, 3, 4, 5 or 6 in R1C3, the line’s";
        QTest::newRow("full arrow") << "ar1aaabac-g2ab-g6ac" << "clue-remainder" << "2+6 = 8";
        QTest::newRow("black dot") << "ra2aaab" << "clue-limits" << "With 5, 7 or 9 in one of them, no digit";
        QTest::newRow("whisper") << "wh5aaab" << "clue-limits"
                                 << "differ by at least 5. With 5 in one of them";
        QTest::newRow("renban") << "re0aaabac-g8aa" << "clue-limits" << "can only make 6 to 8 or 7 to 9.";
        QTest::newRow("quadruple") << "qu7aaabbabb" << "clue-digit"
                                   << "must hold 7. So R1C1, R1C2, R2C1 or R2C2 is 7";
        QTest::newRow("knight") << "an0-g1cb-g2ac-g3ca-g4ba-g5bb-g6ab-g7aa" << "seen-places"
                                << "a knight’s move apart";
        QTest::newRow("letters in a row") << "xv10aaab-xv10acad-xv10aeaf-xv10agah" << "rule-of-45"
                                          << "The sums wholly inside make 40, which leaves 5 for R1C9.";
    }

    void aStepSpeaksInItsRulesTerms()
    {
        QFETCH(QString, parts);
        QFETCH(QString, technique);
        QFETCH(QString, words);
        const Candidates position(
            *readPuzzleText(QString("s9-%1-z%2").arg(parts).arg(parts.count(u'-') + 1).toStdString()));
        QString texts;
        for (const Deduction& step :
             findAll(test::techniqueFromId(technique.toStdString()).value(), position))
            texts += Explanation::of(step, position) + u'\n';
        QVERIFY2(texts.contains(words), qUtf8Printable(texts));
    }

    void aSingleIsBlockedAlongHousesWhereThoseWillDo()
    {
        // The circle in R2C4 keeps its 1 out of the whole line, but row 1 has a 1 of its own.
        const Candidates position(*readPuzzleText("s9-be0bdaeafagahaibi-g1acbdfgii-z2"));
        const auto singles = findAll(Technique::HiddenSingle, position);
        const auto single =
            std::ranges::find(singles, Candidate{Cell(2, 7), Digit(1)}, &Deduction::placement);
        QVERIFY(single != singles.end());
        const Overlay overlay = overlaysOf(*single, position).front();
        QVERIFY(!overlay.blocks.empty());
        for (const auto& [from, to] : overlay.blocks)
            QVERIFY(position.layout().commonHouse({from, to}));
    }

    void everyMixOfRulesIsHintedTruly()
    {
        Rng rng(1);
        QSet<Technique> met;
        for (std::size_t round = 0; round < 3 * ruleTable.size(); round += test::sweepStride()) {
            const std::array rules{Rule(ruleTable[round / 3]), Rule(ruleTable[rng.below(ruleTable.size())])};
            const Puzzle puzzle = test::randomPuzzle(rules, std::array{9, 6, 4}[round % 3], rng);
            const QString name = QString::fromStdString(puzzleText(puzzle.givens())) + ": ";
            QCOMPARE(name + faultInSteps(puzzle, met), name);
            QCOMPARE(name + faultInHints(puzzle), name);

            Candidates quickly(puzzle.givens());
            advanceAt(Level::Medium, quickly);
            QCOMPARE(quickly.full(), solutionPath(puzzle.givens(), Technique::ClueFillings).solved);
        }
        if (test::sweepStride() > 1)
            return;
        using enum Technique;
        for (const Technique technique :
             {ClueRemainder, ClueLimits, ClueFillings, SeenPlaces, ClueDigit, LookAhead})
            QVERIFY2(met.contains(technique), std::string(techniqueId(technique)).c_str());
    }

    /// Nothing in the product knows this row.
    void aNewRuleOverPairsTakesOneRow()
    {
        static constexpr RuleRow product{"product",
                                         "pr",
                                         RuleRow::Form::Neighbours,
                                         RuleRow::Figure::WhiteDot,
                                         2,
                                         72,
                                         [](int a, int b, int n) { return a * b == n; }};
        const Layout layout = *Layout::from({.clues = {{Rule(product), {Cell(0), Cell(1)}, 12}}});
        Grid grid(layout);
        QVERIFY(shapesOf(layout).size() > shapesOf(Layout()).size());
        const Deduction limits = findAll(Technique::ClueLimits, Candidates(grid)).at(0);
        QVERIFY(Explanation::of(limits, Candidates(grid)).contains("With 1, 5, 7, 8 or 9 in one of them"));
        QVERIFY(overlaysOf(limits, Candidates(grid)).front().pattern == CellSet({Cell(0), Cell(1)}));

        grid.set(Cell(0), Digit(3));
        QVERIFY(clashesWith(grid, Cell(1), Digit(5)).contains(Cell(0)));
        QVERIFY(clashesWith(grid, Cell(1), Digit(4)).empty());
        QVERIFY(solve(grid).first[Cell(1)] == Digit(4));
        QVERIFY(findPlainestProof(Candidates(grid)).value().conclusion() == Candidate({Cell(1), Digit(4)}));

        const std::array rules{Rule(product)};
        Rng rng(1);
        const Puzzle puzzle = test::randomPuzzle(rules, 9, rng);
        QVERIFY(!puzzle.layout().clues().empty());
        QCOMPARE(faultInHints(puzzle), "");
    }
};

QTEST_GUILESS_MAIN(ClueHintsTest)
#include "clue_hints_test.moc"
