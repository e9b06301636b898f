#pragma once

#include "app/cli/command.h"
#include "core/generate/generator.h"

#include <vector>

namespace ninegrid::cli {

/// Reads --variant and --level, and says on standard error what they must be if they do not go together.
std::optional<PuzzleKind> raceKindOption(const QCommandLineParser& parser);

std::vector<Subcommand> raceCommands();

Subcommand hostCommand();
Subcommand joinCommand();

/// Runs the event loop for a moment, so that a goodbye reaches its peer before the program ends.
void letLastWordsOut();

} // namespace ninegrid::cli
