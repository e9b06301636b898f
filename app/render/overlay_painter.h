#pragma once

#include "app/render/board_geometry.h"
#include "app/render/overlay.h"
#include "app/render/theme.h"

class QPainter;

namespace ninegrid {

/// Draws the overlay's outlines and frames, which go beneath dots and digits. These require device pixels.
void paintOverlayFrames(QPainter& painter, const BoardGeometry& geometry, const Overlay& overlay,
                        const Theme& theme);
/// And the rest, over finished cells.
void paintOverlayMarks(QPainter& painter, const BoardGeometry& geometry, const Overlay& overlay,
                       const Theme& theme);
/// Of an overlay's lines.
qreal strokeWidth(const BoardGeometry& geometry);
/// A frame just inside the area.
void paintFrame(QPainter& painter, const QRect& area, int width, const QColor& colour,
                Qt::PenStyle style = Qt::SolidLine);

} // namespace ninegrid
