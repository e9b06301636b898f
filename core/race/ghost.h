#pragma once

#include "core/race/record.h"

namespace ninegrid {

/// A finished solve of one grid, to race against. It holds no cell and no digit.
struct Ghost {
    /// The count of filled squares, givens included, from this time until the next change.
    struct Change {
        RaceTime at{};
        int filled = 0;
        bool operator==(const Change&) const = default;
    };

    /// Times are cut to whole ticks, which is as exactly as a result shows them.
    static constexpr RaceTime tick{100};
    /// It keeps a link short. A run with more loses its briefest ups and downs.
    static constexpr int mostChanges = 120;
    static constexpr std::chrono::hours longestRun{24};

    std::string name;
    /// The squares that it began with, a head start included.
    int givens = 0;
    /// In order of time. Each is one square up or down, and only the last reaches a full grid.
    std::vector<Change> changes;

    /// Empty unless that racer finished. Its grid is record.givensOf(racer). Takes any record.
    static std::optional<Ghost> of(const RaceRecord& record, int racer);

    /// Whether it begins with as many squares as these givens, and ends with as many as their grid has.
    bool fits(const Grid& start) const;

    /// Down to mostChanges.
    void shorten();

    int filledAt(RaceTime time) const;
    RaceTime finishedAt() const { return changes.back().at; }

    bool operator==(const Ghost&) const = default;
};

} // namespace ninegrid
