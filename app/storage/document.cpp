#include "app/storage/document.h"

#include "app/storage/atomic_file.h"
#include "net/codec/json.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>
#include <tuple>

namespace ninegrid {
namespace {

using ProblemKind = StorageProblem::Kind;

/// Another copy holds the lock for a read and a write, unless it has been suspended.
constexpr std::chrono::seconds writerPatience(1);

QString writeLockOf(const QString& path)
{
    return path + ".lock";
}

/// Returns where the file lies afterwards, which is where it was if it cannot be moved.
QString setAside(const QString& path)
{
    for (int number = 1;; ++number) {
        const QString aside = path + ".damaged-" + QString::number(number);
        if (!QFile::exists(aside))
            return QFile::rename(path, aside) ? aside : path;
    }
}

/// Returns whether it is done. If not, the file is as it was.
bool replaceEnd(QFile& file, qsizetype oldLength, const QByteArray& end)
{
    const qint64 size = file.size();
    const auto put = [&](qint64 offset, const QByteArray& bytes) {
        return file.seek(offset) && file.write(bytes) == bytes.size();
    };
    file.seek(size - oldLength);
    const QByteArray oldEnd = file.read(oldLength);
    // Spaces claim the room first, since JSON may end in any number of them.
    if (put(size, QByteArray(end.size() - oldLength, ' ')) && put(size - oldLength, end))
        return true;
    put(size - oldLength, oldEnd);
    file.resize(size);
    return false;
}

/// Passes over a file that is being appended to, whose writer will ask for a copy too.
void renewBackup(const QString& path, Readers readers)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.close();
    if (QJsonDocument::fromJson(bytes).isObject())
        std::ignore = AtomicFile::write(Document::backupOf(path), bytes, readers);
}

} // namespace

Document::Document(QString path, DocumentFormat format, Disk& disk)
    : m_path(std::move(path)), m_format(std::move(format)), m_disk(&disk)
{
}

FileStamp Document::stamp() const
{
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified()};
}

std::optional<QJsonObject> Document::peek() const
{
    const Result<QJsonObject, Fault> content = read(m_path);
    return content ? std::optional(*content) : std::nullopt;
}

std::optional<QJsonObject> Document::load() const
{
    const Result<QJsonObject, Fault> content = read(m_path);
    if (content)
        return *content;
    if (content.error() == Fault::Missing && !QFile::exists(backupOf(m_path)))
        return std::nullopt;
    // Another copy may be replacing or repairing the file just now, so look again under the lock. Where
    // none can be made nothing can be moved either, and the last good copy is still worth reading.
    const auto lock = FileLock::acquire(writeLockOf(m_path), writerPatience);
    return readAndRepair().content;
}

bool Document::update(const std::function<void(QJsonObject&)>& edit, const WriteOptions& options) const
{
    const std::optional<FileLock> lock = lockForWriting();
    if (!lock)
        return false;
    const Found found = readAndRepair();
    if (!found.mayWrite)
        return false;
    QJsonObject content = found.content.value_or(QJsonObject());
    edit(content);
    return write(content, options);
}

bool Document::replace(const QJsonObject& content, const WriteOptions& options) const
{
    const std::optional<FileLock> lock = lockForWriting();
    return lock && write(content, options);
}

Document::Appended Document::append(const QJsonArray& elements, FileStamp& seen) const
{
    const std::optional<FileLock> lock = lockForWriting();
    if (!lock)
        return Appended::Failed;
    const QByteArray end = endOfList();
    const QByteArray added =
        ',' + QJsonDocument(elements).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    QFile file(m_path);
    if (elements.isEmpty() || seen != stamp() || seen.size + added.size() > m_format.sizeLimit ||
        !isReadyToAppend() ||
        !file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return Appended::NeedsUpdate;
    const bool written = replaceEnd(file, end.size(), added + end);
    // A network file system may report a full disk only on closing. What the file then holds is not known.
    file.unsetError();
    file.close();
    const bool closed = file.error() == QFileDevice::NoError;
    seen = closed ? stamp() : FileStamp();
    if (!written || !closed) {
        m_disk->report({ProblemKind::DiskFull, m_path});
        return Appended::Failed;
    }
    m_disk->afterWrites([path = m_path, readers = m_format.readers] { renewBackup(path, readers); });
    return Appended::Done;
}

bool Document::holdsOnlyAList(const QJsonObject& content)
{
    // The other two are the format and the version.
    return content.size() == 3 && content.begin()->isArray();
}

bool Document::isReadyToAppend() const
{
    QFile file(m_path);
    const QByteArray end = '}' + endOfList();
    return file.open(QIODevice::ReadOnly) && file.size() == QFileInfo(backupOf(m_path)).size() &&
           file.seek(std::max<qint64>(file.size() - end.size(), 0)) && file.readAll() == end;
}

QByteArray Document::endOfList() const
{
    return "]," + wire::compact({{"format", m_format.name}, {"version", m_format.version}}).sliced(1);
}

void Document::remove() const
{
    // The copy goes first: left alone by a kill, it would bring an older state back.
    m_disk->afterWrites([path = m_path] {
        for (const QString& file : {backupOf(path), AtomicFile::draftOf(path), path})
            QFile::remove(file);
    });
}

Result<QJsonObject, Document::Fault> Document::read(const QString& path) const
{
    const QFileInfo info(path);
    if (!info.exists())
        return Fault::Missing;
    QFile file(path);
    if (!info.isFile() || info.size() > m_format.sizeLimit || !file.open(QIODevice::ReadOnly))
        return Fault::Unreadable;
    const QByteArray bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return Fault::Unreadable;

    const QJsonObject content = QJsonDocument::fromJson(bytes).object();
    const auto version = wire::tryReading(
        content, [](const wire::Json& json) { return json["version"].number(1, wire::Json::unbounded); });
    if (content["format"] != m_format.name || !version)
        return Fault::Damaged;
    if (*version > m_format.version)
        return Fault::NewerVersion;
    if (m_format.isBeyondLimits && m_format.isBeyondLimits(content))
        return Fault::Unreadable;
    if (!m_format.isSound(content))
        return Fault::Damaged;
    return content;
}

Document::Found Document::readAndRepair() const
{
    const Result<QJsonObject, Fault> content = read(m_path);
    if (content)
        return {*content};
    const QString backupPath = backupOf(m_path);
    const Result<QJsonObject, Fault> backup = read(backupPath);
    if (reportIfUntouchable(content.error(), m_path) ||
        (!backup && reportIfUntouchable(backup.error(), backupPath)))
        return {.mayWrite = false};

    Found found;
    QString aside;
    if (backup) {
        found.content = *backup;
    } else if (backup.error() == Fault::Damaged) {
        aside = setAside(backupPath);
        found.mayWrite = aside != backupPath;
    }
    if (content.error() == Fault::Damaged) {
        aside = setAside(m_path);
        found.mayWrite = found.mayWrite && aside != m_path;
    }
    if (!aside.isEmpty())
        m_disk->report({backup ? ProblemKind::Recovered : ProblemKind::Damaged, aside});
    // The next write brings the file back; until then the copy is read in its place.
    return found;
}

bool Document::reportIfUntouchable(Fault fault, const QString& path) const
{
    if (fault == Fault::Missing || fault == Fault::Damaged)
        return false;
    m_disk->report({fault == Fault::Unreadable ? ProblemKind::Unreadable : ProblemKind::NewerVersion, path});
    return true;
}

std::optional<FileLock> Document::lockForWriting() const
{
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    const auto lock = FileLock::acquire(writeLockOf(m_path), writerPatience);
    if (lock)
        return *lock;
    m_disk->report(lock.error() == LockError::HeldElsewhere
                       ? StorageProblem{ProblemKind::Busy, m_path}
                       : StorageProblem::of(AtomicFile::whyNotCreated(m_path), m_path));
    return std::nullopt;
}

bool Document::write(QJsonObject content, const WriteOptions& options) const
{
    content["format"] = m_format.name;
    content["version"] = m_format.version;
    const QByteArray bytes = QJsonDocument(content).toJson(QJsonDocument::Compact);
    if (bytes.size() > m_format.sizeLimit) {
        m_disk->report({ProblemKind::TooLarge, m_path});
        return false;
    }
    if (const std::optional<WriteError> error =
            AtomicFile::writeQuickly(m_path, bytes, options.modified, m_format.readers)) {
        m_disk->report(StorageProblem::of(*error, m_path));
        return false;
    }
    if (options.backup == WriteOptions::Backup::Renew)
        m_disk->writeLater(backupOf(m_path), bytes, m_format.readers);
    return true;
}

} // namespace ninegrid
