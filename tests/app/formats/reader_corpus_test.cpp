#include "app/text/words.h"
#include "tests/app/formats/reading.h"
#include "tests/support/grids.h"

#include <QRegularExpression>

using namespace ninegrid;

class ReaderCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CORPUS(); }

    void readsEverySample_data()
    {
        QTest::addColumn<int>("puzzles");
        QTest::addColumn<QString>("expected");
        for (const QString folder : {"formats/", "site-formats/"}) {
            for (const QString& line : test::corpusLines(folder + "expected.tsv").sliced(1)) {
                const QStringList fields = line.split(u'\t');
                QTest::newRow(qPrintable(folder + fields[0])) << fields[1].toInt() << fields[2];
            }
        }
    }

    void readsEverySample()
    {
        QFETCH(int, puzzles);
        QFETCH(QString, expected);
        const Reading reading = importFile(test::corpusPath(QTest::currentDataTag()));
        QVERIFY(reading);
        QStringList refusals;
        for (const FoundGrid& found : *reading) {
            if (!found.grid)
                refusals << ReadWords::error(found.grid.error());
            else if (const auto puzzle = Puzzle::from(found.grid->givens()); !puzzle)
                refusals << Words::puzzleError(puzzle.error());
        }
        if (puzzles == 0) {
            QCOMPARE(reading->size(), 1U);
            // Without a translation, plurals keep their brackets.
            const QString refusal = refusals.value(0).replace("(s)", "s");
            QVERIFY2(refusal.contains(expected), qPrintable(refusal));
        } else {
            QCOMPARE(refusals, QStringList());
            QCOMPARE(std::ssize(*reading), puzzles);
            QCOMPARE(reading->front().grid->givens(), test::gridOf(expected));
        }
    }

    void readsEveryVariantFormat_data()
    {
        QTest::addColumn<QString>("expected");
        for (const QString& line : test::corpusLines("variant-formats/expected.tsv").sliced(1))
            QTest::newRow(qPrintable("variant-formats/" + line.section(u'\t', 0, 0)))
                << line.section(u'\t', 1);
    }

    void readsEveryVariantFormat()
    {
        QFETCH(QString, expected);
        const QString outcome = test::outcomeOf(importFile(test::corpusPath(QTest::currentDataTag())));
        if (expected.startsWith("refuse: ")) {
            QVERIFY2(outcome.endsWith(u'.'), qPrintable(outcome));
            QVERIFY2(outcome.contains(expected.section(u' ', 1)), qPrintable(outcome));
        } else {
            QCOMPARE(outcome, expected);
        }
    }

    void readsAllOfHodokusLibrary()
    {
        const QString name = "puzzles/hodoku-reglib-1.3.txt";
        const Reading reading = importFile(test::corpusPath(name));
        QVERIFY(reading);
        QCOMPARE(std::ssize(*reading), test::fileBytes(test::corpusPath(name)).count("\n:"));
        for (const FoundGrid& found : *reading)
            QVERIFY2(found.grid, qPrintable(QString::number(found.line)));
    }

    void readsEveryLineOfThePuzzleSets_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"hardest375.txt", "seventeen-clue.txt", "top1465.txt", "rated.tsv", "solution-counts.tsv"})
            QTest::newRow(name) << QString("puzzles/") + name;
    }

    void readsEveryLineOfThePuzzleSets()
    {
        QFETCH(QString, name);
        const QStringList lines = test::corpusLines(name);
        const Reading reading = importFile(test::corpusPath(name));
        QVERIFY(reading);
        QCOMPARE(std::ssize(*reading), lines.size());
        for (const FoundGrid& found : *reading)
            QCOMPARE(found.grid->givens(), test::gridOf(lines[found.line - 1].first(cellCount)));
    }
};

QTEST_GUILESS_MAIN(ReaderCorpusTest)
#include "reader_corpus_test.moc"
