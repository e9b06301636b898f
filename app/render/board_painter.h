#pragma once

#include "app/render/board_geometry.h"
#include "app/render/board_view.h"
#include "app/render/shape_painter.h"
#include "app/render/theme.h"

class QPainter;

namespace ninegrid {

/// Whoever paints a board often keeps one, so that nothing is worked out or smoothed twice.
struct BoardCache {
    NumeralCache numerals;
    std::optional<ShapePainter> shapes;
};

/// Draws the largest square board that fits the area, with its lines on whole device pixels. It serves
/// the screen, thumbnails and paper alike. Cells outside the bounds of the painter's clip cost nothing.
void paintBoard(QPainter& painter, const QRectF& area, const BoardView& view, const Theme& theme);
/// With parts, it draws only within those rectangles.
void paintBoard(QPainter& painter, const QRectF& area, const BoardView& view, const Theme& theme,
                BoardCache& cache, std::span<const QRect> parts = {});

/// Row and column numbers are drawn outside the area, so that the board stays where it is. This is the room
/// that they need above and to the left of a board of this size.
int roomForNumbers(int side);

/// While it lives, the painter's units are device pixels.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter);
    ~DevicePixels();
    Q_DISABLE_COPY_MOVE(DevicePixels)

    /// The board for an area given in the painter's former units.
    BoardGeometry boardIn(const QRectF& area, const Layout& layout) const
    {
        return BoardGeometry(m_toDevice.mapRect(area).toRect(), layout);
    }

private:
    QPainter& m_painter;
    QTransform m_toDevice;
};

/// A marking tint's shape: a wedge in a corner of its own, which tells the tints apart without colour.
/// It takes that share of the two sides.
void paintTintWedge(QPainter& painter, const QRectF& area, Tint tint, const QColor& colour,
                    qreal share = 0.18);

} // namespace ninegrid
