#include "app/storage/solved_game_store.h"

#include "app/storage/stored_values.h"

#include <QFileInfo>
#include <QJsonArray>

#include <limits>
#include <utility>

namespace ninegrid {
namespace {

SolvedGame readSolvedGame(const wire::Json& json)
{
    SolvedGame finish{json["game"].text(),
                      stored::readGivens(json),
                      stored::readLevel(json["level"]),
                      stored::readDate(json["date"]),
                      stored::readOptionalDate(json["daily"]),
                      stored::readTally(json["tally"]),
                      json["counts"].boolean(),
                      json["elsewhere"].flag()};
    json.require(!finish.game.isEmpty());
    finish.wrongDigitsShown = json["wrongShown"].flag();
    finish.solutionSeen = json["solutionSeen"].flag();
    finish.name = stored::readName(json["name"]);
    if (const int par = json["par"].count(std::numeric_limits<int>::max()); par > 0)
        finish.par = std::chrono::seconds(par);
    if (const wire::Json unaided = json["unaided"]; unaided.present())
        finish.techniques = {stored::readTechniques(unaided), stored::readTechniques(json["helped"])};
    return finish;
}

/// In version 1 the variants lie apart from "finishes", and each says how many classic games came before it.
constexpr const char* variantsKey = "variantFinishes";

std::vector<SolvedGame> readSolvedGames(const wire::Json& content)
{
    const std::vector<wire::Json> classic = content["finishes"].list();
    const std::vector<wire::Json> variants = content[variantsKey].optionalList(wire::Json::unbounded);
    std::vector<SolvedGame> finishes;
    finishes.reserve(classic.size() + variants.size());
    for (std::size_t classicRead = 0, variantsRead = 0;
         classicRead < classic.size() || variantsRead < variants.size();) {
        const bool variantIsNext =
            variantsRead < variants.size() &&
            (classicRead == classic.size() ||
             std::cmp_less_equal(variants[variantsRead]["after"].count(wire::Json::unbounded), classicRead));
        finishes.push_back(readSolvedGame(variantIsNext ? variants[variantsRead++] : classic[classicRead++]));
    }
    return finishes;
}

QJsonObject finishJson(const SolvedGame& finish)
{
    QJsonObject json{{"game", finish.game},
                     {"level", wire::toJson(finish.level)},
                     {"date", stored::toJson(finish.date)},
                     {"tally", stored::toJson(finish.tally)},
                     {"counts", finish.counts}};
    stored::putGivens(json, finish.givens);
    if (finish.daily)
        json["daily"] = stored::toJson(*finish.daily);
    if (finish.begunElsewhere)
        json["elsewhere"] = true;
    if (finish.wrongDigitsShown)
        json["wrongShown"] = true;
    if (finish.solutionSeen)
        json["solutionSeen"] = true;
    if (!finish.name.empty())
        json["name"] = QString::fromStdString(finish.name);
    if (finish.par)
        json["par"] = static_cast<qint64>(finish.par->count());
    if (finish.techniques)
        json["unaided"] = stored::toJson(finish.techniques->unaided);
    if (finish.techniques && !finish.techniques->helped.empty())
        json["helped"] = stored::toJson(finish.techniques->helped);
    return json;
}

/// Adds those that follow the ones in the content. The two lists of version 1 are written anew as one.
void appendSolvedGames(QJsonObject& content, std::span<const SolvedGame> all)
{
    QJsonArray finishes =
        content.take(variantsKey).isUndefined() ? content.take("finishes").toArray() : QJsonArray();
    for (const SolvedGame& finish : all.subspan(static_cast<std::size_t>(finishes.size())))
        finishes.append(finishJson(finish));
    content["finishes"] = finishes;
}

} // namespace

SolvedGameStore::SolvedGameStore(const QString& folder, Disk& disk)
    : m_disk(disk),
      m_document(folder + "/records.json", formatThatKeepsFinishes(), disk),
      m_timelines(folder + "/timelines", disk)
{
}

SolvedGameStore::~SolvedGameStore()
{
    m_disk.retire(this);
}

DocumentFormat SolvedGameStore::format()
{
    return {.name = "ninegrid-records",
            .version = 2,
            .sizeLimit = 64 << 20,
            .isSound = [](const QJsonObject& content) {
                return wire::tryReading(content, readSolvedGames).has_value();
            }};
}

DocumentFormat SolvedGameStore::formatThatKeepsFinishes()
{
    DocumentFormat keeping = format();
    keeping.isSound = [this](const QJsonObject& content) {
        m_judged = wire::tryReading(content, readSolvedGames);
        return m_judged.has_value();
    };
    return keeping;
}

const SolvedGames& SolvedGameStore::book()
{
    const QFileInfo file(m_document.path());
    const std::pair state(file.size(), file.lastModified());
    if (m_seen != state) {
        m_seen = state;
        if (!m_document.load())
            m_judged.reset();
        adopt();
    }
    return m_book;
}

FinishOutcome SolvedGameStore::add(const SolvedGame& finish)
{
    m_unwritten.push_back(finish);
    m_disk.save(this, [this] { return writeUnwritten(); });
    if (!isSaved())
        book();
    return m_book.add(finish);
}

FinishOutcome SolvedGameStore::add(const SolvedGame& finish, const Timeline& timeline)
{
    m_timelines.add(finish.game, timeline);
    return add(finish);
}

std::optional<Timeline> SolvedGameStore::timelineOf(const SolvedGame& finish) const
{
    return finish.techniques ? m_timelines.load(finish.game) : std::nullopt;
}

std::optional<TimedSolve> SolvedGameStore::solveOf(const SolvedGame& finish) const
{
    const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(finish.givens);
    const std::optional<Timeline> timeline = timelineOf(finish);
    if (!puzzle || !timeline || timeline->latest() > finish.tally.time)
        return std::nullopt;
    const TimedSolve solve{*puzzle, *timeline, finish.tally.time, finish.isAided()};
    return Replay(solve).isSolved() ? std::optional(solve) : std::nullopt;
}

bool SolvedGameStore::catchUp()
{
    if (!isSaved())
        writeUnwritten();
    return isSaved();
}

void SolvedGameStore::adopt()
{
    m_book = SolvedGames(std::exchange(m_judged, {}).value_or(std::vector<SolvedGame>()));
    for (const SolvedGame& finish : m_unwritten)
        m_book.add(finish);
}

bool SolvedGameStore::writeUnwritten()
{
    const bool timelinesWritten = m_timelines.writeUnwritten();
    m_judged.reset();
    // Whether a finish counts is settled here, under the lock, against every copy's finishes.
    const bool written = m_document.update([this](QJsonObject& content) {
        adopt();
        appendSolvedGames(content, m_book.finishes());
    });
    if (written)
        m_unwritten.clear();
    return written && timelinesWritten;
}

} // namespace ninegrid
