#include "app/storage/solved_game_store.h"

#include "app/storage/setting_json.h"
#include "app/storage/stored_values.h"

#include <QJsonArray>

#include <limits>
#include <utility>

namespace ninegrid {
namespace {

/// In bytes: some hundreds of games, which are read in a few milliseconds.
constexpr qint64 shortBook = 256 * 1024;

/// A record that names its variant is spared the building of its layout.
PackedGrid readPackedGivens(const wire::Json& json)
{
    const wire::Json named = json["variant"];
    if (const auto variant = named.present() ? variantFromId(named.text().toStdString()) : std::nullopt)
        return {json["givens"].text().toLatin1(), *variant};
    return stored::readGivens(json);
}

SolvedGame readSolvedGame(const wire::Json& json)
{
    SolvedGame finish{json["game"].text(),
                      readPackedGivens(json),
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
    // With room for more, so that adding one does not move them all.
    finishes.reserve(classic.size() + variants.size() + 1000);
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
                     {"givens", QString::fromLatin1(finish.givens.text())},
                     {"level", wire::toJson(finish.level)},
                     {"date", stored::toJson(finish.date)},
                     {"tally", stored::toJson(finish.tally)},
                     {"counts", finish.counts}};
    const std::optional<Variant> variant = finish.givens.variant();
    const Setting* const setting = finish.givens.setting();
    if (const QJsonObject published = setting ? stored::toJson(*setting) : QJsonObject();
        !published.isEmpty())
        json["setting"] = published;
    else if (variant && variant != Variant::Classic)
        json["variant"] = QString::fromUtf8(QByteArrayView(variantId(*variant)));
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

/// Whenever it judges a file, it leaves the finishes there.
DocumentFormat recordsFormat(std::optional<std::vector<SolvedGame>>& judged)
{
    return {.name = "ninegrid-records",
            .version = 2,
            .sizeLimit = 64 << 20,
            .isSound = [&judged](const QJsonObject& content) {
                judged = wire::tryReading(content, readSolvedGames);
                return judged.has_value();
            }};
}

SolvedGames takeBook(std::optional<std::vector<SolvedGame>>& judged)
{
    return SolvedGames(std::exchange(judged, {}).value_or(std::vector<SolvedGame>()));
}

} // namespace

SolvedGameStore::SolvedGameStore(const QString& folder, Disk& disk)
    : m_disk(disk),
      m_document(folder + "/records.json", recordsFormat(m_judged), disk),
      m_timelines(folder + "/timelines", disk)
{
}

SolvedGameStore::~SolvedGameStore()
{
    m_disk.retire(this);
}

std::optional<SolvedGameStore::Contents> SolvedGameStore::peekAt(const Document& document,
                                                                 std::optional<Finishes>& judged)
{
    const FileStamp stamp = document.stamp();
    const std::optional<QJsonObject> content = document.peek();
    if (!content)
        return std::nullopt;
    return Contents{stamp, takeBook(judged), Document::holdsOnlyAList(*content)};
}

/// Runs on a thread of its own. Whatever goes wrong here is met again by the window's, which tells the
/// player.
std::optional<SolvedGameStore::Contents> SolvedGameStore::readAside(const QString& path, bool mayRewrite)
{
    Disk unheard;
    std::optional<Finishes> judged;
    const Document document(path, recordsFormat(judged), unheard);
    std::optional<Contents> contents = peekAt(document, judged);
    if (!contents || !mayRewrite || document.isReadyToAppend())
        return contents;
    // The next finish would have to do this, with the player waiting.
    contents.reset();
    document.update([&](QJsonObject& content) { appendSolvedGames(content, takeBook(judged).finishes()); });
    return peekAt(document, judged);
}

bool SolvedGameStore::readAhead()
{
    if (m_ahead.valid()) {
        if (m_ahead.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return false;
        book();
    } else if (const FileStamp stamp = m_document.stamp(); stamp.size > shortBook && stamp != m_seen) {
        m_ahead = std::async(std::launch::async, readAside, m_document.path(), !m_seen);
    }
    return !m_ahead.valid();
}

const SolvedGames& SolvedGameStore::book()
{
    if (std::optional<Contents> ahead = m_ahead.valid() ? m_ahead.get() : std::nullopt)
        adopt(std::move(*ahead));
    const FileStamp stamp = m_document.stamp();
    if (stamp == m_seen)
        return m_book;
    if (std::optional<Contents> sound = peekAt(m_document, m_judged))
        adopt(std::move(*sound));
    else
        adopt({stamp, m_document.load() ? takeBook(m_judged) : SolvedGames()});
    return m_book;
}

FinishOutcome SolvedGameStore::add(const SolvedGame& finish)
{
    book();
    m_book.add(finish);
    m_unwritten.push_back(finish);
    m_disk.save(this, [this] { return writeUnwritten(); });
    // Another copy's finish may have come between.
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
    const Result<Puzzle, PuzzleError> puzzle = Puzzle::from(finish.givens.unpacked());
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

void SolvedGameStore::adopt(Contents contents)
{
    m_seen = contents.stamp;
    m_takesAppends = contents.takesAppends;
    m_book = std::move(contents.book);
    m_storedCount = m_book.finishes().size();
    for (const SolvedGame& finish : m_unwritten)
        m_book.add(finish);
}

/// Whether a finish counts is settled here, under the lock, against every copy's finishes.
bool SolvedGameStore::writeFinishes()
{
    QJsonArray added;
    const std::span<const SolvedGame> all = book().finishes();
    for (const SolvedGame& finish : all.subspan(m_storedCount))
        added.append(finishJson(finish));
    const Document::Appended appended =
        m_takesAppends && m_seen ? m_document.append(added, *m_seen) : Document::Appended::NeedsUpdate;
    if (appended == Document::Appended::Done)
        m_storedCount = all.size();
    if (appended != Document::Appended::NeedsUpdate)
        return appended == Document::Appended::Done;
    m_judged.reset();
    return m_document.update([this](QJsonObject& content) {
        adopt({m_document.stamp(), takeBook(m_judged)});
        appendSolvedGames(content, m_book.finishes());
    });
}

bool SolvedGameStore::writeUnwritten()
{
    const bool timelinesWritten = m_timelines.writeUnwritten();
    if (!writeFinishes())
        return false;
    m_unwritten.clear();
    return timelinesWritten;
}

} // namespace ninegrid
