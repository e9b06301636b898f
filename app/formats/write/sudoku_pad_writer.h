#pragma once

#include "core/generate/puzzle.h"

#include <QCoreApplication>

namespace ninegrid {

/// Writes a puzzle as f-puzzles' data, which SudokuPad plays in any browser.
class SudokuPadWriter {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::SudokuPadWriter)

public:
    /// Whether that data can say all its rules. It draws only from cell to cell, so this is false for a
    /// puzzle that is played as drawn and has other drawings.
    static bool canHold(const Layout& layout);
    /// With the solution, and the setter's rule text or else our own. Requires canHold().
    static QString link(const Puzzle& puzzle);

private:
    static QString rulesInWords(const Layout& layout);
};

} // namespace ninegrid
