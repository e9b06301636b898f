#pragma once

#include "core/grid/grid.h"

#include <QJsonObject>

namespace ninegrid {

/// All that the page needs to draw a grid, read it aloud and see a clash, without knowing a variant.
QJsonObject boardJson(const Grid& givens);

} // namespace ninegrid
