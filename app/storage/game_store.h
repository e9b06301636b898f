#pragma once

#include "app/storage/deleted_games.h"
#include "app/storage/game_folder.h"
#include "app/storage/solved_game_store.h"
#include "net/time/clock.h"

#include <QDateTime>

#include <functional>
#include <optional>
#include <vector>

namespace ninegrid {

/// A line of the list of unfinished games.
struct GameSummary {
    enum class Place { Shelved, OpenHere, OpenElsewhere };

    GameId id;
    Place place = Place::Shelved;
    GameInfo info;
    Sheet sheet;
    std::chrono::milliseconds time{};
    QDateTime played;
    /// Dealt and never touched, so it will not be kept.
    bool disposable = false;
};

/// The unfinished solo games, kept in FOLDER/games. One of them is the current game, which no other
/// running copy can open or remove. Starting or opening another shelves it as it was last saved, or
/// drops it if it was dealt and never touched. Only its time is then kept, for deletedWith().
///
/// A game that could not be written stays in memory and in the list, and the Disk tries it
/// again. Games come back paused. One whose finish was never recorded comes back solved, and is
/// to be passed to finish() like any other.
class GameStore {
public:
    /// The records must outlive it.
    GameStore(const QString& folder, SolvedGameStore& records, Disk& disk, Clock& clock);
    ~GameStore();
    Q_DISABLE_COPY_MOVE(GameStore)

    /// These make a saved game the current one. They give nothing, and the current game stays, if there
    /// is no such game or another copy has it open. They read only the save that they open.
    std::optional<SoloGame> openLatest();
    std::optional<SoloGame> openWithGivens(const Grid& givens);
    std::optional<SoloGame> open(const GameId& id);

    /// Whether an unfinished game has these givens, even one that another copy has open.
    bool hasGivens(const Grid& givens) const { return !idsWith(givens).empty(); }

    /// What was spent on this puzzle, if its game was removed or dropped and no other has been started since.
    std::optional<DeletedGame> deletedWith(const Grid& givens) const { return m_deleted.find(givens); }

    /// Makes a new game the current one, and saves it.
    void start(const SoloGame& game, SoloGame::Moment now, Origin origin);
    /// Saves the current game, if there is one and it has changed. It survives a kill once this returns,
    /// and nothing waits for the disk. The last good copy follows a changed sheet at most every five
    /// seconds of play; otherwise no other thread wakes.
    void save(const SoloGame& game, SoloGame::Moment now);
    /// Records the current game, which must be solved, and so is unfinished no more. Its save stays until the
    /// record is safe. Today's daily puzzle counts as such however it was opened. Afterwards there is no
    /// current game.
    FinishOutcome finish(const SoloGame& game);
    /// Shelves or drops the current game, and leaves none.
    void close() { shelveCurrent(); }

    Clock& clock() const { return m_clock; }

    /// Other than a current game that was dealt and never touched. It reads no save.
    bool hasUnfinished() const;
    /// The current game, then the most recently played. It reads every save.
    std::vector<GameSummary> list();
    /// Removes a shelved game and returns what restore() needs; nothing if it is open anywhere or gone.
    std::optional<SavedGame> remove(const GameId& id);
    /// Shelves the game again, under the new id that it returns.
    GameId restore(const SavedGame& game);

private:
    /// A game that this copy has to itself.
    struct Held {
        enum class State { Unwritten, Changed, Written, BackedUp };

        GameId id;
        SavedGame game;
        /// Missing while the folder is read-only.
        std::optional<FileLock> claim;
        State state = State::Unwritten;
        /// Its file's time, which orders the saves.
        QDateTime stamp;
        /// What the last good copy holds.
        Sheet backedUpSheet;
        std::chrono::milliseconds backedUpTime{};
    };

    std::vector<GameId> ids() const;
    std::vector<GameId> idsWith(const Grid& givens) const;
    const Held* findHeld(const GameId& id) const;
    bool isDiscarded(const GameId& id) const;
    bool isRecorded(const GameId& id) const;
    std::optional<SavedGame> peek(const GameId& id) const;
    std::optional<Held> take(const GameId& id);
    void makeCurrent(Held held);
    void shelveCurrent();
    void write(Held& held, WriteOptions::Backup backup);
    void claimLate(Held& held);
    /// Writes the current game, if it has changed, and the shelved ones that are waiting.
    void flush(WriteOptions::Backup current);
    bool writeUnwritten(WriteOptions::Backup current);
    /// Removes the save of a game that is in the records, as soon as those are written.
    void retireSolved(const GameId& id);
    bool discardSolved();
    void drop(const Held& held);
    void discard(const Held& held);
    void stamp(Held& held);

    GameFolder m_folder;
    /// Release 1.1 kept a copy of each unfinished game's timeline here. If 1.0 has saved the game since, it
    /// is the only one.
    TimelineFolder m_timelines;
    DeletedGames m_deleted;
    SolvedGameStore& m_records;
    Disk* m_disk;
    Clock& m_clock;
    QDateTime m_lastStamp = QDateTime::fromMSecsSinceEpoch(0);
    std::optional<Held> m_current;
    /// Shelved games that could not be written yet.
    std::vector<Held> m_unwritten;
    /// Their records have yet to be written.
    std::vector<GameId> m_solved;
    /// Their files may linger until the background thread gets to them.
    std::vector<GameId> m_discarded;
};

} // namespace ninegrid
