// Times a review, and the window of a player who has solved many games.
#include "app/ui/progress/solve_review_page.h"
#include "app/ui/window/progress_pages.h"
#include "core/generate/race_grid.h"
#include "core/grid/puzzle_text.h"
#include "tests/support/corpus.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_puzzle.h"
#include "tests/support/scripted_solve.h"
#include "tests/support/variant_puzzles.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>
#include <QTextStream>

#include <algorithm>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

namespace {

/// Until all that it set going on this thread is painted.
template <typename Act>
double millisecondsFor(Act act)
{
    QElapsedTimer timer;
    timer.start();
    act();
    QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void require(bool holds)
{
    if (!holds)
        qFatal("The benchmark could not set itself up");
}

/// It stalls wherever singles run out, which is where a review has most to search, and errs once.
ScriptedSolve stallingSolve(Level level, std::uint64_t seed)
{
    ScriptedSolve solve(samplePuzzle(level, seed), {.level = level, .ranked = true});
    solve.err();
    solve.wait(30s);
    solve.game.undo(solve.now);
    while (!solve.isSolved()) {
        if (solve.nextProof().hardest() > Technique::NakedSingle)
            solve.wait(2min);
        solve.advance(1);
    }
    return solve;
}

void reportReviews(std::uint64_t solves)
{
    GameWindow app;
    require(app.launch());
    QTextStream(stdout) << "| Review | Solves | Median | Worst |\n|---|---|---|---|\n";
    for (const Level level : servedLevels) {
        std::vector<double> times;
        for (std::uint64_t seed = 1; seed <= solves; ++seed) {
            const TimedSolve solve = stallingSolve(level, seed).timed();
            times.push_back(millisecondsFor([&] {
                app.window->progress().review(solve);
                while (!findVisible<SolveReviewPage>(*app.window))
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }));
            app.window->showSolo();
            QTest::qWait(1);
        }
        QTextStream(stdout) << QString::asprintf("| %s | %zu | %.0f ms | %.0f ms |\n",
                                                 std::string(levelId(level)).c_str(), times.size(),
                                                 medianOf(times), std::ranges::max(times));
    }
}

Grid withMoreGivens(const Puzzle& puzzle, Rng& rng)
{
    Grid givens = puzzle.givens();
    for (int more = 0; more < 5; ++more) {
        const Cell cell(rng.below(cellCount));
        givens.set(cell, puzzle.solution()[cell]);
    }
    return givens;
}

/// Copies of one real finish with its timeline, on other grids. All are of one level, which is the worst
/// case.
void addSolvedGames(const QString& folder, int games, Variant variant)
{
    const QTemporaryDir model;
    {
        Stores stores(model.path(), model.path(), systemClock());
        stores.games.finish(stallingSolve(Level::Hard, 1).game);
    }
    QFile file(model.filePath("records.json"));
    require(file.open(QIODevice::ReadOnly) && QDir().mkpath(folder + "/timelines"));
    QJsonObject records = QJsonDocument::fromJson(file.readAll()).object();
    const QJsonObject first = records["finishes"].toArray().first().toObject();
    const QByteArray timeline = fileBytes(model.filePath("timelines/" + first["game"].toString() + ".json"));
    const Grid givens = samplePuzzle(Level::Hard).givens();
    const Puzzle killer = easyPuzzleOf(Variant::Killer);
    QJsonArray finishes;
    Rng rng(1);
    for (int game = 0; game < games; ++game) {
        const Grid grid = variant == Variant::Killer ? withMoreGivens(killer, rng) : disguised(givens, rng);
        const QString id = GameId::fresh(grid).name;
        // An object keeps the bytes of every value that it has had, so reusing one would take gigabytes.
        QJsonObject finish = first;
        finish["game"] = id;
        finish["givens"] = QString::fromStdString(puzzleText(grid));
        if (variant == Variant::Killer)
            finish["variant"] = "killer";
        finishes.append(finish);
        // Not QFile::copy, which waits for the disk each time.
        QFile copy(folder + "/timelines/" + id + ".json");
        require(copy.open(QIODevice::WriteOnly) && copy.write(timeline) == timeline.size());
    }
    records["finishes"] = finishes;
    for (const char* name : {"/records.json", "/records.json.bak"})
        require(!AtomicFile::write(folder + name, QJsonDocument(records).toJson(QJsonDocument::Compact)));
}

/// In MiB. Only Linux tells.
double memoryInUse(const QByteArray& field)
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    const QByteArrayList words = text.split(' ');
    return words.value(words.indexOf(field) + 1).toDouble() / 1024;
}

/// Runs in a process of its own, which has freed nothing that it could use again.
void reportMemoryOfBook(const QString& folder)
{
    Disk disk;
    SolvedGameStore records(folder, disk);
    const double before = memoryInUse("VmRSS:");
    records.readAhead();
    records.book();
    QTextStream(stdout) << QString::asprintf("%.0f MiB | %.0f MiB", memoryInUse("VmRSS:") - before,
                                             memoryInUse("VmHWM:") - before);
}

void reportSolvedGames(int games, Variant variant)
{
    GameWindow app;
    addSolvedGames(app.folder.filePath("data"), games, variant);
    QProcess memory;
    memory.start(QCoreApplication::applicationFilePath(), {"--memory", app.folder.filePath("data")});
    require(memory.waitForFinished());
    std::vector<double> launch;
    std::vector<double> statistics;
    std::vector<double> list;
    std::vector<double> finish;
    for (int run = 0; run < 7; ++run) {
        app.window.reset();
        app.stores.reset();
        launch.push_back(millisecondsFor([&] { require(app.launch()); }));
        statistics.push_back(millisecondsFor([&] { app.window->showStatistics(); }));
        list.push_back(millisecondsFor([&] { app.window->progress().showSolved(); }));
        app.window->showSolo();
        moves::WriteSeveral rest;
        for (const Cell cell : app.game().sheet().digits().blanks())
            rest.entries.push_back({cell, *app.game().puzzle().solution()[cell]});
        finish.push_back(millisecondsFor([&] { app.window->solo().play(rest); }));
        require(app.window->solo().finish().has_value());
    }
    QTextStream(stdout) << QString::asprintf("| %d %s | %.0f ms | %.0f ms | %.0f ms | %.0f ms | %s |\n",
                                             games, std::string(variantId(variant)).c_str(), medianOf(launch),
                                             medianOf(statistics), medianOf(list), medianOf(finish),
                                             memory.readAll().constData());
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--memory") {
        reportMemoryOfBook(QApplication::arguments().value(2));
        return 0;
    }
    // A quick run only shows that the benchmark works.
    const bool quick = QApplication::arguments().contains("--quick");
    reportReviews(quick ? 2 : 100);
    QTextStream(stdout)
        << "\n| Solved games | Launch | Statistics | Then the list | Finishing a game | Memory added | At the peak |\n"
           "|---|---|---|---|---|---|---|\n";
    for (const int games : quick ? QList{2000} : QList{0, 2000, 20000})
        reportSolvedGames(games, Variant::Classic);
    reportSolvedGames(quick ? 2000 : 20000, Variant::Killer);
    return 0;
}
