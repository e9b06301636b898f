#pragma once

#include "app/theme/theme.h"

namespace ninegrid {

/// Gives the application its style, a font of a comfortable size, and a Tab key that reaches every control.
/// Call once, before any widget.
void installStyle();

/// Redraws every widget in the theme.
void applyTheme(const Theme& theme);

/// The theme that suits the desktop's own colours.
const Theme& themeFor(const QPalette& desktop);
/// The theme that suits the desktop as it is set now.
const Theme& systemTheme();

} // namespace ninegrid
