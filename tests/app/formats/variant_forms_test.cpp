#include "app/formats/read/links.h"
#include "app/formats/write/solo_writer.h"
#include "core/grid/variant.h"
#include "tests/app/formats/lz_writer.h"
#include "tests/app/formats/samples.h"
#include "tests/app/formats/variant_samples.h"

#include <QDir>
#include <QJsonArray>
#include <QUrl>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

/// A blank 4×4 with these further keys.
QString smallFPuzzlesLink(const QByteArray& keys, const QByteArray& firstCell = "{}")
{
    const QByteArray rows = "[[" + firstCell + ",{},{},{}]" + QByteArray(",[{},{},{},{}]").repeated(3) + ']';
    return linkOfFPuzzlesData(QJsonDocument::fromJson("{\"size\":4,\"grid\":" + rows + keys + '}').object());
}

SavedGrid startedSmallGame()
{
    Progress progress;
    progress.entries.set(Cell(0, 1), Digit(4));
    progress.notes[Cell(2, 1).index()] = {Digit(1), Digit(3)};
    return {sampleVariant("4x4"), progress};
}

} // namespace

class VariantFormsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSamePuzzleHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(fixturePath("exchange-variants")).entryList(QDir::Files))
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyFormGivesTheSamePuzzleHoweverItIsSaved()
    {
        QFETCH(QString, name);
        const QString stem = name.section(u'.', 0, 0);
        const Grid givens = sampleVariant(stem);
        QCOMPARE(variantOf(givens.layout()), variantFromId(qPrintable(stem)));
        const QMap<QString, QByteArray> ways = waysToSave(variantSample(name));
        for (const QString& way : ways.keys())
            if (!name.endsWith(".fpuzzles") || !way.endsWith("case"))
                QVERIFY2(onlyGrid(ways[way]) == SavedGrid(givens), qPrintable(way));
    }

    void aFileThatIsCutShortIsNoOtherPuzzle_data() { everyFormGivesTheSamePuzzleHoweverItIsSaved_data(); }
    void aFileThatIsCutShortIsNoOtherPuzzle()
    {
        QFETCH(QString, name);
        const Grid givens = sampleVariant(name.section(u'.', 0, 0));
        const QByteArray bytes = variantSample(name).toUtf8();
        for (qsizetype size = bytes.size(); size > 0; size -= 1 + (bytes.size() - size) / 8) {
            const Reading reading = importBytes(bytes.first(size));
            for (const FoundGrid& found : reading ? *reading : FoundGrids())
                QVERIFY2(!found.grid || found.grid->givens() == givens, bytes.first(size).constData());
        }
    }

    void writesTheSamples()
    {
        for (const QString name : {"killer", "x", "jigsaw", "6x6", "4x4"}) {
            QCOMPARE(puzzleLink(sampleVariant(name), Level::Easy) + u'\n', variantSample(name + ".link"));
            QCOMPARE(soloId(sampleVariant(name)) + u'\n', variantSample(name + ".solo"));
        }
        QCOMPARE(soloId(gridOf(hardLine)) + u'\n', sampleText("givens/solo-id.txt"));
    }

    void findsAVariantInItsSurroundings_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString link = variantSample("killer.link").trimmed();
        const QString id = variantSample("killer.solo").trimmed();
        const QString code = variantSample("killer.fpuzzles").trimmed().section("load=", 1);
        const QString solution = puzzleLine(Puzzle::from(sampleVariant("killer"))->solution());
        row("a sentence", "Try " + link + ". It is new!");
        row("HTML", "<a href=\"" + link.toHtmlEscaped() + "\">");
        row("an escaped link", "ninegrid://puzzle" + QUrl::toPercentEncoding(link.section("puzzle", 1)));
        row("a bare fragment", "#v=" + link.section("v=", 1));
        row("a bare text in JSON", "{\"grid\": \"" + link.section("v=", 1) + "\"}");
        row("Solo's page", "https://example.org/solo.html#" + QUrl::toPercentEncoding(id));
        row("SudokuPad", "https://sudokupad.app/fpuzzles" + QUrl::toPercentEncoding(code));
        row("a solution beside it", id + u'\t' + solution);
        row("a solution below it", link + u'\n' + solution);
    }

    void findsAVariantInItsSurroundings()
    {
        QFETCH(QString, text);
        QVERIFY(onlyGrid(text.toUtf8()).givens() == sampleVariant("killer"));
    }

    void leavesOutTheSolutionBelowASmallGrid_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString name : {"6x6.link", "6x6.solo", "4x4.link", "4x4.solo"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void leavesOutTheSolutionBelowASmallGrid()
    {
        QFETCH(QString, name);
        const Grid givens = sampleVariant(name.section(u'.', 0, 0));
        const QString solution = puzzleLine(Puzzle::from(givens)->solution());
        const auto readWith = [&](const QString& below) {
            return describe(importText(variantSample(name) + below));
        };
        for (const QString& below : {solution, "\nSolution: " + solution})
            QCOMPARE(readWith(below), QStringList{puzzleLine(givens)});
        // What does not solve it may be another puzzle, and is not passed over in silence.
        QCOMPARE(readWith(solution.sliced(1) + solution.front()).size(), 2);
    }

    void aFullSmallGridIsNoPuzzleThatTheNextOneSolves()
    {
        const QString link = puzzleLink(Puzzle::from(sampleVariant("4x4"))->solution()) + u'\n';
        const Reading reading = importBytes(link.repeated(2).toUtf8());
        QVERIFY(reading);
        QCOMPARE(reading->size(), 2U);
    }

    void aClassicLinkMayHaveTheKeyForOtherEnds()
    {
        QCOMPARE(onlyGrid((puzzleLink(gridOf(hardLine)) + "&v=2").toUtf8()).givens(), gridOf(hardLine));
    }

    void findsTheGhostAfterALongLink()
    {
        const Grid givens = sampleVariant("killer");
        QVERIFY(ghostInLink(puzzleLink(givens, Level::Easy) + "&g=x", givens));
        QVERIFY(!ghostInLink(puzzleLink(givens, Level::Easy), givens));
    }

    void keepsEntriesAndNotes()
    {
        const QString history =
            R"(<history><simple-event index="4" value="4"/><simple-event index="6" markers="1010"/></history>)";
        QVERIFY(onlyGrid(variantSample("4x4.ksudoku").replace("<history/>", history).toUtf8()) ==
                startedSmallGame());
        const QByteArray save = soloSaveFile(startedSmallGame());
        QVERIFY(save.endsWith("STATEPOS:1:4\nMOVE    :6:R1,0,4\nMOVE    :6:P1,2,1\nMOVE    :6:P1,2,3\n"));
        QVERIFY(onlyGrid(save) == startedSmallGame());
        const SavedGrid noted = onlyGrid(smallFPuzzlesLink({}, R"({"centerPencilMarks":[2,4]})").toUtf8());
        QVERIFY(noted.progress()->notes[0] == DigitSet({Digit(2), Digit(4)}));
    }

    void readsTheRulesThatOnlySomeFormsHave()
    {
        const auto layoutIn = [](const QString& text) { return onlyGrid(text.toUtf8()).givens().layout(); };
        QVERIFY(layoutIn(smallFPuzzlesLink(R"(,"diagonal+":true)"))
                    .extraHouses()
                    .front()
                    .cells()
                    .contains(Cell(3, 0)));
        QVERIFY(layoutIn("3x2:zj").boxOf(Cell(0, 0)).cells() == rectangleOf({}, 3, 2));
        QVERIFY(layoutIn(sampleText("games/ksudoku.xml")).isClassic());

        // Regions that are whole rows have more than 25 open edges in a run.
        LayoutPlan rows{.size = 6};
        for (int row = 0; row < 6; ++row)
            rows.regions.push_back(rectangleOf({row, 0}, 1, 6));
        const Grid striped(*Layout::from(rows));
        QCOMPARE(soloId(striped), "6j:zj,ze" + QString(30, u'_'));
        QVERIFY(layoutIn(soloId(striped)) == striped.layout());
    }

    void knowsWhatSoloLacks()
    {
        QVERIFY(soloCanHold(sampleVariant("mixed").layout()));
        QVERIFY(!soloCanHold(sampleVariant("extra-region").layout()));
        QVERIFY(!soloCanHold(*Layout::from({.extraHouses = {diagonalsOf(9).front()}})));
        QVERIFY(!soloCanHold(*Layout::from({.clues = {Clue::cage(rectangleOf({}, 1, 2), 3)}})));
        LayoutPlan plan = sampleVariant("mixed").layout().plan();
        plan.clues.front() = Clue::cage({Cell(0, 0)}, 1);
        plan.clues.push_back(Clue::cage({Cell(0, 1)}, 2));
        QVERIFY(!soloCanHold(*Layout::from(plan)));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        const auto changed = [](const char* name, const char* from, const char* to) {
            return variantSample(name).replace(from, to);
        };
        const QString link = "ninegrid://puzzle#v=";
        const QString damaged = "damaged or cut short";

        row("a cut link", variantSample("killer.link").chopped(9), damaged);
        row("a given beyond the digits", link + "s4-g5aa-z1", damaged);
        row("a link to 16 by 16", link + "s16-z0", "it is 16 by 16");
        row("overlapping cages", link + "s4-k3aaab-k5abac-z2", "Two cages overlap at row 1, column 2");
        row("an impossible sum", link + "s9-k18bcbd-z1", "row 2, column 3 cannot add up to 18");
        row("a cage beyond the grid", link + "s4-k3aeaf-z1", "reaches outside the grid");
        row("a cage of five in four", link + "s4-k10aaabacadba-z1", "more cells than there are digits");
        row("a region of eight", changed("jigsaw.link", "r1aa", "r1"), "has 8 cells");
        row("half a solution", link + "s4-so1aa-z1", damaged);
        row("a cut setting", link + "s4-z0&t=N4IgLg", damaged);
        row("regions with a gap", link + "s4-r1aaabbabb-z1", "leave a gap at row 1, column 3");
        row("twelve extra regions", link + "s4" + QString("-h1aaabacad").repeated(12) + "-z12", "at most 11");

        row("Solo 16 by 16", "4x4:zzzzzzzzzv", "it is 16 by 16");
        row("Solo without cages", "3x3k:zzzc", damaged);
        row("Solo with a wall too many", changed("mixed.solo", ",aa", ",_aa"), damaged);
        row("Solo with two sums in a cage", changed("mixed.solo", ",3a7", ",1_2_7"), damaged);
        row("Solo with a wrong total", changed("mixed.solo", ",3a7", ",4a7"), "add up to 41");
        row("Solo with a digit too high", "2x2:5a1m", damaged);
        row("Solo with too few cells", "2x2:1a2l", damaged);
        row("a variant's seed", "3x3kdi#12345", "random seed");
        row("a Solo move beyond the grid", soloSaveFile(startedSmallGame()).replace("R1,0,4", "R5,0,4"),
            damaged);

        row("Mathdoku", changed("mixed.ksudoku", "KillerSudoku", "Mathdoku").replace("Mixed", "Mathdoku"),
            "other rules (Mathdoku)");
        row("Samurai", changed("x.ksudoku", "XSudoku", "Samurai").replace(R"(X="9")", R"(X="21")"),
            "other rules (Samurai)");
        row("a product", changed("mixed.ksudoku", R"(operator="4")", R"(operator="3")"), "other rules");
        row("no boxes", changed("4x4.ksudoku", R"(blocks="1")", R"(blocks="0")"), "other rules (4x4)");
        row("a group beyond the grid", changed("mixed.ksudoku", "10 15", "10 16"),
            "Line 7: The KSudoku data");
        row("KSudoku's cages overlap", changed("mixed.ksudoku", "> 1 2 <", "> 1 0 <"), "Two cages overlap");

        row("a thermometer", smallFPuzzlesLink(R"(,"thermometer":[{}])"), damaged);
        row("a dot between strangers", smallFPuzzlesLink(R"(,"ratio":[{"cells":["R2C1","R3C3"]}])"),
            "row 2, column 1 does not fit its rule");
        row("a cell that is none", smallFPuzzlesLink(R"(,"extraregion":[{"cells":["R0C1"]}])"), damaged);
        row("a short extra region", smallFPuzzlesLink(R"(,"extraregion":[{"cells":["R1C1","R1C2"]}])"),
            "has 2 cells");
        row("a cell in no region", smallFPuzzlesLink({}, R"({"region":null})"), "has 3 cells");
        row("f-puzzles 16 by 16", linkOfFPuzzlesData({{"size", 16}}), "it is 16 by 16");

        row("too many", QString("2x2:1a2m\n").repeated(mostVariantsInFile + 1), "Split it");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QStringList found = describe(importText(text));
        QVERIFY2(found.size() == 1, qPrintable(found.join(u'\n').left(300)));
        QVERIFY2(found.front().contains(cause), qPrintable(found.join(u'\n').left(300)));
    }
};

QTEST_GUILESS_MAIN(VariantFormsTest)
#include "variant_forms_test.moc"
