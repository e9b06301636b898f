#include "tests/app/formats/site_links.h"

#include <QUrl>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

/// The keys are written with single quotes.
QString jsonWith(QString keys)
{
    return '{' + keys.replace(u'\'', u'"') + '}';
}

QJsonObject objectOf(const QString& keys)
{
    const QJsonDocument json = QJsonDocument::fromJson(jsonWith(keys).toUtf8());
    if (!json.isObject())
        qFatal("No JSON: %s", qPrintable(keys));
    return json.object();
}

} // namespace

class SettersRulesTest : public QObject {
    Q_OBJECT

private slots:
    void judges_data()
    {
        using enum unreadable::UnreadRule;
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QString& text, const QString& outcome) {
            QTest::newRow(name) << text << outcome;
        };
        const auto link = [](const QString& keys, const QString& givens = hardLine) {
            return fPuzzlesLink(objectOf(keys), {}, givens);
        };
        const QString open = hardLine.first(63).leftJustified(cellCount, u'.');
        const QString sparse = hardLine.first(18).leftJustified(cellCount, u'.');
        const QString words = "'ruleset':'Knights differ.'";
        const QString other =
            QString(hardSolution).replace(u'1', u'x').replace(u'2', u'1').replace(u'x', u'2');
        const QString needed = ReadWords::error(Needed);
        const QString differs = ReadWords::error(OtherSolution);
        const QString several = "The grid has more than one solution.";
        const auto listed = [](const QString& digits) {
            return "'solution':[" + digits.split("", Qt::SkipEmptyParts).join(u',') + ']';
        };

        row("one solution, and words", link(words), hardSolution);
        row("one solution, and a drawing", link("'line':[{'lines':[['R1C1','R1C2']]}]"), hardSolution);
        row("the setter's is the same", link(listed(hardSolution)), hardSolution);
        row("the setter's is blank", link(listed(QString(cellCount, u'0'))), hardSolution);
        row("metadata", link("'metadata':{'source':'mine'}"), hardSolution);
        row("marks under a given",
            fPuzzlesLink({}, objectOf("'value':8,'given':true,'givenPencilMarks':[1,8]")), hardSolution);
        row("several, and nothing else", link("'title':'Mine'", open), several);
        row("several, and words", link(words, open), needed);
        row("few clues, and words", link(words, sparse), needed);
        row("several, and the setter's", link(listed(hardSolution), open), hardSolution);
        row("few clues, and the setter's", link(listed(hardSolution), sparse), hardSolution);
        row("several, and half the setter's", link(listed(withCell(hardSolution, 80, u'0')), open), needed);
        row("the setter's breaks a clue", link(listed(hardSolution) + ",'odd':[{'cell':'R1C1'}]", open),
            differs);
        const QString sandwich = "'sandwichsum':[{'cell':'R0C1','value':'5'}]";
        row("a drawn rule that is not needed", link(sandwich), hardSolution);
        row("a drawn rule, and the setter's", link(sandwich + ',' + listed(hardSolution), open),
            hardSolution);
        row("a drawn rule that is needed", link(sandwich, open),
            ReadWords::error(unreadable::NeededRules{{"sandwichsum"}}));
        const QString entropy = "'globalentropy':true," + listed(hardSolution);
        row("a rule with no clues, and words", link(entropy + ',' + words, open), hardSolution);
        row("a rule with no clues, untold", link(entropy, open),
            "Line 1: " + ReadWords::error(rulesNamed(u"globalentropy")));
        row("a drawing that is lost", link(listed(hardSolution) + ",'circle':[{'cells':['?']}]", open),
            needed);
        for (const char* key : {"line", "circle", "rectangle", "text", "cage"})
            row(key, link(QString("'%1':[{'cells':['R1C1'],'value':'A'}]").arg(key), open), needed);
        row("several, and a colour", fPuzzlesLink({}, {{"c", "#A8A8A8"}}, open), needed);
        row("words in metadata", link("'metadata':{'rules':'Knights differ.'}", open), needed);
        row("words in a cage", link("'cage':[{'value':'rules: Knights differ.'}]", open), needed);
        row("a title in a cage", link("'cage':[{'value':'title: Mine'}]", open), several);
        row("a clash, and words", link(words, withCell(hardLine, 1, u'5')), ReadWords::error(Contradicts));
        row("a product, and words", link(words + ",'killercage':[{'cells':['R1C1','R1C2'],'value':48}]"),
            "Line 1: " + ReadWords::error(Contradicts));
        row("the setter's differs", link(listed(other)), differs);
        row("the setter's breaks the rules", link(listed(other), open), differs);
        row("it differs in metadata", link("'metadata':{'solution':'" + other + "'}"), differs);
        row("it differs in a cage", link("'cage':[{'value':'solution: " + other + "'}]"), differs);
        row("it differs as an entry", fPuzzlesLink({}, {{"value", 1}}, hardSolution), differs);
        row("also written out", rowsText(open) + link(words, open), needed);
        row("coach's words", coachCode(objectOf("'meta':{'rules':'Knights'},'givenDigits':'" + open + "'")),
            needed);
        row("coach's drawing",
            coachCode(objectOf(
                "'givenConstraints':[{'type':'cosmeticLine','segments':[{}]}],'givenDigits':'" + open + "'")),
            needed);
        row("a heading", "Sudoku X\n" + rowsText(open), needed);
        row("a heading about a technique", "Sudoku X-Wing\n" + rowsText(open), several);
        row("a key of JSON", jsonWith("'grid':'" + open + "','cages':[{'sum':3}]"), needed);
        row("a key not in use", jsonWith("'grid':'" + open + "','diagonal':false"), several);
    }

    void judges()
    {
        QFETCH(QString, text);
        QFETCH(QString, outcome);
        QCOMPARE(outcomeOf(importText(text)), outcome);
    }

    void aHiddenSolutionIsNoEntries()
    {
        const SavedGrid grid = onlyGrid(fPuzzlesLink({}, {{"value", 8}}, hardSolution).toUtf8());
        QCOMPARE(grid.digits(), gridOf(withCell(hardSolution, 0, u'.')));
    }

    void namesRulesAsPlayersDo_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* name, const QString& text, const QString& names) {
            QTest::newRow(name) << text << names;
        };
        const auto link = [](const QString& keys) { return fPuzzlesLink(objectOf(keys)); };
        row("two keys", link("'fogofwar':[1],'foglight':[1]"), "(fog of war)");
        row("a rule and its picture", link("'line':[1],'lockout':[1]"), "(lockout lines)");
        row("two rules", link("'skyscraper':[1],'xsum':[1]"), "(skyscrapers, X-sums)");
        row("too many", link("'a':1,'b':1,'c':1,'d':1,'e':1,'f':1"), "(a, b, c, d, …)");
        row("in metadata", link("'metadata':{'norowcol':true}"), "(repeats in rows and columns)");
        row("coach", coachCode(objectOf("'givenConstraints':[{'type':'betweenLine'}]")), "(between lines)");
        row("not packed",
            jsonWith("'size':4,'grid':[" + QString("[{},{},{},{}],").repeated(4).chopped(1) + "],'xsum':[1]"),
            "(X-sums)");
    }

    void namesRulesAsPlayersDo()
    {
        QFETCH(QString, text);
        QFETCH(QString, names);
        const QString outcome = outcomeOf(importText(text));
        QVERIFY2(outcome.contains(names), qPrintable(outcome));
    }

    void noTextFromAFileTurnsAMessageRound()
    {
        for (const QChar mark : {QChar(0x202E), QChar(0x2067), QChar(0x200F), QChar(0x061C), QChar(0x2029)}) {
            const QString escaped = QUrl::toPercentEncoding(mark);
            const QString entity = QString("&#%1;").arg(mark.unicode());
            for (const QString& text :
                 {fPuzzlesLink({{QString(mark) + "zigzag", true}}),
                  QString("https://puzz.link/p?" + escaped + "maze/9/9/g5"),
                  QString("ninegrid://puzzle#p=" + escaped + hardLine.sliced(1)),
                  QString("<opensudoku><game data='" + entity + hardLine.sliced(1) + "'/></opensudoku>"),
                  QString("<ksudoku><graph name='" + entity + "Maze'/></ksudoku>")}) {
                const QString outcome = outcomeOf(importText(text));
                QVERIFY2(outcome.startsWith("Line 1: "), qPrintable(outcome));
                QVERIFY2(!outcome.contains(mark), qPrintable(text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SettersRulesTest)
#include "setters_rules_test.moc"
