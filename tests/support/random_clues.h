#pragma once

#include "core/base/rng.h"
#include "core/generate/puzzle.h"

namespace ninegrid::test {

/// Well formed, at a random place and with a random number. Lines have up to five cells.
Clue randomClue(Rule rule, int size, Rng& rng);

/// Random clues of these rules that all hold in one grid, with givens taken away while one solution is left.
Puzzle randomPuzzle(std::span<const Rule> rules, int size, Rng& rng);

} // namespace ninegrid::test
