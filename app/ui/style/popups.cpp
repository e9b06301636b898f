#include "app/ui/style/popups.h"

#include "app/render/theme.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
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
    // A button is not told that the pointer left it for its menu, and would stay lit.
    if (auto* menu = qobject_cast<QMenu*>(&popup))
        QObject::connect(menu, &QMenu::aboutToHide, menu, [] {
            for (QWidget* widget : QApplication::allWidgets())
                if (qobject_cast<QAbstractButton*>(widget) && widget->underMouse()) {
                    widget->setAttribute(Qt::WA_UnderMouse,
                                         widget->rect().contains(widget->mapFromGlobal(QCursor::pos())));
                    widget->update();
                }
        });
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

QSize itemSize(const QStyleOptionMenuItem& item, const QWidget& popup)
{
    if (item.menuItemType == QStyleOptionMenuItem::Separator)
        return QSize(9, 9) * zoom();
    // On a low screen the longest menu must still fit in one column.
    const int fitting = popup.screen()->availableSize().height() / 18;
    const int height = std::max(item.fontMetrics.height() + 6, std::min(zoomed(touchTarget), fitting));
    // The menu adds the width of what follows a tab.
    const int words = item.fontMetrics.size(Qt::TextShowMnemonic, item.text.section(u'\t', 0, 0)).width();
    return {height + item.maxIconWidth + words + zoomed(48), height};
}

std::optional<QStyleOptionMenuItem> paintItemGround(QPainter& painter, QStyleOptionMenuItem item)
{
    const Theme& theme = Theme::current();
    painter.fillRect(item.rect, theme.surface);
    if (item.state.testFlags(QStyle::State_Selected | QStyle::State_Enabled))
        paintPanel(painter, item.rect, theme.accent, theme.accent);
    item.palette.setColor(QPalette::Highlight, Qt::transparent);
    item.rect.adjust(zoomed(4), 0, -zoomed(4), 0);
    if (item.menuItemType != QStyleOptionMenuItem::Separator)
        return item;
    painter.fillRect(item.rect.left(), item.rect.center().y(), item.rect.width(), 1, theme.line);
    return std::nullopt;
}

} // namespace ninegrid::popups
