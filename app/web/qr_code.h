#pragma once

#include <QImage>

namespace ninegrid {

/// A pixel for each module, black on white, with the margin that a scanner needs. Null if the text is too
/// long.
QImage qrCode(const QString& text);

} // namespace ninegrid
