#pragma once

#include "app/storage/disk.h"
#include "app/storage/file_lock.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace ninegrid {

struct DocumentFormat {
    /// Stored under the key "format".
    QString name;
    /// Stored under the key "version". It is the one written, and every version from 1 up to it is read.
    int version = 1;
    /// In bytes. Nothing larger is read or written.
    qint64 sizeLimit = 0;
    /// Whether the content makes sense. A file that fails is damaged.
    std::function<bool(const QJsonObject&)> isSound;
    /// For limits other than the size. A file beyond one is not damaged, and is left alone.
    std::function<bool(const QJsonObject&)> isBeyondLimits;
    /// Of the file, its draft and its copies.
    Readers readers = Readers::Usual;
};

struct WriteOptions {
    enum class Backup { Renew, Leave };

    /// Leaving the last good copy as it is spares the disk when little has changed.
    Backup backup = Backup::Renew;
    /// If valid, the file's modification time.
    QDateTime modified;
};

/// Tells one state of a file from the next.
struct FileStamp {
    qint64 size = 0;
    QDateTime modified;

    bool operator==(const FileStamp&) const = default;
};

/// A versioned JSON file that is never lost, even when several running copies share it.
///
/// A write survives a kill as soon as it returns, and does not wait for the disk. The last good copy,
/// PATH.bak, follows in the background and survives a power cut too. A damaged file is renamed to
/// PATH.damaged-N and the last good copy takes its place. An unreadable file, or a newer version's, is
/// never written. Every problem is reported to the Disk. Folders are made as needed.
class Document {
public:
    Document(QString path, DocumentFormat format, Disk& disk);

    const QString& path() const { return m_path; }
    static QString backupOf(const QString& path) { return path + ".bak"; }

    FileStamp stamp() const;
    /// The file's own content if it is sound. This repairs and reports nothing.
    std::optional<QJsonObject> peek() const;
    /// Sound content, or nothing if there is none to be had.
    std::optional<QJsonObject> load() const;
    /// Loads, edits and writes, with other copies locked out meanwhile. Without a file the edit starts
    /// from an empty object. Returns whether the result was written; the edit may not have been called.
    bool update(const std::function<void(QJsonObject&)>& edit, const WriteOptions& options = {}) const;
    /// Writes without looking at the file. Only for one that this copy alone writes and has updated.
    bool replace(const QJsonObject& content, const WriteOptions& options = {}) const;

    enum class Appended { Done, Failed, NeedsUpdate };
    /// Lengthens the list of objects that is the file's only content, in place, so it takes no longer for a
    /// long one. The stamp is that of the content as peek() gave it, and is brought up to date. A kill in the
    /// middle of the one short write leaves the last good copy, which has all but these elements.
    Appended append(const QJsonArray& elements, FileStamp& seen) const;
    static bool holdsOnlyAList(const QJsonObject& content);
    /// Whether the file ends as one with only a list is written, and its last good copy has caught up.
    bool isReadyToAppend() const;

    /// Deletes the file and its copy in the background, after every write asked for so far. The path
    /// must not be used again: to empty a document, update it.
    void remove() const;

private:
    enum class Fault { Missing, Damaged, Unreadable, NewerVersion };
    struct Found {
        std::optional<QJsonObject> content;
        bool mayWrite = true;
    };

    Result<QJsonObject, Fault> read(const QString& path) const;
    Found readAndRepair() const;
    bool reportIfUntouchable(Fault fault, const QString& path) const;
    std::optional<FileLock> lockForWriting() const;
    QByteArray endOfList() const;
    bool write(QJsonObject content, const WriteOptions& options) const;

    QString m_path;
    DocumentFormat m_format;
    Disk* m_disk;
};

} // namespace ninegrid
