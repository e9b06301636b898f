#pragma once

#include "app/base/appearance.h"
#include "app/render/theme.h"
#include "app/storage/settings.h"

namespace ninegrid {

/// Gives the application its style, a font of a comfortable size, and a Tab key that reaches every control.
/// Call once, before any widget.
void installStyle();

/// Redraws every widget in the theme.
void applyTheme(const Theme& theme);

/// The theme itself has the accent Blue.
Theme withAccent(const Theme& theme, Accent accent);

/// What a desktop's own colours ask for.
Appearance appearanceOf(const QPalette& desktop);
/// The theme that suits the desktop as it is set now. Qt is asked for whatever the desktop has not said
/// itself.
const Theme& systemTheme(Appearance said);

} // namespace ninegrid
