#include "app/session/solo_controller.h"

#include "app/storage/dates.h"
#include "app/storage/race_history.h"
#include "app/text/race_words.h"
#include "core/generate/daily.h"
#include "core/logic/grade.h"

#include <QRandomGenerator>

namespace ninegrid {
namespace {

using namespace std::chrono_literals;
using Phase = SoloGame::Phase;

/// The clock ticks every second, so a longer silence than this means that the machine slept.
constexpr auto longestGap = 5s;
/// How much of the clock a kill may cost.
constexpr auto saveInterval = 3s;

PuzzleKind kindOf(Variant variant, Level level, Leaning leaning, const Settings& settings)
{
    return {variant, std::min(level, soloLevelsOf(variant).back()), leaning,
            settings.symmetricGivens ? Symmetry::HalfTurn : Symmetry::None};
}

SoloGame dealt(const PuzzleKind& kind)
{
    Rng rng(QRandomGenerator::system()->generate64());
    return {generate(kind, rng), {.level = kind.level, .ranked = true}};
}

/// A puzzle that is played as drawn has no level. It keeps the player's usual one, for the puzzle after it.
SoloGame graded(const Puzzle& puzzle, const ImportedProgress& imported, Level usual)
{
    History history(puzzle.givens());
    for (const Move& move : imported.moves)
        history.play(move);
    // A puzzle that arrives solved is there to be played, not to be recorded.
    const bool solved = history.sheet().digits() == puzzle.solution();
    const Level level = puzzle.layout().isAsDrawn() ? usual : grade(puzzle.givens()).level;
    const bool begun = history.canUndo() || imported.time > 0ms;
    const GameInfo info{.level = level,
                        .ranked = !begun && variantOf(puzzle.layout()) && meetsLevel(puzzle.givens(), level),
                        .begunElsewhere = begun && !solved,
                        .name = imported.name};
    return solved ? SoloGame(puzzle, info) : SoloGame(puzzle, info, history, {.time = imported.time}, {});
}

/// The game with what was spent on its puzzle before, as if that had been restarted rather than deleted.
SoloGame chargedWith(const SoloGame& game, const DeletedGame& deleted)
{
    GameInfo info = game.info();
    info.ranked = info.ranked && deleted.ranked;
    info.begunElsewhere = info.begunElsewhere || deleted.begunElsewhere;
    Tally tally = deleted.tally;
    tally.time = std::max(tally.time, game.tally({}).time);
    return {game.puzzle(), info, game.history(), tally, game.selection()};
}

/// The game as it ended. Without its timeline, the solution arrives in one move.
SoloGame solvedAgain(const SoloGame& fresh, const SolvedGame& finish, const std::optional<TimedSolve>& solve)
{
    const Puzzle& puzzle = fresh.puzzle();
    History history(puzzle.givens());
    if (solve) {
        for (const Timeline::Step& step : solve->timeline.steps())
            ninegrid::apply(step.action, history);
    } else {
        moves::WriteSeveral all;
        for (const Cell cell : puzzle.givens().blanks())
            all.entries.push_back({cell, *puzzle.solution()[cell]});
        history.play(all);
    }
    GameInfo info = fresh.info();
    info.begunElsewhere = finish.begunElsewhere;
    return {puzzle,       info, std::move(history),
            finish.tally, {},   solve ? std::optional(solve->timeline) : std::nullopt};
}

SoloGame firstGame(GameStore& games, const Settings& settings, SoloGame::Moment now)
{
    if (std::optional<SoloGame> saved = games.openLatest())
        return std::move(*saved);
    const PuzzleKind kind = kindOf(settings.lastVariant, settings.lastLevel, Leaning::Any, settings);
    SoloGame fresh = dealt(kind);
    // The selection starts top left, and a newcomer's first digit should find an empty cell there.
    while (!settings.howToPlayOffered && fresh.sheet().givens().contains(fresh.selection().cursor()))
        fresh = dealt(kind);
    games.start(fresh, now, Origin::Dealt);
    return fresh;
}

} // namespace

SoloController::SoloController(GameStore& games, SolvedGameStore& records, RaceHistory& races,
                               const Settings& settings, Clock& clock)
    : m_games(games),
      m_records(records),
      m_races(races),
      m_clock(clock),
      m_game(firstGame(games, settings, moment())),
      m_tick(clock.makeAlarm([this] { tick(); }))
{
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, [this] { save(observe()); });
    m_paused = awaitsGhostRace();
    settle(observe());
}

SoloController::~SoloController()
{
    save(observe());
}

bool SoloController::hasNewRules() const
{
    const std::optional<Variant> variant = variantOf(m_game.puzzle().layout());
    if (!variant || variant == Variant::Classic)
        return !variant;
    // The launch does not wait for a long book, whose player is no newcomer.
    return m_records.readAhead() && !m_records.book().hasSolved(*variant);
}

bool SoloController::awaitsGhostRace() const
{
    return m_game.info().ghost && m_game.tally(moment()).time == 0ms;
}

void SoloController::deal(Level level, Leaning leaning, Variant variant)
{
    m_preparation.run([kind = kindOf(variant, level, leaning, m_settings)] { return dealt(kind); },
                      [this](const SoloGame& game) { start(game, Origin::Dealt); });
}

void SoloController::openDailyOf(QDate day)
{
    m_preparation.run(
        [date = toCalendarDate(day)] {
            return SoloGame(dailyPuzzle(date), {.level = dailyLevel(date), .ranked = true, .daily = date});
        },
        [this](const SoloGame& game) {
            if (!resume(game.puzzle().givens()) && !recallDaily(game))
                start(game, Origin::Chosen);
        });
}

bool SoloController::recallDaily(const SoloGame& daily)
{
    const SolvedGames& book = m_records.book();
    const auto finish = std::ranges::find_if(book.finishes(), [&](const SolvedGame& past) {
        return past.daily == daily.info().daily && past.givens == daily.puzzle().givens();
    });
    if (finish == book.finishes().end())
        return false;
    SoloGame solved = solvedAgain(daily, *finish, m_records.solveOf(*finish));
    FinishReport report = reportOn(solved, book.outcomeOf(*finish));
    report.recalled = true;
    m_games.close();
    replaceGame(std::move(solved), report);
    return true;
}

void SoloController::open(const Puzzle& puzzle, const ImportedProgress& imported)
{
    if (imported.moves.empty() && resume(puzzle.givens())) {
        if (!imported.name.empty())
            setName(imported.name);
        return;
    }
    m_preparation.run(
        [puzzle, imported, usual = m_settings.lastLevel] { return graded(puzzle, imported, usual); },
        [this](const SoloGame& game) { start(game, Origin::Chosen); });
}

void SoloController::raceGhost(const Puzzle& puzzle, const Ghost& ghost)
{
    save(observe());
    for (const GameSummary& game :
         isUnderWay(puzzle.givens()) ? m_games.list() : std::vector<GameSummary>()) {
        if (game.info.ghost != ghost || !game.id.mayHaveGivens(puzzle.givens()))
            continue;
        if (std::optional<SoloGame> saved = m_games.open(game.id)) {
            adopt(std::move(*saved));
            return;
        }
    }
    m_preparation.run(
        [puzzle, ghost, usual = m_settings.lastLevel] {
            GameInfo info = graded(puzzle, {}, usual).info();
            info.ghost = ghost;
            return SoloGame(puzzle, info);
        },
        [this](const SoloGame& game) { start(game, Origin::Chosen); });
}

bool SoloController::resume(const Grid& givens)
{
    save(observe());
    std::optional<SoloGame> saved = m_games.openWithGivens(givens);
    if (saved)
        adopt(std::move(*saved));
    return saved.has_value();
}

void SoloController::start(SoloGame game, Origin origin)
{
    const SoloGame::Moment now = observe();
    save(now);
    if (origin == Origin::Chosen) {
        // The game on the board may be of this very puzzle, and about to be dropped.
        m_games.close();
        game = withItsPast(std::move(game));
    }
    m_games.start(game, now, origin);
    adopt(std::move(game));
}

SoloGame SoloController::withItsPast(SoloGame game) const
{
    const Grid givens = game.puzzle().givens();
    // What was learnt in one game of a puzzle must not win a best time in a second.
    if (m_games.hasGivens(givens))
        game.unrank();
    if (m_races.hasMet(game.puzzle()))
        game.markBegunElsewhere();
    const std::optional<DeletedGame> deleted = m_games.deletedWith(givens);
    return deleted ? chargedWith(game, *deleted) : game;
}

void SoloController::adopt(SoloGame game)
{
    replaceGame(std::move(game), std::nullopt);
}

void SoloController::replaceGame(SoloGame game, std::optional<FinishReport> finish)
{
    m_preparation.cancel();
    const SoloGame left = std::exchange(m_game, std::move(game));
    const bool worthReturning = left.phase() != Phase::Solved && showsProgress(left.history().moves()) &&
                                left.puzzle() != m_game.puzzle();
    m_finish = std::move(finish);
    m_paused = awaitsGhostRace();
    m_shownElsewhere = false;
    settle(observe());
    emit gameReplaced(worthReturning ? std::optional(left.puzzle().givens()) : std::nullopt);
}

template <typename Action>
void SoloController::change(Action action)
{
    const Sheet before = m_game.sheet();
    const SoloGame::Moment now = observe();
    action(now);
    settle(now);
    if (m_game.sheet() != before)
        emit sheetChanged();
    emit stateChanged();
}

void SoloController::play(const Move& move)
{
    change([&](SoloGame::Moment now) { m_game.play(move, now); });
}

void SoloController::undo()
{
    change([this](SoloGame::Moment now) { m_game.undo(now); });
}

void SoloController::redo()
{
    change([this](SoloGame::Moment now) { m_game.redo(now); });
}

void SoloController::rewind()
{
    change([this](SoloGame::Moment now) { m_game.rewind(now); });
}

void SoloController::check()
{
    change([this](auto) { m_game.check(); });
}

void SoloController::countHelp(Timeline::Event help)
{
    change([&](SoloGame::Moment now) { m_game.countHelp(help, now); });
}

void SoloController::setName(const std::string& name)
{
    change([&](auto) { m_game.setName(name); });
    emit renamed();
}

void SoloController::select(const Selection& selection)
{
    change([&](auto) { m_game.select(selection); });
}

void SoloController::setPaused(bool paused)
{
    change([&](auto) { m_paused = paused; });
}

void SoloController::setSeen(bool seen)
{
    change([&](auto) { m_seen = seen; });
}

void SoloController::setShownElsewhere(bool shown)
{
    change([&](auto) { m_shownElsewhere = shown; });
}

void SoloController::applySettings(const Settings& settings)
{
    change([&](auto) { m_settings = settings; });
}

void SoloController::tick()
{
    const SoloGame::Moment now = observe();
    if (m_paused || now - m_lastSave >= saveInterval)
        save(now);
    armTick(now);
    emit stateChanged();
}

/// Reads the clock. If the machine slept since the last reading, the game is paused as of that reading.
/// The wall time is asked too, for a machine whose steady time stands still in a sleep.
SoloGame::Moment SoloController::observe()
{
    const SoloGame::Moment now = moment();
    const std::chrono::milliseconds wall = m_clock.wallTime();
    const auto gap = std::max(now - m_lastSteady, wall - m_lastWall);
    if (m_game.phase() == Phase::Playing && gap > longestGap) {
        m_game.pause(m_lastSteady);
        m_paused = true;
        if (m_shownElsewhere)
            m_game.resume(now);
    }
    m_lastSteady = now;
    m_lastWall = wall;
    return now;
}

/// Brings the clock and the stores into line with the game.
void SoloController::settle(SoloGame::Moment now)
{
    if (m_shownElsewhere || (m_seen && !m_paused))
        m_game.resume(now);
    else
        m_game.pause(now);
    if (m_settings.liveNotes && m_game.history().moves().empty())
        m_game.play(moves::NoteAll{.live = true}, now);
    if (m_settings.showWrongDigits)
        m_game.showWrongDigits();
    armTick(now);
    // A save can wait on the file system for a moment, so a game in play is repainted first.
    if (m_game.phase() == Phase::Playing)
        m_saveTimer.start();
    else
        save(now);

    if (m_game.phase() == Phase::Solved && !m_finish)
        recordFinish();
}

void SoloController::recordFinish()
{
    // The race, or its replay, may have come after the game began.
    if (m_races.hasMet(m_game.puzzle()))
        m_game.markBegunElsewhere();
    m_finish = reportOn(m_game, m_games.finish(m_game));
    if (m_game.info().ghost)
        m_races.addGhostRace(m_game, RaceWords::playerName(m_settings.playerName), m_clock.dateTime());
}

/// Requires a solved game that is in the book.
FinishReport SoloController::reportOn(const SoloGame& game, const FinishOutcome& outcome) const
{
    const SolvedGames& book = m_records.bookAsLastRead();
    const std::optional<Variant> variant = variantOf(game.puzzle().layout());
    const auto isAlike = [&](const SolvedGame& finish) {
        return finish.level == game.info().level && variant && finish.isOf(*variant) && !finish.solutionSeen;
    };
    return {.info = game.info(),
            .tally = game.tally({}),
            .outcome = outcome,
            .streak = game.info().daily ? book.streak(toCalendarDate(today())).current : 0,
            .firstWin = !game.timeline().contains(Timeline::Event::Solution) &&
                        std::ranges::count_if(book.finishes(), isAlike) == 1,
            .asDrawn = game.puzzle().layout().isAsDrawn()};
}

void SoloController::save(SoloGame::Moment now)
{
    m_games.save(m_game, now);
    m_lastSave = now;
    m_records.readAhead();
}

void SoloController::armTick(SoloGame::Moment now)
{
    const std::chrono::milliseconds next = now.time_since_epoch() + 1s - m_game.tally(now).time % 1s;
    m_tick->set(m_game.phase() == Phase::Playing ? std::optional(next) : std::nullopt);
}

} // namespace ninegrid
