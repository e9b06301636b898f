#pragma once

#include "core/race/seat_view.h"
#include "net/codec/ticket.h"
#include "net/table/seat_link.h"
#include "net/time/clock.h"

#include <QObject>

namespace ninegrid {

/// One seat as its occupant has it: the host's own player, a guest, a watcher or a bot. It comes from
/// Table::sit(), joinTable() or resumeSeat(). Its commands show in view() at once and
/// reach the host exactly once.
///
/// Destroying it without leave() counts as a lost connection, so the seat is held. Its slots may give it
/// commands, but must not destroy it (use deleteLater()).
class Player : public QObject, private SeatLink::Listener {
    Q_OBJECT

public:
    Player(std::unique_ptr<SeatLink> link, Clock& clock, const std::optional<SeatTicket>& ticket = {});

    /// Has no seats while Connecting; a resumed seat has its ticket's variant, level and board even then.
    const SeatView& view() const { return m_view; }
    LinkState linkState() const { return m_state; }
    /// Set once the link is Closed, unless by leave().
    const std::optional<LinkFailure>& failure() const { return m_failure; }
    /// The best estimate of the host's clock, to hold against startsAt, endsAt and outAt.
    HostTime hostNow() const { return m_link->hostNow(); }
    /// For a guest that has a seat. It changes only with changed().
    std::optional<SeatTicket> ticket() const;

    /// After a race this asks for the rematch.
    void setReady(bool ready);
    /// Writes the digit, or clears the cell. False if the seat is not racing or the move is refused.
    bool write(Cell cell, std::optional<Digit> digit);
    /// Call on every key and click that is not a move. Few of them reach the host.
    void noteInput();
    /// Call before showing a hint. False if hints are not allowed.
    bool useHint();
    void resign();
    /// The seat's own, up to mostHeadStart(). False unless it sits at a Friendly table between races.
    bool setHeadStart(int squares);
    /// On the same terms.
    void setHelpingHand(bool on);
    /// Asks the seat's helping hand, which answers by pointed().
    void askWhere();
    /// Between races. The table numbers a name that is taken.
    void rename(const QString& name);
    /// Gives up the seat, or the place in the queue, and watches until askForSeat(). In a race it resigns,
    /// and stands up at the end. False if there is no room for another watcher.
    bool standUp();
    /// Puts a watcher at the back of the queue, which may mean a seat at once.
    void askForSeat();
    /// Gives up the seat for good, resigning if it is racing.
    void leave();

signals:
    /// The view or the link's state. It follows the signals below, which already see the new view.
    void changed();
    /// The seat has a board to play: at the start, or on first finding itself in a race under way.
    void raceStarted();
    void refused(const ninegrid::MoveRefusal& refusal);
    void pointed(ninegrid::Cell cell);
    /// view().record is new. The host offers it again until the slots have returned, so an app that was
    /// killed in between hears of the same seed twice.
    void raceOver();

private:
    void welcomed(const wire::Welcome& welcome) override;
    void updated(const wire::Update& update) override;
    void interrupted(LinkState state) override;
    void failed(const LinkFailure& failure) override;
    std::optional<SeatProfile> comesBackAs() const override;

    void acknowledge(int obeyed);
    bool atTable() const;
    bool issue(const Command& command);
    void reportInput();

    std::unique_ptr<SeatLink> m_link;
    Clock& m_clock;
    std::unique_ptr<Alarm> m_stillHere;
    LinkState m_state = LinkState::Connecting;
    std::optional<LinkFailure> m_failure;
    QString m_token;
    /// As the seat last had it.
    std::optional<SeatProfile> m_profile;
    Outbox m_outbox;
    /// What the host has said, and the same with the outbox anticipated.
    SeatView m_confirmed;
    SeatView m_view;
    int m_startedRace = 0;
    std::chrono::milliseconds m_lastReport{};
};

} // namespace ninegrid
