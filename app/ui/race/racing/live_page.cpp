#include "app/ui/race/racing/live_page.h"

#include "app/session/race_session.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/play/progress_strip.h"
#include "app/ui/race/lobby/ready_bar.h"
#include "app/ui/race/racing/host_powers.h"
#include "app/ui/race/racing/news_panel.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>

namespace ninegrid {

LivePage::LivePage(RaceSession& session)
    : Page({}, Body::WholeWindow),
      m_session(session),
      m_kind(makeLabel({}, TextStyle::Quiet)),
      m_clock(makeLabel()),
      m_strip(new ProgressStrip(ProgressStrip::Size::Filling)),
      m_news(new NewsPanel),
      m_queue(new ReadyBar(session, {})),
      m_outlook(makeLabel({}, TextStyle::Quiet)),
      m_solo(new Button(tr("Finish solo"), Icon::Grid)),
      m_leave(new Button(tr("Leave"))),
      m_tick(session.clock().makeAlarm([this] { refresh(); }))
{
    m_clock->setWordWrap(false);
    m_news->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    header()->addWidget(new HostPowers(session, this));
    auto* clocks = new QHBoxLayout;
    clocks->addWidget(m_kind, 1);
    clocks->addWidget(m_clock);
    body()->addLayout(clocks);
    body()->addWidget(m_strip, 4);
    body()->addWidget(m_news, 1);
    footer()->addWidget(m_queue, 1);
    footer()->addWidget(m_outlook, 1);
    footer()->addWidget(m_solo);
    footer()->addWidget(m_leave);
    // A key that was meant for the board must not press a button here.
    setFocusPolicy(Qt::StrongFocus);

    connect(m_solo, &Button::clicked, this, &LivePage::soloRequested);
    connect(m_leave, &Button::clicked, this, &Page::backRequested);
    connect(&session, &RaceSession::changed, this, &LivePage::refresh);
}

bool LivePage::suits(const RaceSession& session)
{
    using enum RaceSession::Phase;
    return session.phase() == Watching ||
           (session.phase() == Waiting && session.view().me().status != SeatStatus::Unfinished);
}

void LivePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
    announce(this, accessibleName() + u'\n' + m_outlook->text());
}

void LivePage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const int side = std::min(height(), width() * 3 / 4);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(std::max(24, side / 10));
    m_clock->setFont(large);
    m_kind->setFont(scaledFont(std::max(1.0, side / 520.0 / zoom())));
    m_news->setScale(std::max(1.0, side / 480.0 / zoom()));
}

void LivePage::refresh()
{
    using namespace std::chrono_literals;
    const SeatView& view = m_session.view();
    const HostTime now = m_session.player().hostNow();
    // It follows the news while the player races too, so that none is told twice.
    m_news->present(view, now);
    if (!suits(m_session))
        return;
    const std::chrono::milliseconds left = std::max(0ms, view.table.endsAt - now);
    const auto wholeLeft = std::chrono::ceil<std::chrono::seconds>(left);
    const bool urgent = isInLastMinute(view.table, now);
    setTitle(headline());
    m_kind->setText(Words::facts(
        {RaceWords::kind(view.table), RaceWords::cupRace(view.table.cup),
         //: %1 is the longest that a race may last: 15:00.
         urgent ? tr("Last minute") : tr("Limit %1").arg(Words::clock(view.table.rules.longestRace))}));
    m_clock->setText(Words::clock(urgent ? wholeLeft : view.elapsed(now)));
    m_clock->setForegroundRole(urgent ? QPalette::BrightText : QPalette::WindowText);
    m_strip->present(view);
    m_queue->setVisible(view.watching());
    m_outlook->setText(view.watching() ? QString() : outlook());
    m_outlook->setVisible(!view.watching());
    m_solo->setVisible(view.board && !view.board->grid.blanks().empty());
    m_leave->setVisible(!view.watching());
    m_tick->set(isVisible() && left > 0ms ? std::optional(m_session.clock().now() + left - (wholeLeft - 1s))
                                          : std::nullopt);
}

QString LivePage::headline() const
{
    const SeatState me = m_session.view().me();
    switch (me.status) {
    //: The title of the page on which somebody follows a race that they are not in.
    case SeatStatus::Unfinished: return tr("Watching");
    case SeatStatus::Finished:
        //: %1 is a place, such as "1st", and %2 a time.
        return tr("You are %1, in %2!")
            .arg(RaceWords::place(placeOfFinisher(me, m_session.view().table)),
                 RaceWords::exactTime(me.stoppedAt));
    case SeatStatus::Resigned: return tr("You have resigned");
    case SeatStatus::TimedOut: return tr("You are out: no input for five minutes");
    case SeatStatus::Disqualified: return tr("Disqualified: more than 120 squares a minute");
    }
    return {};
}

QString LivePage::outlook() const
{
    if (m_session.player().linkState() != LinkState::Connected)
        return tr("Reconnecting to the host…");
    if (m_session.table() && m_session.table()->canSkipToResult())
        return tr("Only bots are still going.");
    if (m_session.view().table.interrupted && !m_session.table())
        return tr(
            "The host is back, and your moves have counted. The result comes when the others are done.");
    return m_session.hasGuests() ? tr("The others race on. Keep Ninegrid open: it is their referee.")
                                 : tr("The result comes when the others are done.");
}

} // namespace ninegrid
