#pragma once

#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "app/formats/saved_grid.h"
#include "core/generate/puzzle.h"

#include <functional>

namespace ninegrid::cli {

// These read the command's FILE, or standard input, and visit what it holds on all cores, so a visit must
// change nothing. What it returns is delivered in the input's order. Whatever cannot be visited is reported
// with its line, does not stop the rest, and makes the status Failed.

/// What is left to do about a grid when its turn comes, on the main thread.
using Delivery = std::function<void(ProgressLine&)>;
/// Prints a result, with the gap before it unless it is the first.
Delivery printing(QString result, const char* gap = "");

/// Or why the grid gets none.
using Answer = Result<Delivery, QString>;
using Refusal = std::optional<QString>;
/// Why puzzles with these rules get no answer, if they get none.
using RulesCheck = std::function<Refusal(const Layout&)>;

/// Visits every grid that can be read, whether it is a puzzle or not.
ExitStatus forEachReadGrid(const QCommandLineParser& parser, const QString& activity,
                           const std::function<Answer(const SavedGrid&)>& visit);
ExitStatus forEachPuzzle(const QCommandLineParser& parser, const QString& activity,
                         const std::function<Delivery(const Puzzle&)>& visit, const RulesCheck& check = {});
/// Each puzzle, with the entries and notes that came with it.
ExitStatus forEachPosition(const QCommandLineParser& parser, const QString& activity,
                           const std::function<Delivery(const Puzzle&, const SavedGrid&)>& visit,
                           const RulesCheck& check = {});

} // namespace ninegrid::cli
