#pragma once

#include "app/storage/league_store.h"
#include "app/storage/raced_grids.h"
#include "core/play/solo_game.h"
#include "core/race/record.h"
#include "core/race/table_state.h"

namespace ninegrid {

/// A race that this player was in, in brief.
struct PastRace {
    struct Seat {
        QString name;
        bool bot = false;
        /// Empty if the race was abandoned.
        std::optional<int> place;
    };

    /// Empty if it has no record: the player left before the result, or raced a ghost.
    std::optional<RaceSeed> seed;
    QDateTime ended;
    Level level = Level::Easy;
    std::vector<Seat> seats;
    /// The player's index in seats, and among the record's racers.
    int self = 0;
    bool rated = false;
    int ratingBefore = firstRating;
    int ratingAfter = firstRating;

    /// How the player's own race went.
    struct Run {
        bool friendly = false;
        /// By a hint or a helping hand.
        bool hinted = false;
        int headStart = 0;
        /// Empty unless they finished.
        std::optional<RaceTime> time;

        static Run of(const RaceRecord& record, int racer);
        bool operator==(const Run&) const = default;
    };
    /// Release 1.0 did not note it. The race's record has it.
    std::optional<Run> run;
    Variant variant = Variant::Classic;
    /// The other seat was a ghost. It counts towards no best time and no score.
    bool ghost = false;
};

/// How the player has placed against one opponent, who is known by name.
struct HeadToHead {
    QString name;
    bool bot = false;
    int won = 0;
    int drawn = 0;
    int lost = 0;

    bool operator==(const HeadToHead&) const = default;
};

/// Abandoned races do not count. The most frequent opponent comes first.
std::vector<HeadToHead> headToHead(const std::vector<PastRace>& races);

/// The quickest finish of a classic grid at the level with neither a hint nor a head start.
std::optional<RaceTime> personalBest(const std::vector<PastRace>& races, Level level);

/// The player's races and rating in FOLDER/races.json, with each race's record in FOLDER/races/.
/// Running copies share them and keep each other's races.
class RaceHistory {
public:
    RaceHistory(const QString& folder, Disk& disk);
    ~RaceHistory();
    Q_DISABLE_COPY_MOVE(RaceHistory)

    /// Oldest first, as the file has them now.
    std::vector<PastRace> races() const;
    int rating() const;

    /// Adds the race and moves the rating, once however often it is called. A race that cannot be written
    /// holds all the same, and the Disk tries it again.
    PastRace add(const RaceRecord& record, int racer, const QDateTime& ended);
    /// For a seat that has stopped racing and leaves before the result. A finisher's place is certain. One
    /// who is out ranks behind those still going, and level with the others who are out.
    void addLeftEarly(const TableState& table, SeatId self, const QDateTime& left);
    /// Requires a solved game that has a ghost.
    void addGhostRace(const SoloGame& game, const QString& ownName, const QDateTime& ended);
    /// Requires a race with a seed.
    QString recordPath(const PastRace& race) const { return pathOf(*race.seed); }
    /// The race's record, for as long as it could not be written to that path.
    std::optional<RaceRecord> unwrittenRecord(const PastRace& race) const;

    /// The player has been shown this grid: as a racer, as a watcher, or in a replay.
    void meet(const Grid& givens) { m_grids.add(givens); }
    /// Whether it is one of those, or the grid of a race in the history, whatever the head start.
    bool hasMet(const Puzzle& puzzle) const;

    /// Those who have raced at this player's tables, in FOLDER/league.json.
    LeagueStore& league() { return m_league; }

private:
    /// A race that has yet to be written, and whose rating is settled only then.
    struct Entry {
        RaceRecord record;
        int racer = 0;
        QDateTime ended;
        std::optional<RaceSeed> seed;
        bool ghost = false;
    };

    void enter(Entry entry);
    bool write();
    bool writeRecord(const RaceRecord& record);
    std::vector<PastRace> withUnwritten(const QJsonObject& content) const;
    /// Requires a race with a seed.
    Grid gridOf(const PastRace& race) const;
    QString pathOf(const RaceSeed& seed) const;

    QString m_recordFolder;
    Disk& m_disk;
    Document m_document;
    RacedGrids m_grids;
    LeagueStore m_league;
    std::vector<Entry> m_unwritten;
    std::vector<RaceRecord> m_unwrittenRecords;
};

} // namespace ninegrid
