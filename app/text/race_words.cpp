#include "app/text/race_words.h"

#include "app/text/words.h"
#include "core/race/bot.h"
#include "net/codec/names.h"
#include "net/codec/record_file.h"

#include <QLocale>

#include <algorithm>
#include <cstdlib>

namespace ninegrid {

QString RaceWords::playerName(const QString& chosen)
{
    if (QString name = cleanText(chosen, longestName); !name.isEmpty())
        return name;
    const QString login =
        cleanText(qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")), longestName);
    //: The name of a player who has not chosen one.
    return login.isEmpty() ? tr("Player") : login.left(1).toUpper() + login.mid(1);
}

QString RaceWords::ownName(const SeatProfile& profile)
{
    //: %1 is the player's own name, in a list of seats.
    return tr("%1 (you)").arg(name(profile));
}

QString RaceWords::strength(BotStrength strength)
{
    switch (strength) {
    //: The four strengths of a bot, on buttons with room for about ten letters.
    case BotStrength::Beginner: return tr("Beginner");
    case BotStrength::Casual: return tr("Casual");
    case BotStrength::Skilled: return tr("Skilled");
    case BotStrength::Master: return tr("Master");
    }
    return {};
}

QString RaceWords::botName(BotStrength strength)
{
    //: The name of a computer player. %1 is its strength, such as "Master".
    return tr("%1 bot").arg(RaceWords::strength(strength));
}

QString RaceWords::typicalTime(BotStrength strength, const TableState& table)
{
    //: %1 is the time that a bot typically needs, such as 4:30.
    return tr("about %1").arg(Words::clock(typicalBotTime(strength, table.level, table.variant)));
}

QString RaceWords::place(int place)
{
    //: Places in a race, in at most four characters.
    const QStringList places{tr("1st"), tr("2nd"), tr("3rd"), tr("4th")};
    return places.value(place - 1);
}

QString RaceWords::exactTime(RaceTime time)
{
    return Words::clock(time) + QLocale().decimalPoint() + QString::number(time.count() % 1000 / 100);
}

QString RaceWords::rating(int rating)
{
    //: A player's Elo rating.
    return tr("Rating %1").arg(rating);
}

QString RaceWords::right(int squares)
{
    //: How many of the 81 squares hold the right digit.
    return tr("%n right", nullptr, squares);
}

QString RaceWords::right(int squares, int blanks)
{
    //: %1 of the %2 squares that a player had to fill hold the right digit.
    return tr("%1/%2 right").arg(squares).arg(blanks);
}

QString RaceWords::headStart(int squares)
{
    //: %1 is a number of extra givens.
    return squares > 0 ? tr("head start %1").arg(squares) : QString();
}

QString RaceWords::help(int squares, bool helpingHand)
{
    //: Help for a young player: wrong digits are marked, and Hint points at a cell.
    return Words::facts({headStart(squares), helpingHand ? tr("helping hand") : QString()});
}

QString RaceWords::readyCleared(const LobbyChange& change)
{
    using enum LobbyChange::Kind;
    const QString who = QString::fromStdString(change.name);
    switch (change.kind) {
    //: In these sentences %1 is a player's name.
    case Joined: return tr("%1 has sat down, so everyone confirms again.").arg(who);
    case Left: return tr("%1 has left, so everyone confirms again.").arg(who);
    case Renamed: return tr("%1 has a new name, so everyone confirms again.").arg(who);
    case HeadStart: return tr("%1 has another head start, so everyone confirms again.").arg(who);
    case HelpingHand: return tr("The helping hand has changed for %1, so everyone confirms again.").arg(who);
    case NextRace: return tr("The host has changed the next race, so everyone confirms again.");
    case HostAway: return tr("The host was away for a while, so everyone confirms again.");
    }
    return {};
}

QString RaceWords::cupRace(const Cup& cup)
{
    //: A cup is three or five races whose points add up.
    return cup.races > 0 ? tr("Cup race %1 of %2").arg(cup.run % cup.races + 1).arg(cup.races) : QString();
}

QString RaceWords::kind(Level level, Variant variant, bool friendly)
{
    //: A kind of table, with head starts and no rating.
    return Words::facts({Words::level(level, variant), friendly ? tr("Friendly") : QString()});
}

QString RaceWords::change(int difference)
{
    const QChar sign = difference > 0 ? u'+' : difference < 0 ? u'−' : u'±';
    return sign + QString::number(std::abs(difference));
}

QString RaceWords::ending(const Standing& standing)
{
    switch (standing.status) {
    case SeatStatus::Unfinished: return tr("Ran out of time");
    case SeatStatus::Finished: return tr("Finished in %1").arg(exactTime(standing.time));
    //: %1 is a time on the race clock.
    case SeatStatus::Resigned: return tr("Resigned at %1").arg(Words::clock(standing.time));
    //: The player gave no input for five minutes. %1 is a time on the race clock.
    case SeatStatus::TimedOut: return tr("Idle, out at %1").arg(Words::clock(standing.time));
    case SeatStatus::Disqualified: return tr("Disqualified: too fast");
    }
    return {};
}

QString RaceWords::headline(const RaceRecord& record, std::optional<int> racer)
{
    const std::vector<Standing>& standings = record.result.standings;
    if (record.result.outcome == RaceOutcome::Abandoned)
        return tr("Race abandoned");
    const auto winners = std::ranges::count_if(standings, &Standing::won);
    if (winners == 0)
        return tr("Nobody won");
    if (winners > 1)
        return tr("First place is shared");
    const auto winner = std::ranges::find_if(standings, &Standing::won) - standings.begin();
    //: %1 is a player's name.
    return racer == winner ? tr("You won!") : tr("%1 won").arg(name(record.racers[winner].profile));
}

QString RaceWords::recordFilter()
{
    return tr("Race records") + " (*." + recordSuffix + ')';
}

} // namespace ninegrid
