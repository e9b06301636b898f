#pragma once

#include "app/storage/edited_document.h"
#include "core/generate/puzzle.h"

namespace ninegrid {

/// Whether the puzzle is the grid of that race, with as many extra givens on either side as may be.
bool isRacedGrid(const Puzzle& puzzle, const Grid& raced);

/// The grids that the player has been shown in a race or its replay, in FOLDER/raced.json. Running copies
/// share it.
class RacedGrids {
public:
    /// Beyond this the oldest are forgotten.
    static constexpr int most = 5000;

    /// Reads nothing yet.
    RacedGrids(const QString& folder, Disk& disk);

    /// Adding the latest again costs nothing. The givens need not be a puzzle.
    void add(const Grid& givens);
    bool contains(const Puzzle& puzzle) const;

private:
    EditedDocument m_document;
    std::optional<Grid> m_latest;
};

} // namespace ninegrid
