#include "app/ui/race/lobby/ready_bar.h"

#include "app/session/race_session.h"
#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/text/rule_words.h"
#include "app/text/words.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLocale>

#include <algorithm>

namespace ninegrid {

ReadyBar::ReadyBar(RaceSession& session, QString label)
    : m_session(session),
      m_label(std::move(label)),
      m_next(makeLabel()),
      m_change(makeLabel({}, TextStyle::Strong)),
      m_status(makeLabel({}, TextStyle::Quiet)),
      //: A button beside Rematch: the host goes back to the table, to choose the level and the seats.
      m_choose(new Button(tr("Change"), Icon::Notes, Button::Kind::Quiet)),
      m_button(new Button({}))
{
    m_button->setMinimumSize(160, 48);
    m_button->setFont(scaledFont(1.1, QFont::Bold));
    m_change->setForegroundRole(QPalette::Link);
    auto* words = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_next);
    column->addLayout(row);
    words->setSpacing(0);
    words->addWidget(m_change);
    words->addWidget(m_status);
    row->addLayout(words, 1);
    row->addWidget(m_choose);
    row->addWidget(m_button, 0, Qt::AlignBottom);
    for (QLabel* line : {m_next, m_change, m_status})
        line->setMinimumWidth(1);
    setFocusProxy(m_button);

    connect(m_choose, &Button::clicked, this, &ReadyBar::changeRequested);
    connect(m_button, &Button::clicked, this, &ReadyBar::press);
    connect(&session, &RaceSession::changed, this, &ReadyBar::refresh);
    refresh();
}

void ReadyBar::press()
{
    const SeatView& view = m_session.view();
    const Watcher* watcher = view.table.findWatcher(view.self);
    if (!watcher)
        m_session.player().setReady(!view.me().ready);
    else if (watcher->waiting)
        m_session.player().standUp();
    else
        m_session.player().askForSeat();
}

void ReadyBar::refresh()
{
    const SeatView& view = m_session.view();
    const Watcher* watcher = view.table.findWatcher(view.self);
    const bool ready = watcher ? watcher->waiting : view.me().ready;
    if (watcher)
        m_button->setLabel(ready ? tr("Only watch") : tr("Take a seat"));
    else
        m_button->setLabel(ready ? tr("Not ready") : m_label);
    m_button->setIcon(themedIcon(ready ? Icon::Close : Icon::Check));
    m_button->setDefault(!ready);
    m_button->setEnabled(!m_session.isClosed() && m_session.player().linkState() != LinkState::Connecting);
    m_choose->setVisible(m_describesNextRace && m_session.table() && !m_session.isClosed());
    m_next->setText(nextRace());
    m_next->setVisible(!m_next->text().isEmpty());
    if (const QString now = change(); now != m_change->text()) {
        m_change->setText(now);
        if (isVisible())
            announce(this, now);
    }
    m_change->setVisible(!m_change->text().isEmpty());
    if (const QString now = status(); now != m_status->text()) {
        m_status->setText(now);
        // Bots ask for the rematch at once, which must not cut short the reading of the result.
        if (isVisible() && (ready || !m_session.view().record || m_session.isClosed()))
            announce(this, now);
    }
}

QString ReadyBar::status() const
{
    const SeatView& view = m_session.view();
    if (m_session.isClosed())
        return m_session.failure();
    if (m_session.player().linkState() == LinkState::HostLost)
        return FailureWords::of(LinkFailure{.cause = NetworkFault::HostGone}, {});
    if (m_session.player().linkState() != LinkState::Connected)
        return tr("Reconnecting to the host…");
    if (const Watcher* watcher = view.table.findWatcher(view.self))
        return watcherStatus(*watcher);
    if (std::ssize(view.table.seats) < fewestSeats)
        return tr("Waiting for another player");
    QStringList awaited;
    for (const SeatState& seat : view.table.seats)
        if ((!seat.ready || seat.presence == SeatPresence::Away) && seat.id != view.self)
            //: %1 is the name of a player who has lost their connection.
            awaited << (seat.presence == SeatPresence::Away
                            ? tr("%1 (away)").arg(RaceWords::name(seat.profile))
                            : RaceWords::name(seat.profile));
    // A console host may be waiting for a set number of seats.
    if (awaited.isEmpty() && view.me().ready && view.table.phase == RacePhase::Lobby)
        return tr("Waiting for another player");
    if (awaited.isEmpty())
        return tr("Everyone else is ready");
    //: %1 is one name or a list of names.
    return tr("Waiting for %1").arg(QLocale().createSeparatedList(awaited));
}

QString ReadyBar::watcherStatus(const Watcher& watcher) const
{
    if (m_session.view().table.claimOf(watcher))
        return tr("The host has been asked to give you your seat back");
    if (watcher.leftBehind && watcher.waiting)
        return tr("This race started while you were away. You are in the next one.");
    if (!watcher.waiting)
        return tr("You are watching");
    const std::vector<Watcher>& all = m_session.view().table.watchers;
    const auto ahead =
        std::count_if(all.data(), &watcher, [](const Watcher& other) { return other.waiting; });
    return ahead == 0 ? tr("You get the next free seat")
                      : tr("Waiting for a seat, with %n ahead of you", nullptr, static_cast<int>(ahead));
}

QString ReadyBar::change() const
{
    const SeatView& view = m_session.view();
    if (view.table.goesWithoutAt && !m_session.isClosed())
        return tr("In half a minute the race starts without those who are away.");
    return view.table.change && !view.me().ready && !view.watching() && !m_session.isClosed()
               ? RaceWords::readyCleared(*view.table.change)
               : QString();
}

QString ReadyBar::nextRace() const
{
    const SeatView& view = m_session.view();
    const TableState& table = view.table;
    if (!m_describesNextRace || !view.record || m_session.isClosed() ||
        (!table.rules.friendly && table.cup.races == 0 &&
         RaceWords::kind(table) == RaceWords::kind(*view.record)))
        return {};
    //: %1 is a level, and perhaps a variant, "Friendly" and the race's number in a cup.
    QStringList lines{
        tr("Next race: %1").arg(Words::facts({RaceWords::kind(table), RaceWords::cupRace(table.cup)})),
        table.variant == view.record->variant ? QString() : RuleWords::of(sampleLayoutOf(table.variant))};
    QStringList helped;
    for (const SeatState& seat : table.seats)
        if (const QString help = RaceWords::help(seat.headStart, seat.helpingHand); !help.isEmpty())
            //: %1 is a player's name, and %2 their head start and helping hand.
            helped << tr("%1 (%2)").arg(RaceWords::name(seat.profile), help);
    lines << helped.join(", ");
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace ninegrid
