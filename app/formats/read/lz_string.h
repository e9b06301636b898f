#pragma once

#include "app/formats/read/read_error.h"
#include "core/base/result.h"

namespace ninegrid {

/// As lz-string's compressToBase64() does, without the "=" at its end.
QString packedLzString(QStringView text);
/// Undoes that, up to the first character that is not Base64. The text that it gives is never longer than
/// largestLinkData.
Result<QString, ReadError> unpackedLzString(QStringView packed);

} // namespace ninegrid
