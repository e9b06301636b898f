#pragma once

#include <QDeadlineTimer>
#include <QThreadPool>

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <type_traits>
#include <utility>
#include <vector>

namespace ninegrid {

#ifdef __MINGW32__
/// Qt's compiled regular expressions keep a thread_local object, which MinGW frees before it runs the
/// destructor (GCC bug 80816). A job that matched one would crash or hang the program when its thread ends.
inline const bool regexpsAreInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

/// The state of one call of onAllCores(). An item may cost a microsecond or a second, so a thread claims a
/// run of them that it expects to finish in about a millisecond, and gives back what it has not begun by
/// then.
template <typename Work>
class SharedWork {
public:
    SharedWork(std::size_t count, const Work& work, int threads)
        : m_count(count), m_work(work), m_mostWaiting(64 * static_cast<std::size_t>(threads))
    {
        m_unclaimed.emplace(0, count);
    }

    void help()
    {
        std::unique_lock lock(m_mutex);
        for (std::size_t length = 1; !m_ended;)
            workOrWait(lock, length);
    }

    /// Works too, whenever the next results are not there yet.
    template <typename Take>
    void lead(Take& take)
    {
        std::unique_lock lock(m_mutex);
        for (std::size_t length = 1; !m_ended && m_taken < m_count;) {
            auto next = m_waiting.extract(m_taken);
            if (!next) {
                workOrWait(lock, length);
                continue;
            }
            m_taken += next.mapped().size();
            m_changed.notify_all();
            lock.unlock();
            const bool goOn = std::ranges::all_of(next.mapped(), std::ref(take));
            next = {};
            lock.lock();
            m_ended = !goOn;
        }
        m_ended = true;
        m_changed.notify_all();
    }

private:
    using Results = std::vector<std::invoke_result_t<const Work&, std::size_t>>;

    void workOrWait(std::unique_lock<std::mutex>& lock, std::size_t& length)
    {
        constexpr std::size_t longestRun = 256;
        if (m_unclaimed.empty() ||
            (m_waiting.size() >= m_mostWaiting && m_unclaimed.begin()->first != m_taken)) {
            m_changed.wait(lock);
            return;
        }
        const auto [first, last] = *m_unclaimed.begin();
        const std::size_t end = std::min(first + length, last);
        m_unclaimed.erase(first);
        giveBack(end, last);
        lock.unlock();

        const QDeadlineTimer deadline(std::chrono::milliseconds(1), Qt::PreciseTimer);
        Results results;
        results.reserve(end - first);
        bool inTime = true;
        for (std::size_t item = first; item < end && inTime; ++item) {
            results.push_back(m_work(item));
            inTime = !deadline.hasExpired();
        }
        length = inTime ? std::min(2 * length, longestRun) : results.size();

        lock.lock();
        giveBack(first + results.size(), end);
        m_waiting.emplace(first, std::move(results));
        m_changed.notify_all();
    }

    void giveBack(std::size_t first, std::size_t end)
    {
        if (first < end)
            m_unclaimed.emplace(first, end);
    }

    std::size_t m_count;
    const Work& m_work;
    std::size_t m_mostWaiting;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// The end of each stretch, and the results of each run, by its first item.
    std::map<std::size_t, std::size_t> m_unclaimed;
    std::map<std::size_t, Results> m_waiting;
    std::size_t m_taken = 0;
    bool m_ended = false;
};

/// Calls work(0) to work(count - 1) on all cores, and take() with each result, in order and on this thread,
/// until it returns false. The work never runs far ahead of a slow take(), so few results are in memory at a
/// time.
template <typename Work, typename Take>
void onAllCores(std::size_t count, const Work& work, Take take)
{
    const int threads = QThread::idealThreadCount();
    SharedWork<Work> shared(count, work, threads);
    // A pool of its own, because this may run as a job of another, and must not hold up the jobs there.
    QThreadPool helpers;
    for (int started = 1; started < threads && std::cmp_less(started, count); ++started)
        helpers.start([&shared] { shared.help(); });
    shared.lead(take);
}

} // namespace ninegrid
