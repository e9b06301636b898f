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
    if (digit && digit->value() > sketch().size())
        return;
    Sketch next = sketch();
    next.set(m_cursor, digit);
    change(next);
    const bool fromStart = (m_typedFromStart || m_cursor.column() == 0) && m_cursor.column() < last();
    moveTo(after(m_cursor));
    m_typedFromStart = fromStart;
    m_wrapped = m_cursor.column() == 0;
}

void Draft::backspace()
{
    const bool fromStart = m_typedFromStart && m_cursor.column() > 0;
    if (!sketch()[m_cursor])
        moveTo(before(m_cursor));
    m_typedFromStart = fromStart;
    erase({m_cursor});
}

void Draft::erase(CellSet cells)
{
    Sketch next = sketch();
    for (const Cell cell : cells)
        next.set(cell, std::nullopt);
    change(next);
}

bool Draft::endRow()
{
    if (m_typedFromStart && m_cursor.column() > 1)
        erase(rectangleOf(m_cursor, 1, sketch().size() - m_cursor.column()));
    const int row = m_cursor.row() - (std::exchange(m_wrapped, false) ? 1 : 0);
    if (row == last())
        return false;
    m_states[m_position].endedRows.set(static_cast<std::size_t>(row));
    moveTo(Cell(row + 1, 0));
    return true;
}

bool Draft::insertBlank()
{
    const Cell end = endOfRun();
    if (sketch()[end])
        return false;
    Sketch next = sketch();
    next.set(m_cursor, std::nullopt);
    for (Cell cell = m_cursor; cell < end; cell = after(cell))
        next.set(after(cell), sketch()[cell]);
    change(next);
    return true;
}

void Draft::removeCell()
{
    const Cell end = endOfRun();
    Sketch next = sketch();
    for (Cell cell = m_cursor; cell < end; cell = after(cell))
        next.set(cell, sketch()[after(cell)]);
    next.set(end, std::nullopt);
    change(next);
}

void Draft::clear(int size)
{
    change(Sketch().resized(size));
    m_states[m_position].endedRows.reset();
    moveTo(Cell());
}

bool Draft::resize(int size)
{
    const Sketch next = sketch().resized(size);
    const bool allFits = next.differingFrom(sketch()).empty();
    if (change(next))
        moveTo(Cell());
    return allFits;
}

bool Draft::change(const Sketch& sketch)
{
    if (sketch == now().sketch)
        return false;
    State next{sketch, now().endedRows};
    m_states.resize(++m_position);
    m_states.push_back(std::move(next));
    return true;
}

void Draft::retract()
{
    m_states.resize(m_position--);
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

void Draft::turnTo(std::size_t position)
{
    const Sketch& other = m_states[position].sketch;
    if (const CellSet changed = other.differingFrom(sketch()) & other.cells(); !changed.empty())
        moveTo(changed.first());
    else if (other.size() != sketch().size())
        moveTo(Cell());
    m_position = position;
}

Cell Draft::after(Cell cell) const
{
    if (cell.column() < last())
        return {cell.row(), cell.column() + 1};
    return cell.row() < last() ? Cell(cell.row() + 1, 0) : cell;
}

Cell Draft::before(Cell cell) const
{
    if (cell.column() > 0)
        return {cell.row(), cell.column() - 1};
    return cell.row() > 0 ? Cell(cell.row() - 1, last()) : cell;
}

Cell Draft::endOfRun() const
{
    int row = m_cursor.row();
    while (row < last() && !now().endedRows[static_cast<std::size_t>(row)])
        ++row;
    return {row, last()};
}

} // namespace ninegrid
