// Puts the input where a save, a timeline, the records or the settings lie, and starts up on it.
// Seed it with tests/fixtures/storage.

#include "app/storage/course_progress.h"
#include "app/storage/game_store.h"
#include "app/storage/league_store.h"
#include "app/storage/raced_grids.h"
#include "app/storage/settings.h"
#include "app/storage/stored_values.h"
#include "core/generate/daily.h"
#include "core/review/solve_review.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <cstdint>
#include <cstdlib>

using namespace ninegrid;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void checkTimeline(const Puzzle& puzzle, const Timeline& timeline)
{
    require(timeline.isFull() || stored::readTimeline(wire::Json(stored::toJson(timeline))) == timeline);
    const SolveReview review = SolveReview::of({puzzle, timeline});
    for (const Mistake& mistake : review.mistakes)
        require(mistake.stood <= review.replay.end());
    review.replay.ghost();
}

void checkSave(const SavedGame& saved)
{
    require(SavedGame::fromJson(saved.toJson()) == saved);
    checkTimeline(saved.puzzle, saved.timeline);
    SoloGame game = saved.game();
    require(game.sheet() == saved.sheet);
    game.resume({});
    game.countHelp(Timeline::Event::Hint, {});
    while (game.redo()) {
    }
    game.rewind();
}

void checkRecords(const SolvedGames& book)
{
    std::size_t solved = 0;
    for (const Variant variant : allVariants)
        for (const Level level : allLevels)
            solved += book.statistics(level, variant).finishes.size();
    for (const SolvedGame& finish : book.finishes())
        solved += finish.givens.variant() ? 0 : 1;
    require(solved == book.finishes().size());
    const Streak streak = book.streak(std::chrono::year(2026) / 3 / 14);
    require(streak.current <= streak.longest);
}

QString fileFor(const QByteArray& bytes)
{
    for (const QByteArray store : {"records", "settings", "deleted", "raced", "league", "course"})
        if (bytes.contains("ninegrid-" + store))
            return QString::fromLatin1(store + ".json");
    return bytes.contains("ninegrid-timeline") ? "timelines/fuzz.json" : "games/fuzz.json";
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString name = fileFor(bytes);
    static const QTemporaryDir folder;
    const QString path = folder.filePath(name);
    QDir(folder.path()).mkpath("games");
    QDir(folder.path()).mkpath("timelines");
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    file.close();

    static const Puzzle puzzle = dailyPuzzle(std::chrono::year(2026) / 3 / 14);
    Disk disk;
    if (const std::optional<SavedGame> saved = GameFolder(folder.filePath("games"), disk).load({"fuzz"}))
        checkSave(*saved);
    if (const std::optional<Timeline> timeline =
            TimelineFolder(folder.filePath("timelines"), disk).load("fuzz"))
        checkTimeline(puzzle, *timeline);
    checkRecords(SolvedGameStore(folder.path(), disk).book());
    DeletedGames(folder.path(), disk).find(Grid());
    RacedGrids(folder.path(), disk).contains(puzzle);
    require(std::ssize(LeagueStore(folder.filePath("league.json"), disk).league().people()) <= League::most);
    CourseProgress(folder.path(), disk).nextLesson();
    const Settings settings = SettingsStore(folder.path(), disk).current();
    require(Settings::fromJson(settings.toJson()) == settings);

    // Whatever it was, it is still there or has been set aside.
    require(QFile::remove(path) != QFile::remove(path + ".damaged-1"));
    return 0;
}
