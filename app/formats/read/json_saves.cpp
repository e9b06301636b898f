#include "app/formats/read/json_saves.h"

#include "app/formats/read/decoding.h"
#include "app/storage/saved_game.h"
#include "app/storage/stored_values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace ninegrid {
namespace {

/// A real save is under 30 KiB. QJsonDocument limits the nesting.
constexpr qsizetype largestGnomeSave = 1024 * 1024;

struct GnomeGame {
    Grid givens;
    Progress progress;
    CellSet listed;
};

/// False if the cell is malformed or listed twice. A position is a row, then a column.
bool addGnomeCell(const QJsonObject& object, GnomeGame& game)
{
    const QJsonArray position = object.value(u"position").toArray();
    if (position.size() != 2)
        return false;
    const int row = position.at(0).toInt(-1);
    const int column = position.at(1).toInt(-1);
    const int value = object.value(u"value").toInt(-1);
    const QJsonValue fixed = object.value(u"fixed");
    if (row < 0 || row > 8 || column < 0 || column > 8 || value < 0 || value > 9 || !fixed.isBool())
        return false;
    const Cell cell(row, column);
    if (game.listed.contains(cell))
        return false;
    game.listed.insert(cell);
    (fixed.toBool() ? game.givens : game.progress.entries).set(cell, Digit::checked(value));
    const QJsonArray earmarks = object.value(u"earmarks").toArray();
    for (const auto& earmark : earmarks) {
        const std::optional<Digit> note = Digit::checked(earmark.toInt());
        if (!note)
            return false;
        game.progress.notes[cell.index()].insert(*note);
    }
    return true;
}

} // namespace

std::optional<FoundGrid> readGnomeSave(const QByteArray& text)
{
    const qsizetype start = text.indexOf('{');
    if (start < 0 || !text.contains("\"cells\"") ||
        !(text.contains("\"position\"") || text.contains("\"time_elapsed\"")))
        return std::nullopt;
    const unreadable::Damaged damaged{QStringLiteral("GNOME Sudoku")};
    const int line = lineAtOffset(text, start);
    if (text.size() > largestGnomeSave)
        return faultAt(line, damaged);
    QJsonParseError error;
    // A save that is pasted may have prose on either side.
    const QString json = QString::fromUtf8(text.mid(start, text.lastIndexOf('}') + 1 - start));
    const QJsonObject save = QJsonDocument::fromJson(json.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return faultAt(lineAtOffset(text, start + error.offset), damaged);
    if (!save.value(u"cells").isArray())
        return faultAt(line, damaged);

    GnomeGame game;
    const QJsonArray cells = save.value(u"cells").toArray();
    for (const auto& cell : cells)
        if (!addGnomeCell(cell.toObject(), game))
            return faultAt(line, damaged);
    const double seconds = std::clamp(save.value(u"time_elapsed").toDouble(), 0.0, 1e9);
    game.progress.elapsed = std::chrono::milliseconds(std::llround(seconds * 1000));
    return FoundGrid{line, SavedGrid(game.givens, game.progress)};
}

std::optional<FoundGrid> readOwnSave(const QByteArray& text)
{
    const DocumentFormat format = SavedGame::format();
    if (text.size() > format.sizeLimit || !text.contains(format.name.toUtf8()))
        return std::nullopt;
    const QJsonObject save = QJsonDocument::fromJson(text).object();
    if (save["format"] != format.name)
        return std::nullopt;
    const int line = lineAtOffset(text, text.indexOf('{'));
    if (save["version"].toInt() > format.version)
        return faultAt(line, unreadable::NewerSave{});
    const std::optional<Grid> givens = wire::tryReading(save, stored::readGivens);
    return givens ? FoundGrid{line, SavedGrid(*givens)}
                  : faultAt(line, unreadable::Damaged{QStringLiteral("Ninegrid")});
}

} // namespace ninegrid
