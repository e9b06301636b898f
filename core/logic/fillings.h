#pragma once

#include "core/logic/candidates.h"

namespace ninegrid {

// A filling gives each cell of a constraint one of its options, so that it is satisfied and peers differ.
// Where the search for one would take too long, it is taken to exist.

/// For these cells, the digit that is written, or else the candidates.
Options optionsIn(const Candidates& position, CellSet cells);
/// The same with every digit in place of the candidates.
Options optionsByDigits(const Grid& grid, CellSet cells);
CandidateSet candidatesIn(const Options& options, CellSet cells);

bool hasFilling(const Constraint& constraint, const Layout& layout, const Options& options);
/// Leaves only the options that some filling uses, and returns the effort, in the units of Fillings.
int narrow(const Constraint& constraint, const Layout& layout, Options& options);
/// The options that no filling uses.
CandidateSet unusable(const Constraint& constraint, const Layout& layout, const Options& options);
/// Whether every filling has the digit in one of the places.
bool mustHold(const Constraint& constraint, const Layout& layout, Options options, Digit digit,
              CellSet places);

} // namespace ninegrid
