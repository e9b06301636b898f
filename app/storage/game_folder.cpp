#include "app/storage/game_folder.h"

#include "core/grid/puzzle_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QRandomGenerator>

namespace ninegrid {
namespace {

constexpr QLatin1String saveSuffix(".json");
constexpr QLatin1String claimSuffix(".open");

QString namePrefixOf(const Grid& givens)
{
    const QByteArray text = QByteArray::fromStdString(puzzleText(givens));
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(4).toHex()) +
           u'-';
}

} // namespace

GameId GameId::fresh(const Grid& givens)
{
    const quint64 random = QRandomGenerator::system()->generate64();
    return {namePrefixOf(givens) + QString::number(random, 16).rightJustified(16, u'0')};
}

bool GameId::mayHaveGivens(const Grid& givens) const
{
    return name.startsWith(namePrefixOf(givens));
}

std::vector<GameId> GameFolder::ids() const
{
    std::vector<GameId> found;
    for (const auto& [time, id] : byTime())
        found.push_back(id);
    return found;
}

QDateTime GameFolder::latestTime() const
{
    const auto saves = byTime();
    return QDateTime::fromMSecsSinceEpoch(saves.empty() ? 0 : saves.begin()->first);
}

std::multimap<qint64, GameId, std::greater<>> GameFolder::byTime() const
{
    // A copy is written after its save, so its time counts only where the save itself is gone.
    std::map<QString, QFileInfo> files;
    const QString backupSuffix = Document::backupOf(saveSuffix);
    for (QDirIterator entries(m_path, QDir::Files); entries.hasNext();) {
        const QFileInfo file = entries.nextFileInfo();
        const QString name = file.fileName();
        if (name.endsWith(saveSuffix))
            files.insert_or_assign(name.chopped(saveSuffix.size()), file);
        else if (name.endsWith(backupSuffix))
            files.emplace(name.chopped(backupSuffix.size()), file);
    }
    // QDir's own sorting works out the local times again for every comparison.
    std::multimap<qint64, GameId, std::greater<>> saves;
    for (const auto& [name, file] : files)
        saves.emplace(file.lastModified().toMSecsSinceEpoch(), GameId{name});
    return saves;
}

std::optional<SavedGame> GameFolder::load(const GameId& id) const
{
    // Judging a save means replaying it, so the result is kept rather than replayed again.
    std::optional<SavedGame> game;
    DocumentFormat format = SavedGame::format();
    format.isSound = [&game](const QJsonObject& json) {
        game = SavedGame::fromJson(json);
        return game.has_value();
    };
    if (!Document(pathOf(id, saveSuffix), format, *m_disk).load())
        return std::nullopt;
    return game;
}

Document GameFolder::document(const GameId& id) const
{
    return {pathOf(id, saveSuffix), SavedGame::format(), *m_disk};
}

Result<FileLock, LockError> GameFolder::claim(const GameId& id) const
{
    // Another copy's isClaimed() holds the lock for an instant.
    constexpr std::chrono::milliseconds patience(3);
    QDir().mkpath(m_path);
    return FileLock::acquire(pathOf(id, claimSuffix), patience);
}

bool GameFolder::isClaimed(const GameId& id) const
{
    return FileLock::isHeld(pathOf(id, claimSuffix));
}

QString GameFolder::pathOf(const GameId& id, const QString& suffix) const
{
    return m_path + u'/' + id.name + suffix;
}

} // namespace ninegrid
