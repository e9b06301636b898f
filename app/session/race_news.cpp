#include "app/session/race_news.h"

#include "app/text/race_words.h"
#include "net/codec/limits.h"

#include <algorithm>
#include <utility>

namespace ninegrid {

int placeOfFinisher(const SeatState& seat, const TableState& table)
{
    return 1 + static_cast<int>(std::ranges::count_if(table.seats, [&](const SeatState& other) {
               return other.status == SeatStatus::Finished && other.stoppedAt < seat.stoppedAt;
           }));
}

bool isInLastMinute(const TableState& table, HostTime now)
{
    return table.phase == RacePhase::Racing &&
           (table.lastMinute || table.endsAt - now <= table.rules.lastMinute);
}

std::vector<NewsItem> RaceNews::follow(const SeatView& view, HostTime now)
{
    const TableState& table = view.table;
    if (table.phase != RacePhase::Racing)
        return {};
    if (m_race != table.race) {
        *this = {};
        m_race = table.race;
    }
    std::vector<NewsItem> items;
    if (table.interrupted && !std::exchange(m_interrupted, true)) {
        // The gap is about to be played through, and who led meanwhile is no news.
        m_noLeadBefore = view.elapsed(now) + limits::deliveryWait + shortestLead;
        items.push_back(
            {.kind = NewsItem::Kind::Interruption, .at = view.elapsed(now), .text = tr("The host is back.")});
    }
    if (const std::optional<NewsItem> lead = changeOfLead(view, view.elapsed(now)))
        items.push_back(*lead);
    for (const SeatState& seat : table.seats) {
        if (seat.status == SeatStatus::Unfinished || std::ranges::count(m_stopped, seat.id) > 0)
            continue;
        m_stopped.push_back(seat.id);
        if (const std::optional<NewsItem> ending = endingOf(seat, view))
            items.push_back(*ending);
    }
    if (isInLastMinute(table, now) && !std::exchange(m_lastMinute, true)) {
        // In a Standard race a finish starts it, and the two are one piece of news.
        const bool byFinish = !items.empty() && items.back().kind == NewsItem::Kind::Finish;
        if (!byFinish)
            items.push_back({.at = view.elapsed(now)});
        items.back().kind = NewsItem::Kind::LastMinute;
        // After a lost connection the news comes late.
        const bool late = table.endsAt - now < table.rules.lastMinute - limits::silence;
        const QString left = late ? tr("Less than a minute to go!") : tr("One minute to go!");
        items.back().later = (items.back().text + u' ' + tr("The last minute is running.")).trimmed();
        items.back().text = (items.back().text + u' ' + left).trimmed();
    }
    return items;
}

std::optional<NewsItem> RaceNews::endingOf(const SeatState& seat, const SeatView& view)
{
    if (seat.id == view.self && seat.status != SeatStatus::Finished)
        return std::nullopt;
    const QString name = RaceWords::name(seat.profile);
    NewsItem item{.kind = NewsItem::Kind::Out, .at = seat.stoppedAt, .colour = view.table.colourOf(seat.id)};
    if (seat.status == SeatStatus::Finished) {
        item.kind = NewsItem::Kind::Finish;
        const QString place = RaceWords::place(placeOfFinisher(seat, view.table));
        //: In the first sentence %1 is a place such as "1st". In the second it is a player's name, and %2 the
        //: place.
        item.text =
            seat.id == view.self ? tr("You finish %1.").arg(place) : tr("%1 finishes %2.").arg(name, place);
    } else {
        //: %1 is the name of a player who has resigned, gone idle or been disqualified.
        item.text = tr("%1 is out of the race.").arg(name);
    }
    return item;
}

std::optional<NewsItem> RaceNews::changeOfLead(const SeatView& view, RaceTime now)
{
    constexpr int fewestSquares = 3;
    const auto isAhead = [](const SeatState& one, const SeatState& other) {
        return other.status != SeatStatus::Unfinished ||
               one.filledBlanks() * other.blanks() > other.filledBlanks() * one.blanks();
    };
    const std::vector<SeatState>& seats = view.table.seats;
    const auto leader = std::ranges::find_if(seats, [&](const SeatState& seat) {
        return seat.status == SeatStatus::Unfinished && seat.filledBlanks() >= fewestSquares &&
               std::ranges::all_of(
                   seats, [&](const SeatState& other) { return &other == &seat || isAhead(seat, other); });
    });
    if (leader == seats.end() || leader->id == m_leader || view.table.hasFinisher() || now < m_noLeadBefore ||
        (m_leader && now - m_ledAt < shortestLead))
        return std::nullopt;
    m_leader = leader->id;
    m_ledAt = now;
    return NewsItem{.at = now,
                    //: %1 is a player's name.
                    .text = leader->id == view.self
                                ? tr("You take the lead!")
                                : tr("%1 takes the lead.").arg(RaceWords::name(leader->profile)),
                    .colour = view.table.colourOf(leader->id)};
}

} // namespace ninegrid
