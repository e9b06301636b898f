// A long list is read in parts, which must give just what reading it in order gives.
#include "app/formats/read/import.h"
#include "app/formats/read/long_list.h"
#include "app/formats/read/plain_text.h"
#include "app/formats/write/writers.h"
#include "core/generate/race_grid.h"
#include "tests/support/grids.h"

#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;

class LongListTest : public QObject {
    Q_OBJECT

    /// About five parts' worth.
    static QByteArrayList puzzleLines()
    {
        Rng rng(1);
        QByteArrayList lines;
        for (int line = 0; line < 2000; ++line)
            lines << puzzleLine(disguised(bankGrid(Level::Easy, 0), rng)).toLatin1();
        return lines;
    }

    static bool agreesWithOneReading(const QByteArray& text)
    {
        const Reading reading = importBytes(text);
        return reading && std::ranges::equal(*reading, readPlainText(TextLines(text)),
                                             [](const FoundGrid& one, const FoundGrid& other) {
                                                 return one.line == other.line &&
                                                        isReadable(one) == isReadable(other) &&
                                                        (!one.grid || *one.grid == *other.grid);
                                             });
    }

private slots:
    void aListIsReadInParts_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArrayList lines = puzzleLines();
        QTest::newRow("bare") << lines.join('\n') + '\n';
        QTest::newRow("no last line end") << lines.join('\n');
        QTest::newRow("comments and gaps") << "# Easy ones\n" + lines.join("\n\n# The next\n") + "\n\n";
        QTest::newRow("columns") << lines.join("\teasy\n");
        // The last part begins inside the last line, at its end, or after it.
        for (const int over : {-1, 0, 1, 2, 81, 82, 83}) {
            const QByteArray list = lines.first(1590).join('\n') + '\n';
            QTest::addRow("%d bytes over", over)
                << QByteArray(4 * 32 * 1024 + over - list.size(), '\n') + list;
        }
    }

    void aListIsReadInParts()
    {
        QFETCH(QByteArray, text);
        ReadProgress progress;
        QVERIFY(readLongList(text, progress));
        QVERIFY(agreesWithOneReading(text));
    }

    void linesThatBearOnEachOtherAreReadTogether_data()
    {
        QTest::addColumn<QByteArray>("inserted");
        const Grid givens = bankGrid(Level::Easy, 0);
        const QByteArray line = puzzleLine(givens).toLatin1();
        const QByteArray regions =
            "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";
        QTest::newRow("a solution") << line + '\n' + puzzleLine(puzzleOf(line).solution()).toLatin1();
        QTest::newRow("a second form") << line + '\n' + puzzleLink(givens, Level::Easy).toLatin1();
        QTest::newRow("rows") << forumGrid(givens).toLatin1();
        QTest::newRow("a fault") << line.chopped(1);
        QTest::newRow("regions after their givens") << line + '\n' + regions;
        QTest::newRow("regions for all that follow") << line + ' ' + regions + '\n' + regions + ' ' + line;
    }

    void linesThatBearOnEachOtherAreReadTogether()
    {
        QFETCH(QByteArray, inserted);
        const QByteArrayList plain = puzzleLines();
        // The first cut falls among these.
        for (int before = 397; before < 403; ++before) {
            QByteArrayList lines = plain;
            lines.insert(before, inserted);
            QVERIFY2(agreesWithOneReading(lines.join('\n')), QByteArray::number(before));
        }
    }
};

QTEST_GUILESS_MAIN(LongListTest)
#include "long_list_test.moc"
