#include "tests/app/cli/run_cli.h"

using namespace ninegrid;
using namespace ninegrid::test;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void wrongUsageHasStatusTwo_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "No command";
        QTest::newRow("resolve") << "Unknown command";
        QTest::newRow("solve --fast") << "fast";
        QTest::newRow("solve a b") << "\"b\"";
        QTest::newRow("generate") << "--level";
        QTest::newRow("generate --level extreme") << "--level";
        QTest::newRow("generate --level easy --count 0") << "--count";
        QTest::newRow("generate --level easy --seed -1") << "--seed";
        QTest::newRow("generate --level easy --seed 18446744073709551616") << "--seed";
        QTest::newRow("generate --technique guessing") << "x-wing";
        QTest::newRow("generate --technique x-wing --level expert") << "not both";
        QTest::newRow("generate --technique x-wing --variant x") << "not both";
        QTest::newRow("generate --technique x-wing --symmetric") << "not both";
        QTest::newRow("generate --variant 16x16 --level easy")
            << "killer, x, jigsaw, 6x6, 4x4, thermo, arrow or dots";
        QTest::newRow("generate --variant killer --level expert")
            << "easy, medium or hard with --variant killer";
        QTest::newRow("generate --variant 4x4 --level medium") << "takes easy with";
        QTest::newRow("convert --to docx") << "--to";
        QTest::newRow("print") << "--output";
        QTest::newRow("print --output -") << "--output";
        QTest::newRow("print --output x.pdf -platform x") << "Unknown option";
        QTest::newRow("print --output x.pdf --style=fusion --reverse") << "reverse";
        QTest::newRow("print --output x.pdf --per-page 3") << "--per-page";
        QTest::newRow("print --output x.pdf --paper a5") << "--paper";
    }

    void wrongUsageHasStatusTwo()
    {
        QFETCH(QString, cause);
        const Finished run = runCli(QProcess::splitCommand(QString(QTest::currentDataTag())));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.results, QStringList());
        QVERIFY2(run.messages.contains(cause), qPrintable(run.messages));
    }

    void helpListsCommandsAndTheirOptions()
    {
        const Finished overview = runCli({"--help"});
        QCOMPARE(overview.status, 0);
        for (const QString command : {"solve", "generate", "grade", "explain", "convert", "print"})
            QCOMPARE(overview.results.filter("  " + command + ' ').size(), 1);
        QCOMPARE(runCli({"generate", "--help"}).results.filter("--seed").size(), 1);
    }
};

QTEST_GUILESS_MAIN(UsageTest)
#include "usage_test.moc"
