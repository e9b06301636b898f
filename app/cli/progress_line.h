#pragma once

#include <QDeadlineTimer>
#include <QString>

namespace ninegrid::cli {

/// "Solving: 120 of 5000" on standard error, if that is a terminal and the work takes long enough to notice.
class ProgressLine {
public:
    /// Work that is not counted in items has no total, and reports with reach().
    explicit ProgressLine(QString activity, qsizetype total = 0);
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Counts one more as done.
    void advance();
    /// Shows a share from 0 to 1 as "Reading: 40%".
    void reach(double done);

    /// These make room on the terminal, then print as printResult() and fail() do. The gap parts a result
    /// from the one before it.
    void result(const QString& line, const char* gap = "");
    void failure(const QString& message);

private:
    void show(const QString& state);
    void clear();

    QString m_activity;
    qsizetype m_total;
    qsizetype m_done = 0;
    QDeadlineTimer m_nextUpdate;
    bool m_sharesTerminalWithResults;
    bool m_hasResults = false;
    qsizetype m_shownLength = 0;
};

} // namespace ninegrid::cli
