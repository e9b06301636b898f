#pragma once

#include "app/formats/write/challenge.h"
#include "app/session/race_opener.h"
#include "app/storage/race_history.h"
#include "app/ui/widgets/page_stack.h"
#include "core/logic/technique.h"
#include "core/play/sheet.h"
#include "core/review/replay.h"

namespace ninegrid {

class HistoryPages;
class LeaguePage;
class SettingsStore;
class StartPage;
class TablePages;
struct TableChoice;

/// Every page of the race, and the way between them. A race goes on while the view is hidden. It looks for
/// tables only while the start page is visible, and opens no other socket until the player asks.
///
/// Destroying it closes a host's table. A guest's race, and one against bots, are kept for the next start.
class RaceView : public PageStack {
    Q_OBJECT

public:
    /// The settings, the disk and the history must outlive it.
    RaceView(SettingsStore& settings, Disk& disk, const QString& dataFolder, RaceHistory& history,
             RaceNetwork network);
    ~RaceView() override;

    /// While the player is at a table, these four turn to that table instead.
    void showStart();
    void hostTable();
    void raceBots();
    /// Takes a ninegrid://join link, or anything else that the address field would.
    void openLink(const QString& link);

    /// As showStart(), but it leaves a table of bots at which nothing is under way.
    void raceFriends();
    void showHistory();
    void showLeague();
    /// At a table the record is read in the background, and shows a moment later.
    void openRecord(const QString& path);

    /// Takes up what the last run of the app left behind, or else shows the start page.
    void resumeSeat();

    bool isAtTable() const;
    /// At a table that is still there.
    bool hasSeat() const;
    bool isWatching() const;
    /// Whether a race is under way that needs this machine, to play or to referee.
    bool isInUse() const;
    /// From the countdown to the result.
    bool isUnderWay() const { return m_underWay; }
    /// For the window's title bar.
    QString title() const { return m_title; }

    /// False if closing would end a race. The view has then put up a warning, so show it. Asking again
    /// while the warning stands, or after closeConfirmed(), gives true.
    bool requestClose();

signals:
    /// The player wants the solo game.
    void backRequested();
    /// Or its title.
    void pageChanged();
    /// hasSeat(), isWatching() or isInUse().
    void seatChanged();
    /// The table wants the player, who may be looking elsewhere. The words are plain text.
    void called(const QString& words);
    void ghostChosen(const ninegrid::Challenge& challenge);
    void challengeEntered(const QString& link);
    void reviewRequested(const ninegrid::TimedSolve& solve);
    /// It becomes true as the countdown starts, when the player needs to see the view.
    void underWayChanged(bool underWay);
    /// The givens come from the host, so they may not be a puzzle. The time is that spent in the race.
    void soloRequested(const ninegrid::Grid& givens, const ninegrid::Sheet& sheet,
                       std::chrono::milliseconds time = {});
    void lessonRequested(ninegrid::Technique technique);
    /// The host has read the warning and wants to close all the same.
    void closeConfirmed();

private:
    /// False, having turned to it, if the player has a table or an unfinished grid to stay for.
    bool makeRoom();
    SeatProfile profile() const;
    TableSetup setupFor(const TableChoice& choice) const;
    QString sentenceFor(ListenError error) const;
    void join(const TableAddress& address);
    void sit(std::unique_ptr<RaceSession> session, const std::optional<TableAddress>& joining = {});
    void standUp();
    void followTable();
    void showPage(QWidget* page);
    /// Emits the signals for whatever has changed.
    void publish();

    SettingsStore& m_settings;
    RaceOpener m_opener;
    RaceHistory& m_history;

    StartPage* m_start;
    HistoryPages* m_historyPages = nullptr;
    LeaguePage* m_league = nullptr;
    TablePages* m_table = nullptr;
    /// While a host has yet to answer, and the start page stays up.
    std::optional<TableAddress> m_joining;
    const QWidget* m_published = nullptr;
    QString m_title;
    bool m_underWay = false;
    std::array<bool, 3> m_seat{};
};

} // namespace ninegrid
