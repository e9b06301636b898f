#include "app/base/all_cores.h"

#include <QSemaphore>
#include <QTest>

#include <atomic>
#include <numeric>

using namespace ninegrid;

class AllCoresTest : public QObject {
    Q_OBJECT

private slots:
    void everyResultComesOnceInOrderOnThisThread_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, 2, 257, 100'000})
            QTest::addRow("%d", count) << count;
    }

    void everyResultComesOnceInOrderOnThisThread()
    {
        QFETCH(int, count);
        std::vector<std::size_t> expected(static_cast<std::size_t>(count));
        std::iota(expected.begin(), expected.end(), 0);
        std::vector<std::size_t> taken;
        std::atomic<int> calls = 0;
        onAllCores(
            expected.size(),
            [&](std::size_t item) {
                ++calls;
                // Now and then an item outlasts its run, whose rest is then given back.
                for (const QDeadlineTimer slow(item % 5000 == 700 ? 2 : 0); !slow.hasExpired();) {
                }
                return item;
            },
            [&](std::size_t item) {
                taken.push_back(item);
                return QThread::currentThread() == thread();
            });
        QVERIFY(taken == expected);
        QCOMPARE(calls.load(), count);
    }

    void twoItemsAreWorkedOnAtOnce()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("This machine has one core.");
        QSemaphore secondBegun;
        int met = 0;
        onAllCores(
            2,
            [&](std::size_t item) {
                if (item == 1)
                    secondBegun.release();
                return item == 0 && secondBegun.tryAcquire(1, 30'000) ? 1 : 0;
            },
            [&](int waited) { return (met += waited) > 0; });
        QCOMPARE(met, 1);
    }

    void theWorkStaysNearASlowTakerAndEndsWithIt()
    {
        const int mostAhead = 66 * 256 * QThread::idealThreadCount();
        std::atomic<int> calls = 0;
        int taken = 0;
        onAllCores(
            std::size_t{1} << 30, [&](std::size_t) { return ++calls; },
            [&](int) {
                // It waits until the others have come to rest, or have gone too far.
                for (int seen = -1, rounds = 0; rounds < 1000 && calls <= mostAhead; ++rounds) {
                    const int now = calls;
                    rounds = std::exchange(seen, now) == now ? rounds : 0;
                    QThread::yieldCurrentThread();
                }
                return ++taken < 1;
            });
        QCOMPARE(taken, 1);
        QVERIFY(calls <= mostAhead);
    }
};

QTEST_GUILESS_MAIN(AllCoresTest)
#include "all_cores_test.moc"
