#pragma once

#include "app/ui/widgets/card.h"
#include "app/ui/widgets/page.h"
#include "net/time/clock.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ninegrid {

class Button;
class QrPicture;
class RaceSession;

/// What a host gives to friends: the code for phones to scan, with its address. Folded away are the table's
/// other addresses, its link and its table code.
class Invitation : public Card {
    Q_OBJECT

public:
    /// Filling is for a page of its own, where the picture takes all the room.
    enum class Size { InLobby, Filling };

    /// Requires a table that is open to the network.
    Invitation(RaceSession& session, Size size);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeDetails();
    void setUnfolded(bool unfolded);
    void refresh();

    RaceSession& m_session;
    Size m_size;
    QBoxLayout* m_halves;
    QrPicture* m_picture;
    QLabel* m_lead;
    QLabel* m_address;
    QLabel* m_advice;
    Button* m_unfold;
    QComboBox* m_hosts;
    QStringList m_listed;
    QLineEdit* m_code;
    Button* m_copy;
    QWidget* m_details;
    std::chrono::milliseconds m_adviseAt;
    /// Wi-Fi comes and goes while the table is on show.
    std::unique_ptr<Alarm> m_lookAgain;
};

/// The code for phones, as large as the window allows.
class InvitationPage : public Page {
    Q_OBJECT

public:
    explicit InvitationPage(RaceSession& session);
};

} // namespace ninegrid
