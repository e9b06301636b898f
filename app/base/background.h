#pragma once

#include "app/base/all_cores.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <type_traits>

namespace ninegrid {

/// Runs one job at a time off the GUI thread and hands its result back on it. The job is cancelled, and its
/// result dropped, if another is started or this object goes, so a job must own all that it uses.
class Background : public QObject {
    Q_OBJECT

public:
    /// A long job calls this often with the share that it has done, and stops when it gets false.
    using Watch = std::function<bool(double done)>;

    ~Background() override { cancel(); }

    /// Work that takes a Watch is long. It has threads of its own, so that it never delays short work, which
    /// always runs to its end.
    template <typename Work, typename Deliver>
    void run(Work work, Deliver deliver)
    {
        if constexpr (std::is_invocable_v<Work, const Watch&>)
            start(longJobs(), std::move(work), std::move(deliver));
        else
            start(
                *QThreadPool::globalInstance(), [work = std::move(work)](const Watch&) { return work(); },
                std::move(deliver));
    }

    void cancel();
    bool isBusy() const { return m_awaited != nullptr; }

    /// False if a cancelled job is still stuck after that time, as on a pipe that nobody writes to.
    static bool waitForLongJobs(std::chrono::milliseconds patience);

signals:
    void progressed(int percent);

private:
    static QThreadPool& longJobs();

    template <typename Work, typename Deliver>
    void start(QThreadPool& threads, Work work, Deliver deliver)
    {
        using Value = std::invoke_result_t<Work, const Watch&>;
        cancel();
        auto* watcher = new QFutureWatcher<Value>(this);
        m_awaited = watcher;
        connect(watcher, &QFutureWatcherBase::progressValueChanged, this, &Background::progressed);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, deliver = std::move(deliver)] {
            watcher->deleteLater();
            m_awaited = nullptr;
            deliver(watcher->future().takeResult());
        });

        auto promise = std::make_shared<QPromise<Value>>();
        promise->start();
        watcher->setFuture(promise->future());
        threads.start([promise, work = std::move(work)] {
            promise->addResult(work([&promise](double done) {
                promise->setProgressValue(static_cast<int>(done * 100));
                return !promise->isCanceled();
            }));
            promise->finish();
        });
    }

    QFutureWatcherBase* m_awaited = nullptr;
};

} // namespace ninegrid
