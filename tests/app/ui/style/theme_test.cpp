#include "app/render/shape_colours.h"
#include "app/ui/style/look.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QStyleHints>
#include <QTest>

using namespace ninegrid;

class ThemeTest : public QObject {
    Q_OBJECT

    static void addThemes()
    {
        QTest::addColumn<Theme>("theme");
        QTest::addColumn<double>("least");
        const auto rows = [](const char* name, const Theme& theme, double least) {
            for (const Accent accent :
                 {Accent::Blue, Accent::Teal, Accent::Purple, Accent::Amber, Accent::Graphite})
                QTest::addRow("%s, accent %d", name, static_cast<int>(accent))
                    << withAccent(theme, accent) << least;
        };
        rows("light", Theme::light(), 4.5);
        rows("dark", Theme::dark(), 4.5);
        rows("high contrast, dark", Theme::highContrastDark(), 4.5);
        rows("high contrast, light", Theme::highContrastLight(), 7);
        QTest::newRow("print") << Theme::print() << 4.5;
    }

    static QStringList pairsBelow(double least, const QList<QColor>& inks, const QList<QColor>& grounds)
    {
        QStringList faint;
        for (const QColor& ink : inks)
            for (const QColor& ground : grounds)
                if (const double ratio = contrastRatio(ink, ground);
                    ratio < least || !ink.isValid() || !ground.isValid())
                    faint << QString("%1 on %2 is %3").arg(ink.name(), ground.name()).arg(ratio);
        return faint;
    }

private slots:
    void tabReachesButtonsEvenWhereTheSystemSkipsThem()
    {
        QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
        installStyle();
        QWidget window;
        auto* first = new QPushButton(&window);
        auto* second = new QPushButton(&window);
        // This is what macOS gives a button.
        second->setFocusPolicy(Qt::TabFocus);
        first->setFocus();
        QTest::keyClick(first, Qt::Key_Tab);
        QCOMPARE(window.focusWidget(), second);
    }

    void theRatioIsTheOneOfWcag()
    {
        QCOMPARE(contrastRatio(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(100 * contrastRatio(Qt::white, QColor(0x767676))), 454);
    }

    void everyInkReadsOnEveryGround_data() { addThemes(); }
    void everyInkReadsOnEveryGround()
    {
        QFETCH(Theme, theme);
        QList<QColor> inks{theme.ink,   theme.quietInk, theme.accent,
                           theme.error, theme.success,  theme.contrast};
        std::ranges::copy(theme.seats, std::back_inserter(inks));
        QList<QColor> grounds{theme.window,    theme.surface,        theme.hover,         theme.pressed,
                              theme.paper,     theme.houseTint,      theme.sameDigitTint, theme.selectionTint,
                              theme.errorTint, theme.hintTint,       theme.patternTint,   theme.contrastTint,
                              theme.shade,     theme.shadeHouseTint, theme.clueGrey,      theme.clueGreen,
                              theme.cluePurple};
        std::ranges::copy(theme.markingTints, std::back_inserter(grounds));

        QFETCH(double, least);
        const QStringList faint = pairsBelow(least, inks, grounds) +
                                  pairsBelow(least, {theme.onAccent}, inks) +
                                  pairsBelow(4.5, {theme.disabledInk}, {theme.window, theme.surface}) +
                                  pairsBelow(3, {theme.boxLine}, {theme.paper});
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join('\n')));
    }

    void aSettersColourKeepsItsHueAndDigitsReadOnIt_data() { addThemes(); }
    void aSettersColourKeepsItsHueAndDigitsReadOnIt()
    {
        QFETCH(Theme, theme);
        QFETCH(double, least);
        for (const QRgb own : {0x000000U, 0xA8A8A8U, 0xFF0000U, 0x0000FFU, 0x00FF2FU, 0xFFFFB0U, 0xD0D0FFU}) {
            const auto as = [&](Shape::Role role) {
                return colourOf({.role = role, .own = Drawing::Colour{0xFF000000 | own}}, theme);
            };
            const QColor ground = as(Shape::Role::OwnGround);
            QCOMPARE(pairsBelow(least, {theme.ink, theme.quietInk, theme.accent, theme.error}, {ground}),
                     QStringList());
            QVERIFY(ground != theme.paper);
            for (const QColor& colour : {ground, as(Shape::Role::OwnInk)})
                QVERIFY2(std::abs(colour.hslHue() - QColor(own).hslHue()) <= 3, qPrintable(colour.name()));
            QVERIFY(!theme.isDark() || contrastRatio(as(Shape::Role::OwnInk), theme.paper) > 4.3);
        }
    }

    void everyTextOfThePaletteReads_data() { addThemes(); }
    void everyTextOfThePaletteReads()
    {
        QFETCH(Theme, theme);
        const QPalette palette = theme.palette();
        const auto colours = [&](std::initializer_list<QPalette::ColorRole> roles) {
            QList<QColor> found;
            for (const QPalette::ColorRole role : roles)
                found << palette.color(QPalette::Active, role) << palette.color(QPalette::Inactive, role);
            return found;
        };
        const QStringList faint =
            pairsBelow(
                4.5,
                colours({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                         QPalette::PlaceholderText, QPalette::BrightText, QPalette::Link}),
                colours({QPalette::Window, QPalette::Base, QPalette::AlternateBase, QPalette::Button,
                         QPalette::ToolTipBase})) +
            pairsBelow(4.5, colours({QPalette::HighlightedText}), colours({QPalette::Highlight}));
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join('\n')));
    }

    void theDesktopsColoursChooseTheTheme_data()
    {
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<QColor>("text");
        QTest::addColumn<QColor>("expected");
        QTest::newRow("light") << QColor(0xEFEFEF) << QColor(Qt::black) << Theme::light().accent;
        QTest::newRow("dark") << QColor(0x2B2B2B) << QColor(Qt::white) << Theme::dark().accent;
        QTest::newRow("white on black")
            << QColor(Qt::black) << QColor(Qt::white) << Theme::highContrastDark().accent;
        QTest::newRow("black on white")
            << QColor(Qt::white) << QColor(Qt::black) << Theme::highContrastLight().accent;
        QTest::newRow("soft black on white")
            << QColor(Qt::white) << QColor(0, 0, 0, 216) << Theme::light().accent;
    }

    void theDesktopsColoursChooseTheTheme()
    {
        QFETCH(QColor, ground);
        QFETCH(QColor, text);
        QPalette desktop;
        desktop.setColor(QPalette::Window, ground);
        desktop.setColor(QPalette::WindowText, text);
        QTEST(systemTheme(appearanceOf(desktop)).accent, "expected");
    }

    void aThemeSwitchesLiveAndDoesNotHideTheSystems()
    {
        installStyle();
        const Theme* system = &systemTheme({});
        QLabel label;
        for (const Theme* theme : {&Theme::dark(), &Theme::highContrastDark(), &Theme::light()}) {
            applyTheme(*theme);
            QCOMPARE(&systemTheme({}), system);
            QTRY_COMPARE(label.grab().toImage().pixelColor(0, 0), theme->window);
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
