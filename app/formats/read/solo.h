#pragma once

#include "app/formats/read/found_grid.h"

namespace ninegrid {

/// Reads a game id of Simon Tatham's Solo, with any of its rules, alone or as the fragment of a link.
/// Nothing for any other word.
std::optional<GridReading> gridOfSoloId(QStringView word);

/// Reads a saved game of Simon Tatham's Solo, with its moves played up to where it stands. Nothing for
/// decoded text that is not one of his collection's.
std::optional<FoundGrid> readSoloSave(const QByteArray& text);

/// The inner edges of a grid in the order of a game id, each as the two cells that it parts.
std::vector<CellSet> soloEdges(int size);

} // namespace ninegrid
