#include "app/web/page_words.h"

#include "app/text/failure_words.h"
#include "app/text/race_words.h"
#include "app/text/rule_words.h"
#include "core/generate/generator.h"
#include "net/codec/names.h"
#include "net/protocol/event_json.h"
#include "net/protocol/frames.h"

namespace ninegrid {
namespace {

QString idText(std::string_view id)
{
    return QString::fromUtf8(QByteArrayView(id));
}

QJsonObject kindsJson()
{
    QJsonObject kinds;
    for (const Variant variant : allVariants)
        for (const Level level : levelsOf(variant))
            kinds[idText(variantId(variant)) + ' ' + idText(levelId(level))] =
                QJsonObject{{"standard", RaceWords::kind(level, variant, false)},
                            {"friendly", RaceWords::kind(level, variant, true)},
                            {"rule", RuleWords::of(sampleLayoutOf(variant))},
                            {"mostHeadStart", mostHeadStart(level, variant)}};
    return kinds;
}

} // namespace

QJsonObject PageWords::json(const QString& language)
{
    QJsonObject words = ownWords();
    for (int place = 1; place <= mostSeats; ++place)
        words["place." + QString::number(place)] = RaceWords::place(place);
    for (const QString id : wire::changeIds.names)
        words["change." + id] = RaceWords::readyCleared({*wire::changeIds.find(id), "%1"});
    for (const QString id : wire::disconnectReasonIds.names)
        words["goodbye." + id] =
            FailureWords::of(LinkFailure{.cause = *wire::disconnectReasonIds.find(id)}, {});
    return {{"language", language},
            {"version", wire::toJson(PeerVersion::ours())},
            {"longestName", longestName},
            {"words", words},
            {"kinds", kindsJson()}};
}

QJsonObject PageWords::ownWords()
{
    return {
        // Joining
        {"name", tr("Your name")},
        {"code", tr("Table code")},
        {"join", tr("Join")},
        {"onlyWatch", tr("Only watch")},
        {"welcome", tr("Type your name, and race the others at Sudoku.")},
        {"joining", tr("Joining…")},
        {"joinAgain", tr("Join again")},
        {"otherTab", tr("Your seat is open in another tab or on another device.")},
        {"reconnecting", tr("Reconnecting to the host…")},
        {"playOn", tr("Reconnecting… Play on: your moves will be sent.")},
        {"unsent", tr("Stay here. Your finish is sent as soon as the connection is back.")},
        {"hostGone", tr("The host cannot be reached. Keep this page open, and it comes back by itself.")},
        // The table
        {"hostsTable", tr("%1’s table")},
        {"standardRules",
         tr("The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.")},
        {"friendlyRules",
         tr("A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.")},
        {"you", tr("%1 (you)")},
        {"rating", tr("Rating %1")},
        {"headStart", tr("head start %1")},
        {"headStartLabel", tr("Head start: %1")},
        {"hand", tr("helping hand")},
        {"handLabel", tr("Helping hand")},
        {"handLine", tr("Wrong digits are marked at once, and Hint shows where to look.")},
        {"yourSeat", tr("Your seat")},
        {"ready", tr("Ready")},
        {"notReady", tr("Not ready")},
        {"away", tr("Away")},
        {"watching", tr("Watching")},
        {"queued", tr("Waiting for a seat")},
        {"takeSeat", tr("Take a seat")},
        {"leave", tr("Leave")},
        {"alone", tr("Waiting for another player")},
        {"waitingFor", tr("Waiting for %1")},
        {"othersReady", tr("Everyone else is ready")},
        {"goesWithout", tr("Waiting half a minute for %1. Then the race starts without them.")},
        {"leftBehind", tr("This race started while you were away. You are in the next one.")},
        {"lastRace", tr("The last race")},
        {"guest", tr("Guest")},
        {"playHere", tr("Play here")},
        {"evenedOut", tr("The table evens out the head starts after each race.")},
        {"cupEnd", tr("The end of the cup")},
        {"claims", tr("The host has been asked to give you your seat back")},
        // The race
        {"board", tr("Sudoku board")},
        {"cell", tr("Row %1, column %2: %3")},
        {"given", tr("%1, given")},
        {"entered", tr("%1, entered")},
        {"noted", tr("notes %1")},
        {"empty", tr("empty")},
        {"wrong", tr("wrong")},
        {"padKey", tr("%1, still missing: %2")},
        {"erase", tr("Erase")},
        {"notes", tr("Notes")},
        {"undo", tr("Undo")},
        {"redo", tr("Redo")},
        {"hint", tr("Hint")},
        {"resign", tr("Resign")},
        {"resignAsk", tr("Give up this race?")},
        {"resignYes", tr("Yes, resign")},
        {"cancel", tr("Cancel")},
        {"go", tr("Go!")},
        {"isGiven", tr("That digit is given, and cannot be changed.")},
        {"clashes", tr("Refused: it clashes with row %1, column %2.")},
        {"breaksSum", tr("Refused: it does not fit the cage’s sum.")},
        {"stuck",
         tr("A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.")},
        {"noMoves", tr("You have used up the moves that one race allows.")},
        {"isWrong", tr("That digit is wrong.")},
        {"eraseFirst", tr("This digit is wrong. Erase it first.")},
        {"tryThis", tr("Try this cell next.")},
        {"idle", tr("Still there? Tap within a minute, or you are out.")},
        {"lastMinute", tr("The last minute is running.")},
        {"leads", tr("%1 is in the lead.")},
        {"youLead", tr("You are in the lead.")},
        {"finishes", tr("%1 finishes %2.")},
        {"youFinished", tr("You are %1, in %2!")},
        {"othersRace", tr("The result comes when the others are done.")},
        {"progress", tr("Progress")},
        // The result
        {"youWon", tr("You won!")},
        {"won", tr("%1 won")},
        {"shared", tr("First place is shared")},
        {"abandoned", tr("Race abandoned")},
        {"status.finished", tr("Finished in %1")},
        {"status.unfinished", tr("Ran out of time")},
        {"status.resigned", tr("Resigned at %1")},
        {"status.timed-out", tr("Idle, out at %1")},
        {"status.disqualified", tr("Disqualified: too fast")},
        {"right", tr("%1/%2 right")},
        {"yourRating", tr("Your rating: %1 (%2)")},
        {"interrupted", tr("Unrated, because the race was interrupted.")},
        {"rematch", tr("Rematch")},
        {"nextRace", tr("Next race")},
        {"newCup", tr("New cup")},
        {"cupRace", tr("Cup race %1 of %2")},
        {"cupAfter", tr("The cup after race %1 of %2")},
        {"cupFinal", tr("The cup’s final standings")},
        {"points", tr("Points at this table")},
        {"tie", tr("With equal points, the better place in the last race decides.")},
        {"youChampion", tr("You win the cup!")},
        {"champion", tr("%1 wins the cup!")},
        {"champions", tr("%1 share the cup!")},
    };
}

} // namespace ninegrid
