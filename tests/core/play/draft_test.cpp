#include "core/play/draft.h"

#include <QTest>

using namespace ninegrid;

/// In a script, a digit or a dot is typed, / is Enter, < is Backspace, + inserts and - removes, z undoes, s
/// makes the grid 6×6, and a capital letter puts the cursor on that cell of the first 26.
class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void typing_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("start");
        const auto row = [](const char* name, const char* script, const char* start) {
            QTest::newRow(name) << QByteArray(script) << QByteArray(start);
        };
        row("Enter starts a row", "1.2/3", "1.2......3");
        row("Enter after a full row skips none", "123456789/4", "1234567894");
        row("Enter twice leaves an empty row", "1//2", "1.................2");
        row("a missed blank moves all the rest", "12345678912B+", "1.2345678912");
        row("but not past a row that was ended", "12/34/5B+", "1.2......34.......5");
        row("nor off its end", "123456789/4B+", "1234567894");
        row("a blank too many", "1..2345678912B-", "1.2345678912");
        row("within an ended row", "1..2/3B-", "1.2......3");
        row("one undo takes an insertion back", "123B+z", "123");
        row("a row typed anew keeps nothing of the old one", "123456789/4A98/", "98.......4");
        row("even after a Backspace", "12.45/A98<7/", "97");
        row("one digit is a correction", "12345/A9/", "92345");
        row("as is typing from the middle", "12345/B98/", "19845");
        row("Backspace goes back over a wrap", "123456789<5", "123456785");
        row("a small grid wraps sooner", "s1234562/3", "1234562.....3");
        row("and goes back over the wrap", "s123456<1", "123451");
        row("and moves its digits on", "s1234562B+", "1.234562");
        row("and back", "s1.234562B-", "1234562");
        row("and has no 7", "s172", "12");
        row("another size keeps what fits", "192345678/2s", "1.23452");
        row("and undo brings back the rest", "1923456789sz", "1923456789");
    }

    void typing()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QByteArray, start);
        Draft draft;
        for (const char key : script) {
            switch (key) {
            case '/': draft.endRow(); break;
            case '<': draft.backspace(); break;
            case '+': draft.insertBlank(); break;
            case '-': draft.removeCell(); break;
            case 's': draft.resize(6); break;
            case 'z': draft.undo(); break;
            default: key >= 'A' ? draft.moveTo(Cell(key - 'A')) : draft.type(Digit::checked(key - '0'));
            }
        }
        QCOMPARE(QByteArray(draft.sketch().grid()->toString().c_str()),
                 start.leftJustified(draft.sketch().cells().size(), '.'));
    }
};

QTEST_APPLESS_MAIN(DraftTest)
#include "draft_test.moc"
