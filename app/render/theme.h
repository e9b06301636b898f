#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace ninegrid {

/// Every colour that the app draws with. Each ink reads at 4.5:1 or better on each ground, and onAccent
/// does so on each ink, so any pairing of them is safe. Colours are never blended under text.
struct Theme {
    // Grounds of the window
    QColor window;
    QColor surface; ///< Cards, buttons and fields.
    QColor hover;
    QColor pressed;

    // Grounds of a cell
    QColor paper;
    QColor houseTint;
    QColor sameDigitTint;
    QColor selectionTint;
    QColor errorTint;
    QColor hintTint;
    QColor patternTint;
    QColor contrastTint;
    std::array<QColor, 4> markingTints;
    QColor shade;          ///< In place of paper on a diagonal or other extra house.
    QColor shadeHouseTint; ///< And in place of houseTint.
    QColor clueGrey;       ///< Thermometers and other figures that digits lie on.
    QColor clueGreen;
    QColor cluePurple;

    // Inks
    QColor ink;
    QColor quietInk;
    QColor accent;
    QColor error;
    QColor success;  ///< Also a hint's pattern.
    QColor contrast; ///< A hint's second colour.
    std::array<QColor, 4> seats;

    QColor onAccent;
    QColor disabledInk;

    // Lines
    QColor line;
    QColor boxLine;
    QColor shadeLine;
    QColor clueLine; ///< Arrows and their circles.
    QColor border;

    bool isDark() const { return paper.lightness() < 128; }
    QPalette palette() const;
    /// With the accent, and the tints that go with it, turned to another hue, or to grey for -1. Each keeps
    /// its luminance, and so every contrast holds.
    Theme withAccentHue(int hue) const;

    bool operator==(const Theme&) const = default;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& highContrastDark();
    /// Each ink reads at 7:1 or better on each ground.
    static const Theme& highContrastLight();
    /// Black on white, for printing.
    static const Theme& print();

    /// What the window is drawn in now. Ask at paint time, because it changes while the app runs.
    static const Theme& current();
    static void setCurrent(const Theme& theme);
};

/// As WCAG has it, from 0 to 1.
double luminanceOf(const QColor& colour);
/// Where the colour cannot be exactly so luminous, it keeps further from the middle, which only adds
/// contrast.
QColor withLuminance(int hue, int saturation, double wanted);
/// The WCAG contrast ratio, from 1 to 21.
double contrastRatio(const QColor& one, const QColor& other);

} // namespace ninegrid
