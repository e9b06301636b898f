#pragma once

#include "core/grid/grid.h"
#include "core/logic/level.h"

#include <QString>

#include <optional>

namespace ninegrid::cli {

/// How results name a puzzle, so that every command reads it back: 81 characters, or for a variant its link.
/// Pass the level if it is known, which saves grading.
QString puzzleName(const Grid& givens, std::optional<Level> level = std::nullopt);

} // namespace ninegrid::cli
