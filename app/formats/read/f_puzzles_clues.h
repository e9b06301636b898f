#pragma once

#include "app/formats/read/published.h"

namespace ninegrid {

/// The houses and clues of all the rules that the game has. It may throw wire::Malformed.
void addFPuzzlesRules(const wire::Json& data, const Layout& plain, Published& published);

} // namespace ninegrid
