#include "core/generate/generator.h"
#include "tests/app/formats/site_links.h"
#include "tests/app/formats/variant_samples.h"

#include <QDir>
#include <QRegularExpression>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

/// The files of tests/fixtures/exchange-texts are named as those of exchange-variants, and hold the same
/// puzzles. Only the killer is another, since these forms have no givens.
QString variantText(const QString& name)
{
    return QString::fromUtf8(fileBytes(fixturePath("exchange-texts/" + name)));
}

Grid puzzleOfTexts(const QString& stem)
{
    return stem == "killer" ? onlyGrid(variantText("killer.link").toUtf8()).givens() : sampleVariant(stem);
}

QString smallRows(const QString& line, const QString& between, const QString& before = {},
                  const QString& after = {})
{
    const int size = line.size() == 16 ? 4 : 6;
    QString text;
    for (int row = 0; row < size; ++row)
        text += QString(before).replace("#", QString::number(row + 1)) +
                line.sliced(row * size, size).split("", Qt::SkipEmptyParts).join(between) + after + u'\n';
    return text;
}

/// Each row of two grids on one line, in place of %1 and %2.
QString sideBySide(const QString& one, const QString& other, const QString& pattern,
                   const QString& between = {})
{
    const int size = one.size() == cellCount ? 9 : one.size() == 36 ? 6 : 4;
    const auto rowOf = [&](const QString& cells, int row) {
        return cells.sliced(row * size, size).split("", Qt::SkipEmptyParts).join(between);
    };
    QString text;
    for (int row = 0; row < size; ++row)
        text += pattern.arg(rowOf(one, row), rowOf(other, row)) + u'\n';
    return text;
}

/// Each box is cut into three cages, which lie and stand in turn.
QString cageLetters()
{
    QString letters;
    for (const Cell cell : CellSet::all()) {
        const int box = cell.row() / 3 * 3 + cell.column() / 3;
        letters += QLatin1Char(
            "ABCDEFGHIJKLMNOPQRSTUVWYZab"[3 * box + (box % 2 == 0 ? cell.row() : cell.column()) % 3]);
    }
    return letters;
}

} // namespace

class VariantTextsTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKindHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(fixturePath("exchange-texts")).entryList(QDir::Files))
            QTest::newRow(qPrintable(name)) << name;
    }

    void readsEveryKindHoweverItIsSaved()
    {
        QFETCH(QString, name);
        const Grid givens = puzzleOfTexts(name.section(u'.', 0, 0));
        const bool hasOneCase = name.contains(QRegularExpression("arrow|coach|code|scf"));
        const QMap<QString, QByteArray> ways = waysToSave(variantText(name));
        for (const QString& way : ways.keys())
            if (!hasOneCase || !way.endsWith("case"))
                QVERIFY2(onlyGrid(ways[way]).givens() == givens, qPrintable(way));
    }

    void aKillerThatIsCutShortIsNoOtherPuzzle()
    {
        const Grid killer = puzzleOfTexts("killer");
        for (const QString& name :
             QDir(fixturePath("exchange-texts")).entryList({"killer.3*", "killer.a*", "killer.s*"})) {
            const QByteArray bytes = variantText(name).toUtf8();
            for (qsizetype size = bytes.size(); size > 0; size -= 1 + (bytes.size() - size) / 8) {
                const Reading reading = importBytes(bytes.first(size));
                for (const FoundGrid& found : reading ? *reading : FoundGrids())
                    QVERIFY2(!found.grid || found.grid->givens() == killer, bytes.first(size).constData());
            }
        }
    }

    void finds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("stem");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const QString& text, const QString& stem, int count = 1) {
            QTest::newRow(name) << text << stem << count;
        };
        const QString givens = puzzleLine(sampleVariant("jigsaw"));
        const QString ids = variantText("jigsaw.spaced").trimmed().right(cellCount);
        const QString letters = variantText("jigsaw.joined").trimmed().right(cellCount);
        const QString solved = puzzleLine(Puzzle::from(sampleVariant("jigsaw"))->solution());
        row("digits joined", givens + ids, "jigsaw");
        row("letters below", givens + '\n' + letters, "jigsaw");
        row("a solution after", givens + ',' + ids + ',' + solved, "jigsaw");
        row("a solution between", givens + '\n' + solved + '\n' + ids, "jigsaw");
        row("a list", QString(givens + '\n' + ids + '\n').repeated(3), "jigsaw", 3);
        row("regions first", letters + '\n' + givens + '\n' + givens, "jigsaw", 2);
        row("a line and then drawn", givens + ' ' + ids + '\n' + variantText("jigsaw.rows"), "jigsaw");
        row("a bare query", variantText("jigsaw.sudokuwiki").section(u'?', 1), "jigsaw");
        row("a link and its givens", variantText("x.scf") + rowsText(puzzleLine(sampleVariant("x"))), "x");

        const QString scf = variantText("x.scf").section(u'*', 0, 0);
        row("no star", scf + 'x', "x");
        row("a title first", scf + "*tWhy%20w**,%20Bob's%3F*aMe*x", "x");
        row("in bold", "**" + scf + "*x**", "x");

        const QString wrapped = variantText("killer.3x3k-wrapped");
        const QString solution = puzzleLine(Puzzle::from(puzzleOfTexts("killer"))->solution());
        row("a post", "Use 3x3::k: or SumoCueV1 text.\nCode: " + wrapped + solution, "killer");
        row("quoted", "> " + wrapped.trimmed().replace("\n", "\n> "), "killer");
        row("two killers", wrapped + variantText("killer.sumocue") + solution, "killer", 2);
        row("arrows in quotes", '\'' + variantText("killer.arrows").trimmed() + "',", "killer");
        for (const QString name :
             {"killer.arrows", "killer.arrow-rows", "jigsaw.lettered-rows", "6x6.rows"}) {
            const QString text = variantText(name).trimmed();
            row(qPrintable(name + " in tags"), "[code]" + text + "[/code]", name.section(u'.', 0, 0));
            row(qPrintable(name + " quoted"), "> " + QString(text).replace("\n", "\n> "),
                name.section(u'.', 0, 0));
        }
        row("no address", variantText("killer.sudokuwiki").section(u'=', 1), "killer");

        for (const QString stem : {"4x4", "6x6"}) {
            const QString line = puzzleLine(sampleVariant(stem));
            const QString full = puzzleLine(Puzzle::from(sampleVariant(stem))->solution());
            const auto small = [&](const char* name, const QString& text, int count = 1) {
                row(qPrintable(stem + ' ' + name), text, stem, count);
            };
            small("spaced", smallRows(line, " "));
            small("zeros", smallRows(line, "").replace(u'.', u'0'));
            small("dashes", smallRows(line, " ").replace(u'.', u'-'));
            small("tabs", smallRows(line, "\t").remove(u'.'));
            small("decimals",
                  smallRows(line, ",").remove(u'.').replace(QRegularExpression("(\\d)"), "\\1.0"));
            small("lettered fields", smallRows(line, ",", "r#,").remove(u'.'));
            small("a margin", smallRows(line, ";", ";").remove(u'.'));
            small("numbered rows", smallRows(line, " ", "# | "));
            small("named rows", smallRows(line, " ", "r# "));
            small("Markdown", smallRows(line, " | ", "| ", " |").replace(u'.', u' '));
            small("a title that is a number", "2041\n\n" + smallRows(line, " "));
            small("a line of fields", line.split("", Qt::SkipEmptyParts).join(u','));
            small("with its solution", smallRows(line, "") + "\nSolution\n" + smallRows(full, ""));
            small("beside its solution", line + '\t' + full);
            small("three", QString(smallRows(line, "") + '\n').repeated(3), 3);
            small("three with nothing between", smallRows(line, "").repeated(3), 3);
        }
    }

    void finds()
    {
        QFETCH(QString, text);
        QFETCH(QString, stem);
        QFETCH(int, count);
        const Reading reading = importText(text);
        QCOMPARE(describe(reading), QStringList(count, puzzleLine(puzzleOfTexts(stem))));
        for (const FoundGrid& found : *reading)
            QVERIFY(found.grid->givens() == puzzleOfTexts(stem));
    }

    void readsRegionsBesideTheRows_data()
    {
        QTest::addColumn<QString>("givens");
        QTest::addColumn<QString>("ids");
        const QString nine = puzzleLine(sampleVariant("jigsaw"));
        QTest::newRow("letters") << nine << variantText("jigsaw.joined").trimmed().right(cellCount);
        QTest::newRow("digits") << nine << variantText("jigsaw.spaced").trimmed().right(cellCount);
        QTest::newRow("6x6") << puzzleLine(sampleVariant("6x6")) << "aaaabbacabbbccccdbecddddeeefdfeeffff";
        QTest::newRow("4x4") << "1...2...3......." << "AAABACBBCCDBCDDD";
        QTest::newRow("4x4 in digits") << "1...2...3......." << "1112132233423444";
    }

    void readsRegionsBesideTheRows()
    {
        QFETCH(QString, givens);
        QFETCH(QString, ids);
        const Grid jigsaw = onlyGrid((givens + ' ' + ids).toUtf8()).givens();
        QVERIFY(jigsaw.layout().hasRegions());
        QStringList texts{sideBySide(givens, ids, "%1,,%2", ",").remove(u'.'),
                          sideBySide(givens, ids, "%2\t%1", "\t").remove(u'.'),
                          sideBySide(givens, ids, "%1 %2").replace(u'.', u'0')};
        for (const char* pattern : {"%1   %2", "%1 | %2", "%2   %1", "| %2 | %1 |", "%1  # %2", "%1 (%2)",
                                    "%1 <- %2", "%1 // regions: %2", "> %1  %2"})
            texts << sideBySide(givens, ids, pattern) << sideBySide(givens, ids, pattern, " ");
        for (const QString& text : texts) {
            for (const QByteArray& bytes : waysToSave(text)) {
                const Reading reading = importBytes(bytes);
                QVERIFY2(describe(reading) == QStringList{givens},
                         qPrintable(text + describe(reading).join(u'\n')));
                QVERIFY2(reading->front().grid->givens() == jigsaw, bytes.constData());
            }
        }
    }

    void aSlipBesideTheRowsOpensNoClassicPuzzle()
    {
        const QString ids = variantText("jigsaw.joined").trimmed().right(cellCount);
        const QString text = sideBySide(hardLine, ids, "%1   %2");
        for (qsizetype at = 0; at < text.size(); ++at) {
            const QString slipped = QString(text).remove(at, 1);
            const Reading reading = importText(slipped);
            for (const FoundGrid& found : reading ? *reading : FoundGrids())
                QVERIFY2(!found.grid || isVariant(found), qPrintable(slipped));
        }
    }

    void remarksAreNoRegions()
    {
        for (const char* remark : {"difficult", "# a good row", "see all 9 too", "# aabb"})
            QVERIFY2(
                onlyGrid(rowsText(hardLine).replace("\n", QString("  %1\n").arg(remark)).toUtf8()).givens() ==
                    gridOf(hardLine),
                remark);
    }

    void readsTheFramesOfSmallGrids_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("boxRows");
        const QString six = puzzleLine(sampleVariant("6x6"));
        const QString four = puzzleLine(sampleVariant("4x4"));
        const auto rows = [](const QString& cells, int boxRows, const QStringList& patterns) {
            for (const QString& pattern : patterns)
                QTest::addRow("%s %c", qPrintable(pattern), cells.contains(u'.') ? '.' : '_')
                    << cells << pattern << boxRows;
        };
        rows(six, 3, {"## | ## | ##", "| # # | # # | # # |", "## ## ##"});
        rows(six, 2, {"### | ###", "| # # # | # # # |"});
        rows(QString(six).replace(u'.', u' '), 3, {"|##|##|##|", "| # # | # # | # # |"});
        rows(QString(six).replace(u'.', u' '), 2, {"|###|###|", "|# # #|# # #|", "| # # # | # # # |"});
        rows(QString(four).replace(u'.', u' '), 2,
             {"|##|##|", "|# #|# #|", "| # # | # # |", "| #  # | #  # |"});
    }

    void readsTheFramesOfSmallGrids()
    {
        QFETCH(QString, cells);
        QFETCH(QString, pattern);
        QFETCH(int, boxRows);
        const int size = static_cast<int>(pattern.count(u'#'));
        const QString rule =
            QString(pattern).replace(QRegularExpression("[^|]"), "-").replace(u'|', u'+') + u'\n';
        QString text = rule + (QString(pattern + u'\n').repeated(boxRows) + rule).repeated(size / boxRows);
        for (const QChar cell : cells)
            text[text.indexOf(u'#')] = cell;
        LayoutPlan plan{.size = size};
        for (int box = 0; boxRows == 3 && box < size; ++box)
            plan.regions.push_back(rectangleOf({box / 3 * 3, box % 3 * 2}, 3, 2));
        for (const QByteArray& bytes : waysToSave(text)) {
            const Reading reading = importBytes(bytes);
            QCOMPARE(describe(reading), QStringList{QString(cells).replace(u' ', u'.')});
            QVERIFY2(reading->front().grid->givens().layout() == *Layout::from(plan), bytes.constData());
        }
    }

    void readsSmallGridsWithEmptyRows()
    {
        for (const QString line :
             {"....12....3.....", "1..2..3.........", "......1.2.3........4.5.6.6..........",
              "1.2.3.................4.5.6........1"})
            for (const QString& text :
                 {smallRows(line, ""), smallRows(line, ",").remove(u'.'), smallRows(line, "\t").remove(u'.')})
                QCOMPARE(describe(importText(text)), QStringList{line});
    }

    void readsFurtherHouses()
    {
        const auto layoutIn = [](const QString& text) { return onlyGrid(text.toUtf8()).givens().layout(); };
        const QString scf = variantText("x.scf").section(u'*', 0, 0);
        const Layout windoku = layoutIn(scf + "wtSix*");
        QCOMPARE(windoku.extraHouses().size(), 4U);
        QVERIFY(windoku.extraHouses().back().cells() == rectangleOf({5, 5}, 3, 3));
        QVERIFY(layoutIn(variantText("x.sudokuwiki").replace("SudokuX", "Windoku")) == windoku);
        QCOMPARE(layoutIn(scf + "*wx").extraHouses().size(), 6U);
        QVERIFY(layoutIn(scf + "*tSix").isClassic());
        QCOMPARE(layoutIn(variantText("killer.3x3k").replace("::", ":d:")).extraHouses().size(), 2U);
        QCOMPARE(layoutIn(variantText("killer.sumocue").replace("V1", "V1D")).extraHouses().size(), 2U);
        const QJsonObject region{
            {"type", "region"},
            {"segments", QJsonArray{QJsonObject{{"cells", QJsonArray{10, 11, 12, 19, 20, 21, 28, 29, 30}}}}}};
        const Layout layered = layoutIn(
            coachCode({{"givenConstraints", QJsonArray{region, QJsonObject{{"type", "diagonalPositive"}}}}}));
        QVERIFY(layered ==
                *Layout::from({.extraHouses = {diagonalsOf(9).back(), rectangleOf({1, 1}, 3, 3)}}));
        QVERIFY(layoutIn("1...2...3....... AAABACBBCCDBCDDD").hasRegions());
    }

    void readsCellsInNoCageAndSlantedArrows()
    {
        const Layout expected = *Layout::from(
            {.clues = {Clue::cage({Cell(0, 0), Cell(0, 2), Cell(1, 1), Cell(2, 0), Cell(2, 2)}, 35)}});
        const QString arrows = QString(".0,0<<<<<0Z0<<<<<<'0`").leftJustified(cellCount, u'0');
        QVERIFY(onlyGrid(arrows.toUtf8()).givens().layout() == expected);
        const QString numbers =
            "3x3::k:" + QString("8960:1:8960:3:4:5:6:7:8:9:8960:1:1:1:1:1:1:1:8960:1:8960:") +
            QString("0:").repeated(60);
        QVERIFY(onlyGrid(numbers.toUtf8()).givens().layout() == expected);
    }

    void noPieceOfAClassicPuzzleOpens()
    {
        Rng rng(20);
        for (int round = 0; round < 20; ++round) {
            const QString line = puzzleLine(generate(Level::Medium, rng).givens());
            for (const int size : {4, 6}) {
                QStringList corner = rowsOf(line).first(size);
                for (QString& row : corner)
                    row.truncate(size);
                for (const QString& piece :
                     {line.first(size * size), corner.join(u'\n'), rowsOf(line).first(size).join(u'\n')})
                    QVERIFY2(outcomeOf(importText(piece)).endsWith(u'.'), qPrintable(piece));
            }
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        const QString spaced = variantText("jigsaw.spaced");
        const QString six = puzzleLine(sampleVariant("6x6"));
        const QString large =
            QString("A.C..F.HI..L.N.P").repeated(8) + QString("B.D..E.GJ..K.M.O").repeated(8);
        QString largeRows;
        for (int at = 0; at < large.size(); at += 16)
            largeRows += large.sliced(at, 16) + u'\n';

        row("a slip in the regions", withCell(spaced, cellCount + 1, u'2'),
            "cells, and needs one for each digit");
        row("regions in pieces",
            spaced.first(cellCount + 1) + QString("123123123456456456789789789").repeated(3),
            "not in one piece");
        row("a region's id missing", spaced.chopped(2), "regions are given for 80 cells, not 81");
        row("a short row of regions", variantText("jigsaw.lettered-rows").replace("G G H", "G H"),
            "regions are given for");
        row("a word in a small table", variantText("4x4.csv").replace("2,,,4", "2,oops,,4"),
            "Row 2, column 2 holds “o”");
        const QString cages = cageLetters();
        const QString sums = "\nA=15 B=7 C=23\n";
        QString numbers;
        for (int at = 0; at < cellCount; ++at)
            numbers += QString::number(cages[at].unicode() - u'@') + (at % 9 == 8 ? u'\n' : u' ');
        row("cages beside", sideBySide(hardLine, cages, "%1  %2") + sums, "a killer");
        row("cages below", rowsText(hardLine) + '\n' + rowsText(cages, " ") + sums, "a killer");
        row("cages above", rowsText(cages) + '\n' + rowsText(hardLine) + sums, "a killer");
        row("cages on the line", hardLine + ' ' + cages + sums, "a killer");
        row("cages with sums beside", rowsText(hardLine) + rowsText(cages).replace("\n", "  A=15 B=7\n"),
            "a killer");
        row("listed cages", rowsText(hardLine) + "\n14: r1c1 r1c2\n11: r1c3 r2c3 r3c3\n17: r2c4 r2c5\n",
            "a killer");
        row("listed cages first", "A1+A2 = 14\nA3+B3+C3 = 12\nB4+B5 = 17\n\n" + hardLine, "a killer");
        row("numbered cages", rowsText(hardLine) + '\n' + numbers, "a killer");
        row("a short row beside regions",
            sideBySide(hardLine, spaced.trimmed().right(cellCount), "%1  %2").remove(42, 1),
            "Line 3: This is a jigsaw");
        row("regions alone", spaced.sliced(cellCount), "regions of a jigsaw, without its givens");
        row("a numbered layout", variantText("jigsaw.sudokuwiki").replace("=33", "=4").section("&jig", 0, 0),
            "only by a number");
        row("a cut jigmap", variantText("jigsaw.sudokuwiki").chopped(3), "cut short");
        row("a cut SumoCue", variantText("jigsaw.sumocue").chopped(2), "SumoCue data is damaged");
        row("a number too many", variantText("killer.3x3k").trimmed() + "770:", "Killer data is damaged");
        row("an arrow out of the grid", withCell(variantText("killer.arrows"), 0, u'^'),
            "row 1, column 1 has no sum");
        row("an unknown flag", variantText("x.scf").replace("*x", "*q"), "damaged");
        row("a 7 in a 6 by 6", smallRows(withCell(six, 8, u'7'), ""),
            "Row 2, column 3 holds a digit too high");
        row("a short row in a 6 by 6", smallRows(six, "").remove(7, 1),
            "Line 2: In this grid, row 2 has 5 cells, not 6");
        row("36 cells of a 9 by 9", hardLine.first(36), "has 36 cells");
        row("a number in prose", "Sent at 2024010112000000 by me", "No puzzle found");
        row("16 by 16", large, "it is 16 by 16");
        row("16 by 16 in rows", largeRows, "it is 16 by 16");
        row("HoDoKu's file", QString("PK\3\4").leftJustified(30, u'\0') + "SudokuData", "Open it in HoDoKu");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QStringList found = describe(importText(text));
        QCOMPARE(found.size(), 1);
        QVERIFY2(found.front().contains(cause), qPrintable(found.front()));
    }
};

QTEST_GUILESS_MAIN(VariantTextsTest)
#include "variant_texts_test.moc"
