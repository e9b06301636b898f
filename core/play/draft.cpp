#include "core/play/draft.h"

#include <algorithm>
#include <utility>

namespace ninegrid {

void Draft::moveTo(Cell cell)
{
    if (std::exchange(m_cursor, cell) != cell)
        m_wrapped = m_typedFromStart = false;
}

void Draft::type(std::optional<Digit> digit)
{
    Grid next = grid();
    next.set(m_cursor, digit);
    change(next);
    const bool fromStart = (m_typedFromStart || m_cursor.column() == 0) && m_cursor.column() < 8;
    moveTo(Cell(std::min(m_cursor.index() + 1, cellCount - 1)));
    m_typedFromStart = fromStart;
    m_wrapped = m_cursor.column() == 0;
}

void Draft::backspace()
{
    const bool fromStart = m_typedFromStart && m_cursor.column() > 0;
    if (!grid()[m_cursor])
        moveTo(Cell(std::max(m_cursor.index() - 1, 0)));
    m_typedFromStart = fromStart;
    erase({m_cursor});
}

void Draft::erase(CellSet cells)
{
    Grid next = grid();
    for (const Cell cell : cells)
        next.set(cell, std::nullopt);
    change(next);
}

bool Draft::endRow()
{
    if (m_typedFromStart && m_cursor.column() > 1) {
        CellSet rest;
        for (int column = m_cursor.column(); column < 9; ++column)
            rest.insert(Cell(m_cursor.row(), column));
        erase(rest);
    }
    const int row = m_cursor.row() - (std::exchange(m_wrapped, false) ? 1 : 0);
    if (row == 8)
        return false;
    m_states[m_position].endedRows.set(static_cast<std::size_t>(row));
    moveTo(Cell(row + 1, 0));
    return true;
}

bool Draft::insertBlank()
{
    const int last = endOfRun();
    if (grid()[Cell(last)])
        return false;
    Grid next = grid();
    next.set(m_cursor, std::nullopt);
    for (int index = m_cursor.index(); index < last; ++index)
        next.set(Cell(index + 1), grid()[Cell(index)]);
    change(next);
    return true;
}

void Draft::removeCell()
{
    const int last = endOfRun();
    Grid next = grid();
    for (int index = m_cursor.index(); index < last; ++index)
        next.set(Cell(index), grid()[Cell(index + 1)]);
    next.set(Cell(last), std::nullopt);
    change(next);
}

void Draft::clear()
{
    change(Grid());
    m_states[m_position].endedRows.reset();
    moveTo(Cell());
}

void Draft::undo()
{
    if (canUndo())
        turnTo(m_position - 1);
}

void Draft::redo()
{
    if (canRedo())
        turnTo(m_position + 1);
}

void Draft::change(const Grid& grid)
{
    if (grid == now().grid)
        return;
    const State next{grid, now().endedRows};
    m_states.resize(++m_position);
    m_states.push_back(next);
}

void Draft::turnTo(std::size_t position)
{
    const Grid& other = m_states[position].grid;
    moveTo((grid().differingFrom(other) | other.differingFrom(grid())).first());
    m_position = position;
}

int Draft::endOfRun() const
{
    int row = m_cursor.row();
    while (row < 8 && !now().endedRows[static_cast<std::size_t>(row)])
        ++row;
    return Cell(row, 8).index();
}

} // namespace ninegrid
