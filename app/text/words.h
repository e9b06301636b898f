#pragma once

#include "core/generate/puzzle.h"
#include "core/grid/variant.h"
#include "core/logic/difficulty.h"
#include "core/logic/level.h"
#include "core/play/move.h"

#include <QCoreApplication>

#include <chrono>

namespace ninegrid {

/// The values of core that every part of the app shows, in the player's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Words)

public:
    static QString level(Level level);
    static QString variant(Variant variant);
    /// "Killer · Hard", or for the classic game the level alone.
    static QString level(Level level, Variant variant);
    /// A puzzle that is played as drawn has no level, and this says so instead.
    static QString level(Level level, const Layout& layout);
    /// What the player calls it, or else its setter. It may be empty.
    static QString puzzleName(const std::string& name, const Layout& layout);
    /// Empty for no tint.
    static QString tint(Tint tint);
    /// A whole sentence that says why a grid is refused.
    static QString puzzleError(const PuzzleError& error);
    /// 2.3, with the locale's decimal point.
    static QString difficulty(Difficulty difficulty);
    /// Short facts on one line, leaving out the empty ones.
    static QString facts(QStringList facts);
    /// 4:07, or 1:04:07 from an hour on. Parts of a second are dropped.
    static QString clock(std::chrono::milliseconds time);
};

} // namespace ninegrid
