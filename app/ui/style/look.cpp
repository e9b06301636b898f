#include "app/ui/style/look.h"

#include "app/ui/style/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#endif

namespace ninegrid {
namespace {

Appearance appearanceByQt()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return {scheme == Qt::ColorScheme::Dark ? Appearance::Scheme::Dark : Appearance::Scheme::Light};
#endif
    // The desktop's palette shows only while ours is lifted.
    const QPalette ours = QApplication::palette();
    QApplication::setPalette(QPalette());
    const Appearance appearance = appearanceOf(QApplication::palette());
    QApplication::setPalette(ours);
    return appearance;
}

} // namespace

void installStyle()
{
    constexpr qreal smallestPointSize = 10.5;
    QApplication::setStyle(new FlatStyle);
    // Unless its owner has asked for more, a Mac would let Tab reach only text fields and lists.
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    constexpr int longPressMs = 450;
    QApplication::styleHints()->setMousePressAndHoldInterval(longPressMs);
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

Theme withAccent(const Theme& theme, Accent accent)
{
    switch (accent) {
    case Accent::Blue: return theme;
    case Accent::Teal: return theme.withAccentHue(186);
    case Accent::Purple: return theme.withAccentHue(258);
    case Accent::Amber: return theme.withAccentHue(34);
    case Accent::Graphite: return theme.withAccentHue(-1);
    }
    Q_UNREACHABLE();
}

Appearance appearanceOf(const QPalette& desktop)
{
    const QColor ground = desktop.color(QPalette::Window);
    const QColor text = desktop.color(QPalette::WindowText);
    const bool light = ground.lightness() > text.lightness();
    // Only a high-contrast scheme sets white on black, or nearly so. But many an ordinary one sets black on
    // pale grey, or a black that is not opaque on white.
    const bool highContrast = text.alpha() == 255 && contrastRatio(ground, text) > (light ? 20.5 : 18);
    return {light ? Appearance::Scheme::Light : Appearance::Scheme::Dark, highContrast};
}

const Theme& systemTheme(Appearance said)
{
    const Appearance found = said.scheme == Appearance::Scheme::NoPreference ? appearanceByQt() : said;
    bool highContrast = said.highContrast || found.highContrast;
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    highContrast = highContrast || QApplication::styleHints()->accessibility()->contrastPreference() ==
                                       Qt::ContrastPreference::HighContrast;
#endif
    if (found.scheme == Appearance::Scheme::Dark)
        return highContrast ? Theme::highContrastDark() : Theme::dark();
    return highContrast ? Theme::highContrastLight() : Theme::light();
}

} // namespace ninegrid
