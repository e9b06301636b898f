#pragma once

#include "app/ui/widgets/card.h"
#include "net/time/clock.h"

class QLabel;

namespace ninegrid {

class Button;
class RaceSession;

/// What a host gives to friends. Folded away are the table's addresses, its link and its code.
class Invitation : public Card {
    Q_OBJECT

public:
    /// Requires a table that is open to the network.
    explicit Invitation(RaceSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUnfolded(bool unfolded);
    void refresh();
    void showAddresses();

    RaceSession& m_session;
    QLabel* m_lead;
    Button* m_unfold;
    QWidget* m_details;
    QLabel* m_address;
    QLabel* m_others;
    Button* m_copy;
    /// Wi-Fi comes and goes while the table is on show.
    std::unique_ptr<Alarm> m_lookAgain;
};

} // namespace ninegrid
