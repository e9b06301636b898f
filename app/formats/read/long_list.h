#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_progress.h"

#include <optional>

namespace ninegrid {

/// What readPlainText() finds, on all cores, if the text is long and has one puzzle on each line but for
/// empty ones and comments. Any other text gives nothing: its lines may bear on each other, so it must be
/// read in order.
std::optional<FoundGrids> readLongList(const QByteArray& text, ReadProgress& progress);

} // namespace ninegrid
