#include "app/ui/race/racing/sideline.h"

#include "app/render/theme.h"
#include "app/session/race_session.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>

namespace ninegrid {

Sideline::Sideline()
    : m_headline(makeLabel({}, TextStyle::Heading)),
      m_outlook(makeLabel({}, TextStyle::Quiet)),
      m_solo(new Button(tr("Finish solo"), Icon::Grid))
{
    auto* leave = new Button(tr("Leave"));
    auto* buttons = new QHBoxLayout;
    body()->setContentsMargins(12, 8, 12, 10);
    body()->setSpacing(4);
    body()->addStretch();
    for (QLabel* label : {m_headline, m_outlook}) {
        label->setAlignment(Qt::AlignCenter);
        body()->addWidget(label);
    }
    body()->addSpacing(6);
    body()->addLayout(buttons);
    body()->addStretch();
    buttons->addStretch();
    buttons->addWidget(m_solo);
    buttons->addWidget(leave);
    buttons->addStretch();
    connect(m_solo, &Button::clicked, this, &Sideline::soloRequested);
    connect(leave, &Button::clicked, this, &Sideline::leaveRequested);
}

void Sideline::present(const RaceSession& session)
{
    const QString before = m_headline->text() + '\n' + m_outlook->text();
    m_headline->setText(headline(session));
    m_outlook->setText(outlook(session));
    const bool returning = session.player().linkState() == LinkState::Connecting;
    m_solo->setVisible(!session.view().board->grid.blanks().empty() && !returning);
    update();
    const bool wasHidden = isHidden();
    show();
    if (const QString now = m_headline->text() + '\n' + m_outlook->text(); now != before || wasHidden)
        announce(this, now.trimmed());
}

void Sideline::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    // Beside the board there is room to spare above the words; under it there is none.
    const int side = zoomed(64);
    const QRect emblem((width() - side) / 2, m_headline->y() - side - 14, side, side);
    QPainter painter(this);
    if (emblem.top() > 0)
        paintIcon(painter, Icon::Wifi, emblem, Theme::current().quietInk);
}

QString Sideline::headline(const RaceSession& session)
{
    if (session.isClosed())
        return tr("The race is over for you");
    return session.view().table.seats.empty() ? tr("Returning to your seat…") : tr("Your grid is full");
}

QString Sideline::outlook(const RaceSession& session)
{
    if (session.costOfLeaving() == RaceSession::Cost::UnsentFinish)
        return tr("Stay here. Your finish is sent as soon as the connection is back.");
    if (session.isClosed())
        return session.failure() + '\n' + tr("The race is unrated.");
    return session.player().linkState() == LinkState::Connected ? QString() : tr("Reconnecting to the host…");
}

} // namespace ninegrid
