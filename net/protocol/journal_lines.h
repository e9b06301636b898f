#pragma once

#include "core/base/result.h"
#include "core/race/referee.h"
#include "net/protocol/messages.h"

namespace ninegrid {

/// Whose process a seat or watcher lives in.
enum class MemberKind { Guest, HostPlayer, HostBot };

/// What a table needs to be found again after a restart.
struct TableListing {
    /// As in its announcements.
    QString id;
    QString name;
    quint16 port = 0;
};

/// Everything that can change a table.
namespace inputs {

/// Nothing but time, which fired a deadline or shows that the host was still awake.
struct Wait {};
struct Join {
    SeatProfile profile;
    QString token;
    MemberKind kind = MemberKind::Guest;
    Seating seating = Seating::SeatOnly;
    /// The absent seat or watcher that has this name.
    std::optional<SeatId> claims;
};
struct Return {
    SeatId seat{};
};
struct Drop {
    SeatId seat{};
};
struct Say {
    SeatId seat{};
    wire::Numbered numbered;
};
struct GotRecord {
    SeatId seat{};
};
/// Gives up a seat for its occupant.
struct Evict {
    SeatId seat{};
    DisconnectReason reason = DisconnectReason::Removed;
};
struct SetLevel {
    Level level = Level::Easy;
};
struct SetFriendly {
    bool on = false;
};
struct SetVariant {
    Variant variant = Variant::Classic;
};
struct SetEvenedOut {
    bool on = false;
};
struct SetHeadStart {
    SeatId seat{};
    int squares = 0;
};
struct SetHelpingHand {
    SeatId seat{};
    bool on = false;
};
struct SetCup {
    int races = 0;
};
/// Lets this watcher have the seat that they claim.
struct GiveSeatBack {
    SeatId seat{};
};
struct ForgetPerson {
    QString name;
};
struct SetCode {
    QString code;
};
struct CallLastMinute {};
struct CloseEarly {};
/// A gap begins here, in which a guest on the network was racing, or a race might have started.
struct Interrupt {};

} // namespace inputs

using TableInput =
    std::variant<inputs::Wait, inputs::Join, inputs::Return, inputs::Drop, inputs::Say, inputs::GotRecord,
                 inputs::Evict, inputs::SetLevel, inputs::SetFriendly, inputs::SetVariant,
                 inputs::SetEvenedOut, inputs::SetHeadStart, inputs::SetCode, inputs::CallLastMinute,
                 inputs::CloseEarly, inputs::Interrupt, inputs::SetHelpingHand, inputs::SetCup,
                 inputs::GiveSeatBack, inputs::ForgetPerson, TableListing>;

struct JournalEntry {
    HostTime at{};
    /// The same moment by the wall clock, which alone can tell how long a host was down.
    std::chrono::milliseconds wallTime{};
    TableInput input;
    /// Of the race that began with this entry, if one did.
    std::optional<RaceSeed> seed;
};

struct JournalError {
    enum class Kind {
        /// There is no table to resume.
        Missing,
        Unreadable,
        /// The file is left alone.
        NewerVersion,
        /// Too large counts as damaged. The file is set aside.
        Damaged,
    };

    Kind kind = Kind::Missing;
    /// The system's own words for Unreadable. For Damaged, where the file is now; empty if it would not move.
    QString detail;
};

struct JournalContent {
    TableSetup setup;
    /// In order of time.
    std::vector<JournalEntry> entries;
};

namespace wire {

/// A journal is its heading and then its entries. Each is a line, and comes with its line feed.
QByteArray journalHeading(const TableSetup& setup);
QByteArray journalLine(const JournalEntry& entry);
/// Takes any bytes. What follows the last line feed is a torn line that nobody was told of, and is ignored.
Result<JournalContent, JournalError> decodeJournal(const QByteArray& bytes);

} // namespace wire
} // namespace ninegrid
