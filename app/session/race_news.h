#pragma once

#include "core/race/seat_view.h"

#include <QCoreApplication>

namespace ninegrid {

struct NewsItem {
    enum class Kind { Lead, Finish, LastMinute, Out, Interruption };

    Kind kind = Kind::Lead;
    RaceTime at{};
    QString text;
    /// Of the seat that it is about.
    std::optional<int> colour;
    /// Takes the place of a text that is true only while it is fresh.
    QString later;
};

/// Works out what is worth telling from one view of a race to the next.
class RaceNews {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::RaceNews)

public:
    /// A lead that changes hands with every square is not told more often than this.
    static constexpr std::chrono::seconds shortestLead{6};

    /// What has happened since the last call. A new race starts afresh.
    std::vector<NewsItem> follow(const SeatView& view, HostTime now);

private:
    static std::optional<NewsItem> endingOf(const SeatState& seat, const SeatView& view);
    std::optional<NewsItem> changeOfLead(const SeatView& view, RaceTime now);

    int m_race = 0;
    std::vector<SeatId> m_stopped;
    std::optional<SeatId> m_leader;
    RaceTime m_ledAt{};
    RaceTime m_noLeadBefore{};
    bool m_lastMinute = false;
    bool m_interrupted = false;
};

/// Requires a seat that has finished the race under way. No later event changes it.
int placeOfFinisher(const SeatState& seat, const TableState& table);
/// Whether the race ends within a minute, by a finish, the host's call or the cap.
bool isInLastMinute(const TableState& table, HostTime now);

} // namespace ninegrid
