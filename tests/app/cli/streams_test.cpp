// What the commands do with their input, their output and a terminal.
#include "tests/app/cli/run_cli.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <cstdlib>
#include <fcntl.h>
#endif

using namespace ninegrid;
using namespace ninegrid::test;

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAFileWithAnyNameOrBinaryStandardInput()
    {
        const QString puzzle = sample(Level::Easy);
        const QStringList expected{solutionTo(puzzle)};
        // The title's U+011A has the byte that ends a file in Windows' text mode.
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE)(QString::fromUtf8("\uFEFFĚ\r\n") + puzzle + "\r\n");
        const QTemporaryDir folder;
        QFile file(folder.filePath("Rätsel 数独.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(file.write(utf16) == utf16.size());
        file.close();
        QCOMPARE(runCli({"solve", file.fileName()}).results, expected);
        QCOMPARE(runCli({"solve", "-"}, utf16).results, expected);
        QCOMPARE(runCli({"solve", puzzle}).results, expected);
    }

    void inputWithNoPuzzleIsNamed()
    {
        const Finished missing = runCli({"solve", "no-such-file.txt"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.messages.contains("no-such-file.txt"));
        const Finished empty = runCli({"grade"});
        QCOMPARE(empty.status, 1);
        QVERIFY(empty.results.isEmpty());
        QVERIFY(!empty.messages.isEmpty());
    }

    void aBadPuzzleIsReportedWithItsLineAndTheRestGoOn_data()
    {
        QTest::addColumn<int>("answers");
        QTest::addColumn<QStringList>("faults");
        const QStringList all{"Line 2: .*80 cells", "Line 3: .*16 clues", "Line 4: .*two 5s in row 1"};
        QTest::newRow("solve") << 4 << all.first(1);
        QTest::newRow("grade") << 2 << all;
        QTest::newRow("explain --json") << 2 << all;
        QTest::newRow("convert") << 2 << all;
    }

    void aBadPuzzleIsReportedWithItsLineAndTheRestGoOn()
    {
        QFETCH(int, answers);
        QFETCH(QStringList, faults);
        const QString good = sample(Level::Easy);
        const Finished run = runCli(
            QString(QTest::currentDataTag()).split(' '),
            fileOf({good, good.chopped(1), gridStarting("1234567894567891"), gridStarting("55"), good}));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.results.size(), answers);
        QCOMPARE(run.messages.count('\n'), faults.size());
        for (const QString& fault : faults)
            QVERIFY2(run.messages.contains(QRegularExpression(fault)), qPrintable(run.messages));
    }

    void manyPuzzlesAreAnsweredInOrder_data()
    {
        QTest::addColumn<bool>("hasGaps");
        for (const char* command : {"solve", "grade"})
            QTest::newRow(command) << false;
        for (const char* command : {"explain", "hint", "convert --to forum"})
            QTest::newRow(command) << true;
    }

    void manyPuzzlesAreAnsweredInOrder()
    {
        const QStringList command = QString(QTest::currentDataTag()).split(' ');
        QFETCH(bool, hasGaps);
        const QStringList kinds{sample(Level::Easy), sample(Level::Medium), sample(Level::Hard)};
        QList<QStringList> answers;
        for (const QString& puzzle : kinds)
            answers << runCli(command, fileOf({puzzle})).results;
        QStringList lines;
        QStringList expected;
        QString messages;
        Rng rng(1);
        for (int line = 1; line <= 300; ++line) {
            const int kind = rng.below(3);
            if (line % 50 == 1) {
                lines << kinds[kind].chopped(1);
                messages += runCli(command, fileOf({lines.last()}))
                                .messages.replace("Line 1", "Line " + QString::number(line));
                continue;
            }
            lines << kinds[kind];
            if (hasGaps && !expected.isEmpty())
                expected << QString();
            expected << answers[kind];
        }
        const Finished run = runCli(command, fileOf(lines));
        QCOMPARE(run.results, expected);
        QCOMPARE(run.messages, messages);
        QCOMPARE(run.status, 1);
    }

    void aClosedPipeEndsTheWork_data()
    {
        QTest::addColumn<QString>("prelude");
        QTest::addColumn<QString>("ending");
        QTest::newRow("by the signal") << "trap - PIPE" << "^141\n$";
        QTest::newRow("with the signal ignored") << "trap '' PIPE" << "^[^\n]*standard output.\n1\n$";
    }

    void aClosedPipeEndsTheWork()
    {
#ifdef Q_OS_UNIX
        QFETCH(QString, prelude);
        QFETCH(QString, ending);
        QProcess shell;
        shell.start("sh", {"-c", prelude + R"(; ("$0" explain; echo $? >&2) | head -n 1)", cliPath()});
        // The last line's fault would be told if the work went on.
        shell.write(fileOf(QStringList(5000, sample(Level::Easy)) << gridStarting("55")));
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardOutput().count('\n'), 1);
        const QString messages = shell.readAllStandardError();
        QVERIFY2(messages.contains(QRegularExpression(ending)), qPrintable(messages));
#else
        QSKIP("The test makes its pipe with a POSIX shell.");
#endif
    }

    void aFullDiskEndsTheWork()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(cliPath(), {"generate", "--level", "easy", "--count", "1000000000"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("standard output"));
    }

    void readsASlowPipeToItsEnd()
    {
        // More than a pipe holds, so that the program is reading before the small pieces come.
        const QByteArray first = QByteArray("A line of prose that is passed over.\n").repeated(5000);
        const QString puzzle = sample(Level::Easy);
        constexpr int puzzles = 200;
        QProcess process;
        process.start(cliPath(), {"convert"});
        QVERIFY(process.waitForStarted());
        const auto send = [&](const QByteArray& piece) {
            process.write(piece);
            while (process.bytesToWrite() > 0)
                if (!process.waitForBytesWritten())
                    return false;
            return true;
        };
        QVERIFY(send(first));
        for (const char byte : fileOf(QStringList(puzzles, puzzle)))
            QVERIFY(send(QByteArray(1, byte)));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAllStandardError(), QByteArray());
        QCOMPARE(process.readAllStandardOutput().count(puzzle.toUtf8()), puzzles);
        QCOMPARE(process.exitCode(), 0);
    }

    void noControlCharacterReachesTheTerminal_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QString controls = "\u009b\u202e\u2066\x7f\x1b[2J\a\r\n.";
        QTest::newRow("a file's name") << QStringList{"solve", controls};
        QTest::newRow("an option") << QStringList{"solve", "--" + controls};
        QTest::newRow("an extra argument") << QStringList{"solve", "a", controls};
    }

    void noControlCharacterReachesTheTerminal()
    {
        QFETCH(QStringList, arguments);
        const QString message = runCli(arguments).messages.trimmed();
        QVERIFY2(message.contains("\\u009b\\u202e"), qPrintable(message));
        QVERIFY(!message.contains(QRegularExpression(R"([\p{Cc}\p{Cf}])")));
    }

    void aFilesControlCharactersAreLeftOutOfItsMessage()
    {
        const QString message = runCli({"solve"}, "<ksudoku><graph type='&#x9b;&#x202e;&#10;x'/>").messages;
        QVERIFY2(message.contains("other rules (x)"), qPrintable(message));
    }

    void longWorkShowsProgressOnATerminal_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("progress");
        QTest::newRow("generating") << QStringList{"generate", "--level", "expert", "--count", "1000000"}
                                    << R"(\rGenerating: \d+ of 1000000)";
        QTest::newRow("reading") << QStringList{"solve"} << R"(\rReading: \d+%)";
    }

    void longWorkShowsProgressOnATerminal()
    {
#ifdef Q_OS_LINUX
        const int handle = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        if (handle < 0 || grantpt(handle) != 0 || unlockpt(handle) != 0)
            QSKIP("This system has no pseudo-terminals.");
        QFile terminal;
        QVERIFY(terminal.open(handle, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(ptsname(handle));
        QFETCH(QStringList, arguments);
        QFETCH(QString, progress);
        process.start(cliPath(), arguments);
        QString shown;
        const auto feedAndLook = [&] {
            process.write(QByteArray(32 * 1024, '\n'));
            return shown.append(terminal.read(100)).contains(QRegularExpression(progress));
        };
        QTRY_VERIFY_WITH_TIMEOUT(feedAndLook(), 30'000);
        process.kill();
        process.waitForFinished();
#else
        QSKIP("The test makes its terminal in the way of Linux.");
#endif
    }
};

QTEST_GUILESS_MAIN(StreamsTest)
#include "streams_test.moc"
