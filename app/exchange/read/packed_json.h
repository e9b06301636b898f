#pragma once

#include "app/exchange/read/found_grid.h"
#include "net/wire/json.h"

namespace ninegrid {

// For the JSON of f-puzzles and sudoku.coach. The sites have many rules that the game lacks, so a key that is
// not known to be harmless is taken for a rule and refused by its name.

/// The number of rows, which is 9 where the key is missing.
int statedSide(const wire::Json& size);
/// The first key that is in use and not among these.
std::optional<ReadError> unknownRule(const QJsonObject& object, std::initializer_list<QStringView> known);
/// Json checks the values and limits the nesting. Only the plain object can list its keys.
GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&));

} // namespace ninegrid
