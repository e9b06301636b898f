#pragma once

#include "app/formats/read/read_error.h"
#include "app/formats/saved_grid.h"
#include "core/base/result.h"

#include <algorithm>
#include <vector>

namespace ninegrid {

using GridReading = Result<SavedGrid, ReadError>;

/// A grid in a file, or something that was meant as one and cannot be read.
struct FoundGrid {
    /// Counts from 1: where the grid starts, or where its fault is.
    int line = 0;
    GridReading grid;
};

using FoundGrids = std::vector<FoundGrid>;

/// What a stretch of text holds that may run over several lines.
struct FoundSpan {
    /// Offsets from the start of its first line.
    std::size_t begin = 0;
    std::size_t end = 0;
    FoundGrids found;
};

inline FoundGrid faultAt(int line, ReadError error)
{
    return {line, std::move(error)};
}

/// Only setters mean a region to be in pieces. Here it is taken for a slip.
Result<Layout, ReadError> layoutOfPlan(const LayoutPlan& plan);

inline bool isReadable(const FoundGrid& found)
{
    return static_cast<bool>(found.grid);
}

inline bool isFull(const FoundGrid& found)
{
    return found.grid && std::ranges::all_of(found.grid->givens().layout().cells(), [&](Cell cell) {
               return found.grid->givens()[cell].has_value();
           });
}

inline bool isVariant(const FoundGrid& found)
{
    return found.grid && !found.grid->givens().layout().isClassic();
}

/// Such a grid takes some kilobytes.
inline bool hasOwnLayout(const FoundGrid& found)
{
    return isVariant(found) || (found.grid && found.grid->givens().layout().setting() != Setting());
}

/// Readers stop once this holds, so that many tiny faults cannot fill the memory.
inline bool overfull(const FoundGrids& found)
{
    return found.size() > mostGridsInFile;
}

/// The puzzle that was read, or why it is none. Where its file shows signs of a further rule, that rule is
/// the cause and not the grid. With the setter's solution it is then played as drawn, which is another layout
/// than the grid's. It solves, so keep a variant off the GUI thread.
Result<Puzzle, ReadError> puzzleIn(const SavedGrid& grid);

/// All that one file or paste holds. Copies share the grids.
struct Collection {
    /// Empty for pasted text.
    QString fileName;
    std::shared_ptr<const FoundGrids> grids = std::make_shared<const FoundGrids>();
};

} // namespace ninegrid
