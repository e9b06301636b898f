#pragma once

#include "app/exchange/read/found_grid.h"
#include "net/wire/json.h"

namespace ninegrid {

// Compressed JSON with entries and notes. The sites have many rules that the game lacks, so a key that is not
// known to be harmless is taken for a rule and refused by its name.

/// The first key that is in use and not among these.
std::optional<ReadError> unknownRule(const QJsonObject& object, std::initializer_list<QStringView> known);
/// Json checks the values and limits the nesting. Only the plain object can list its keys.
GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&));

/// What follows "SCv7_32_" in a code of sudoku.coach.
GridReading gridOfCoachCode(QStringView code);

} // namespace ninegrid
