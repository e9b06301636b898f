#pragma once

#include "core/grid/layout.h"
#include "core/logic/candidate_set.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninegrid {

/// Names for the parts of a grid, to fill the placeholders of sentences. None can begin a sentence but a
/// cell's short name.
class Places {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Places)

public:
    enum class Joined { And, Or };

    /// "R3C5"
    static QString cell(Cell cell);
    /// "row 3, column 5"
    static QString cellInFull(Cell cell);
    static QString cells(CellSet cells, Joined joined = Joined::And);

    /// "box 5"
    static QString house(House house);
    /// "rows 2 and 5", or "row 2 and box 5"
    static QString houses(std::span<const House> houses);

    /// "in the 12 cage at R1C3", for each of a cell's clues, each house that its row and column do not
    /// imply, and each drawing.
    static QStringList unusualHouses(Cell cell, const Layout& layout);

    static QString digit(Digit digit);
    static QString digits(DigitSet digits, Joined joined = Joined::And);

    /// "1+4 or 2+3"
    static QString sums(std::span<const DigitSet> combinations);

    /// "4 and 7 in R1C2; 7 in R1C5 and R1C6"
    static QString candidates(const CandidateSet& candidates);

    /// One after another, spaced as the language spaces them.
    static QString sentences(const QStringList& sentences);
    /// "a, b and c"
    static QString list(QStringList items, Joined joined);
};

} // namespace ninegrid
