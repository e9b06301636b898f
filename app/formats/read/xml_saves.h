#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_progress.h"

namespace ninegrid {

/// Reads OpenSudoku's collections and KSudoku's saved games. Nothing for decoded text that is neither.
/// The games before the damage in a collection are kept.
std::optional<FoundGrids> readXmlSave(const QByteArray& text, ReadProgress& progress);

} // namespace ninegrid
