#include "app/storage/game_store.h"

#include "app/storage/dates.h"
#include "app/storage/move_notation.h"
#include "core/generate/daily.h"
#include "core/logic/par.h"
#include "core/review/replay.h"

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

using Backup = WriteOptions::Backup;

/// While the disk syncs a copy, the file system can hold up the next save, and with it the window.
constexpr std::chrono::seconds backupInterval(5);

std::optional<std::chrono::year_month_day> dailyDateOf(const SavedGame& game,
                                                       std::chrono::year_month_day today)
{
    if (!game.info.daily && game.origin == Origin::Chosen && game.puzzle == dailyPuzzle(today))
        return today;
    return game.info.daily;
}

GameSummary summaryOf(const GameId& id, const SavedGame& game, GameSummary::Place place)
{
    return {id, place, game.info, game.sheet, game.tally.time, game.played, game.isDisposable()};
}

} // namespace

GameStore::GameStore(const QString& folder, SolvedGameStore& records, Disk& disk, Clock& clock)
    : m_folder(folder + "/games", disk),
      m_timelines(folder + "/timelines/unfinished", disk),
      m_deleted(folder, disk),
      m_records(records),
      m_disk(&disk),
      m_clock(clock)
{
}

// NOLINTNEXTLINE(bugprone-exception-escape): each Result on the way is tested before it is read.
GameStore::~GameStore()
{
    if (m_current && m_current->state != Held::State::BackedUp)
        write(*m_current, Backup::Renew);
    m_disk->retire(&m_solved);
    m_disk->retire(this);
}

std::optional<SoloGame> GameStore::openLatest()
{
    for (const GameId& id : ids())
        if (std::optional<SoloGame> game = open(id))
            return game;
    return std::nullopt;
}

std::optional<SoloGame> GameStore::openWithGivens(const Grid& givens)
{
    for (const GameId& id : idsWith(givens))
        if (std::optional<SoloGame> game = open(id))
            return game;
    return std::nullopt;
}

std::vector<GameId> GameStore::idsWith(const Grid& givens) const
{
    std::vector<GameId> found = ids();
    std::erase_if(found, [&](const GameId& id) {
        const std::optional<SavedGame> saved = id.mayHaveGivens(givens) ? peek(id) : std::nullopt;
        return !saved || saved->puzzle.givens() != givens || isRecorded(id);
    });
    return found;
}

std::optional<SoloGame> GameStore::open(const GameId& id)
{
    if (!m_current || m_current->id != id) {
        std::optional<Held> held = take(id);
        if (!held)
            return std::nullopt;
        makeCurrent(std::move(*held));
    }
    return m_current->game.game();
}

void GameStore::start(const SoloGame& game, SoloGame::Moment now, Origin origin)
{
    makeCurrent({GameId::fresh(game.puzzle().givens()), SavedGame::of(game, now, origin, {})});
    if (origin == Origin::Chosen)
        m_deleted.forget(game.puzzle().givens());
}

void GameStore::save(const SoloGame& game, SoloGame::Moment now)
{
    if (!m_current || m_current->game.puzzle != game.puzzle())
        return;
    const SavedGame& before = m_current->game;
    SavedGame after = SavedGame::of(game, now, before.origin, before.played);
    const bool unwritten = m_current->state == Held::State::Unwritten;
    if (after == before && !unwritten)
        return;
    const bool backupDue = after.sheet != m_current->backedUpSheet &&
                           after.tally.time - m_current->backedUpTime >= backupInterval;
    m_current->game = std::move(after);
    stamp(*m_current);
    if (!unwritten)
        m_current->state = Held::State::Changed;
    flush(backupDue || unwritten ? Backup::Renew : Backup::Leave);
}

FinishOutcome GameStore::finish(const SoloGame& game)
{
    // A solved game's clock stands still, so any moment will do.
    const SoloGame::Moment now;
    if (!m_current || m_current->game.puzzle != game.puzzle())
        start(game, now, Origin::Chosen);
    save(game, now);
    const std::chrono::year_month_day date = toCalendarDate(m_clock.today());
    SolvedGame finish{.game = m_current->id.name,
                      .givens = game.puzzle().givens(),
                      .level = game.info().level,
                      .date = date,
                      .daily = dailyDateOf(m_current->game, date),
                      .tally = game.tally(now),
                      .counts = game.qualifiesForBestTime(),
                      .begunElsewhere = game.info().begunElsewhere,
                      .par = shownPar(game.puzzle().givens()),
                      .wrongDigitsShown = game.info().wrongDigitsShown,
                      .name = game.info().name,
                      .solutionSeen = game.timeline().contains(Timeline::Event::Solution)};
    if (!game.timeline().isFull())
        finish.techniques = techniquesMet(Replay({game.puzzle(), game.timeline(), finish.tally.time}));
    const FinishOutcome outcome =
        finish.techniques ? m_records.add(finish, game.timeline()) : m_records.add(finish);
    if (m_records.isSaved()) {
        discard(*m_current);
        m_current.reset();
    }
    shelveCurrent();
    if (!m_records.isSaved())
        retireSolved({finish.game});
    return outcome;
}

bool GameStore::hasUnfinished() const
{
    return std::ssize(ids()) > (m_current && m_current->game.isDisposable() ? 1 : 0);
}

std::vector<GameSummary> GameStore::list()
{
    using Place = GameSummary::Place;
    std::vector<GameSummary> summaries;
    for (const GameId& id : ids()) {
        const std::optional<SavedGame> game = peek(id);
        if (!game)
            continue;
        const Place place = m_current && m_current->id == id          ? Place::OpenHere
                            : !findHeld(id) && m_folder.isClaimed(id) ? Place::OpenElsewhere
                                                                      : Place::Shelved;
        // A second window that was opened and closed again leaves a disposable game behind.
        if (place == Place::Shelved && isRecorded(id))
            retireSolved(id);
        else if (place == Place::Shelved && game->isDisposable())
            remove(id);
        // The copy that solved a game keeps its claim until the save is gone.
        else if (place != Place::OpenElsewhere || !isRecorded(id))
            summaries.push_back(summaryOf(id, *game, place));
    }
    return summaries;
}

std::optional<SavedGame> GameStore::remove(const GameId& id)
{
    const std::optional<Held> held = m_current && m_current->id == id ? std::nullopt : take(id);
    if (!held)
        return std::nullopt;
    drop(*held);
    return held->game;
}

GameId GameStore::restore(const SavedGame& game)
{
    GameId id = GameId::fresh(game.puzzle.givens());
    m_unwritten.push_back({.id = id, .game = game, .stamp = game.played});
    flush(Backup::Renew);
    m_deleted.forget(game.puzzle.givens());
    return id;
}

std::vector<GameId> GameStore::ids() const
{
    std::vector<GameId> all;
    if (m_current)
        all.push_back(m_current->id);
    for (const Held& held : m_unwritten)
        all.push_back(held.id);
    for (const GameId& id : m_folder.ids())
        if (!findHeld(id) && !isDiscarded(id))
            all.push_back(id);
    return all;
}

const GameStore::Held* GameStore::findHeld(const GameId& id) const
{
    if (m_current && m_current->id == id)
        return &*m_current;
    const auto held = std::ranges::find(m_unwritten, id, &Held::id);
    return held == m_unwritten.end() ? nullptr : &*held;
}

bool GameStore::isDiscarded(const GameId& id) const
{
    return std::ranges::find(m_discarded, id) != m_discarded.end();
}

bool GameStore::isRecorded(const GameId& id) const
{
    const std::vector<SolvedGame>& finishes = m_records.book().finishes();
    return std::ranges::find(finishes, id.name, &SolvedGame::game) != finishes.end();
}

std::optional<SavedGame> GameStore::peek(const GameId& id) const
{
    const Held* held = findHeld(id);
    return held ? held->game : m_folder.load(id);
}

std::optional<GameStore::Held> GameStore::take(const GameId& id)
{
    if (const auto found = std::ranges::find(m_unwritten, id, &Held::id); found != m_unwritten.end()) {
        Held held = std::move(*found);
        m_unwritten.erase(found);
        return held;
    }
    // The claim comes first, so that what is loaded is the last that its previous holder wrote.
    const auto claim = m_folder.claim(id);
    if (isDiscarded(id) || (!claim && claim.error() == LockError::HeldElsewhere))
        return std::nullopt;
    std::optional<SavedGame> game = m_folder.load(id);
    if (!game)
        return std::nullopt;
    if (game->timeline.endsWithTakeOver())
        if (std::optional<Timeline> copy = m_timelines.load(id.name); copy && game->isToldBy(*copy))
            game->timeline = std::move(*copy);
    return Held{id, std::move(*game), claim ? std::optional(*claim) : std::nullopt};
}

void GameStore::makeCurrent(Held held)
{
    m_lastStamp = std::max(m_lastStamp, m_folder.latestTime());
    stamp(held);
    shelveCurrent();
    m_current = std::move(held);
    flush(Backup::Renew);
}

void GameStore::shelveCurrent()
{
    if (m_current && m_current->game.isDisposable())
        drop(*m_current);
    else if (m_current && m_current->state != Held::State::BackedUp)
        m_unwritten.push_back(std::move(*m_current));
    m_current.reset();
    flush(Backup::Renew);
}

void GameStore::write(Held& held, Backup backup)
{
    const bool knownFile = held.state != Held::State::Unwritten;
    held.state = Held::State::Unwritten;
    if (!held.claim)
        claimLate(held);
    const Document document = m_folder.document(held.id);
    if (held.game.moves.size() > notation::mostMoves) {
        m_disk->report({StorageProblem::Kind::TooLarge, document.path()});
        return;
    }
    const QJsonObject json = held.game.toJson();
    const WriteOptions options{backup, held.stamp};
    const bool written = knownFile ? document.replace(json, options)
                                   : document.update([&](QJsonObject& content) { content = json; }, options);
    if (!written)
        return;
    if (backup == Backup::Leave) {
        held.state = Held::State::Written;
    } else {
        held.state = Held::State::BackedUp;
        held.backedUpSheet = held.game.sheet;
        held.backedUpTime = held.game.tally.time;
    }
}

void GameStore::claimLate(Held& held)
{
    auto claim = m_folder.claim(held.id);
    if (!claim && claim.error() == LockError::HeldElsewhere) {
        // Another copy opened the same game while the folder was read-only. Each goes on with its own.
        held.id = GameId::fresh(held.game.puzzle.givens());
        claim = m_folder.claim(held.id);
    }
    if (claim)
        held.claim = *claim;
}

void GameStore::flush(Backup current)
{
    m_disk->save(this, [this, current] { return writeUnwritten(current); });
}

bool GameStore::writeUnwritten(Backup current)
{
    using State = Held::State;
    if (m_current && (m_current->state == State::Unwritten || m_current->state == State::Changed))
        write(*m_current, current);
    for (Held& held : m_unwritten)
        write(held, Backup::Renew);
    std::erase_if(m_unwritten, [](const Held& held) { return held.state != State::Unwritten; });
    return m_unwritten.empty() && !(m_current && m_current->state == State::Unwritten);
}

void GameStore::retireSolved(const GameId& id)
{
    m_solved.push_back(id);
    m_disk->save(&m_solved, [this] { return discardSolved(); });
}

bool GameStore::discardSolved()
{
    if (!m_records.catchUp())
        return false;
    for (const GameId& id : std::exchange(m_solved, {}))
        if (const std::optional<Held> held = take(id))
            discard(*held);
    return true;
}

void GameStore::drop(const Held& held)
{
    if (!held.game.isDisposable() || held.game.tally != Tally())
        m_deleted.add(held.game);
    discard(held);
}

void GameStore::discard(const Held& held)
{
    m_discarded.push_back(held.id);
    m_timelines.remove(held.id.name);
    m_folder.document(held.id).remove();
    // No other copy may open the game before its files are gone.
    m_disk->afterWrites([claim = held.claim] { Q_UNUSED(claim) });
}

/// The stamp is the time, but later than every one before: neither a tie nor a clock that was set back may
/// change the order of the saves. The player is shown the clock's own time.
void GameStore::stamp(Held& held)
{
    constexpr int longestTie = 60;
    const QDateTime now = m_clock.dateTime();
    held.stamp = m_lastStamp = std::max(now, m_lastStamp.addMSecs(1));
    held.game.played = now.secsTo(held.stamp) < longestTie ? held.stamp : now;
}

} // namespace ninegrid
