#include "app/formats/read/layout_parts.h"

namespace ninegrid {

std::optional<int> sideOfCells(qsizetype cells)
{
    for (const int side : {4, 6, 9})
        if (cells == side * side)
            return side;
    return std::nullopt;
}

Layout plainLayoutOfSize(int size)
{
    static const Layout four = *Layout::from({.size = 4});
    static const Layout six = *Layout::from({.size = 6});
    if (size == 9)
        return {};
    return size == 6 ? six : four;
}

bool hasOnlyBoxes(const Layout& layout)
{
    return !layout.hasRegions() && layout.extraHouses().empty() && layout.clues().empty() &&
           !layout.isAsDrawn();
}

std::vector<CellSet> windokuWindows()
{
    return {rectangleOf({1, 1}, 3, 3), rectangleOf({1, 5}, 3, 3), rectangleOf({5, 1}, 3, 3),
            rectangleOf({5, 5}, 3, 3)};
}

GridReading withRules(const SavedGrid& grid, const LayoutPlan& plan)
{
    const Result<Layout, ReadError> layout = layoutOfPlan(plan);
    if (!layout)
        return layout.error();
    return SavedGrid(grid.givens().under(*layout), grid.progressOrNone()).withRuleSignsOf(grid);
}

} // namespace ninegrid
