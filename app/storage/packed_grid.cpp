#include "app/storage/packed_grid.h"

#include "core/grid/puzzle_text.h"

namespace ninegrid {

PackedGrid::PackedGrid(const Grid& grid)
    : m_text(QByteArray::fromStdString(puzzleText(grid))), m_variant(variantOf(grid.layout()))
{
    if (const Setting& setting = grid.layout().setting(); setting != Setting())
        m_setting = std::make_shared<const Setting>(setting);
}

Grid PackedGrid::unpacked() const
{
    const Result<Grid, PuzzleTextError> grid = readPuzzleText(m_text.toStdString());
    if (!grid)
        return {};
    return m_setting ? grid->withSetting(*m_setting) : *grid;
}

} // namespace ninegrid
