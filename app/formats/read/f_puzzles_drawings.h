#pragma once

#include "app/formats/read/published.h"

namespace ninegrid {

/// The centre of "R1C2", which may lie outside the grid.
std::optional<Drawing::Point> fPuzzlesPoint(const QJsonValue& name);

/// The cells' colours, and the keys "line", "cage", "rectangle", "circle" and "text". Requires that the clues
/// have been read, since some lines only picture those.
void addFPuzzlesDrawings(const QJsonObject& data, Published& published);

/// Draws the entries of a rule that the game lacks, unless the data has pictures of them. False if they are
/// not made of cells or lines.
bool drawFPuzzlesRule(const QString& key, const QJsonValue& entries, Published& published);

/// Draws an entry or a line that says too little to be a clue of its rule, such as a circle with no arrow.
void drawFPuzzlesMark(Rule rule, const std::vector<Cell>& cells, const QString& text, Published& published);

} // namespace ninegrid
