#pragma once

#include "core/play/sketch.h"

#include <bitset>
#include <vector>

namespace ninegrid {

/// A sketch with a cursor and one history of all its changes. Digits are typed row by row: like the lines of
/// a text, the rows run on into each other unless they were ended.
class Draft {
public:
    const Sketch& sketch() const { return now().sketch; }
    Cell cursor() const { return m_cursor; }
    void moveTo(Cell cell);

    /// Puts a digit or a blank at the cursor, and moves on. It ignores a digit that the size lacks.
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
    void clear(int size);
    /// False if something did not fit the new size, and was left out.
    bool resize(int size);

    /// Makes a step of the history, unless nothing changes; then it returns false.
    bool change(const Sketch& sketch);
    /// Drops the latest step for good, so that one which is still growing can take its place.
    void retract();

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_states.size(); }
    /// These put the cursor on the first cell that changes.
    void undo();
    void redo();

private:
    struct State {
        Sketch sketch;
        std::bitset<9> endedRows;
    };

    const State& now() const { return m_states[m_position]; }
    void turnTo(std::size_t position);
    /// The last row or column.
    int last() const { return sketch().size() - 1; }
    /// These stop at the ends of the grid.
    Cell after(Cell cell) const;
    Cell before(Cell cell) const;
    Cell endOfRun() const;

    std::vector<State> m_states{State()};
    std::size_t m_position = 0;
    Cell m_cursor;
    /// Typing filled a row, and took the cursor to the next.
    bool m_wrapped = false;
    /// Typing has led from the start of the cursor's row to the cursor.
    bool m_typedFromStart = false;
};

} // namespace ninegrid
