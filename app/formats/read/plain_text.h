#pragma once

#include "app/formats/read/decoding.h"
#include "app/formats/read/found_grid.h"

#include <QStringView>

#include <optional>

namespace ninegrid {

/// Watches the text that no form of grid has taken, so that a puzzle is never passed over as prose in
/// silence. Its answers are the line on which such a puzzle begins.
class PassedOver {
public:
    /// Answers if this line ends a passage that is laid out like a grid.
    std::optional<int> addLine(QStringView line, int number);
    /// Digits from 1 to 9 that were not taken, though the rest of their line may have been.
    void addDigits(qsizetype digits, int number);

    /// At a grid, or at the end of the text. Answers if the passage just before is laid out like one.
    std::optional<int> endPassage();
    /// Before a full grid far less is suspect: answers if there were digits enough to be its puzzle.
    std::optional<int> possiblePuzzle() const;

private:
    struct Count {
        int firstLine = 0;
        qsizetype digits = 0;
    };

    Count m_all;
    Count m_passage;
    qsizetype m_cellsInPassage = 0;
};

/// Finds the grids among prose: on one line, in rows, in arrays, and as links, codes and game ids.
FoundGrids readPlainText(TextLines lines);
/// The same, but nothing if these lines give regions to the grids that come after them.
std::optional<FoundGrids> readPartOfText(TextLines lines);

} // namespace ninegrid
