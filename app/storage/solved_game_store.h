#pragma once

#include "app/storage/document.h"
#include "app/storage/solved_games.h"
#include "app/storage/timeline_folder.h"
#include "core/review/replay.h"

#include <future>
#include <optional>
#include <vector>

namespace ninegrid {

/// The record book, kept in FOLDER/records.json and shared by all running copies, and the games'
/// timelines in FOLDER/timelines.
class SolvedGameStore {
public:
    /// Reads nothing yet.
    SolvedGameStore(const QString& folder, Disk& disk);
    ~SolvedGameStore();
    Q_DISABLE_COPY_MOVE(SolvedGameStore)

    /// With what other copies have added: the file is read again if it has changed. Each call asks the
    /// file system, so call it once before a loop.
    const SolvedGames& book();
    /// Has a long book read in the background if book() would have to read it. False until that is done.
    bool readAhead();
    /// Asks nothing of the file system. It is up to date right after add().
    const SolvedGames& bookAsLastRead() const { return m_book; }
    /// A finish that cannot be written stays in the book, and the Disk tries it again.
    FinishOutcome add(const SolvedGame& finish);
    FinishOutcome add(const SolvedGame& finish, const Timeline& timeline);
    /// Nothing if none was kept, or its file is gone.
    std::optional<Timeline> timelineOf(const SolvedGame& finish) const;
    /// Also nothing unless that timeline solves the finish's puzzle within its time.
    std::optional<TimedSolve> solveOf(const SolvedGame& finish) const;
    bool isSaved() const { return m_unwritten.empty(); }
    /// Tries now to write the finishes that are waiting, and returns isSaved().
    bool catchUp();

private:
    using Finishes = std::vector<SolvedGame>;
    /// What the file held in one of its states.
    struct Contents {
        FileStamp stamp;
        SolvedGames book;
        bool takesAppends = false;
    };

    static std::optional<Contents> peekAt(const Document& document, std::optional<Finishes>& judged);
    static std::optional<Contents> readAside(const QString& path, bool mayRewrite);
    void adopt(Contents contents);
    bool writeFinishes();
    bool writeUnwritten();

    Disk& m_disk;
    Document m_document;
    TimelineFolder m_timelines;
    /// Judging the file means reading every finish, so they are kept rather than read again.
    std::optional<Finishes> m_judged;
    SolvedGames m_book;
    Finishes m_unwritten;
    /// The file as it was last read or appended to, and how many of the book's finishes it had.
    std::optional<FileStamp> m_seen;
    std::size_t m_storedCount = 0;
    bool m_takesAppends = false;
    std::future<std::optional<Contents>> m_ahead;
};

} // namespace ninegrid
