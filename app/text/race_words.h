#pragma once

#include "core/race/record.h"
#include "core/race/table_state.h"

#include <QCoreApplication>

namespace ninegrid {

/// Seats and results in the player's language.
class RaceWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::RaceWords)

public:
    static QString name(const SeatProfile& profile) { return QString::fromStdString(profile.name); }
    /// The name that the player chose, or else the one that they have on this computer. Never empty.
    static QString playerName(const QString& chosen);
    /// The name, marked as the player's own.
    static QString ownName(const SeatProfile& profile);
    static QString strength(BotStrength strength);
    /// What a bot is called at a table.
    static QString botName(BotStrength strength);
    /// How long such a bot needs for this table's grids.
    static QString typicalTime(BotStrength strength, const TableState& table);
    /// Requires a place from 1 to 4.
    static QString place(int place);
    /// With tenths of a second, which can decide a place.
    static QString exactTime(RaceTime time);
    static QString rating(int rating);
    /// A count of right squares.
    static QString right(int squares);
    /// How many of a seat's own blanks are right.
    static QString right(int squares, int blanks);
    /// Empty for none.
    static QString headStart(int squares);
    /// The head start and the helping hand. Empty for neither.
    static QString help(int squares, bool helpingHand);
    /// Why Ready must be pressed again.
    static QString readyCleared(const LobbyChange& change);
    /// Which race of the cup is under way or next. Empty for single races.
    static QString cupRace(const Cup& cup);
    /// The variant unless it is classic, the level, and that the table is Friendly if it is.
    static QString kind(Level level, Variant variant, bool friendly);
    static QString kind(const TableState& table)
    {
        return kind(table.level, table.variant, table.rules.friendly);
    }
    static QString kind(const RaceRecord& record)
    {
        return kind(record.level, record.variant, record.rules.friendly);
    }
    /// Such as +16, −8 or ±0.
    static QString change(int difference);
    /// How the seat's race ended, and when.
    static QString ending(const Standing& standing);
    /// Who won, as told to this racer or to an onlooker.
    static QString headline(const RaceRecord& record, std::optional<int> racer);
    /// The kind of file that a race record is, for a file dialog.
    static QString recordFilter();
};

} // namespace ninegrid
