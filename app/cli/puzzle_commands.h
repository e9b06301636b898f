#pragma once

#include "app/cli/command.h"

#include <vector>

namespace ninegrid::cli {

Subcommand generateCommand();
Subcommand explainCommand();
Subcommand hintCommand();
Subcommand convertCommand();
Subcommand printCommand();

/// All of them, in the order of the help text.
std::vector<Subcommand> puzzleCommands();

} // namespace ninegrid::cli
