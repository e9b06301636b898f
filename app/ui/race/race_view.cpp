#include "app/ui/race/race_view.h"

#include "app/storage/settings.h"
#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/race/lobby/league_page.h"
#include "app/ui/race/lobby/start_page.h"
#include "app/ui/race/result/history_pages.h"
#include "app/ui/race/result/review_pages.h"
#include "app/ui/race/table_pages.h"
#include "app/ui/widgets/notice.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// The page may be the one whose button is being pressed.
template <typename Widget>
void discardPage(Widget*& page)
{
    if (page)
        std::exchange(page, nullptr)->deleteLater();
}

bool concernsCode(const LinkFailure& failure)
{
    const auto* reason = std::get_if<DisconnectReason>(&failure.cause);
    return reason && (*reason == DisconnectReason::CodeNeeded || *reason == DisconnectReason::WrongCode ||
                      *reason == DisconnectReason::TooManyGuesses);
}

} // namespace

RaceView::RaceView(SettingsStore& settings, Disk& disk, const QString& dataFolder, RaceHistory& history,
                   RaceNetwork network)
    : m_settings(settings),
      m_opener(dataFolder, disk, std::move(network)),
      m_history(history),
      m_start(new StartPage(settings, m_history, m_opener.network()))
{
    connect(m_start, &StartPage::hostRequested, this, &RaceView::hostTable);
    connect(m_start, &StartPage::botsRequested, this, &RaceView::raceBots);
    connect(m_start, &StartPage::joinRequested, this, &RaceView::join);
    connect(m_start, &StartPage::historyRequested, this, &RaceView::showHistory);
    connect(m_start, &StartPage::leagueRequested, this, &RaceView::showLeague);
    connect(m_start, &StartPage::challengeEntered, this, &RaceView::challengeEntered);
    connect(m_start, &Page::backRequested, this, [this] {
        standUp();
        emit backRequested();
    });
    showPage(m_start);
}

RaceView::~RaceView()
{
    // The session enters its race as it goes, and its pages must not call a view that is half gone.
    if (m_historyPages)
        m_historyPages->disconnect(this);
    delete m_table;
}

void RaceView::showStart()
{
    showPage(isAtTable() ? static_cast<QWidget*>(m_table) : m_start);
}

void RaceView::hostTable()
{
    if (!makeRoom())
        return;
    showStart();
    if (auto session = m_opener.host(setupFor(m_settings.current().lastTable), profile()))
        sit(std::move(*session));
    else
        m_start->notice()->tell(Notice::Tone::Problem, sentenceFor(session.error()));
}

void RaceView::raceBots()
{
    if (makeRoom())
        sit(m_opener.raceBot(setupFor(m_settings.current().lastBotTable), profile()));
}

void RaceView::openLink(const QString& link)
{
    if (!makeRoom()) {
        m_table->warnOfLeaving(tr("Leave this table before you join another."), [this, link] {
            standUp();
            openLink(link);
        });
        return;
    }
    showStart();
    m_start->joinText(link);
}

void RaceView::raceFriends()
{
    if (m_table && m_table->session().table() && !m_table->session().lan() && !m_table->isUnderWay())
        standUp();
    showStart();
}

void RaceView::showHistory()
{
    if (m_historyPages)
        m_historyPages->disconnect(this);
    discardPage(m_historyPages);
    m_historyPages = new HistoryPages(m_history, [this] { return m_table != nullptr; });
    connect(m_historyPages, &HistoryPages::backRequested, this, &RaceView::showStart);
    connect(m_historyPages, &HistoryPages::currentChanged, this, &RaceView::publish);
    connect(m_historyPages, &HistoryPages::reviewRequested, this, &RaceView::reviewRequested);
    connect(m_historyPages, &HistoryPages::ghostChosen, this, &RaceView::ghostChosen);
    showPage(m_historyPages);
}

void RaceView::showLeague()
{
    discardPage(m_league);
    m_league = new LeaguePage(m_history.league().league());
    connect(m_league, &Page::backRequested, this, &RaceView::showStart);
    connect(m_league, &LeaguePage::forgetRequested, this, [this](const QString& name) {
        m_history.league().forget(name);
        if (Table* table = m_table ? m_table->session().table() : nullptr)
            table->forgetPerson(name);
    });
    showPage(m_league);
}

void RaceView::openRecord(const QString& path)
{
    if (currentWidget() != m_historyPages || m_historyPages->openedRace())
        showHistory();
    m_historyPages->openRecord(path);
}

void RaceView::resumeSeat()
{
    using Kind = RaceOpener::Resumed::Kind;
    std::optional<RaceOpener::Resumed> resumed = m_table ? std::nullopt : m_opener.resume();
    if (!resumed) {
        showStart();
        return;
    }
    sit(std::move(resumed->session));
    if (resumed->error)
        m_table->notice()->tell(Notice::Tone::Problem, sentenceFor(*resumed->error));
    else if (resumed->kind != Kind::Seat && m_table->isUnderWay())
        m_table->notice()->tell(Notice::Tone::Info, tr("Your race is back. The clock has run on."));
    else if (resumed->kind == Kind::OpenTable)
        m_table->notice()->tell(Notice::Tone::Info, tr("Your table is open again."));
}

bool RaceView::isAtTable() const
{
    return m_table && !m_joining;
}

bool RaceView::hasSeat() const
{
    return isAtTable() && !m_table->session().isClosed();
}

bool RaceView::isWatching() const
{
    return hasSeat() && m_table->session().view().watching();
}

bool RaceView::isInUse() const
{
    return hasSeat() && (m_table->isUnderWay() || m_table->session().phase() == RaceSession::Phase::Watching);
}

bool RaceView::requestClose()
{
    if (!m_table || m_table->requestClose())
        return true;
    showStart();
    return false;
}

bool RaceView::makeRoom()
{
    if (isAtTable() && m_table->session().phase() != RaceSession::Phase::Closed) {
        showStart();
        return false;
    }
    standUp();
    return true;
}

SeatProfile RaceView::profile() const
{
    return {.name = RaceWords::playerName(m_settings.current().playerName).toStdString(),
            .rating = m_history.rating()};
}

TableSetup RaceView::setupFor(const TableChoice& choice) const
{
    return {.level = choice.level,
            .friendly = choice.friendly,
            .variant = choice.variant,
            .evenedOut = choice.evenedOut,
            .cupRaces = choice.cupRaces,
            .league = m_history.league().league()};
}

QString RaceView::sentenceFor(ListenError error) const
{
    return FailureWords::of(error, m_opener.network().hosting.port);
}

void RaceView::join(const TableAddress& address)
{
    standUp();
    m_start->notice()->stand({.id = {Notice::Topic::Joining},
                              .text = tr("Joining %1…").arg(address.toShortString()),
                              .step = {tr("Cancel"), [this] { standUp(); }},
                              .closing = Notice::Message::Closing::Never});
    sit(m_opener.join(address, profile()), address);
}

void RaceView::sit(std::unique_ptr<RaceSession> session, const std::optional<TableAddress>& joining)
{
    m_joining = joining;
    m_table = new TablePages(std::move(session), m_settings, m_history, m_opener.network());
    addWidget(m_table);
    connect(m_table, &TablePages::changed, this, &RaceView::followTable);
    connect(m_table, &TablePages::soloRequested, this, &RaceView::soloRequested);
    connect(m_table, &TablePages::lessonRequested, this, &RaceView::lessonRequested);
    connect(m_table, &TablePages::closeConfirmed, this, &RaceView::closeConfirmed);
    connect(m_table, &TablePages::backRequested, this, &RaceView::backRequested);
    connect(m_table, &TablePages::called, this, &RaceView::called);
    connect(m_table, &TablePages::reviewRequested, this, &RaceView::reviewRequested);
    connect(m_table, &TablePages::ghostChosen, this, &RaceView::ghostChosen);
    connect(m_table, &TablePages::leagueRequested, this, &RaceView::showLeague);
    connect(m_table, &TablePages::joinRequested, this, &RaceView::join);
    connect(m_table, &TablePages::leaveRequested, this, [this] {
        standUp();
        showStart();
    });
    showStart();
    followTable();
}

void RaceView::standUp()
{
    m_start->notice()->dismiss();
    m_start->notice()->withdraw({Notice::Topic::Joining});
    m_joining.reset();
    if (!m_table)
        return;
    disconnect(m_table, &TablePages::changed, this, nullptr);
    disconnect(m_table, &TablePages::called, this, nullptr);
    m_table->session().leave();
    discardPage(m_table);
}

void RaceView::followTable()
{
    const RaceSession& session = m_table->session();
    if (session.view().board)
        m_history.meet(session.view().board->givens);
    if (m_table->isSpent()) {
        const QString cause = session.failure();
        const std::optional<LinkFailure> failure = session.player().failure();
        const std::optional<TableAddress> refusedAt = m_joining;
        standUp();
        showStart();
        m_start->notice()->tell(
            {.id = {Notice::Topic::Joining}, .tone = Notice::Tone::Problem, .text = cause});
        if (refusedAt && failure && concernsCode(*failure))
            m_start->askForCode(*refusedAt);
        else if (refusedAt)
            m_start->watchForRoomAt(*refusedAt);
    } else if (m_joining && session.phase() != RaceSession::Phase::Joining) {
        m_joining.reset();
        m_start->notice()->withdraw({Notice::Topic::Joining});
        showStart();
    } else if (m_table->isUnderWay() && !m_underWay) {
        showStart();
    }
    publish();
}

void RaceView::showPage(QWidget* page)
{
    turnTo(page);
    publish();
}

void RaceView::publish()
{
    QString level;
    if (m_table && currentWidget() == m_table) {
        const TableState& table = m_table->session().view().table;
        level = Words::level(table.level, table.variant);
    } else if (const ReviewPages* race =
                   currentWidget() == m_historyPages ? m_historyPages->openedRace() : nullptr) {
        level = Words::level(race->level(), race->variant());
    }
    //: The window's title. %1 is a level.
    const QString title = level.isEmpty() ? tr("Race") : tr("Race: %1").arg(level);
    const bool retitled = std::exchange(m_title, title) != title;
    if (std::exchange(m_published, innermostPage()) != innermostPage() || retitled)
        emit pageChanged();
    const std::array seat{hasSeat(), isWatching(), isInUse()};
    if (std::exchange(m_seat, seat) != seat)
        emit seatChanged();

    const bool underWay = m_table && m_table->isUnderWay();
    if (std::exchange(m_underWay, underWay) != underWay)
        emit underWayChanged(underWay);
}

} // namespace ninegrid
