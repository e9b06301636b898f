#pragma once

#include "app/ui/widgets/card.h"

class QLabel;

namespace ninegrid {

class Button;
class RaceSession;

/// Stands in for the pad while the player can make no move and the host has not said how their race ended:
/// why, and what next.
class Sideline : public Card {
    Q_OBJECT

public:
    Sideline();

    /// Requires a session with a board. Announces what has changed.
    void present(const RaceSession& session);

signals:
    void soloRequested();
    void leaveRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString headline(const RaceSession& session);
    static QString outlook(const RaceSession& session);

    QLabel* m_headline;
    QLabel* m_outlook;
    Button* m_solo;
};

} // namespace ninegrid
