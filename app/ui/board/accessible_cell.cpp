#include "app/ui/board/accessible_cell.h"

#include "app/ui/board/accessible_words.h"

namespace ninegrid {

QString AccessibleCell::describe(Cell cell, const BoardView& view)
{
    return AccessibleWords::cell(cell, view);
}

void* AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface && table()->tableInterface())
        return static_cast<QAccessibleTableCellInterface*>(this);
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
}

QWindow* AccessibleCell::window() const
{
    return m_board->window()->windowHandle();
}

QAccessible::State AccessibleCell::state() const
{
    const std::optional<Selection>& selection = m_board->view().selection;
    QAccessible::State state;
    state.invisible = !m_board->isVisible() || !m_board->view().sheet.layout().cells().contains(m_cell);
    state.focusable = state.selectable = selection.has_value();
    state.selected = isSelected();
    state.focused = selection && selection->cursor() == m_cell && m_board->hasFocus();
    state.readOnly = m_board->view().sheet.givens().contains(m_cell);
    return state;
}

QRect AccessibleCell::rect() const
{
    return m_board->cellRect(m_cell).translated(m_board->mapToGlobal(QPoint()));
}

QString AccessibleCell::text(QAccessible::Text kind) const
{
    const BoardView view = m_board->view().veiled ? BoardView() : m_board->view();
    if (kind == QAccessible::Name)
        return describe(m_cell, view);
    return kind == QAccessible::Description ? AccessibleWords::clueCells(m_cell, view.sheet.layout())
                                            : QString();
}

bool AccessibleCell::isSelected() const
{
    const std::optional<Selection>& selection = m_board->view().selection;
    return selection && selection->cells().contains(m_cell);
}

void AccessibleCell::doAction(const QString& name)
{
    if (!m_board->view().selection)
        return;
    m_board->setFocus();
    emit m_board->selectionRequested(Selection(m_cell));
    if (name == pressAction())
        emit m_board->activated();
}

} // namespace ninegrid
