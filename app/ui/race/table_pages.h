#pragma once

#include "app/formats/write/challenge.h"
#include "app/session/race_session.h"
#include "app/session/table_calls.h"
#include "app/ui/race/input_guard.h"
#include "app/ui/widgets/notice.h"
#include "app/ui/widgets/page_stack.h"
#include "core/logic/technique.h"
#include "core/review/replay.h"

#include <QPointer>

namespace ninegrid {

class InvitationPage;
class LobbyPage;
class Page;
class RacePage;
class ReviewPages;
class SettingsStore;
class LivePage;

/// The pages of one session, turned by its phase: lobby, board, live view, result, and round again.
class TablePages : public PageStack {
    Q_OBJECT

public:
    TablePages(std::unique_ptr<RaceSession> session, SettingsStore& settings, RaceHistory& history,
               const RaceNetwork& network);

    RaceSession& session() const { return *m_session; }
    /// From the countdown to the result.
    bool isUnderWay() const;
    /// Whether there is no table left, and neither a grid nor a result to stay for.
    bool isSpent() const;
    /// The current page's.
    Notice* notice() const;
    /// As RaceView's.
    bool requestClose();
    /// Says what leaving would cost, after the lead, and offers the step.
    void warnOfLeaving(const QString& lead, std::function<void()> leave);

signals:
    /// After the pages have followed the session.
    void changed();
    /// The player has agreed to whatever it costs.
    void leaveRequested();
    void soloRequested(const ninegrid::Grid& givens, const ninegrid::Sheet& sheet,
                       std::chrono::milliseconds time = {});
    void lessonRequested(ninegrid::Technique technique);
    void closeConfirmed();
    void leagueRequested();
    /// By a host who is alone, and would rather sit at that table.
    void joinRequested(const ninegrid::TableAddress& address);
    /// As RaceView's.
    void backRequested();
    void called(const QString& words);
    void ghostChosen(const ninegrid::Challenge& challenge);
    void reviewRequested(const ninegrid::TimedSolve& solve);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void showResult(const std::optional<PastRace>& mine);
    void offerInvitationOn(Page& page);
    void askAboutClaims();
    void askToLeave();
    Notice::Step keepingTheTable();
    void finishSolo();

    std::unique_ptr<RaceSession> m_session;
    SettingsStore& m_settings;
    LobbyPage* m_lobby;
    RacePage* m_race;
    LivePage* m_live;
    /// Only while it is on show: until the host turns from it, or their own race begins.
    InvitationPage* m_invitation = nullptr;
    ReviewPages* m_review = nullptr;
    InputGuard m_guard;
    TableCalls m_calls;
    RaceSession::Phase m_phase = RaceSession::Phase::Joining;
    /// Until the player turns from it, or the next race begins.
    bool m_resultIsUp = false;
    /// What the warnings on show were about.
    RaceSession::Cost m_cost = RaceSession::Cost::Nothing;
    /// The watchers whose claim to a seat has been put to the host, and where.
    std::map<SeatId, QPointer<Notice>> m_claims;
    bool m_mayClose = false;
};

} // namespace ninegrid
