#pragma once

#include "core/base/rng.h"
#include "core/generate/puzzle.h"
#include "core/grid/variant.h"
#include "core/logic/level.h"

namespace ninegrid {

/// A new puzzle that meets the level, which must be one of servedLevels. It follows from the random
/// numbers alone, so a seed gives the same puzzles on every platform.
Puzzle generate(Level level, Rng& rng);

/// Which half of its level a puzzle comes from. Up to Hard that goes by par. For Expert, Gentler needs only
/// patterns, and Tougher needs chains or almost locked sets.
enum class Leaning { Any, Gentler, Tougher };

Puzzle generate(Level level, Leaning leaning, Rng& rng);
/// Gentler or Tougher. Requires a puzzle that meets this served level.
Leaning leaningOf(const Grid& givens, Level level);

/// With HalfTurn, the givens' cells look the same turned by 180°.
enum class Symmetry { None, HalfTurn };

/// The levels that the variant can fill, easiest first.
std::span<const Level> levelsOf(Variant variant);
/// Those that are dealt to a player alone, who may have an Extreme classic puzzle too.
std::span<const Level> soloLevelsOf(Variant variant);
/// The level itself, or else the variant's hardest.
Level nearestLevel(Variant variant, Level level);

/// All that can be asked of a new puzzle.
struct PuzzleKind {
    Variant variant = Variant::Classic;
    /// One of soloLevelsOf(variant).
    Level level = Level::Easy;
    /// Only the classic game has leanings, up to Expert.
    Leaning leaning = Leaning::Any;
    Symmetry symmetry = Symmetry::None;
    bool operator==(const PuzzleKind&) const = default;
};

Puzzle generate(const PuzzleKind& kind, Rng& rng);
/// For any layout without clues that has puzzles of the level.
Puzzle generate(const Layout& layout, Level level, Symmetry symmetry, Rng& rng);

} // namespace ninegrid
