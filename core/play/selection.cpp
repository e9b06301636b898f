#include "core/play/selection.h"

namespace ninegrid {

Cell Selection::neighbour(int rows, int columns, int size) const
{
    return {(m_cursor.row() + rows + size) % size, (m_cursor.column() + columns + size) % size};
}

Selection Selection::toggled(Cell cell) const
{
    const CellSet rest = m_cells - CellSet{cell};
    if (!m_cells.contains(cell) || rest.empty())
        return extendedTo(cell);
    return Selection(cell == m_cursor ? rest.first() : m_cursor, rest);
}

} // namespace ninegrid
