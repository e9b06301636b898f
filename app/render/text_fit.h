#pragma once

#include <QFontInfo>
#include <QFontMetricsF>

namespace ninegrid {

/// Takes pixels off the font's size, down to the smallest, until the text is no wider than the room.
inline QFont shrunkToFit(QFont font, const QString& text, int room, int smallest)
{
    for (int size = QFontInfo(font).pixelSize();
         size > smallest && QFontMetricsF(font).horizontalAdvance(text) > room;)
        font.setPixelSize(--size);
    return font;
}

} // namespace ninegrid
