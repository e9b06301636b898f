#pragma once

#include "core/generate/generator.h"
#include "core/grid/grid.h"
#include "core/logic/level.h"

#include <QCommandLineParser>
#include <QString>

#include <functional>
#include <optional>

namespace ninegrid::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// One word of ninegrid-cli. Its options are parsed and its arguments counted before it runs.
/// The console speaks English in every locale, because scripts read it.
struct Subcommand {
    enum class Argument { None, Optional, Required };

    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    Argument argument = Argument::None;
    QString argumentName;
    /// Text cannot be drawn without a QGuiApplication, which costs start-up time.
    bool needsFonts = false;
    std::function<ExitStatus(const QCommandLineParser&)> run;
};

/// A line of results on standard output, in UTF-8. Buffered until flushResults() or the end. Control
/// characters other than tabs and line ends are shown as escapes.
void printResult(const QString& line);
void flushResults();
/// Whether a write has failed, so that further work is in vain. The program says so when it ends.
bool resultsAreLost();
/// One line on standard error, with every control character shown as an escape.
void printMessage(const QString& line);
/// These print the message and return their status.
ExitStatus fail(const QString& message);
ExitStatus wrongUsage(const QString& message);

/// These read an option's value, and say on standard error what it must be if it is not.
std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name, int least, int most);
/// From --level and --variant, which must go together. Without the latter it is classic.
std::optional<PuzzleKind> kindOption(const QCommandLineParser& parser);
/// For the help of --variant: "killer, x, ... or 4x4".
QString variantNames();

/// Without its setting if it has only houses and cages with sums, since scripts rely on that output.
QString resultLink(const Grid& givens, std::optional<Level> level = std::nullopt);
/// How results name a puzzle, so that every command reads it back: 81 characters, or for a variant its link.
/// Pass the level if it is known, which saves grading.
QString puzzleName(const Grid& givens, std::optional<Level> level = std::nullopt);

} // namespace ninegrid::cli
