#pragma once

#include "app/formats/saved_grid.h"

#include <QByteArray>
#include <QString>

namespace ninegrid {

/// Whether Simon Tatham's Solo has these rules. Its regions are in one piece, its only extra houses are both
/// diagonals together, and its only clues are cages that cover the grid, each in one piece of two cells or
/// more.
bool soloCanHold(const Layout& layout);
/// Its game id. Requires soloCanHold(), as soloSaveFile() does.
QString soloId(const Grid& givens);
/// Its saved game, with a move for each entry and note.
QByteArray soloSaveFile(const SavedGrid& grid);

} // namespace ninegrid
