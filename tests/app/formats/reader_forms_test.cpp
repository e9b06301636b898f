#include "tests/app/formats/site_links.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

// The puzzle of samples.h, and where the form has room for it the game.
const QString withGaps = "K5r47wAX85YbmE9FBPcXJ5QJ6qWQ19";
const QString gnomeShare = "#5?AG%mhC)E5n+k@<b[/T]:M4?=YcJRB(q";
const QString wikiCode =
    "S9B000f7o0503000000000a04070800000000001e0003000000080504000000070000000800000000040009050001000"
    "500000800000003000000090005060000090006020000000000020000000600000109";
const QString olderWikiCode =
    "0020g4110900000000020h4181000000000020000900000081110h0000004100000081000000000h00g1110003001100"
    "008100000009000000g10011210000g100210500000000000500000021000003g1";
// Packed by lz-string itself, with a title that needs its 16-bit characters.
const QString fPuzzlesCode =
    "N4IgzglgXgpiBcBOANCALhNAbO8QHEAnAN4H2YACQB1NAbpxFQHNCIATBAbXeAF9lQA3AIZYArrgBsvUAGMYAOzQxCABXnSI"
    "WALKDCAazAcATAF1U0gPaE5S1XPVad+jomNSQQ0bgCsjCP3kIaIRibh5iCADMvv5ygcEwUol8iaZc7sLh8ACMoRm4ACzRAfB"
    "BIXzpnggA7EWxJfG5lfAAHLVxZTzJXZ08qTKW1ipqGtp6BvDs4q7dFZlRIAx+xaUJ3UkCeQitC0t1K42ZPjsx7asbTYXHyw1"
    "96we4NVd7DWszYbjbiyf1Hdy3r+dMpcvtdfuV3ggUE9TvcEEcQc8wYDcFk2j8Ev9kXC0fsAbMPjiXj11vjIoSQpiSRCkOSzr"
    "D4PDdjDwZt4OJaXc+qSadD0VTWezebisfBDByAZzkGlqWKhUS7iymoKEcziYrMqi5R1uVCVXzjKYQLoNDhCNJBAxcOxXEA==";

QString soloSave(const QStringList& moves, qsizetype position)
{
    const auto field = [](const QString& key, const QString& value) {
        return QString("%1:%2:%3\n").arg(key, -8).arg(value.size()).arg(value);
    };
    QString text = field("SAVEFILE", "Simon Tatham's Portable Puzzle Collection") + field("VERSION", "1") +
                   field("GAME", "Solo") + field("PARAMS", "3x3db") + field("CPARAMS", "3x3db") +
                   field("SEED", "123456789012345") +
                   field("DESC", sampleText("givens/solo-id.txt").trimmed().mid(4)) +
                   field("STATEPOS", QString::number(position));
    for (const QString& move : moves)
        text += move == "RESTART" ? field(move, "c5") : field("MOVE", move);
    return text;
}

QString listOf(const QStringList& items, const QString& between = ",")
{
    return '[' + items.join(between) + ']';
}

QString arrayOf(const QString& line)
{
    return listOf({listOf(rowsOf(QString(line).replace(u'.', u'0'), ","), "],[")});
}

} // namespace

class ReaderFormsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheGivens_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString zeros = QString(hardLine).replace(u'.', u'0');
        const QString shortLink = "https://sudokupad.app/abc123defg";

        row("Sudoku Exchange", "Try https://sudokuexchange.com/play/?d=3&s=" + withGaps + ".");
        row("SudokuPad", "[this](https://sudokupad.app/scf" + withGaps + "?setting-nogrid=1)");
        row("SudokuPad's older address", "app.crackingthecryptic.com/sudoku/?puzzleid=scf" + withGaps);
        row("puzz.link's editor",
            sampleText("givens/link-puzzlink.txt").replace("p?sudoku", "p.html?sudoku_edit"));
        row("sudoku.coach's page", "https://sudoku.coach/en/play/" + zeros);
        row("GNOME Sudoku", gnomeShare + '\n');
        row("GNOME Sudoku in a sentence", "Try " + gnomeShare + " today");
        row("f-puzzles with unused rules",
            fPuzzlesLink({{"antiking", false}, {"arrow", QJsonArray()}}, {{"region", 0}}));
        row("HoDoKu with no candidate removed", ":0000:x:" + hardLine + ":::");
        row("a Solo save", soloSave({}, 1));
        row("a link beside its line", "https://sudokupad.app/scf" + withGaps + '\n' + hardLine);
        row("short links around a puzzle",
            shortLink + '\n' + hardLine + '\n' + shortLink + '\n' + rowsText(hardLine));

        row("one list of 81", "int grid[81] = {" + rowsOf(zeros, ", ").join(",\n") + "};");
        row("nine strings", "rows = " + listOf({'"' + rowsOf(hardLine).join("\", \"") + '"'}));
        row("characters with spaces",
            "{{'" + rowsOf(hardLine, "','").join("'},{'").replace(u'.', u' ') + "'}}");
        row("NumPy", "array([[" + rowsOf(zeros, " ").join("]\n [") + "]])");
        row("tuples with None", "g = ((" + rowsOf(hardLine, ", ").join("), (").replace(".", "None") + "))");
        row("Rust", "let g = vec![vec![" + rowsOf(zeros, ", ").join("], /* next */ vec![") + "]];");
        row("a row a statement", "g[0] = {" + rowsOf(zeros, ",").join("};\ng[1] = {") + "};");
        row("typographic quotes", "[[“" + rowsOf(hardLine, "”,\u00A0“").join("”],[“") + "”]]");
        row("a line, then its solution's array",
            R"({"a":")" + zeros + R"(","b":)" + arrayOf(hardSolution) + '}');
        row("a solution in front", "answer = " + arrayOf(hardSolution) + "\nstart = " + arrayOf(hardLine));
        row("an array commented out", "// " + arrayOf(easyLine) + '\n' + arrayOf(hardLine));
        row("minus one in a table", rowsText(hardLine, ",").replace(".", "-1"));
        row("minus one between spaces", rowsText(hardLine, " ").replace(".", "-1"));
        for (const char* remark : {"[tough]", "{hard one}", "-- by me", "[3 stars]", "\"nice\"", "*** wow"})
            row(remark, rowsOf(hardLine, " ").join(u'\n') + ' ' + remark);
    }

    void readsTheGivens()
    {
        QFETCH(QString, text);
        QCOMPARE(describe(importText(text)), QStringList{hardLine});
        QVERIFY(!onlyGrid(text.toUtf8()).progress());
    }

    void readsEntriesAndNotes_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString coach = coachCode({{"gridSize", 9},
                                         {"userDigits", QString("0600000001").leftJustified(cellCount, u'0')},
                                         {"userCellCandidates", "0-0-4" + QString("-0").repeated(15) + "-64"},
                                         {"userBoxCandidates", "0-0-512"}});

        row("SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + wikiCode);
        row("SudokuWiki's bare code", '"' + wikiCode + '"');
        row("sudoku.coach", coach);
        row("sudoku.coach in a link", "https://sudoku.coach/en/play/" + coach);
        row("f-puzzles", "https://www.f-puzzles.com/?load=" + fPuzzlesCode);
        row("f-puzzles in SudokuPad",
            "https://sudokupad.app/fpuzzles" + QUrl::toPercentEncoding(fPuzzlesCode));
        row("fpuz in SudokuPad", "https://sudokupad.app/fpuz" + fPuzzlesCode);
        row("a Solo save", soloSave({"R0,0,8", "RESTART", "R1,0,6", "P2,0,2", "P2,0,5", "P2,0,9", "P2,0,5",
                                     "R0,1,1", "R0,2,9", "R0,2,0", "P0,2,6", "R0,0,8"},
                                    12));
    }

    void readsEntriesAndNotes()
    {
        QFETCH(QString, text);
        QVERIFY(onlyGrid(text.toUtf8()) == startedGame({}));
    }

    void takesALoneCandidateForADigitWhereTheFormDoes()
    {
        Progress progress = *startedGame({}).progress();
        progress.entries.set(Cell(2, 0), Digit(6));
        const SavedGrid game(gridOf(hardLine), progress);
        QVERIFY(onlyGrid("https://www.sudokuwiki.org/sudoku.htm?bd=" + olderWikiCode.toUtf8()) == game);
    }

    void readsSudoCuesProgress()
    {
        const QString sdx = rowsText(hardLine, " ").replace(".", "29").replace(3, 2, "u6");
        const SavedGrid game = onlyGrid(sdx.toUtf8());
        QCOMPARE(game.givens(), gridOf(hardLine));
        QCOMPARE(game.digits(), gridOf(withCell(hardLine, 1, u'6')));
        QVERIFY(game.progress()->notes[0] == DigitSet({Digit(2), Digit(9)}));
    }

    void readsHodokusEntriesAndRemovedCandidates()
    {
        const QString cells = QString(hardLine).replace(1, 1, "+6");
        const SavedGrid game = onlyGrid((":0100:1:" + cells + ":113 813:911::").toUtf8());
        QCOMPARE(game.givens(), gridOf(hardLine));
        QCOMPARE(game.digits(), gridOf(withCell(hardLine, 1, u'6')));
        QVERIFY(game.progress()->notes[0] == DigitSet({Digit(1), Digit(8)}));
        QVERIFY(game.progress()->notes[2] == DigitSet({Digit(2), Digit(9)}));
        QCOMPARE(onlyGrid(cells.toUtf8()).digits(), game.digits());
    }

    void readsEveryPuzzleOfAVeryLongLine()
    {
        for (const QString& pair : {arrayOf(hardLine) + ',' + arrayOf(hardSolution) + ',',
                                    '"' + hardSolution + "\",\"" + hardLine + "\","})
            QCOMPARE(describe(importText(listOf({pair.repeated(1000)}))), QStringList(1000, hardLine));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        const QString damaged = "damaged or cut short";
        LzWriter swelling;
        swelling.character(u' ');
        for (int step = 0; step < 20'000; ++step)
            swelling.longerPhrase();

        for (const char* link : {"https://sudokupad.app/abc123defg", "https://sudokupad.app/setter/a-title",
                                 "https://app.crackingthecryptic.com/sudoku/Ab3Cd4Ef5G",
                                 "https://sudoku.coach/en/s/Ab12", "https://f-puzzles.com/?id=abcd1234"})
            row(link, link, "holds no grid, only an id");
        row("a site's front page", "https://sudokupad.app/ and https://sudoku.coach/en/home",
            "No puzzle found");
        row("other data as SudokuPad's own", "https://sudokupad.app/scl" + fPuzzlesCode, damaged);
        row("an older coach code", coachCode({}).replace("SCv7", "SCv6"), "its form cannot be read");

        row("a cut Exchange link", "https://sudokuexchange.com/play/?s=" + withGaps.chopped(1), damaged);
        row("a cut SudokuWiki code", wikiCode.chopped(2), damaged);
        row("too many notes for SudokuWiki", wikiCode.chopped(2) + "zz", damaged);
        row("a cut f-puzzles link", "https://f-puzzles.com/?load=" + fPuzzlesCode.chopped(20), damaged);
        row("a cut coach code", coachCode({}).chopped(20), damaged);
        row("a cut GNOME share", gnomeShare.chopped(1), damaged);
        row("a cut Solo save", soloSave({"R0,0,8"}, 3), "Solo data is damaged");
        row("a digit out of range", fPuzzlesLink({}, {{"value", 10}}), damaged);
        row("a candidate beyond the grid", ":0000:x:" + hardLine + ":110::", "HoDoKu data is damaged");

        row("an f-puzzles rule", fPuzzlesLink({{"globalentropy", true}}), "other rules (global entropy)");
        row("a rule yet to be invented", fPuzzlesLink({{"zigzag", QJsonArray{1}}}), "other rules (zigzag)");
        row("a rule in a cell", fPuzzlesLink({}, {{"zigzag", true}}), "other rules (zigzag)");
        row("f-puzzles of another size than it says", fPuzzlesLink({{"size", 6}}), damaged);
        row("a coach rule",
            coachCode({{"givenConstraints", QJsonArray{QJsonObject{{"type", "thermometer"}}}}}),
            "other rules (thermometers)");
        row("an unknown coach key", coachCode({{"fog", true}}), "other rules (fog of war)");
        row("coach without boxes", coachCode({{"regions", QJsonArray()}}), "(a grid without boxes)");
        row("SudokuWiki's killer code", "L" + wikiCode.sliced(1), "further rules");
        row("another kind at puzz.link", "https://puzz.link/p?nurikabe/9/9/g5zzz", "other rules (nurikabe)");
        row("puzz.link 16 by 16", "https://puzz.link/p?sudoku/16/16/1s23", "it is 16 by 16");
        row("another game's save", soloSave({}, 1).replace("4:Solo", "4:Keen"), "other rules (Keen)");

        row("an lz-string that swells", swelling.link(), "far more data");
        row("a zlib stream that swells", coachCodeOfBytes(QByteArray(1 << 20, ' ')), "far more data");
        row("a zlib stream too long to try", coachCodeOfBytes(QByteArray(16 << 20, ' ')), "far more data");
        row("deep JSON", coachCodeOfBytes("{\"meta\":" + QByteArray(500, '[') + QByteArray(500, ']') + '}'),
            damaged);

        row("a short row in an array", arrayOf(hardLine).replace("[0,4,7", "[4,7"), "row 2 has 8 cells");
        row("a word in an array", arrayOf(hardLine).replace("[0,4,7", "[0,four,7"),
            "Row 2, column 2 holds “f”");
        row("eight rows in an array", arrayOf(hardLine).replace("[0,4,7,8,0,0,0,0,0],", ""),
            "The grid has 8 rows");
        row("a list of 80", "g = " + listOf(rowsOf(hardLine, ",")).replace("4,7,", "4,"),
            "The grid has 80 cells");
        row("an array 5 by 5", listOf(QStringList(5, "[1,0,0,4,0]")), "it is 5 by 5");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QStringList found = describe(importText(text));
        QVERIFY2(found.size() == 1, qPrintable(found.join(u'\n')));
        QVERIFY2(found.front().contains(cause), qPrintable(found.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(ReaderFormsTest)
#include "reader_forms_test.moc"
