#pragma once

#include "core/grid/layout.h"

#include <QJsonArray>

namespace ninegrid {

// With each cell's peers, these let the page judge a clash as the referee does, in any variant that is raced.

/// Each has `cells`, their `weights`, and the `total` that their weighted digits must make.
QJsonArray sumsJson(const Layout& layout);
/// Each has two `cells`, and lists in `partners`, for each digit of the first from 1 up, the digits that the
/// second may then hold, with bit N for the digit N. A thermometer goes as every pair of its cells.
QJsonArray pairsJson(const Layout& layout);

} // namespace ninegrid
