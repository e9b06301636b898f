#include "app/ui/race/table_pages.h"

#include "app/storage/settings.h"
#include "app/text/race_words.h"
#include "app/ui/race/lobby/invitation.h"
#include "app/ui/race/lobby/lobby_page.h"
#include "app/ui/race/lobby/other_hosts.h"
#include "app/ui/race/lobby/ready_bar.h"
#include "app/ui/race/lobby/standings_card.h"
#include "app/ui/race/racing/live_page.h"
#include "app/ui/race/racing/race_page.h"
#include "app/ui/race/result/podium.h"
#include "app/ui/race/result/review_pages.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"

#include <QApplication>

namespace ninegrid {

using Cost = RaceSession::Cost;

TablePages::TablePages(std::unique_ptr<RaceSession> session, SettingsStore& settings, RaceHistory& history,
                       const RaceNetwork& network)
    : m_session(std::move(session)),
      m_settings(settings),
      m_lobby(new LobbyPage(*m_session, settings)),
      m_race(new RacePage(*m_session, settings)),
      m_live(new LivePage(*m_session)),
      m_guard(*this, m_session->clock())
{
    addWidget(m_lobby);
    addWidget(m_race);
    addWidget(m_live);
    setFocusProxy(m_lobby);
    connect(m_lobby, &Page::backRequested, this, &TablePages::askToLeave);
    connect(m_live, &Page::backRequested, this, &TablePages::askToLeave);
    connect(m_live, &LivePage::soloRequested, this, &TablePages::finishSolo);
    if (m_session->lan())
        connect(new OtherHosts(*m_session, network, *m_lobby->notice()), &OtherHosts::joinRequested, this,
                &TablePages::joinRequested);
    if (m_session->lan()) {
        Button* league = Button::iconOnly(Icon::Trophy, tr("League"));
        m_lobby->addToHeader(league);
        connect(league, &Button::clicked, this, &TablePages::leagueRequested);
    }
    offerInvitationOn(*m_lobby);
    offerInvitationOn(*m_live);
    connect(m_race, &RacePage::leaveRequested, this, &TablePages::askToLeave);
    connect(m_race, &RacePage::soloRequested, this, &TablePages::finishSolo);
    connect(m_race, &RacePage::lessonRequested, this, &TablePages::lessonRequested);
    connect(m_session.get(), &RaceSession::changed, this, &TablePages::follow);
    connect(m_session.get(), &RaceSession::resultCame, this, &TablePages::showResult);
    m_session->keepResultsIn(history);
    follow();
}

bool TablePages::isUnderWay() const
{
    using enum RaceSession::Phase;
    const RaceSession::Phase phase = m_session->phase();
    return phase == Countdown || phase == Racing || phase == Waiting;
}

bool TablePages::isSpent() const
{
    return m_session->phase() == RaceSession::Phase::Closed && !m_resultIsUp;
}

Notice* TablePages::notice() const
{
    const auto* page = qobject_cast<Page*>(innermostPage());
    return page ? page->notice() : m_race->notice();
}

bool TablePages::requestClose()
{
    const Cost cost = m_session->costOfLeaving();
    if (m_session->canBeKept() && cost != Cost::Replay)
        return true;
    const Notice::Id warning{Notice::Topic::Closing};
    if (m_mayClose || notice()->shows(warning) || cost == Cost::Nothing || cost == Cost::Replay) {
        emit leaveRequested();
        return true;
    }
    notice()->tell({.id = warning,
                    .tone = Notice::Tone::Problem,
                    .text = cost == Cost::Race ? tr("Closing Ninegrid now counts as resigning.")
                            : m_session->view().table.phase == RacePhase::Racing &&
                                    !m_session->view().table.hasFinisher()
                                ? tr("You are the host. Closing Ninegrid ends the race for everyone.")
                                : tr("You are the host. Closing Ninegrid closes the table for everyone."),
                    .step = {tr("Close anyway"),
                             [this] {
                                 m_mayClose = true;
                                 emit closeConfirmed();
                             }},
                    .otherStep = keepingTheTable()});
    return false;
}

void TablePages::warnOfLeaving(const QString& lead, std::function<void()> leave)
{
    QStringList sentences{lead};
    const Cost cost = m_session->costOfLeaving();
    switch (cost) {
    case Cost::Nothing: break;
    case Cost::Replay: sentences << tr("If you leave now, your place counts, but you get no replay."); break;
    case Cost::Race: sentences << tr("Leaving now counts as resigning."); break;
    case Cost::UnsentFinish:
        sentences << tr("The host has not heard of your finish yet. If you leave now, it will not count.");
        break;
    case Cost::GuestsTable:
        sentences << tr("You are the host. Leaving closes the table for everyone.");
        if (m_session->view().table.cup.isUnderWay())
            sentences << tr("The cup would end without a champion.");
        break;
    }
    notice()->tell(
        {.id = {Notice::Topic::Leaving},
         .tone = cost == Cost::Nothing || cost == Cost::Replay ? Notice::Tone::Info : Notice::Tone::Problem,
         .text = sentences.join(u'\n').trimmed(),
         .step = {tr("Leave anyway"), std::move(leave)},
         .otherStep = lead.isEmpty() ? keepingTheTable() : Notice::Step()});
}

/// A host who wants to stop playing need not take the table away.
Notice::Step TablePages::keepingTheTable()
{
    if (!m_session->hasGuests() || m_session->phase() == RaceSession::Phase::Racing)
        return {};
    //: A button: the host gives up their seat, and the guests keep the table.
    return {tr("Keep it running"), [this] {
                m_session->player().standUp();
                emit backRequested();
            }};
}

void TablePages::follow()
{
    if (std::exchange(m_cost, m_session->costOfLeaving()) != m_session->costOfLeaving())
        for (const Notice::Topic warning : {Notice::Topic::Leaving, Notice::Topic::Closing})
            notice()->withdraw({warning});
    using Phase = RaceSession::Phase;
    const Phase phase = m_session->phase();
    // A player who finishes or resigns knows that the board is about to go.
    const bool chosen = phase == Phase::Waiting && m_session->view().me().status != SeatStatus::TimedOut;
    if (std::exchange(m_phase, phase) == Phase::Racing && phase != Phase::Racing && !chosen)
        m_guard.raise();
    // A guest who has taken a new seat has no result any more.
    m_resultIsUp = m_resultIsUp && m_session->view().record && !isUnderWay();
    if (m_invitation && (phase == Phase::Countdown || phase == Phase::Racing))
        std::exchange(m_invitation, nullptr)->deleteLater();
    if (m_invitation)
        turnTo(m_invitation);
    else if (LivePage::suits(*m_session))
        turnTo(m_live);
    else if (isUnderWay() || phase == Phase::Stranded)
        turnTo(m_race);
    else
        turnTo(m_resultIsUp ? static_cast<QWidget*>(m_review) : m_lobby);
    if (m_session->table())
        askAboutClaims();
    // Any key or click in the window shows that the player is there, in the course or a menu too.
    if (m_session->view().racing())
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    if (const std::optional<QString> call = m_calls.follow(m_session->view()))
        emit called(*call);
    emit changed();
}

void TablePages::offerInvitationOn(Page& page)
{
    if (!m_session->lan())
        return;
    Button* button = Button::iconOnly(Icon::Phone, tr("Show the code for phones"));
    page.addToHeader(button);
    connect(button, &Button::clicked, this, [this] {
        m_invitation = new InvitationPage(*m_session);
        connect(m_invitation, &Page::backRequested, this, [this] {
            std::exchange(m_invitation, nullptr)->deleteLater();
            follow();
        });
        follow();
    });
}

void TablePages::askAboutClaims()
{
    const TableState& table = m_session->view().table;
    const auto idOf = [](SeatId watcher) {
        return Notice::Id{Notice::Topic::Seat, QString::number(static_cast<int>(watcher))};
    };
    // The question follows the host from page to page, and ends with the claim.
    std::erase_if(m_claims, [&](const auto& claim) {
        const Watcher* watcher = table.findWatcher(claim.first);
        const bool ends = !watcher || !table.claimOf(*watcher) || claim.second != notice();
        if (ends && claim.second)
            claim.second->withdraw(idOf(claim.first));
        return ends;
    });
    for (const Watcher& watcher : table.watchers) {
        const SeatState* seat = table.claimOf(watcher);
        if (seat && m_claims.try_emplace(watcher.id, notice()).second)
            notice()->stand({.id = idOf(watcher.id),
                             //: %1 is the name of a player who has lost their connection in this race.
                             .text = tr("Somebody has joined as %1, and asks for that seat back.")
                                         .arg(RaceWords::name(seat->profile)),
                             .step = {tr("Give it back"),
                                      [this, id = watcher.id] { m_session->table()->giveSeatBack(id); }}});
    }
}

bool TablePages::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool input = type == QEvent::ShortcutOverride || type == QEvent::KeyPress ||
                       type == QEvent::MouseButtonPress || type == QEvent::TouchBegin;
    if (input && watched->isWidgetType() && static_cast<QWidget*>(watched)->window() == window())
        m_session->player().noteInput();
    return false;
}

void TablePages::showResult(const std::optional<PastRace>& mine)
{
    const SeatView& view = m_session->view();
    RaceReport report{.record = *view.record, .mine = mine};
    if (view.board->givens != view.record->dealtTo(view.self))
        report.fault = RecordFault::WrongGrid;
    else
        report.check = RaceReport::Check::Pending;

    if (m_review)
        m_review->deleteLater();
    m_review = new ReviewPages(std::move(report));
    ResultPage* result = m_review->result();
    if (mine && !view.board->grid.blanks().empty())
        result->offerSolo();
    auto* rematch = new ReadyBar(*m_session, view.table.cup.isUnderWay()  ? tr("Next race")
                                             : view.table.cup.isDecided() ? tr("New cup")
                                                                          : tr("Rematch"));
    rematch->describeNextRace();
    const auto motion = m_settings.current().lessMotion ? Podium::Motion::Less : Podium::Motion::Full;
    if (view.table.cup.isDecided() && !view.table.scores.empty())
        result->addCupEnd(new Podium(view.table.scores, view.me().profile.name, motion),
                          new StandingsCard(*m_session));
    // After one single race the points only repeat the places.
    else if (view.table.cup.races > 0 || view.race > 1)
        result->addTableStandings(new StandingsCard(*m_session));
    connect(rematch, &ReadyBar::changeRequested, result, &Page::backRequested);
    result->addRematch(rematch);
    offerInvitationOn(*result);
    connect(result, &ResultPage::soloRequested, this, &TablePages::finishSolo);
    connect(result, &ResultPage::reviewRequested, this, &TablePages::reviewRequested);
    connect(result, &ResultPage::ghostChosen, this, &TablePages::ghostChosen);
    connect(result, &Page::backRequested, this, [this] {
        m_resultIsUp = false;
        follow();
    });
    m_resultIsUp = true;
    turnTo(m_review);
    announce(this, result->summary());
}

void TablePages::askToLeave()
{
    if (m_session->costOfLeaving() == Cost::Nothing)
        emit leaveRequested();
    else
        warnOfLeaving({}, [this] { emit leaveRequested(); });
}

void TablePages::finishSolo()
{
    const Grid givens = m_session->view().board->givens;
    const Sheet sheet = m_session->history()->sheet();
    const RaceTime time = m_session->timeRaced();
    // With the host gone there is no result to stay for.
    const LinkState link = m_session->player().linkState();
    if (m_session->awaitsResult() && (link == LinkState::HostLost || link == LinkState::Closed))
        emit leaveRequested();
    emit soloRequested(givens, sheet, time);
}

} // namespace ninegrid
