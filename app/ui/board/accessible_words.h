#pragma once

#include "app/render/board_view.h"

#include <QCoreApplication>

namespace ninegrid {

/// What a screen reader says of the board.
class AccessibleWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::AccessibleCell)

public:
    /// Where the cell is and all that it shows, such as "Row 1, column 4: 7, given".
    static QString cell(Cell cell, const BoardView& view);
    /// The cells of its cage, and of each other clue that has more than two.
    static QString clueCells(Cell cell, const Layout& layout);
    /// Those that are no longer described as they were.
    static CellSet changedCells(const BoardView& before, const BoardView& view);
    /// What a move, an undo or a check has done, leaving out the cells that were just read. It may be empty.
    /// Requires a selection in both views.
    static QString change(const BoardView& before, const BoardView& view, CellSet alreadyRead);

private:
    static QString contents(Cell cell, const BoardView& view);
    /// What the first clue asks that the cell's digit breaks.
    static QString brokenClue(Cell cell, const Grid& digits);
    static QString clash(Cell cell, const BoardView& view);
};

} // namespace ninegrid
