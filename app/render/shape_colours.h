#pragma once

#include "app/render/theme.h"
#include "core/grid/shapes.h"

namespace ninegrid {

/// A setter's colour keeps its hue in every theme, since the rules may name it.
QColor colourOf(const Shape& shape, const Theme& theme);

} // namespace ninegrid
