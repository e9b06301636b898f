#include "app/explain/explanation.h"
#include "app/explain/lesson_examples.h"
#include "app/explain/overlays.h"
#include "app/explain/slides.h"
#include "app/text/lesson_text.h"
#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "core/generate/generator.h"
#include "core/logic/techniques.h"
#include "tests/app/explain/presentation.h"
#include "tests/support/grids.h"
#include "tests/support/taught_boards.h"
#include "tests/support/techniques.h"

#include <QRegularExpression>

using namespace ninegrid;
using test::marked;
using test::presentationFault;
using test::Role;

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void namesPlaces()
    {
        QCOMPARE(Places::cells({Cell(0, 1)}), "R1C2");
        QCOMPARE(Places::cells({Cell(0, 1), Cell(4, 0), Cell(8, 8)}, Places::Joined::Or),
                 "R1C2, R5C1 or R9C9");
        QCOMPARE(Places::houses(std::array{House::column(1), House::column(4)}), "columns 2 and 5");
        QCOMPARE(Places::houses(std::array{House::row(1), House::box(4)}), "row 2 and box 5");
        const CandidateSet both({Cell(0, 1)}, {Digit(4), Digit(7)});
        QCOMPARE(Places::candidates(both | CandidateSet({Cell(0, 4), Cell(0, 5)}, {Digit(9)})),
                 "4 and 7 in R1C2; 9 in R1C5 and R1C6");
    }

    void everyGuideExampleShowsItsTechnique()
    {
        QSet<QString> names;
        for (const Technique technique : everyTechnique) {
            const LessonExample example = lessonExample(technique);
            const Grid solution = Puzzle::from(example.board)->solution();
            QVERIFY(example.deduction.technique == technique);
            for (const Candidate elimination : example.deduction.eliminations)
                QVERIFY(solution[elimination.cell] != elimination.digit);
            QCOMPARE(presentationFault(example.deduction, Candidates(example.board)), "");
            QVERIFY(LessonText::of(technique).idea.endsWith('.'));
            names << TechniqueText::name(technique);
        }
        QCOMPARE(names.size(), std::ssize(everyTechnique));
    }

    void speaksOfThisPosition_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("last-cell")
            << "Only one cell of box 3 is empty, and only the digit 7 is missing. So 7 goes in row 3, column 7.";
        QTest::newRow("hidden-single")
            << "In box 1, only one empty cell can take the digit 9: each of the others shares a row, column or box with another 9. So 9 goes in row 2, column 2.";
        QTest::newRow("naked-single")
            << "Together, this cell’s row, column and box already hold every digit but 5. So 5 goes in row 3, column 6.";
        QTest::newRow("pointing")
            << "In box 1, the digit 5 can only go in R2C2 or R2C3. That is within row 2, so no other cell of row 2 can be 5. That rules out 5 in R2C5 and R2C9.";
        QTest::newRow("naked-pair")
            << "Together, R1C6 and R1C8 can hold only 1 and 9. They need each of these digits, so no other cell of row 1 can have any of them. That rules out 1 in R1C4; 9 in R1C5.";
        QTest::newRow("hidden-pair")
            << "In box 7, the digits 3 and 5 fit only in R7C3 and R8C1. They fill these cells and leave no room for another digit. That rules out 1 in R8C1; 4 in R7C3.";
        QTest::newRow("x-wing")
            << "In rows 2 and 6, the digit 9 fits only in columns 3 and 8. Each of rows 2 and 6 needs its own 9, which leaves none for the rest of columns 3 and 8. That rules out 9 in R4C3 and R5C3.";
        QTest::newRow("skyscraper")
            << "In row 5, the digit 1 can only go in R5C1 or R5C6. In row 9, the digit 1 can only go in R9C2 or R9C6. R5C6 and R9C6 share column 6, so they cannot both be 1. So R5C1 or R9C2 is 1, and no cell that shares a row, column or box with each of them can be. That rules out 1 in R4C2 and R8C1.";
        QTest::newRow("xy-wing")
            << "R5C4 can only be 2 or 4. If it is 2, then R5C3 has only 8 left. If it is 4, then R6C5 has only 8 left. So R5C3 or R6C5 is 8, and no cell that shares a row, column or box with each of them can be. That rules out 8 in R5C5 and R6C3.";
        QTest::newRow("empty-rectangle")
            << "In row 4, the digit 7 can only go in R4C1 or R4C7. If it is in R4C1, the rest of column 1 cannot have it, and box 1 must have its 7 in R2C2 or R2C3. So R2C2, R2C3 or R4C7 is 7, and no cell that shares a row, column or box with each of them can be. That rules out 7 in R2C7.";
        QTest::newRow("finned-x-wing")
            << "In rows 5 and 7, the digit 1 fits only in columns 3 and 4, or in the fin at R7C1. If the fin has no 1, then rows 5 and 7 leave none for the rest of columns 3 and 4. If it has one, no other cell of box 7 can be 1. That rules out 1 in R8C3 and R9C3.";
        QTest::newRow("w-wing")
            << "R1C9 and R6C7 can each only be 6 or 8. In row 8, the digit 6 can only go in R8C7 or R8C9. Either place takes the 6 away from R1C9 or R6C7. So R1C9 or R6C7 is 8, and no cell that shares a row, column or box with each of them can be. That rules out 8 in R3C7 and R5C9.";
        QTest::newRow("unique-rectangle-1")
            << "If R3C4, R3C5, R4C4 and R4C5 held only 4 and 5, these digits could swap places and the puzzle would have two solutions. Only R4C4 can prevent that, by taking another digit. That rules out 4 and 5 in R4C4.";
        QTest::newRow("unique-rectangle-2")
            << "If R7C4, R7C7, R8C4 and R8C7 held only 5 and 7, these digits could swap places and the puzzle would have two solutions. The only other digit that fits in any of them is 4. So R7C4 or R7C7 is 4, and no cell that shares a row, column or box with each of them can be. That rules out 4 in R7C5 and R7C6.";
        QTest::newRow("unique-rectangle-4")
            << "If R2C4, R2C6, R5C4 and R5C6 held only 2 and 3, these digits could swap places and the puzzle would have two solutions. R5C4 and R5C6 can hold nothing else. In row 2, the digit 3 can only go in R2C4 or R2C6. So the other of these two must not be 2. That rules out 2 in R2C4 and R2C6.";
        QTest::newRow("bug-plus-one")
            << "Every empty cell has two candidates, except R4C4. Without its 2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So R4C4 must be 2. That rules out 3 and 5 in R4C4.";
        QTest::newRow("alternating-inference-chain")
            << "Suppose R7C9 is not 3. Then R7C7 is 3, the only other place in row 7. So R4C7 is not 3. Then R4C7 is 6, its only other candidate. So R8C7 is not 6. Then R8C7 is 7, its only other candidate. So either R7C9 is 3 or R8C7 is 7. If R7C9 were 7, neither could be, because it shares a row, column or box with R8C7. That rules out 7 in R7C9.";
        QTest::newRow("als-xz")
            << "The group R5C6 and R5C8 must use all but one of the digits 1, 6 and 7. The group R9C6 and R9C7 must use all but one of the digits 1, 6 and 9. They cannot both have 1, and a group without it needs its 6. So R5C8 or R9C7 is 6, and no cell that shares a row, column or box with each of them can be. That rules out 6 in R5C7 and R7C8.";
        QTest::newRow("forcing-chain")
            << "Suppose R5C3 is 3, and follow what that forces. Then R5C1 is 6, the only digit left for it. Then R3C3 is 1, the only place left for it in column 3. Now the digit 6 has no place left in row 3, which cannot be. That rules out 3 in R5C3.";
        QTest::newRow("cage-remainder")
            << "The cage adds up to 10, and what is written in it already makes 9. So 1 goes in row 2, column 3.";
        QTest::newRow("rule-of-45")
            << "The digits in row 9 add up to 45. The cages wholly inside make 36, which leaves 9 for R9C3. So 9 goes in row 9, column 3.";
        QTest::newRow("cage-combinations")
            << "R2C9 and R3C9 must add up to 16, and can only do so as 7+9. That rules out 1, 2, 5, 6 and 8 in R2C9 and R3C9.";
        QTest::newRow("cage-digit")
            << "R1C8 and R1C9 must add up to 6, and can only do so as 2+4. Every way to do it uses the digit 2. So R1C8 or R1C9 is 2, and no cell that sees each of them can be. That rules out 2 in R1C5, R2C7 and R2C8.";
        QTest::newRow("cage-overlap")
            << "In column 7, the digit 4 can only go in R3C7 or R4C7. Those are in one cage, so it must have its 4 there. R3C7 and R4C7 must add up to 12, and can only do so as 4+8. That rules out 3, 5 and 9 in R3C7; 7 and 9 in R4C7.";
        QTest::newRow("innies-and-outies")
            << "The digits in box 7 add up to 45. The cages wholly inside make 33, which leaves 12 for R7C2 and R7C3. That can only be 4+8. With 4 in R7C3, the remaining 8 could not be made in R7C2. That rules out 2, 3, 5 and 6 in R7C2 and R7C3; 4 in R7C3.";
        QTest::newRow("law-of-leftovers")
            << "The same digits fill rows 1, 2 and 3 as fill the regions of R1C1, R1C3 and R1C7. Take away the cells that they share: R4C6 and R4C7 must match R2C9 and R3C9. But there is no room for 9 in R2C9 or R3C9. That rules out 9 in R4C6 and R4C7.";
    }

    void speaksOfThisPosition()
    {
        QFETCH(QString, text);
        const LessonExample example = lessonExample(test::techniqueFromId(QTest::currentDataTag()).value());
        QCOMPARE(Explanation::of(example.deduction, Candidates(example.board)), text);
    }

    void speaksOfUngradedTechniques_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("remote-pair")
            << "R4C7, R7C1, R9C3 and R9C7 can each only be 1 or 7. R4C7 and R9C7 share column 7, so they differ. R9C3 and R9C7 share row 9, so they differ. R7C1 and R9C3 share box 7, so they differ. The digits take turns, so between them R4C7 and R7C1 hold 1 and 7. No cell that shares a row, column or box with each of them can have either. That rules out 7 in R4C1.";
        QTest::newRow("unique-rectangle-3")
            << "If R4C5, R4C6, R7C5 and R7C6 held only 2 and 4, these digits could swap places and the puzzle would have two solutions. So R4C5 or R4C6 must be 1 or 9. Together with R4C4, that uses up 1 and 9 in row 4. That rules out 1 in R4C8 and R4C9.";
        QTest::newRow("hidden-rectangle")
            << "If R2C2, R2C8, R3C2 and R3C8 held only 4 and 8, these digits could swap places and the puzzle would have two solutions. In row 3 and column 8, the digit 8 fits only in these corners. If R3C8 were 4, then R2C8 and R3C2 would be 8, and R2C2 would be 4. That rules out 4 in R3C8.";
        QTest::newRow("simple-colouring")
            << "In row 1, the digit 4 can only go in R1C2 or R1C8. They get opposite colours. In column 2, the digit 4 can only go in R1C2 or R7C2. They get opposite colours. In box 1, the digit 4 can only go in R1C2 or R3C3. They get opposite colours. In box 3, the digit 4 can only go in R1C8 or R3C7. They get opposite colours. In row 7, the digit 4 can only go in R7C2 or R7C5. They get opposite colours. In box 7, the digit 4 can only go in R7C2 or R8C3. They get opposite colours. In column 7, the digit 4 can only go in R3C7 or R6C7. They get opposite colours. In column 5, the digit 4 can only go in R6C5 or R7C5. They get opposite colours. In box 8, the digit 4 can only go in R7C5 or R8C4. They get opposite colours. So 4 goes either in R1C2, R3C7, R7C5 and R8C3, or in R1C8, R3C3, R6C5, R6C7, R7C2 and R8C4. But R6C5 and R6C7 share row 6, so their colour is false. That rules out 4 in R1C8, R3C3, R6C5, R6C7, R7C2 and R8C4.";
        QTest::newRow("wxyz-wing")
            << "R2C4 can only be 2 or 8. If it is 8, then R4C6, R5C4 and R5C5 have only 2, 4 and 6 left, and need all three. So R2C4 or R4C6 is 2, and no cell that shares a row, column or box with each of them can be. That rules out 2 in R1C6, R2C6, R3C6 and R4C4.";
        QTest::newRow("sue-de-coq")
            << "R1C4, R1C5 and R1C6 lie in both row 1 and box 2, and can hold only 1, 4, 6, 8 and 9. In row 1, only 4 and 9 can go in R1C7. In box 2, only 6 and 8 can go in R3C5. A line or box has each digit once, so there are just enough to fill these cells. They use up 1, 4 and 9 in row 1, and 1, 6 and 8 in box 2. That rules out 8 in R3C6; 9 in R1C8.";
        QTest::newRow("grouped-chain")
            << "Suppose R7C7 is not 1. Then R5C7 is 1, the only other place in column 7. So R5C7 is not 5. Then R4C9 or R5C9 is 5, the only other places in box 6. So R7C9 is not 5. Then R7C9 is 4, its only other candidate. So either R7C7 is 1 or R7C9 is 4. If R7C7 were 4, neither could be, because it shares a row, column or box with R7C9. That rules out 4 in R7C7.";
    }

    void speaksOfUngradedTechniques()
    {
        QFETCH(QString, text);
        const Technique technique = test::techniqueFromId(QTest::currentDataTag()).value();
        const Candidates position(
            Grid::parse(
                std::ranges::find(test::taughtBoards, technique, &test::TaughtBoard::technique)->digits)
                .value());
        const Deduction deduction = findPlainestProof(position).value().steps.front();
        QCOMPARE(Explanation::of(deduction, position), text);
        QVERIFY(LessonText::of(technique).idea.endsWith('.'));
        QVERIFY(Slides::of(Proof{{deduction}}, position).front().overlay.marks.empty());
    }

    void aLessonNamesTheDigitsOfItsPicture_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique :
             {Technique::NakedPair, Technique::NakedTriple, Technique::XyWing, Technique::XyzWing,
              Technique::WWing, Technique::WxyzWing, Technique::SueDeCoq})
            QTest::newRow(qPrintable(TechniqueText::name(technique))) << technique;
    }

    void aLessonNamesTheDigitsOfItsPicture()
    {
        QFETCH(const Technique, technique);
        const LessonExample example = lessonExample(technique);
        const Overlay overlay = overlaysOf(example.deduction, Candidates(example.board)).back();
        const CandidateSet drawn = marked(overlay, Role::Pattern) | marked(overlay, Role::Contrast);
        const LessonText text = LessonText::of(technique);
        for (const Digit digit : DigitSet::all())
            QCOMPARE((text.idea + text.whyItHolds).contains(Places::digit(digit)), !drawn[digit].empty());
    }

    void anXWingIsDrawnWithItsColumnsAndItsX()
    {
        const LessonExample example = lessonExample(Technique::XWing);
        const Overlay overlay = overlaysOf(example.deduction, Candidates(example.board)).back();
        QVERIFY(overlay.houses ==
                std::vector({House::row(1), House::row(5), House::column(2), House::column(7)}));
        const std::vector<Overlay::Block> strokes{{Cell(1, 2), Cell(5, 7)}, {Cell(1, 7), Cell(5, 2)}};
        QVERIFY(overlay.blocks == strokes);
    }

    void aSingleAfterEliminationsDoesNotBlameTheDigits()
    {
        const Grid board = lessonExample(Technique::Pointing).board;
        const std::vector<Slide> slides =
            Slides::of(*findPlainestProof(Candidates(board)), Candidates(board));
        QVERIFY(slides.front().text.contains(QString("first of %1 steps").arg(slides.size() - 1)));
        QVERIFY(slides.back().text.startsWith("With what has been ruled out"));
    }

    void aDeadEndIsNamedBeforeItIsFollowed()
    {
        const LessonExample example = lessonExample(Technique::ForcingChain);
        QVERIFY(Slides::of(example.deduction, Candidates(example.board)).front().text.contains("dead end"));
    }

    void everyInstanceIsPresented()
    {
        Rng rng(11);
        std::vector<Candidates> positions;
        positions.reserve(4 + test::taughtBoards.size());
        for (int count = 0; count < 4; ++count)
            positions.emplace_back(generate(Level::Expert, rng).givens());
        for (const test::TaughtBoard& board : test::taughtBoards)
            positions.emplace_back(Grid::parse(board.digits).value());
        for (const Variant variant : {Variant::X, Variant::Jigsaw, Variant::Six})
            positions.emplace_back(generate({variant, levelsOf(variant).back()}, rng).givens());
        for (const Technique technique : variantTechniques)
            positions.emplace_back(lessonExample(technique).board);
        for (const Candidates& position : positions) {
            for (const Technique technique : everyTechnique)
                for (const Deduction& deduction : findAll(technique, position))
                    QCOMPARE(presentationFault(deduction, position), "");
        }
    }

    void theFirstSlideGivesNothingAway()
    {
        for (const Technique technique : everyTechnique) {
            const LessonExample example = lessonExample(technique);
            const Slide first = Slides::of(Proof{{example.deduction}}, Candidates(example.board)).front();
            QCOMPARE(first.title, TechniqueText::name(technique));
            QVERIFY(first.text.startsWith("Look at"));
            QVERIFY(first.overlay.marks.empty());
            QVERIFY(!first.overlay.houses.empty() || !first.overlay.pattern.empty());
        }
    }
};

QTEST_GUILESS_MAIN(ExplanationTest)
#include "explanation_test.moc"
