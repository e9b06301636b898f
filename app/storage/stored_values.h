#pragma once

#include "core/logic/technique.h"
#include "core/play/solo_game.h"

#include <QJsonValue>

#include <chrono>
#include <optional>

/// The values that several stored formats hold, to and from JSON. A reader gives nothing for a value
/// that is missing, of another type or out of range, where QJsonValue's own would give zero.
namespace ninegrid::stored {

std::optional<qint64> integer(const QJsonValue& value, qint64 least, qint64 most);

/// With its layout.
std::optional<Grid> grid(const QJsonValue& value);
QJsonValue json(const Grid& grid);

std::optional<Level> level(const QJsonValue& value);
QJsonValue json(Level level);

std::optional<std::chrono::year_month_day> date(const QJsonValue& value);
QJsonValue json(std::chrono::year_month_day date);

std::optional<Tally> tally(const QJsonValue& value);
QJsonValue json(const Tally& tally);

std::optional<Timeline> timeline(const QJsonValue& value);
QJsonValue json(const Timeline& timeline);

/// Their ids, with spaces between them. One that only a later release knows is passed over.
std::vector<Technique> techniques(const QJsonValue& value);
QJsonValue json(const std::vector<Technique>& techniques);

} // namespace ninegrid::stored
