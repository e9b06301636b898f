#include "app/ui/race/lobby/invitation.h"

#include "app/session/race_session.h"
#include "app/ui/race/lobby/qr_picture.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "net/codec/names.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace ninegrid {
namespace {

/// Time enough to find a phone and scan.
constexpr std::chrono::seconds phonePatience{45};

} // namespace

Invitation::Invitation(RaceSession& session, Size size)
    : m_session(session),
      m_size(size),
      m_halves(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_picture(new QrPicture),
      m_lead(makeLabel()),
      m_address(makeBreakingLabel()),
      m_advice(makeLabel(
          tr("No phone has come yet? It must be on the same Wi-Fi as this computer, and not on guest Wi-Fi "
             "or mobile data. This computer’s firewall must allow Ninegrid."),
          TextStyle::Quiet)),
      //: A button that unfolds them.
      m_unfold(new Button(tr("Address and code"), Icon::ChevronDown, Button::Kind::Quiet)),
      m_hosts(new QComboBox),
      m_code(new QLineEdit),
      m_copy(new Button({}, Icon::Copy)),
      m_details(makeDetails()),
      m_adviseAt(session.clock().now() + phonePatience),
      m_lookAgain(session.clock().makeAlarm([this] { refresh(); }))
{
    m_picture->setAccessibleName(tr("Code for phones to scan"));
    m_address->setFont(scaledFont(size == Size::Filling ? 1.4 : 1.1, QFont::Bold));
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* words = new QVBoxLayout;
    words->setSpacing(6);
    words->addStretch();
    words->addWidget(m_lead);
    words->addWidget(m_address);
    words->addWidget(m_unfold, 0, Qt::AlignLeft);
    words->addStretch();
    m_halves->setSpacing(12);
    m_halves->addWidget(m_picture);
    m_halves->addLayout(words, 1);
    body()->setContentsMargins(12, 12, 12, 12);
    body()->setSpacing(8);
    body()->addLayout(m_halves, 1);
    body()->addWidget(m_advice);
    body()->addWidget(m_details);
    setUnfolded(false);

    connect(m_unfold, &Button::clicked, this, [this] {
        setUnfolded(m_details->isHidden());
        scrollIntoView(m_details);
    });
}

QWidget* Invitation::makeDetails()
{
    m_hosts->setAccessibleName(tr("Address"));
    m_hosts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_code->setMaxLength(longestCode);
    m_code->setAccessibleName(tr("Table code"));
    m_code->setPlaceholderText(tr("None: anyone at home may join"));
    auto* details = new QWidget;
    auto* grid = new QGridLayout(details);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(m_hosts->accessibleName()), 0, 0);
    grid->addWidget(m_hosts, 0, 1);
    grid->addWidget(m_copy, 0, 2);
    grid->addWidget(makeLabel(m_code->accessibleName()), 1, 0);
    grid->addWidget(m_code, 1, 1, 1, 2);

    connect(m_hosts, &QComboBox::activated, this, [this] {
        m_session.preferAddress(m_hosts->currentText());
        refresh();
    });
    connect(m_code, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.table()->setCode(text);
        m_copy->setLabel(tr("Copy link"));
        refresh();
    });
    connect(m_copy, &Button::clicked, this, [this] {
        if (const std::optional<TableAddress> address = m_session.invitation()) {
            QGuiApplication::clipboard()->setText(address->toWebAddress());
            m_copy->setLabel(tr("Link copied"));
            announce(this, m_copy->text());
        }
    });
    return details;
}

void Invitation::setUnfolded(bool unfolded)
{
    m_details->setVisible(unfolded);
    m_unfold->setIcon(themedIcon(unfolded ? Icon::ChevronUp : Icon::ChevronDown));
}

void Invitation::showEvent(QShowEvent* /*event*/)
{
    m_copy->setLabel(tr("Copy link"));
    m_code->setText(m_session.table()->code());
    refresh();
    if (m_size == Size::Filling)
        announce(this, m_lead->text() + u'\n' + m_address->text());
}

void Invitation::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_size == Size::InLobby) {
        m_picture->setFixedSize(zoomed(200), zoomed(200));
        return;
    }
    const bool wide = width() > height();
    m_halves->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // Beside the code, the address needs half the width to stay on one line.
    m_halves->setStretch(0, wide ? 1 : 2);
}

void Invitation::refresh()
{
    const std::optional<TableAddress> address = m_session.invitation();
    m_lead->setText(
        address
            ? tr("Phones scan the QR code, or open the address. Computers with Ninegrid find the table under Race.")
            : tr("Friends cannot join yet. Connect to the Wi-Fi that they use."));
    //: %1 is the word that a guest must give.
    const QString code =
        address && !address->code.isEmpty() ? tr("Table code: %1").arg(address->code) : QString();
    m_address->setText(address ? (address->toString() + u'\n' + code).trimmed() : tr("No network"));
    m_unfold->setAccessibleDescription(m_address->text());
    m_picture->setVisible(address.has_value());
    m_copy->setVisible(address.has_value());
    if (address)
        m_picture->present(address->toWebAddress());
    m_advice->setVisible(address && m_session.clock().now() >= m_adviseAt && !m_session.lan()->hadBrowser() &&
                         !m_session.hasGuests());

    QStringList hosts;
    for (const TableAddress& each : m_session.lan()->addresses())
        hosts << each.host;
    // An open list must not be refilled under the pointer.
    if (std::exchange(m_listed, hosts) != hosts) {
        m_hosts->clear();
        m_hosts->addItems(hosts);
    }
    if (address && m_hosts->currentText() != address->host)
        m_hosts->setCurrentText(address->host);
    m_lookAgain->set(isVisible() ? std::optional(m_session.clock().now() + std::chrono::seconds(2))
                                 : std::nullopt);
}

InvitationPage::InvitationPage(RaceSession& session) : Page(tr("Join with a phone"), Body::Filling)
{
    body()->addWidget(new Invitation(session, Invitation::Size::Filling), 1);
}

} // namespace ninegrid
