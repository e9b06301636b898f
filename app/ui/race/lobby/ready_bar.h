#pragma once

#include <QWidget>

class QLabel;

namespace ninegrid {

class Button;
class RaceSession;
struct Watcher;

/// What the next race will be, why Ready was cleared, whom the table is waiting for, and the button
/// that says Ready or takes it back. For a watcher the button asks for a seat, or withdraws that.
class ReadyBar : public QWidget {
    Q_OBJECT

public:
    /// The label is the button's while the player is not ready.
    ReadyBar(RaceSession& session, QString label);

    /// For the result, which shows the last race's level and not the table's.
    void describeNextRace()
    {
        m_describesNextRace = true;
        refresh();
    }

signals:
    /// The host wants another next race than the one described.
    void changeRequested();

private:
    void refresh();
    QString status() const;
    QString nextRace() const;
    QString change() const;
    QString watcherStatus(const Watcher& watcher) const;
    void press();

    RaceSession& m_session;
    QString m_label;
    bool m_describesNextRace = false;
    QLabel* m_next;
    QLabel* m_change;
    QLabel* m_status;
    Button* m_choose;
    Button* m_button;
};

} // namespace ninegrid
