#pragma once

#include "core/race/ghost.h"
#include "net/time/clock.h"

#include <QWidget>

class QLabel;

namespace ninegrid {

class Button;
class Card;
class Countdown;

/// Lies on a board whose clock is stopped. Before a race against a ghost it says who challenges, and counts
/// down.
class PauseCover : public QWidget {
    Q_OBJECT

public:
    explicit PauseCover(Clock& clock);

    /// With the ghost of a race that has yet to begin, if that is why the clock is stopped. It announces
    /// itself.
    void present(const std::optional<Ghost>& challenger);
    /// As its button does.
    void goOn();

signals:
    void resumeRequested();
    void sizeChanged();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void count(int seconds);

    Clock& m_clock;
    Card* m_card;
    QLabel* m_title;
    QLabel* m_timeToBeat;
    Button* m_goOn;
    Countdown* m_countdown;
    std::unique_ptr<Alarm> m_tick;
    /// Of the countdown; 0 while there is none.
    int m_secondsLeft = 0;
};

} // namespace ninegrid
