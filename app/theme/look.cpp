#include "app/theme/look.h"

#include "app/theme/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#endif

namespace ninegrid {

void installStyle()
{
    constexpr qreal smallestPointSize = 10.5;
    QApplication::setStyle(new FlatStyle);
    // Unless its owner has asked for more, a Mac would let Tab reach only text fields and lists.
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setFont(font);
    applyTheme(Theme::current());
}

void applyTheme(const Theme& theme)
{
    Theme::setCurrent(theme);
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

const Theme& themeFor(const QPalette& desktop)
{
    const QColor ground = desktop.color(QPalette::Window);
    const QColor text = desktop.color(QPalette::WindowText);
    if (ground.lightness() > text.lightness())
        return Theme::light();
    // Only a high-contrast scheme sets pure white on pure black, or nearly so.
    return contrastRatio(ground, text) > 18 ? Theme::highContrast() : Theme::dark();
}

const Theme& systemTheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    if (QApplication::styleHints()->accessibility()->contrastPreference() ==
        Qt::ContrastPreference::HighContrast)
        return Theme::highContrast();
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::dark() : Theme::light();
#endif
    // The desktop's palette shows only while ours is lifted.
    const QPalette ours = QApplication::palette();
    QApplication::setPalette(QPalette());
    const Theme& theme = themeFor(QApplication::palette());
    QApplication::setPalette(ours);
    return theme;
}

} // namespace ninegrid
