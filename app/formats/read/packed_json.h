#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_error.h"
#include "core/base/result.h"
#include "net/codec/json.h"

namespace ninegrid {

// For the JSON of f-puzzles, SudokuPad and sudoku.coach. The sites have many rules that the game lacks, so a
// key that is not known to be harmless is taken for a rule.

/// The number of rows, which is 9 where the key is missing.
int statedSide(const wire::Json& size);
/// Not missing, null, false or empty.
bool isInUse(const QJsonValue& value);
/// The keys that are in use and not among these.
QStringList unknownKeys(const QJsonObject& object, std::initializer_list<QStringView> known);
/// Some write a number as text, and others a text as a number.
QString textIn(const QJsonValue& value);
/// Json checks the values and limits the nesting. Only the plain object can list its keys.
GridReading gridOfJson(const QByteArray& bytes, GridReading (*read)(const wire::Json&, const QJsonObject&));

} // namespace ninegrid
