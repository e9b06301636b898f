#include "core/play/cage_sums.h"

#include <QTest>

using namespace ninegrid;

class CageSumsTest : public QObject {
    Q_OBJECT

    /// The first row begins with a cage of 9 in three cells, one of 17 in two, and a cell without a cage.
    static Grid gridWithRow(const QByteArray& start)
    {
        const Layout layout = *Layout::from(
            {.clues = {Clue::cage(rectangleOf({0, 0}, 1, 3), 9), Clue::cage(rectangleOf({0, 3}, 1, 2), 17)}});
        return Grid::parse(start.leftJustified(cellCount, '.').constData(), layout).value();
    }

private slots:
    void combinationsFollowTheDigits_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("expected");
        QTest::newRow("blank") << QByteArray() << "126 135 234";
        QTest::newRow("one written") << QByteArray("3") << "135 234";
        QTest::newRow("a peer's digit") << QByteArray(".....2") << "135";
        QTest::newRow("full") << QByteArray("621") << "126";
        QTest::newRow("full and wrong") << QByteArray("623") << "";
        QTest::newRow("too much") << QByteArray("9") << "";
        QTest::newRow("a digit twice") << QByteArray("22") << "";
    }

    void combinationsFollowTheDigits()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, expected);
        const Grid grid = gridWithRow(row);
        QString found;
        for (const DigitSet combination : combinationsOf(grid.layout().cages().front(), grid)) {
            for (const Digit digit : combination)
                found += QString::number(digit.value());
            found += u' ';
        }
        QCOMPARE(found.trimmed(), expected);
    }

    void aSumIsToldOnlyIfItIsKnown_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("sum");
        QTest::newRow("two cages") << QByteArray() << 0 << 5 << 26;
        QTest::newRow("part of a cage") << QByteArray() << 0 << 4 << 0;
        QTest::newRow("a cage and a digit") << QByteArray("...8") << 0 << 4 << 17;
        QTest::newRow("the rest of a cage") << QByteArray("2") << 1 << 4 << 24;
        QTest::newRow("a blank in no cage") << QByteArray() << 3 << 3 << 0;
        QTest::newRow("a digit in no cage") << QByteArray(".....4") << 3 << 3 << 21;
    }

    void aSumIsToldOnlyIfItIsKnown()
    {
        QFETCH(QByteArray, row);
        QFETCH(int, from);
        QFETCH(int, count);
        QFETCH(int, sum);
        QCOMPARE(knownSumOf(rectangleOf({0, from}, 1, count), gridWithRow(row)).value_or(0), sum);
    }
};

QTEST_APPLESS_MAIN(CageSumsTest)
#include "cage_sums_test.moc"
