#pragma once

#include "core/generate/generator.h"

namespace ninegrid {

/// A puzzle of Thermo, Arrow or Dots. Its clues reach over the grid, and its givens alone do not solve it.
Puzzle cluedPuzzle(const PuzzleKind& kind, Rng& rng);

} // namespace ninegrid
