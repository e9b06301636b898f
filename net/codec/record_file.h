#pragma once

#include "core/base/result.h"
#include "core/race/record.h"

#include <QString>

namespace ninegrid {

/// The latest. A record with no needs has nothing beyond version 1, and says so.
inline constexpr int recordVersion = 2;
/// The file name extension, without its dot.
inline constexpr const char* recordSuffix = "ninegrid-race";

struct RecordError {
    enum class Kind { Unreadable, TooLarge, NotARecord, NewerVersion, Damaged };

    Kind kind = Kind::NotARecord;
    /// The system's own words for Unreadable; the name of the field, if one is known, for Damaged.
    QString detail;
};

/// The record as the content of a file.
QByteArray encodeRecord(const RaceRecord& record);
/// These check the record's form. Whether it is true is for findFault().
Result<RaceRecord, RecordError> decodeRecord(const QByteArray& bytes);
Result<RaceRecord, RecordError> readRecordFile(const QString& path);
/// Whether the file is named like a record or begins like one, be it whole or not.
bool isRecordFile(const QString& path);

} // namespace ninegrid
