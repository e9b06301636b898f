#include "app/formats/write/writers.h"
#include "core/generate/generator.h"
#include "tests/app/cli/run_cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;

class VariantCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandReadsWhatGeneratePrints_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"killer", "x", "jigsaw", "6x6", "4x4", "thermo", "arrow", "dots"})
            QTest::newRow(name) << name;
    }

    void everyCommandReadsWhatGeneratePrints()
    {
        QFETCH(QString, name);
        Rng rng(7);
        const Puzzle puzzle = generate(PuzzleKind{.variant = *variantFromId(qPrintable(name))}, rng);
        const QStringList links =
            runCli({"generate", "--variant", name, "--level", "easy", "--seed", "7"}).results;
        QCOMPARE(links, QStringList{puzzleLink(puzzle.givens(), Level::Easy)});
        const auto answer = [&](const QStringList& arguments) {
            return runCli(arguments, fileOf(links)).results;
        };
        const auto json = [&](const char* command) {
            return QJsonDocument::fromJson(answer({command, "--json"}).value(0).toUtf8());
        };

        QCOMPARE(answer({"solve"}), QStringList{textOf(puzzle.solution())});
        QVERIFY(answer({"grade"}).value(0).startsWith(links.front() + "\teasy\t"));
        const QJsonDocument explained = json("explain");
        QVERIFY(explained["puzzle"] == links.front());
        QVERIFY(explained["solved"] == true);
        const QJsonValue hinted = json("hint")["cell"];
        QVERIFY(puzzle.solution()[Cell(hinted["row"].toInt() - 1, hinted["column"].toInt() - 1)] ==
                Digit(hinted["digit"].toInt()));
        const QString format = puzzle.layout().hasCluesBesidesCages() ? "sudokupad" : "solo";
        QCOMPARE(runCli({"convert"}, fileOf(answer({"convert", "--to", format}))).results, links);

        const QTemporaryDir folder;
        QCOMPARE(runCli({"print", "--solutions", "--output", folder.filePath("a.pdf")}, fileOf(links)).status,
                 0);
        QVERIFY(fileBytes(folder.filePath("a.pdf")).startsWith("%PDF"));
    }

    void symmetricGivensLookTheSameTurnedRound()
    {
        const QString line = runCli({"generate", "--level", "easy", "--symmetric"}).results.value(0);
        QCOMPARE(line.size(), cellCount);
        for (int index = 0; index < cellCount; ++index)
            QCOMPARE(line[index] == u'.', line[cellCount - 1 - index] == u'.');
    }

    void convertNeverDropsARule_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"line", "forum", "sdk", "sdm", "opensudoku", "solo"})
            QTest::newRow(format) << format;
    }

    void convertNeverDropsARule()
    {
        QFETCH(QString, format);
        const QByteArray classic = fileOf({sample(Level::Easy)});
        const QStringList arguments{"convert", "--to", format};
        const Finished run =
            runCli(arguments, classic + fileBytes(fixturePath("exchange-variants/extra-region.link")));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.results, runCli(arguments, classic).results);
        QVERIFY2(run.messages.contains("Line 2: "), qPrintable(run.messages));
        QVERIFY2(run.messages.contains("Use --to link."), qPrintable(run.messages));
    }

    void anAsDrawnPuzzleHasTheSettersSolutionAndNoLevel()
    {
        const QByteArray link = fileBytes(fixturePath("storage/setters/as-drawn.link"));
        const QByteArray pad = fileOf(runCli({"convert", "--to", "sudokupad"}, link).results);
        QVERIFY(pad.startsWith("https://sudokupad.app/fpuzzles"));
        for (const QByteArray& input : {link, pad}) {
            QCOMPARE(runCli({"solve"}, input).results, QStringList{"1234341221434321"});
            QCOMPARE(runCli({"grade"}, input).results, QStringList{link.trimmed() + "\tnone\tnone\tnone"});
            QVERIFY(runCli({"explain", "--json"}, input).results.value(0).contains(R"("solved":false)"));
            QCOMPARE(runCli({"hint"}, input).status, 0);
            QCOMPARE(runCli({"convert", "--to", "solo"}, input).status, 1);
        }
    }

    void aTitleChangesNoResultOfAClassicOrKillerPuzzle()
    {
        Rng rng(9);
        for (const Variant variant : {Variant::Classic, Variant::Killer}) {
            const Grid givens = generate(PuzzleKind{.variant = variant}, rng).givens();
            const QByteArray plain = fileOf({puzzleLink(givens)});
            const QByteArray titled = fileOf({puzzleLink(givens.withSetting({.title = "Mine"}))});
            for (const QStringList& command :
                 {QStringList{"convert"}, {"convert", "--to", "link"}, {"grade"}})
                QCOMPARE(runCli(command, titled).results, runCli(command, plain).results);
        }
    }

    void whatConvertWritesOpensAsTheSamePuzzles()
    {
        Rng rng(8);
        QStringList all;
        for (const Variant variant : allVariants)
            for (int round = 0; round < 3; ++round)
                all << puzzleLink(generate(PuzzleKind{.variant = variant}, rng).givens(), Level::Easy);
        for (const QString format :
             {"link", "sudokupad", "solo", "line", "forum", "sdk", "sdm", "opensudoku"}) {
            // Solo has no lines or dots, and the rest hold only the classic game.
            const qsizetype held = format == "solo" ? 3 * static_cast<int>(Variant::Thermo) : 3;
            const QStringList links = format == "link" || format == "sudokupad" ? all : all.first(held);
            const QStringList written = runCli({"convert", "--to", format}, fileOf(links)).results;
            QCOMPARE(runCli({"convert", "--to", "link"}, fileOf(written)).results, links);
        }
    }

    void noCommandBlamesTheGridForARuleInWords()
    {
        const QByteArray puzzle =
            R"({"size":4,"ruleset":"Knights differ.","grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]})";
        const QTemporaryDir folder;
        for (const QStringList& arguments : {QStringList{"solve"},
                                             {"grade"},
                                             {"explain"},
                                             {"hint"},
                                             {"convert"},
                                             {"print", "--output", folder.filePath("a.pdf")}}) {
            const Finished run = runCli(arguments, puzzle);
            QCOMPARE(run.status, 1);
            QCOMPARE(run.results, QStringList());
            QVERIFY2(run.messages.contains("a rule that Ninegrid cannot read"), qPrintable(run.messages));
        }
    }

    void solveGivesNoAnswerWhereItGaveUp()
    {
#if !defined(NDEBUG) || defined(__SANITIZE_ADDRESS__)
        QSKIP("Giving up takes a minute unless the solver is optimised.");
#else
        // Three rows that are far apart add up to one too many, which only a search through them all can
        // find.
        const Finished run =
            runCli({"solve", "s9-k16aaeaia-k15abebib-k15acecic-k15adedid-k15aeeeie-k15afefif-"
                             "k15agegig-k15ahehih-k15aieiii-z9"});
        QCOMPARE(run.results, QStringList());
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains("too hard to check"));
#endif
    }
};

QTEST_GUILESS_MAIN(VariantCommandsTest)
#include "variant_commands_test.moc"
