#include "app/storage/race_history.h"

#include "app/storage/atomic_file.h"
#include "app/storage/past_race_json.h"
#include "core/generate/generator.h"
#include "core/generate/race_grid.h"
#include "core/race/elo.h"
#include "net/codec/record_file.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>

#include <algorithm>
#include <span>
#include <tuple>

namespace ninegrid {
namespace {

int latestRating(const std::vector<PastRace>& races)
{
    return races.empty() ? firstRating : races.back().ratingAfter;
}

/// Two copies on one machine may both have been in a race, each in its own seat.
const PastRace* findRace(const std::vector<PastRace>& races, const RaceSeed& seed, int racer)
{
    const auto race = std::ranges::find_if(
        races, [&](const PastRace& past) { return past.seed == seed && past.self == racer; });
    return race == races.end() ? nullptr : &*race;
}

PastRace inBrief(const RaceRecord& record, int racer, const QDateTime& ended, int rating)
{
    PastRace race{.ended = ended,
                  .level = record.level,
                  .self = racer,
                  .rated = record.result.rated(),
                  .ratingBefore = rating,
                  .ratingAfter = ratingAfter(rating, record, racer),
                  .run = PastRace::Run::of(record, racer),
                  .variant = record.variant};
    for (std::size_t index = 0; index < record.racers.size(); ++index) {
        const SeatProfile& profile = record.racers[index].profile;
        race.seats.push_back({.name = QString::fromStdString(profile.name),
                              .bot = profile.bot.has_value(),
                              .place = record.result.standings[index].place});
    }
    return race;
}

DocumentFormat historyFormat()
{
    return {.name = "ninegrid-races",
            .version = 2,
            .sizeLimit = 16 << 20,
            .isSound = [](const QJsonObject& content) { return readPastRaces(content).has_value(); }};
}

} // namespace

PastRace::Run PastRace::Run::of(const RaceRecord& record, int racer)
{
    const Standing& standing = record.result.standings[racer];
    return {record.result.friendly, record.result.hinted || record.racers[racer].helpingHand,
            record.racers[racer].headStart,
            standing.status == SeatStatus::Finished ? std::optional(standing.time) : std::nullopt};
}

std::optional<RaceTime> personalBest(const std::vector<PastRace>& races, Level level)
{
    std::optional<RaceTime> best;
    for (const PastRace& race : races)
        if (race.variant == Variant::Classic && race.level == level && !race.ghost && race.run &&
            race.run->time && !race.run->hinted && race.run->headStart == 0)
            best = std::min(best.value_or(RaceTime::max()), *race.run->time);
    return best;
}

std::vector<HeadToHead> headToHead(const std::vector<PastRace>& races)
{
    std::vector<HeadToHead> scores;
    for (const PastRace& race : races) {
        const PastRace::Seat& self = race.seats[race.self];
        for (const PastRace::Seat& other : race.seats) {
            if (&other == &self || race.ghost || !self.place || !other.place)
                continue;
            auto score = std::ranges::find_if(scores, [&](const HeadToHead& known) {
                return known.bot == other.bot && known.name.compare(other.name, Qt::CaseInsensitive) == 0;
            });
            if (score == scores.end())
                score = scores.insert(score, {.name = other.name, .bot = other.bot});
            ++(self.place == other.place    ? score->drawn
               : *self.place < *other.place ? score->won
                                            : score->lost);
        }
    }
    std::ranges::sort(scores, {}, [](const HeadToHead& score) {
        return std::tuple(-(score.won + score.drawn + score.lost), score.name, score.bot);
    });
    return scores;
}

RaceHistory::RaceHistory(const QString& folder, Disk& disk)
    : m_recordFolder(folder + "/races"),
      m_disk(disk),
      m_document(folder + "/races.json", historyFormat(), disk),
      m_grids(folder, disk),
      m_league(folder + "/league.json", disk)
{
}

RaceHistory::~RaceHistory()
{
    m_disk.retire(this);
}

std::vector<PastRace> RaceHistory::races() const
{
    return withUnwritten(m_document.load().value_or(QJsonObject()));
}

int RaceHistory::rating() const
{
    return latestRating(races());
}

PastRace RaceHistory::add(const RaceRecord& record, int racer, const QDateTime& ended)
{
    m_unwrittenRecords.push_back(record);
    enter({record, racer, ended, record.seed});
    const std::vector<PastRace> known = races();
    const PastRace* race = findRace(known, record.seed, racer);
    return race ? *race : inBrief(record, racer, ended, latestRating(known));
}

void RaceHistory::addLeftEarly(const TableState& table, SeatId self, const QDateTime& left)
{
    RaceRecord soFar{.level = table.level,
                     .result = {.hinted = table.hinted,
                                .friendly = table.rules.friendly,
                                .interrupted = table.interrupted},
                     .variant = table.variant};
    for (const SeatState& seat : table.seats) {
        soFar.racers.push_back({.seat = seat.id,
                                .profile = seat.profile,
                                .headStart = seat.headStart,
                                .helpingHand = seat.helpingHand});
        soFar.result.standings.push_back({.status = seat.status, .time = seat.stoppedAt});
    }
    soFar.result.outcome = awardPlaces(soFar.result.standings);
    if (const std::optional<int> racer = soFar.racerAt(self))
        enter({soFar, *racer, left, std::nullopt});
}

void RaceHistory::addGhostRace(const SoloGame& game, const QString& ownName, const QDateTime& ended)
{
    const Ghost& ghost = *game.info().ghost;
    const Tally tally = game.tally({});
    RaceRecord race{
        .level = game.info().level,
        .racers = {{.profile = {.name = ownName.toStdString()}}, {.profile = {.name = ghost.name}}},
        .result = {.hinted = tally.hints > 0, .friendly = true},
        .variant = variantOf(game.puzzle().layout()).value_or(Variant::Classic)};
    for (const RaceTime time : {tally.time / Ghost::tick * Ghost::tick, ghost.finishedAt()})
        race.result.standings.push_back({.status = SeatStatus::Finished, .time = time});
    awardPlaces(race.result.standings);
    enter({.record = race, .ended = ended, .ghost = true});
}

void RaceHistory::enter(Entry entry)
{
    m_unwritten.push_back(std::move(entry));
    m_disk.save(this, [this] { return write(); });
}

bool RaceHistory::write()
{
    // The rating moves under the lock, from wherever another copy has left it.
    const bool written = m_document.update([this](QJsonObject& content) {
        const std::vector<PastRace> known = withUnwritten(content);
        QJsonArray entries = content.value("races").toArray();
        for (const PastRace& race : std::span(known).subspan(static_cast<std::size_t>(entries.size())))
            entries.append(pastRaceJson(race));
        content["races"] = entries;
        std::erase_if(m_unwrittenRecords, [this](const RaceRecord& record) { return writeRecord(record); });
    });
    if (written)
        m_unwritten.clear();
    return written && m_unwrittenRecords.empty();
}

/// Requires the history's lock, as two copies may have been in the same race.
bool RaceHistory::writeRecord(const RaceRecord& record)
{
    const QString path = pathOf(record.seed);
    if (QFile::exists(path))
        return true;
    QDir().mkpath(m_recordFolder);
    const QByteArray bytes = encodeRecord(record);
    if (const std::optional<WriteError> error = AtomicFile::writeQuickly(path, bytes)) {
        m_disk.report(StorageProblem::of(*error, path));
        return false;
    }
    m_disk.writeLater(path, bytes, Readers::Usual);
    return true;
}

std::optional<RaceRecord> RaceHistory::unwrittenRecord(const PastRace& race) const
{
    const auto record = std::ranges::find(m_unwrittenRecords, *race.seed, &RaceRecord::seed);
    return record == m_unwrittenRecords.end() ? std::nullopt : std::optional(*record);
}

bool RaceHistory::hasMet(const Puzzle& puzzle) const
{
    const std::optional<Variant> variant = variantOf(puzzle.layout());
    return m_grids.contains(puzzle) || std::ranges::any_of(races(), [&](const PastRace& race) {
               return race.seed && race.variant == variant && isRacedGrid(puzzle, gridOf(race));
           });
}

Grid RaceHistory::gridOf(const PastRace& race) const
{
    // A classic grid comes from the bank at once. Any other is quicker to read than to generate again.
    if (race.variant != Variant::Classic)
        if (const Result<RaceRecord, RecordError> record = readRecordFile(recordPath(race)))
            return record->givens;
    return raceGrid(race.variant, nearestLevel(race.variant, race.level), *race.seed);
}

std::vector<PastRace> RaceHistory::withUnwritten(const QJsonObject& content) const
{
    std::vector<PastRace> known = readPastRaces(content).value_or(std::vector<PastRace>());
    for (const Entry& entry : m_unwritten) {
        if (entry.seed && findRace(known, *entry.seed, entry.racer))
            continue;
        known.push_back(inBrief(entry.record, entry.racer, entry.ended, latestRating(known)));
        known.back().seed = entry.seed;
        known.back().ghost = entry.ghost;
    }
    return known;
}

QString RaceHistory::pathOf(const RaceSeed& seed) const
{
    return m_recordFolder + '/' + QString::fromStdString(seed.toHex()) + '.' + recordSuffix;
}

} // namespace ninegrid
