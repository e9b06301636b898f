#pragma once

#include "core/grid/setting.h"
#include "net/codec/json.h"

namespace ninegrid {

/// The limits on what a setter publishes. Within them, a setting's JSON is shorter than 128 Ki characters.
namespace setting_limits {

inline constexpr int mostDrawings = 800;
/// Of all drawings together.
inline constexpr int mostPoints = 4000;
/// Of the rule text and the drawings' texts together.
inline constexpr int mostCharacters = 10'000;
/// A longer title or setter's name is cut.
inline constexpr int longestTitle = 200;
/// In cells: how far a point may lie outside a 9×9 grid, and how large a shape may be.
inline constexpr int widestMargin = 4;
inline constexpr int largestShape = 20;

} // namespace setting_limits

/// With plain, legible texts and its angles within one turn. Nothing if it is beyond the limits.
std::optional<Setting> checkedSetting(Setting setting);

namespace stored {

/// These leave out the solution, which is part of the puzzle text. The reader may throw wire::Malformed.
Setting readSetting(const wire::Json& json);
QJsonObject toJson(const Setting& setting);

} // namespace stored
} // namespace ninegrid
