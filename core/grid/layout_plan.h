#pragma once

#include "core/grid/clue.h"
#include "core/grid/setting.h"

#include <optional>
#include <vector>

namespace ninegrid {

/// What a Layout is made from. Cells are those of the top left corner of the 81. The rules combine freely.
struct LayoutPlan {
    /// 4, 6 or 9.
    int size = 9;
    /// They replace the boxes, if there are any.
    std::vector<CellSet> regions;
    /// Such as diagonalsOf(size).
    std::vector<CellSet> extraHouses;
    /// Cages need not cover the grid.
    std::vector<Clue> clues;
    Setting setting;
};

inline constexpr int mostExtraHouses = 11;
inline constexpr int mostClues = 400;

/// Why a plan is no layout.
struct LayoutError {
    enum class Kind {
        Size,           ///< `found` is the size.
        OutsideGrid,    ///< A house or cage has no cell, or one that the size lacks.
        HouseSize,      ///< A region or extra house has `found` cells.
        RegionsOverlap, ///< They overlap or leave a gap at `cell`.
        RegionInPieces, ///< Layout::from() allows it. It is a fault only where regions were typed.
        TooManyHouses,  ///< There are `found` extra houses.
        CagesOverlap,
        CageSize,      ///< A cage has `found` cells, which is more than there are digits.
        ImpossibleSum, ///< No different digits add up to `found` in this cage.
        CagesTotal,    ///< The cages cover the grid and add up to `found`, which the grid does not.
        TooManyClues,  ///< There are `found`.
        BadClue,       ///< Its cells or its number do not suit its rule.
    };
    Kind kind = Kind::Size;
    /// Where the fault is: the first cell of the house or clue, or of the overlap.
    Cell cell;
    int found = 0;
    bool operator==(const LayoutError&) const = default;
};

/// The first fault, if there is one.
std::optional<LayoutError> faultIn(const LayoutPlan& plan);

constexpr CellSet rectangleOf(Cell topLeft, int rows, int columns)
{
    CellSet cells;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cells.insert({topLeft.row() + row, topLeft.column() + column});
    return cells;
}

/// 1 + 2 + ... + size.
constexpr int houseSum(int size)
{
    return size * (size + 1) / 2;
}

/// The one from the top left, then the other.
std::vector<CellSet> diagonalsOf(int size);
/// The cells of the 81 that share a side with this one.
CellSet neighboursOf(Cell cell);
/// Those that share a side with any of these, and are not among them.
CellSet cellsAround(CellSet cells);
/// Whether sides join all the cells.
bool isConnected(CellSet cells);

struct SumRange {
    int least = 0;
    int most = 0;
};
/// What so many different digits can add up to, on a grid of this size.
constexpr SumRange sumsOfCage(int cells, int size)
{
    return {houseSum(cells), houseSum(size) - houseSum(size - cells)};
}

} // namespace ninegrid
