#include "app/cli/progress_line.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"

#include <chrono>
#include <utility>

using namespace std::chrono_literals;

namespace ninegrid::cli {

ProgressLine::ProgressLine(QString activity, qsizetype total)
    : m_activity(std::move(activity)),
      m_total(total),
      m_nextUpdate(isTerminal(stderr) ? QDeadlineTimer(300ms) : QDeadlineTimer(QDeadlineTimer::Forever)),
      m_sharesTerminalWithResults(isTerminal(stdout))
{
}

void ProgressLine::advance()
{
    ++m_done;
    if (m_nextUpdate.hasExpired())
        show(QString("%1 of %2").arg(m_done).arg(m_total));
}

void ProgressLine::reach(double done)
{
    if (m_nextUpdate.hasExpired())
        show(QString::number(static_cast<int>(100 * done)) + '%');
}

void ProgressLine::show(const QString& state)
{
    const QString text = m_activity + ": " + state;
    writeText(stderr, '\r' + text);
    m_shownLength = text.size();
    m_nextUpdate.setRemainingTime(100ms);
}

void ProgressLine::result(const QString& line, const char* gap)
{
    if (m_sharesTerminalWithResults)
        clear();
    printResult(std::exchange(m_hasResults, true) ? gap + line : line);
}

void ProgressLine::failure(const QString& message)
{
    clear();
    fail(message);
}

void ProgressLine::clear()
{
    // Spaces, because not every Windows console knows escape sequences.
    if (m_shownLength > 0)
        writeText(stderr, '\r' + QString(std::exchange(m_shownLength, 0), ' ') + '\r');
}

} // namespace ninegrid::cli
