#pragma once

#include "app/ui/widgets/page.h"
#include "net/time/clock.h"

namespace ninegrid {

class Button;
class NewsPanel;
class ProgressStrip;
class RaceSession;
class ReadyBar;

/// A race under way, for a watcher and for a player who is done: the clock, the lanes and the news, and no
/// cell. It fills the window, so that it reads across a room.
class LivePage : public Page {
    Q_OBJECT

public:
    explicit LivePage(RaceSession& session);

    /// Whether this is the page for the session as it stands.
    static bool suits(const RaceSession& session);

signals:
    void soloRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QString headline() const;
    QString outlook() const;

    RaceSession& m_session;
    QLabel* m_kind;
    QLabel* m_clock;
    ProgressStrip* m_strip;
    NewsPanel* m_news;
    /// The first is a watcher's, and the others are a player's.
    ReadyBar* m_queue;
    QLabel* m_outlook;
    Button* m_solo;
    Button* m_leave;
    std::unique_ptr<Alarm> m_tick;
};

} // namespace ninegrid
