#pragma once

#include <QRect>

class QPainter;
class QRegion;
class QWidget;

/// Menus, drop-down lists and tooltips as rounded cards. FlatStyle hands them over.
namespace ninegrid::popups {

bool isPopup(const QWidget* widget);
/// Before its window is made.
void prepare(QWidget& popup);
/// The shape to cut the window to. It is empty where the corners are transparent instead.
QRegion mask(const QRect& area);
void paintCard(QPainter& painter, const QRect& area);

} // namespace ninegrid::popups
