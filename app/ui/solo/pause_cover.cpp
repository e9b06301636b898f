#include "app/ui/solo/pause_cover.h"

#include "app/render/text_fit.h"
#include "app/text/race_words.h"
#include "app/ui/play/countdown.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>

namespace ninegrid {

PauseCover::PauseCover(Clock& clock)
    : m_clock(clock),
      m_card(new Card),
      m_title(makeLabel({}, TextStyle::Title)),
      m_timeToBeat(makeLabel({}, TextStyle::Strong)),
      m_goOn(new Button({}, Icon::Play, Button::Kind::Primary)),
      m_countdown(new Countdown),
      m_tick(clock.makeAlarm([this] {
          count(m_secondsLeft - 1);
          if (m_secondsLeft == 0)
              emit resumeRequested();
      }))
{
    m_card->body()->setContentsMargins(36, 24, 36, 28);
    m_card->body()->setSpacing(14);
    for (QLabel* label : {m_title, m_timeToBeat}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(false);
        m_card->body()->addWidget(label);
    }
    m_card->body()->addWidget(m_goOn);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_card);
    column->addWidget(m_countdown);
    setFocusProxy(m_goOn);
    connect(m_goOn, &Button::clicked, this, &PauseCover::goOn);
}

void PauseCover::present(const std::optional<Ghost>& challenger)
{
    //: %1 is a player's name. Keep a line break, since a name may be long.
    m_title->setText(challenger ? tr("%1\nchallenges you!").arg(QString::fromStdString(challenger->name))
                                : tr("Paused"));
    m_title->setFont(shrunkToFit(titleFont(), m_title->text().section(u'\n', 0, 0), zoomed(260), zoomed(12)));
    m_timeToBeat->setText(
        challenger ? tr("The time to beat is %1.").arg(RaceWords::exactTime(challenger->finishedAt()))
                   : QString());
    m_timeToBeat->setVisible(challenger.has_value());
    m_goOn->setLabel(challenger ? tr("Start") : tr("Resume"));
    count(0);
    show();
    announce(this, (m_title->text() + u' ' + m_timeToBeat->text()).simplified());
}

void PauseCover::goOn()
{
    if (m_timeToBeat->isHidden())
        emit resumeRequested();
    else if (m_secondsLeft == 0)
        count(static_cast<int>(RaceRules().countdown / std::chrono::seconds(1)));
}

void PauseCover::hideEvent(QHideEvent* /*event*/)
{
    count(0);
}

void PauseCover::count(int seconds)
{
    m_secondsLeft = seconds;
    m_tick->set(seconds > 0 ? std::optional(m_clock.now() + std::chrono::seconds(1)) : std::nullopt);
    m_card->setVisible(seconds == 0);
    if (seconds > 0)
        m_countdown->present(seconds);
    else
        m_countdown->hide();
    emit sizeChanged();
}

} // namespace ninegrid
