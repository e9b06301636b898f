#pragma once

#include "app/formats/read/found_grid.h"
#include "core/base/result.h"
#include "net/codec/ghost_text.h"

namespace ninegrid {

/// Whether the text holds a link with a ghost, sound or not.
bool isChallengeLink(const QString& text);
/// The ghost of a link to these givens, wherever that stands in the text. Nothing if it has none, or
/// the puzzle is played as drawn.
std::optional<Result<Ghost, GhostError>> ghostInLink(const QString& text, const Grid& givens);

/// Reads a link with our fragment, a link of a Sudoku site, or a code that such a site hands out bare.
/// Nothing for any other word.
std::optional<GridReading> gridOfLink(QStringView word);

} // namespace ninegrid
