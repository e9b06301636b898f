#include "app/ui/race/lobby/invitation.h"

#include "app/session/race_session.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/page.h"
#include "net/codec/names.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace ninegrid {

Invitation::Invitation(RaceSession& session)
    : m_session(session),
      m_lead(makeLabel({}, TextStyle::Quiet)),
      //: A button that unfolds them.
      m_unfold(new Button(tr("Address and code"), Icon::ChevronDown, Button::Kind::Quiet)),
      m_details(new QWidget),
      m_address(makeLabel({}, TextStyle::Heading)),
      m_others(makeLabel({}, TextStyle::Quiet)),
      m_copy(new Button({}, Icon::Copy)),
      m_lookAgain(session.clock().makeAlarm([this] { showAddresses(); }))
{
    for (QLabel* label : {m_address, m_others}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(1);
    }
    auto* code = new QLineEdit(session.table()->code());
    code->setMaxLength(longestCode);
    code->setAccessibleName(tr("Table code"));
    code->setPlaceholderText(tr("None: anyone at home may join"));
    QLabel* codeLabel = makeLabel(tr("Table code"));
    codeLabel->setWordWrap(false);

    auto* addressRow = new QHBoxLayout;
    auto* codeRow = new QHBoxLayout;
    body()->setContentsMargins(16, 12, 12, 12);
    body()->setSpacing(6);
    body()->addWidget(m_lead);
    body()->addWidget(m_unfold, 0, Qt::AlignLeft);
    body()->addWidget(m_details);
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->addLayout(addressRow);
    details->addWidget(m_others);
    details->addLayout(codeRow);
    // A code that is set must not be forgotten out of sight.
    setUnfolded(!code->text().isEmpty());
    addressRow->addWidget(m_address, 1);
    addressRow->addWidget(m_copy);
    codeRow->setSpacing(12);
    codeRow->addWidget(codeLabel);
    codeRow->addWidget(code, 1);

    connect(m_unfold, &Button::clicked, this, [this] {
        setUnfolded(m_details->isHidden());
        scrollIntoView(this);
    });
    connect(code, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.table()->setCode(text);
        refresh();
    });
    connect(m_copy, &Button::clicked, this, [this] {
        refresh();
        const QList<TableAddress> addresses = m_session.lan()->addresses();
        if (addresses.isEmpty())
            return;
        QGuiApplication::clipboard()->setText(addresses.constFirst().toLink());
        m_copy->setLabel(tr("Link copied"));
        announce(this, m_copy->text());
    });
}

void Invitation::setUnfolded(bool unfolded)
{
    m_details->setVisible(unfolded);
    m_unfold->setIcon(themedIcon(unfolded ? Icon::ChevronUp : Icon::ChevronDown));
}

void Invitation::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Invitation::refresh()
{
    m_copy->setLabel(tr("Copy link"));
    showAddresses();
}

void Invitation::showAddresses()
{
    constexpr int mostShown = 3;
    QStringList addresses;
    for (const TableAddress& address : m_session.lan()->addresses().mid(0, mostShown))
        addresses << address.toShortString();
    const bool onNetwork = !addresses.isEmpty();
    m_lead->setText(onNetwork ? tr("Friends on your network find this table under Race.")
                              : tr("Friends cannot join yet. Connect to the Wi-Fi that they use."));
    m_address->setText(onNetwork ? addresses.takeFirst() : tr("No network"));
    m_copy->setVisible(onNetwork);
    //: %1 is a list of further network addresses.
    m_others->setText(tr("Also: %1").arg(addresses.join(", ")));
    m_others->setVisible(!addresses.isEmpty());
    m_lookAgain->set(isVisible() ? std::optional(m_session.clock().now() + std::chrono::seconds(2))
                                 : std::nullopt);
}

} // namespace ninegrid
