#include "app/storage/table_file.h"

#include "app/storage/stored_values.h"
#include "net/codec/limits.h"
#include "net/codec/race_json.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace ninegrid {
namespace {

constexpr int mostTableFiles = 16;
constexpr QLatin1String journalSuffix(".journal");

std::optional<History> readHostNotes(const QJsonObject& content)
{
    return wire::tryReading(content, [](const wire::Json& json) {
        return stored::readHistory(json, wire::readGrid(json["givens"]));
    });
}

DocumentFormat hostNotesFormat()
{
    return {
        .name = "ninegrid-host-notes",
        .version = 3,
        .sizeLimit = 1 << 20,
        .isSound =
            [](const QJsonObject& content) { return !content.contains("moves") || readHostNotes(content); },
        .isBeyondLimits = stored::hasTooManyMoves,
        .readers = Readers::OwnerOnly};
}

} // namespace

TableFile::TableFile(const QString& stem, FileLock lock, Disk& disk)
    : m_journal(stem + journalSuffix),
      m_notes(stem + ".json", hostNotesFormat(), disk),
      m_lock(std::move(lock)),
      m_disk(disk)
{
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Saver is never valueless, so comparing one cannot throw.
TableFile::~TableFile()
{
    // In place of watch()'s save, which would keep the warning up for a table that has gone.
    m_disk.save(this, [] { return true; });
}

std::unique_ptr<TableFile> TableFile::claimEmpty(const QString& folder, Disk& disk)
{
    QDir().mkpath(folder + "/tables");
    std::vector<std::unique_ptr<TableFile>> files = claim(folder, Wanted::OneEmpty, disk);
    return files.empty() ? nullptr : std::move(files.front());
}

std::vector<std::unique_ptr<TableFile>> TableFile::claimAbandoned(const QString& folder, Disk& disk)
{
    return claim(folder, Wanted::AllAbandoned, disk);
}

std::vector<std::unique_ptr<TableFile>> TableFile::claim(const QString& folder, Wanted wanted, Disk& disk)
{
    AtomicFile::closeToOthers(folder + "/tables");
    std::vector<std::unique_ptr<TableFile>> files;
    for (int number = 1; number <= mostTableFiles && (wanted == Wanted::AllAbandoned || files.empty());
         ++number) {
        const QString stem = folder + "/tables/" + QString::number(number);
        if (QFile::exists(stem + journalSuffix) != (wanted == Wanted::AllAbandoned))
            continue;
        if (const auto lock = FileLock::acquire(stem + ".claim"))
            files.emplace_back(new TableFile(stem, *lock, disk));
    }
    return files;
}

void TableFile::keep(Table& table)
{
    table.keepJournal(m_journal);
    watch(table);
}

std::unique_ptr<Table> TableFile::resume(Clock& clock)
{
    using Kind = StorageProblem::Kind;
    const std::chrono::milliseconds changed(QFileInfo(m_journal).lastModified().toMSecsSinceEpoch());
    m_stale = clock.wallTime() - changed >= limits::ticketLife;
    auto table = Table::resume(m_journal, clock);
    if (table) {
        watch(**table);
        return std::move(*table);
    }
    const JournalError& error = table.error();
    switch (error.kind) {
    case JournalError::Kind::Missing: break;
    case JournalError::Kind::Unreadable: m_disk.report({Kind::Unreadable, m_journal}); break;
    case JournalError::Kind::NewerVersion: m_disk.report({Kind::NewerVersion, m_journal}); break;
    case JournalError::Kind::Damaged:
        m_disk.report({Kind::Damaged, error.detail.isEmpty() ? m_journal : error.detail});
        break;
    }
    return nullptr;
}

/// The table tries its journal again by itself. The Disk only keeps the warning up meanwhile.
void TableFile::watch(Table& table)
{
    const auto isWritten = [this, &table] {
        const JournalHealth health = table.isClosed() ? JournalHealth::Sound : table.journalHealth();
        if (health == JournalHealth::TooLarge)
            m_disk.report({StorageProblem::Kind::TooLarge, m_journal});
        else if (health == JournalHealth::NotWritten)
            m_disk.report(StorageProblem::of(QFileInfo(QFileInfo(m_journal).path()).isWritable()
                                                 ? WriteError::DiskFull
                                                 : WriteError::NotAllowed,
                                             m_journal));
        return health != JournalHealth::NotWritten;
    };
    const auto follow = [this, isWritten] { m_disk.save(this, isWritten); };
    QObject::connect(&table, &Table::journalHealthChanged, &m_watching, follow);
    follow();
}

std::optional<History> TableFile::loadNotes(const Grid& givens) const
{
    const QJsonObject content = m_notes.load().value_or(QJsonObject());
    return content["givens"] == wire::toJson(givens) ? readHostNotes(content) : std::nullopt;
}

void TableFile::saveNotes(const History* history)
{
    QJsonObject content;
    if (history) {
        content["givens"] = wire::toJson(history->sheet().after(moves::Restart{}).digits());
        stored::putHistory(content, history->moves(), history->position());
    }
    if (std::exchange(m_saved, content) != content)
        m_disk.save(m_notes.path(), [notes = m_notes, content] {
            return notes.replace(content, {.backup = WriteOptions::Backup::Leave});
        });
}

} // namespace ninegrid
