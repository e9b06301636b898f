#pragma once

#include "net/table/gap.h"
#include "net/table/player.h"
#include "net/table/race_journal.h"
#include "net/table/secrets.h"
#include "net/table/table_model.h"
#include "net/time/stepped_clock.h"

#include <QObject>

#include <set>

namespace ninegrid {

class BotDriver;

/// A referee with a clock: it stamps what arrives, journals it, arms one alarm and delivers the events. It
/// opens no socket; a LanHost does that for it. The host's powers are calls on this object and have no
/// message, so only the process that owns the table has them. Destroying it closes it, unless it is
/// suspended.
///
/// The referee and the table's own bots live by a time of their own, which follows the host's clock. After a
/// Gap it stays behind until the guests have delivered, and then catches up with everything in its turn.
class Table : public QObject {
    Q_OBJECT

public:
    /// The host's end of one connection.
    class Connection {
    public:
        virtual ~Connection() = default;
        /// Must not call the table back. A goodbye is the last, and the table then forgets the connection.
        virtual void deliver(const HostMessage& message) = 0;
        /// Ends the connection without a goodbye, so that its guest dials again. Must not call back either.
        virtual void cut() {}
    };

    explicit Table(const TableSetup& setup, Clock& clock = systemClock(),
                   Referee::SeedSource seeds = randomSeed);
    ~Table() override;

    /// Keeps a journal in this file, replacing what is there. Call it before anything else. A file that
    /// cannot be written shows in journalHealth(), and the table goes on.
    void keepJournal(const QString& path);
    /// The table of a journal, which it goes on keeping. The clock has run on and, unless the table waits for
    /// racing guests, so has the race, which may be over. Everybody but its own bots is away until they
    /// return: call retakeSeat(), and open a LanHost if it has a listing().
    static Result<std::unique_ptr<Table>, JournalError>
    resume(const QString& path, Clock& clock = systemClock(), Referee::SeedSource seeds = randomSeed);
    /// The host's own player of a resumed table, seated or watching, with its board and any record that it
    /// had not yet got. It is Connected, and has emitted its signals already. Null if there is none.
    std::unique_ptr<Player> retakeSeat();
    /// Stops as a kill would: the journal stays, nobody is told goodbye, and guests keep dialling.
    void suspend();
    /// Says goodbye to everybody, seats no more and removes the journal. A race that somebody has finished
    /// ends first, and lastRecord() has it when this returns. Any other race ends without a record.
    void close();

    /// Seats a player of this process. It comes back Connected, or Closed with the reason.
    std::unique_ptr<Player> sit(const SeatProfile& profile, Seating seating = Seating::SeatOnly);
    /// False if the table is full or racing. The bot presses Ready by itself.
    bool addBot(BotStrength strength, const QString& name);
    /// A guest, a watcher or a bot. In a race it counts as resigning.
    void remove(SeatId seat);
    /// What a new guest must give; empty for none. Case and outer spaces do not matter.
    void setCode(const QString& code);

    /// These seven do nothing during a race, and a change clears Ready.
    void setLevel(Level level);
    void setFriendly(bool friendly);
    /// At a Friendly table. A level that the variant lacks becomes its nearest.
    void setVariant(Variant variant);
    /// At a Friendly table, up to mostHeadStart(). While evenedOut, it lasts until the next race or grid.
    void setHeadStart(SeatId seat, int squares);
    /// At a Friendly table. Switching it off leaves the head starts as they are.
    void setEvenedOut(bool evenedOut);
    /// At a Friendly table.
    void setHelpingHand(SeatId seat, bool on);
    /// One of Cup::lengths.
    void setCupRaces(int races);

    /// Lets a watcher have the seat that they claim, in the race under way.
    void giveSeatBack(SeatId watcher);
    void forgetPerson(const QString& name);

    /// Does nothing unless state().canCallLastMinute().
    void callLastMinute();
    /// Whether a race is under way in which only the table's own bots are still going.
    bool canSkipToResult() const;
    /// Plays those bots out at once. The host's clock jumps by the time that they would have taken.
    void skipToResult();

    const TableState& state() const { return m_model.referee().state(); }
    const League& league() const { return m_model.referee().league(); }
    const QString& code() const { return m_model.code(); }
    /// True after close() and after suspend().
    bool isClosed() const { return m_life != Life::Open; }
    /// Not a guest, even one that says it is a bot.
    bool isOwnBot(SeatId seat) const { return m_bots.contains(seat); }
    /// Whether the token is that of somebody who is here, or was lately.
    bool knowsToken(const QString& token) const { return m_model.findByToken(token) != nullptr; }
    Clock& clock() const { return m_clock; }
    /// The host's time. It is ahead of clock() or behind it once the table has been resumed or has skipped.
    HostTime now() const { return m_clock.now() + m_clockOffset; }
    /// Null before the first race has ended.
    const std::shared_ptr<const RaceRecord>& lastRecord() const { return m_model.referee().lastRecord(); }
    /// Whether a seat or watcher that is still held has yet to confirm that it has the last race's record.
    bool owesRecord() const;
    JournalHealth journalHealth() const { return m_journalHealth; }
    /// Empty if the table was never open to the network.
    const std::optional<TableListing>& listing() const { return m_model.listing(); }

    /// For a LanHost.
    void setListing(const TableListing& listing);
    /// For links: a connection's first message, its later ones, and its end. Checking the code is the link's
    /// job.
    void greet(Connection& connection, const wire::Hello& hello, MemberKind kind = MemberKind::Guest);
    void receive(Connection& connection, const GuestMessage& message);
    void hangUp(Connection& connection);
    /// The end of a connection whose guest never learned its token, and so cannot return. Its seat is not
    /// held.
    void withdraw(Connection& connection);

signals:
    /// Something may have changed. A slot must not change the table.
    void changed();
    /// The journal has failed, or is sound again. A slot must not change the table.
    void journalHealthChanged(ninegrid::JournalHealth health);

private:
    using Member = TableModel::Member;
    enum class Life { Open, Closed, Suspended };
    struct Peer {
        Connection* connection = nullptr;
        QString run;
    };

    std::unique_ptr<Player> attach(const wire::Hello& hello, MemberKind kind);
    void driveBot(std::unique_ptr<Player> player);
    bool replay(std::vector<JournalEntry>& entries);
    void runOn(std::chrono::milliseconds downtime);

    std::set<SeatId> racingGuests() const;
    bool mindsGaps() const;
    void catchUp();
    void advanceTo(HostTime time);
    void beginGap(const std::set<SeatId>& racing);
    void playGapThrough();
    void setDeadline();
    void setAlarm();

    std::optional<SeatId> seatOn(const Connection& connection) const;
    void admit(Connection& connection, const wire::Hello& hello, MemberKind kind);
    void readmit(Connection& connection, const wire::Hello& hello);
    void obey(SeatId seat, const wire::Numbered& numbered);
    void welcome(SeatId seat, const Peer& peer, const Referee::AddressedEvents& events);
    void dismiss(SeatId seat, DisconnectReason reason);
    void evict(SeatId seat, DisconnectReason reason);
    void drop(SeatId seat, DisconnectReason reason);

    Referee::AddressedEvents enter(TableInput input);
    void post(const Referee::AddressedEvents& events, std::optional<SeatId> speaker = {});
    void settle();
    void perform(TableInput input);

    Clock& m_clock;
    std::chrono::milliseconds m_clockOffset{};
    /// The latest reading of now().
    HostTime m_awakeAt{};
    /// The time of the referee and the bots: m_awakeAt, or while there is a gap its beginning.
    SteppedClock m_time;
    std::optional<Gap> m_gap;
    /// While the table itself makes its bots act, their calls must not move its time.
    bool m_busy = false;
    TableSetup m_setup;
    TableModel m_model;
    /// On the host's clock, and on m_time.
    std::unique_ptr<Alarm> m_alarm;
    std::unique_ptr<Alarm> m_deadline;
    std::map<SeatId, Peer> m_peers;
    std::map<SeatId, std::unique_ptr<BotDriver>> m_bots;
    std::unique_ptr<RaceJournal> m_journal;
    JournalHealth m_journalHealth = JournalHealth::Sound;
    /// Those who have given no command since the table was resumed.
    std::set<SeatId> m_unheardSinceResuming;
    Life m_life = Life::Open;
};

} // namespace ninegrid
