#pragma once

#include "core/grid/grid.h"

#include <bitset>
#include <vector>

namespace ninegrid {

/// A puzzle as it is typed in, row by row, with undo. Like the lines of a text, its rows run on into each
/// other unless they were ended.
class Draft {
public:
    const Grid& grid() const { return now().grid; }
    Cell cursor() const { return m_cursor; }
    void moveTo(Cell cell);

    /// Puts a digit or a blank at the cursor, and moves on.
    void type(std::optional<Digit> digit);
    /// Erases at the cursor, or else before it.
    void backspace();
    void erase(CellSet cells);
    /// Goes to the start of the next row, unless typing has just led there. False if there is no next row.
    /// A row that was typed anew loses what is left of the old one. One digit alone is only a correction.
    bool endRow();
    /// Moves the cells from the cursor on by one, up to the end of a row that was ended or of the grid. False
    /// if that would push a digit off the end.
    bool insertBlank();
    /// Takes the cursor's cell out, and closes the gap in the same way.
    void removeCell();
    void clear();

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_states.size(); }
    /// These put the cursor on the first cell that changes.
    void undo();
    void redo();

private:
    struct State {
        Grid grid;
        std::bitset<9> endedRows;
    };

    const State& now() const { return m_states[m_position]; }
    void change(const Grid& grid);
    void turnTo(std::size_t position);
    int endOfRun() const;

    std::vector<State> m_states{State()};
    std::size_t m_position = 0;
    Cell m_cursor;
    /// Typing filled a row, and took the cursor to the next.
    bool m_wrapped = false;
    /// Typing has led from the start of the cursor's row to the cursor.
    bool m_typedFromStart = false;
};

} // namespace ninegrid
