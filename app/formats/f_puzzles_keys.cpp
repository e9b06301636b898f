#include "app/formats/f_puzzles_keys.h"

#include <algorithm>

namespace ninegrid {

std::vector<Cell> FPuzzlesDirection::cellsFrom(int row, int column, int size) const
{
    const auto isInside = [&] { return std::min(row, column) >= 0 && std::max(row, column) < size; };
    std::vector<Cell> cells;
    if (isInside())
        return cells;
    for (row += down, column += across; isInside(); row += down, column += across)
        cells.emplace_back(row, column);
    return cells;
}

std::vector<CellSet> disjointGroupsOf(const Layout& layout)
{
    std::vector<CellSet> groups(layout.boxes().size());
    for (const House& box : layout.boxes())
        for (auto group = groups.begin(); const Cell cell : box.cells())
            group++->insert(cell);
    return groups;
}

} // namespace ninegrid
