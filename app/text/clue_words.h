#pragma once

#include "core/grid/clue.h"

#include <QCoreApplication>

namespace ninegrid {

/// The words of each rule in core/grid/rule.h.
class ClueWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::ClueWords)

public:
    /// "Digits rise along a thermometer, from its bulb."
    static QString rule(const Clue& clue);
    /// "the thermometer at R1C3", to stand inside a sentence.
    static QString place(const Clue& clue);
    /// What the clue asks of one of its constraints, as a sentence that names the cells. `first` and `second`
    /// are those of a pair.
    static QString demand(const Clue& clue, Cell first, Cell second);
    /// Why two cells that share no house cannot hold the same digit.
    static QString differing(const Clue& clue, CellSet both);
    /// Read aloud for one of the clue's cells.
    static QString spoken(const Clue& clue, Cell cell);

private:
    struct Row;
    static Row rowOf(const Clue& clue);
    static QString filledIn(const QString& text, const Clue& clue, Cell first, Cell second);
};

} // namespace ninegrid
