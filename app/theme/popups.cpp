#include "app/theme/popups.h"

#include "app/theme/flat_style.h"
#include "app/theme/theme.h"
#include "app/theme/zoom.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace ninegrid::popups {
namespace {

/// X11 may have no compositor to show a transparent corner, and Wayland cannot cut a window to a shape.
bool cutsWindows()
{
    return QStringList{"xcb", "windows", "cocoa"}.contains(QGuiApplication::platformName());
}

} // namespace

bool isPopup(const QWidget* widget)
{
    return widget && (widget->inherits("QMenu") || widget->inherits("QComboBoxPrivateContainer") ||
                      widget->inherits("QTipLabel"));
}

void prepare(QWidget& popup)
{
    if (!cutsWindows())
        popup.setAttribute(Qt::WA_TranslucentBackground);
}

QRegion mask(const QRect& area)
{
    if (!cutsWindows())
        return {};
    QPainterPath outline;
    outline.addRoundedRect(area, cornerRadius * zoom(), cornerRadius * zoom());
    return {outline.toFillPolygon().toPolygon()};
}

void paintCard(QPainter& painter, const QRect& area)
{
    paintPanel(painter, area, Theme::current().surface, Theme::current().disabledInk);
}

} // namespace ninegrid::popups
