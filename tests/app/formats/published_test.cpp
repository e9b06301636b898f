#include "app/formats/f_puzzles_keys.h"
#include "app/formats/read/f_puzzles.h"
#include "app/formats/read/links.h"
#include "app/formats/read/lz_string.h"
#include "app/formats/write/challenge.h"
#include "app/formats/write/solo_writer.h"
#include "app/formats/write/sudoku_pad_writer.h"
#include "app/storage/setting_json.h"
#include "app/text/clue_words.h"
#include "core/base/rng.h"
#include "core/grid/puzzle_text.h"
#include "core/solve/solver.h"
#include "tests/app/formats/reading.h"

#include <QJsonDocument>
#include <QUrl>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

const QString smallSolution = "1234341221434321";

/// The keys are written with single quotes.
GridReading readKeys(const QString& keys, int size = 4, const QString& firstCell = "{}")
{
    const QString row = "[" + QString("{},").repeated(size).chopped(1) + "],";
    const QString rows = row.repeated(size).chopped(1).replace(1, 2, firstCell);
    return gridOfFPuzzlesData(
        QString("{'size':%1,'grid':[%2],%3}").arg(size).arg(rows, keys).replace(u'\'', u'"').toUtf8());
}

/// A 4×4 with a 1 at the top left.
QString sclLink(const QString& keys)
{
    const QString data =
        "{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],"
        "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]," +
        keys + '}';
    return "https://sudokupad.app/scl" + QUrl::toPercentEncoding(packedLzString(data));
}

QString textOfPuzzle(const Grid& grid)
{
    return QString::fromStdString(puzzleText(grid));
}

/// Each drawing's kind, points, measures and text.
QString summaryOf(const Setting& setting)
{
    QStringList drawings;
    for (const QJsonArray all = stored::toJson(setting)["drawings"].toArray(); const auto& each : all) {
        const QVariantList fields = each.toArray().toVariantList();
        drawings << QString("%1 %2 %3x%4 %5")
                        .arg(fields[0].toString(), fields[1].toStringList().join(u','), fields[2].toString(),
                             fields[3].toString(), fields[8].toString())
                        .trimmed();
    }
    return drawings.join("; ");
}

/// It has the shape that its rule asks for more often than not.
Clue anyClue(Rule rule, int size, Rng& rng)
{
    using Form = RuleRow::Form;
    Clue clue{rule, {}, rule->least + rng.below(std::min(rule->most - rule->least, 40) + 1)};
    Cell cell(rng.below(size), rng.below(size));
    if (rule->form == Form::Diagonal) {
        clue.cells = fPuzzlesDirections[rng.below(4)].cellsFrom(rng.below(size + 2) - 1,
                                                                rng.below(size + 2) - 1, size);
    } else if (rule->form == Form::Corner) {
        const CellSet square = rectangleOf({rng.below(size - 1), rng.below(size - 1)}, 2, 2);
        clue.cells = {square.begin(), square.end()};
    } else {
        for (int left = rng.below(5); left > 0; --left) {
            clue.cells.push_back(cell);
            cell = rng.pick(neighboursOf(cell));
        }
    }
    // These come back in the one way that f-puzzles has to say them.
    if (rule->form == Form::Undotted)
        clue.number = rule->least;
    if (rule == Rule("arrow") && clue.number < std::ssize(clue.cells))
        std::sort(clue.cells.begin(), clue.cells.begin() + clue.number);
    if (rule == Rule("allowed"))
        clue.number = 10 * (1 + rng.below(2)) + 3 + rng.below(size - 2);
    if (rule == Rule("distinct") && std::ssize(clue.cells) == size)
        clue.cells.pop_back();
    return clue;
}

/// A puzzle with a clue of the rule, with some givens of one of its solutions.
std::optional<Puzzle> puzzleWith(Rule rule, LayoutPlan plan, Rng& rng)
{
    for (int attempt = 0; attempt < 200; ++attempt) {
        plan.clues = {anyClue(rule, plan.size, rng)};
        const auto layout = Layout::from(plan);
        const Solutions found = layout ? solve(Grid(*layout)) : Solutions();
        if (found.count == SolutionCount::None || found.gaveUp)
            continue;
        Grid givens(*layout);
        for (const Cell cell : layout->cells() - plan.clues.front().cellSet())
            if (rng.below(2) == 0)
                givens.set(cell, found.first[cell]);
        return *Puzzle::withSolution(givens, found.first.toString());
    }
    return std::nullopt;
}

QJsonDocument dataIn(const QString& link)
{
    const QString code = QUrl::fromPercentEncoding(link.sliced(link.indexOf("N4I")).toUtf8());
    return QJsonDocument::fromJson(unpackedLzString(code)->toUtf8());
}

Puzzle openedPuzzle(const QString& link)
{
    return *puzzleIn(onlyGrid(link.toUtf8()));
}

} // namespace

class PublishedTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachRule_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("clues");
        QTest::addColumn<QString>("drawings");
        const auto row = [](const char* name, const QString& keys, const QString& clues,
                            const QString& drawings = {}) {
            QTest::newRow(name) << keys << clues << drawings;
        };
        const QString pair = "'cells':['R1C1','R1C2']";
        const QString line = "'lines':[['R2C2','R1C1','R1C2']]";
        row("dots", "'difference':[{" + pair + "}],'ratio':[{" + pair + ",'value':'3'}]", "-di1aaab-ra3aaab");
        row("XV", "'xv':[{" + pair + ",'value':'v'}],'negative':['xv']", "-nx0-xv5aaab");
        row("no dot", "'nonconsecutive':true,'negative':['ratio']", "-nd1-nr2");
        row("no dot of the ratios in use", "'negative':['ratio'],'ratio':[{" + pair + ",'value':3}]",
            "-nr3-ra3aaab");
        row("a thermometer that forks", "'thermometer':[{'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]",
            "-th0aaab-th0aaba");
        row("an oval drawn backwards", "'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1','R3C1']]}]",
            "-ar2aaabbaca");
        row("an arrow with no line", "'arrow':[{'cells':['R1C1'],'lines':[]}]", "", "ellipse 50,50 80x80");
        row("a quadruple", "'quadruple':[{'cells':['R2C2','R1C1','R1C2','R2C1'],'values':[1,3]}]",
            "-qu13aaabbabb");
        row("whispers on a small grid", "'whispers':[{" + line + "}]", "-wh2bbaaab");
        row("whispers with their picture",
            "'whispers':[{" + line + ",'value':'3'}],'line':[{" + line +
                ",'outlineC':'#67F067','fromConstraint':'Whispers'}]",
            "-wh3bbaaab");
        row("whispers in orange",
            "'whispers':[{" + line + "}],'line':[{" + line +
                ",'outlineC':'#FF9A00','width':0.3,'isNewConstraint':true}]",
            "-wh2bbaaab", "line 150,150,50,50,150,50 15x0");
        row("other lines",
            "'betweenline':[{" + line + "}],'palindrome':[{" + line + "}],'renban':[{" + line + "}]",
            "-be0bbaaab-pa0bbaaab-re0bbaaab");
        row("a renban's loop", "'renban':[{" + line + "},{'lines':[['R2C2','R1C2']]}]", "-re0bbaaabbb");
        row("a little killer", "'littlekillersum':[{'cell':'R0C3','direction':'DL','value':'5'}]",
            "-lk5abba");
        row("one without a sum", "'littlekillersum':[{'cell':'R5C0','direction':'UR'}]", "",
            "text -50,450 0x45 ↗");
        row("clones", "'clone':[{" + pair + ",'cloneCells':['R3C3','R3C4']}]", "-cl0aaabcccd");
        row("marked cells",
            "'odd':[{'cell':'R1C1'}],'even':[{'cell':'R1C2'}],'minimum':[{'cell':'R2C1'}],'maximum':[{'cell':'R2C2'}]",
            "-ev0ab-ma0bb-mi0ba-od0aa");
        row("chess", "'antiking':true,'metadata':{'antiknight':true}", "-ak0-an0");
        row("a cage without a sum", "'killercage':[{" + pair + "}]", "-kd0aaab");
        row("a cage with a word", "'killercage':[{" + pair + ",'value':'<5'}]", "-kd0aaab",
            "cage 50,50,150,50 0x0 <5");
        row("disjoint groups", "'disjointgroups':true", "-h1aaaccacc-h2abadcbcd-h3babcdadc-h4bbbddbdd");
        row("a sandwich", "'sandwichsum':[{'cell':'R1C0','value':'5'}]", "", "text -50,50 0x45 5");
        row("an unknown line", "'entropicline':[{" + line + "}]", "", "line 150,150,50,50,150,50 12x0");
        row("an unknown line with its picture",
            "'lockout':[{" + line + "}],'line':[{" + line + ",'width':0.2}]", "",
            "line 150,150,50,50,150,50 10x0");
        row("a circle between cells", "'circle':[{" + pair + ",'width':0.3,'height':0.4,'value':7}]", "",
            "ellipse 100,50 30x40 7");
    }

    void readsEachRule()
    {
        QFETCH(QString, keys);
        QFETCH(QString, clues);
        QFETCH(QString, drawings);
        const GridReading grid = readKeys(keys);
        QVERIFY(grid);
        QCOMPARE(textOfPuzzle(grid->givens()), QString("s4%1-z%2").arg(clues).arg(clues.count(u'-')));
        QCOMPARE(summaryOf(grid->givens().layout().setting()), drawings);
    }

    void readsWhatACellHolds()
    {
        const Grid givens = readKeys("'title':''", 6, "{'givenPencilMarks':[5,2],'c':'#FFE060'}")->givens();
        QCOMPARE(textOfPuzzle(givens), "s6-al25aa-z1");
        QCOMPARE(givens.layout().setting().drawings.at(0).fill, Drawing::Colour{0xFFFF'E060});
    }

    void keepsTextsPlain()
    {
        const Setting setting =
            readKeys(R"('title':' <b>A\u202e\nB ','author':'Kim','ruleset':'One.\r\n\r\nTwo.\u0007')")
                ->givens()
                .layout()
                .setting();
        QVERIFY((setting == Setting{.title = "<b>A B", .setter = "Kim", .rules = "One.\n\nTwo."}));
    }

    void refusesWhatIsBeyondTheLimits_data()
    {
        using namespace setting_limits;
        QTest::addColumn<QString>("within");
        QTest::addColumn<QString>("beyond");
        const auto row = [](const char* name, const QString& form, const QString& part, int most) {
            QTest::newRow(name) << form.arg(part.repeated(most - 1)) << form.arg(part.repeated(most));
        };
        row("drawings", "'circle':[%1{'cells':['R1C1']}]", "{'cells':['R1C1']},", mostDrawings);
        row("points", "'line':[{'lines':[[%1'R1C1']]}]", "'R1C1',", mostPoints);
        row("text", "'ruleset':'%1a'", "a", mostCharacters);
        QTest::newRow("extent") << "'circle':[{'cells':['R13C-3']}]" << "'circle':[{'cells':['R14C1']}]";
        QTest::newRow("size") << "'text':[{'cells':['R1C1'],'value':1,'size':40}]"
                              << "'text':[{'cells':['R1C1'],'value':1,'size':1e300}]";
    }

    void refusesWhatIsBeyondTheLimits()
    {
        QFETCH(QString, within);
        QFETCH(QString, beyond);
        QVERIFY(readKeys(within));
        QVERIFY(std::holds_alternative<unreadable::SettingTooLarge>(readKeys(beyond).error()));
    }

    void readsSudokuPadsOwnForm()
    {
        const QString link = sclLink(
            R"(ca:[{v:'title: Kim\'s, {a:t}'},{v:'solution: )" + smallSolution +
            "'},{ce:[[0,0],[0,1]],v:3},{ce:[[3,3]],v:'A',unique:f}],l:[{c:#0,th:16,wp:[[0.5,0.5],[1,2]]}],"
            "a:[{c:123456,wp:[[0,0],[1,1]]}],u:[{ct:[1.5,0.5],w:1,h:1,c2:CFCFCF}],o:[{ct:[1,1],w:0.5,h:0.5,r:t,c1:#0,c2:#F,te:12,fs:32}]");
        const Puzzle puzzle = openedPuzzle(link);
        const Setting& setting = puzzle.layout().setting();
        QCOMPARE(setting.solution, smallSolution.toStdString());
        QCOMPARE(setting.title, "Kim's, {a:t}");
        QCOMPARE(puzzle.layout().cageOf(Cell(0))->sum(), 3);
        QCOMPARE(summaryOf(setting), "fill 50,150 0x0; line 50,50,200,100 25x0; arrow 0,0,100,100 3x0; "
                                     "cage 350,350 0x0 A; ellipse 100,100 50x50; text 100,100 0x50 12");
        QCOMPARE(setting.drawings[2].stroke, Drawing::Colour{0xFF12'3456});
        QVERIFY(!SudokuPadWriter::canHold(puzzle.layout()));

        const QString code = link.section("app/scl", 1);
        for (const char* start : {"scl", "ctc", "https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc"})
            QVERIFY2(openedPuzzle(start + code) == puzzle, start);
        QVERIFY(outcomeOf(importText("https://sudokupad.app/scl4x7q")).contains("only an id"));
        QVERIFY(outcomeOf(importText(link.chopped(30))).contains("cut short"));
        QVERIFY(
            outcomeOf(importText(sclLink("x:" + QString(20, u'[') + QString(20, u']')))).contains("damaged"));
        QCOMPARE(outcomeOf(importText(sclLink("l:[{wp:[[0,0],[1,1]]}]"))),
                 ReadWords::error(unreadable::UnreadRule::Needed));
    }

    void anAsDrawnPuzzleKeepsAllInOurLinks()
    {
        const Puzzle puzzle =
            openedPuzzle(sclLink("metadata:{title:'Ü',rules:'A rule.',solution:'" + smallSolution +
                                 "'},l:[{c:'#f008',th:16,wp:[[0.5,0.5],[1.5,2.5]]}]"));
        const QString link = puzzleLink(puzzle.givens(), Level::Hard);
        QVERIFY(link.startsWith("ninegrid://puzzle#v=s4-g1aa-so1aa"));
        QVERIFY(!soloCanHold(puzzle.layout()));
        for (const QString& written : {link, SudokuPadWriter::link(puzzle), "Try " + link + '.'}) {
            QVERIFY(openedPuzzle(written) == puzzle);
            QVERIFY(openedPuzzle(written).layout().setting() == puzzle.layout().setting());
        }
        QVERIFY(!Puzzle::from(puzzle.givens().withSetting({.solution = "2134341212434321"})));
    }

    void theLongestLinkOpensWithItsGhost()
    {
        using namespace setting_limits;
        Rng rng(1);
        LayoutPlan plan;
        const auto colour = [&] {
            return Drawing::Colour{0xFF00'0000U | static_cast<unsigned>(rng.below(1 << 24))};
        };
        for (int count = 0; count < mostClues; ++count) {
            Clue& clue = plan.clues.emplace_back(Clue{Rule("whisper"), {}, 1});
            while (clue.cells.size() <= cellCount)
                clue.cells.emplace_back(rng.below(cellCount));
        }
        for (int count = 0; count < mostDrawings; ++count) {
            Drawing drawing{Drawing::Kind::Rectangle, {}, 2000, 2000, -359, colour(), colour(), colour()};
            while (drawing.points.size() < mostPoints / mostDrawings)
                drawing.points.push_back({-100 - rng.below(300), 1000 + rng.below(300)});
            plan.setting.drawings.push_back(drawing);
        }
        QString rules;
        while (rules.size() < mostCharacters)
            rules += QChar(0x4E00 + rng.below(20'000));
        plan.setting.rules = rules.toStdString();
        const Grid givens(*Layout::from(plan));
        const QString link = Challenge{givens, Level::Hard, {}}.link();
        const Grid read = onlyGrid(link.toUtf8()).givens();
        QVERIFY(read == givens);
        QVERIFY(read.layout().setting() == plan.setting);
        QVERIFY(isChallengeLink(link));
    }

    void everyRuleComesBackFromALink_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<int>("size");
        for (const RuleRow& rule : ruleTable)
            for (const int size : {4, 6, 9})
                // No 4×4 keeps these rules.
                if (size > 4 || rule.form < RuleRow::Form::KingsMoves ||
                    rule.form > RuleRow::Form::Unnumbered)
                    QTest::addRow("%s %d", std::string(rule.id).c_str(), size)
                        << QString::fromStdString(std::string(rule.tag)) << size;
    }

    void everyRuleComesBackFromALink()
    {
        QFETCH(QString, tag);
        QFETCH(int, size);
        const Rule rule = *Rule::fromTag(tag.toStdString());
        Rng rng(static_cast<std::uint64_t>(size));
        for (int round = 0; round < 5; ++round) {
            const Puzzle puzzle = puzzleWith(rule, {.size = size}, rng).value();
            QVERIFY2(SudokuPadWriter::canHold(puzzle.layout()), qPrintable(textOfPuzzle(puzzle.givens())));
            const SavedGrid read = onlyGrid(SudokuPadWriter::link(puzzle).toUtf8());
            QCOMPARE(textOfPuzzle(read.givens()), textOfPuzzle(puzzle.givens()));
            QVERIFY(!read.progress());
            QVERIFY(read.ruleSigns()->solution == puzzle.solution());
            QVERIFY(read.givens().layout().setting() == Setting());
            QCOMPARE(dataIn(SudokuPadWriter::link(puzzle))["ruleset"].toString().section(u'\n', 1),
                     ClueWords::rule(puzzle.layout().clues().front()));
            for (const QString& own : {puzzleLink(puzzle.givens()), textOfPuzzle(puzzle.givens())})
                QVERIFY(onlyGrid(own.toUtf8()).givens() == puzzle.givens());
            QVERIFY(!soloCanHold(puzzle.layout()));
        }
    }

    void housesComeBackFromALink_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a region in pieces") << "s4-r1aaabbadd-r2acadbcbd-r3bbcccddc-r4cacbdadb-g1aa-z5";
        QTest::newRow("a diagonal and an area") << "s4-h1adbccbda-h2bbbccbcc-g1aa-z3";
        QTest::newRow("disjoint groups") << "s4-h1aaaccacc-h2abadcbcd-h3babcdadc-h4bbbddbdd-g1aa-z5";
    }

    void housesComeBackFromALink()
    {
        QFETCH(QString, text);
        const Grid givens = onlyGrid(text.toUtf8()).givens();
        const Puzzle puzzle = *Puzzle::withSolution(givens, solve(givens).first.toString());
        QCOMPARE(textOfPuzzle(onlyGrid(SudokuPadWriter::link(puzzle).toUtf8()).givens()), text);
        QVERIFY(!soloCanHold(givens.layout()));
    }

    void sudokuPadCannotHoldWhatItsDataCannotSay()
    {
        for (const char* text : {"s4-nd2-z1", "s4-nr3-z1", "s9-lk5aabb-z1"})
            QVERIFY2(!SudokuPadWriter::canHold(readPuzzleText(text)->layout()), text);
    }

    void packsAsLzStringDoes()
    {
        // From lz-string 1.5.0.
        QCOMPARE(packedLzString(u"{\"abababab\":\"ü→→→\"}"), "N4IghgRp0SBcIA/gkwlSAvkA");
        Rng rng(2);
        for (QString text; text.size() < 300;
             text += QChar(rng.below(3) == 0 ? 0x2190 + rng.below(3) : u'a' + rng.below(4)))
            QCOMPARE(*unpackedLzString(packedLzString(text)), text);
    }

    void opensMostDailyPuzzlesAndWritesThemAgain()
    {
        REQUIRE_CORPUS();
        const QStringList links = corpusLines("setters/daily.txt");
        int opened = 0;
        for (const QString& link : links) {
            const Reading reading = importText(link);
            const GridReading& grid = reading->front().grid;
            const Result<Puzzle, ReadError> puzzle = grid ? puzzleIn(*grid) : grid.error();
            if (!puzzle) {
                const QString cause = ReadWords::error(puzzle.error());
                QVERIFY2(cause.contains("seems to have a rule") || cause.contains("8 by 8"),
                         qPrintable(cause));
                continue;
            }
            ++opened;
            const QString setters = dataIn(link)["solution"].toVariant().toStringList().join("");
            if (!setters.isEmpty() && !setters.contains(u'0'))
                QCOMPARE(puzzleLine(puzzle->solution()), setters);
            QVERIFY2(SudokuPadWriter::canHold(puzzle->layout()), qPrintable(link));
            for (const QString& written : {puzzleLink(puzzle->givens()), SudokuPadWriter::link(*puzzle)}) {
                const Puzzle again = openedPuzzle(written);
                QVERIFY2(again == *puzzle, qPrintable(link));
                QCOMPARE(summaryOf(again.layout().setting()), summaryOf(puzzle->layout().setting()));
            }
        }
        QVERIFY2(100 * opened >= 80 * links.size(), qPrintable(QString::number(opened)));
    }

    void opensTheSettersSamples()
    {
        REQUIRE_CORPUS();
        for (const QString& row : corpusLines("setters/expected.tsv").mid(1))
            QCOMPARE(outcomeOf(importFile(corpusPath("setters/" + row.section(u'\t', 0, 0)))),
                     row.section(u'\t', 1));
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "published_test.moc"
