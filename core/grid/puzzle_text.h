#pragma once

#include "core/grid/grid.h"

namespace ninegrid {

/// In characters. It is more than any layout needs, and no longer text is read.
inline constexpr int longestPuzzleText = 72'000;

/// A grid with its layout, as one word for links, saves and messages. For the classic layout that is
/// toString(). Any other holds only letters, digits and hyphens, and nothing that reads as a classic
/// grid. Of the setting it has only the solution, so equal grids have equal texts. docs/formats.md describes
/// it.
std::string puzzleText(const Grid& grid, char blank = '.');

/// A layout's fault, or nothing if the text is not of this form at all.
using PuzzleTextError = std::optional<LayoutError>;

/// Reads either form. It checks the layout, but not the digits against it.
Result<Grid, PuzzleTextError> readPuzzleText(std::string_view text);

} // namespace ninegrid
