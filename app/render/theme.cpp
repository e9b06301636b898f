#include "app/render/theme.h"

#include <algorithm>
#include <cmath>

namespace ninegrid {
namespace {

Theme& currentTheme()
{
    static Theme theme = Theme::light();
    return theme;
}

/// The colour of this hue that is as luminous as the original.
QColor withHue(const QColor& original, int hue)
{
    // At its fullest, an amber or a teal is far louder than a blue.
    return withLuminance(hue, hue < 0 ? 0 : std::min(original.hslSaturation(), 200), luminanceOf(original));
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{
        .window = 0xF3F1EB,
        .surface = 0xFFFEFB,
        .hover = 0xEAEEF5,
        .pressed = 0xD9E2F1,
        .paper = 0xFFFEFB,
        .houseTint = 0xEDF1F7,
        .sameDigitTint = 0xD3E2FB,
        .selectionTint = 0xC5DAFC,
        .errorTint = 0xFDDDD9,
        .hintTint = 0xE7F4E4,
        .patternTint = 0xC8E9C9,
        .contrastTint = 0xEBDCF7,
        .markingTints = {0xFBEBA6, 0xCDEDC3, 0xC2E8F2, 0xECD5F5},
        .shade = 0xF6EEDB,
        .shadeHouseTint = 0xE9E5D9,
        .clueGrey = 0xD3D4D6,
        .clueGreen = 0x8FE69C,
        .cluePurple = 0xEDC8F7,
        .ink = 0x1C222C,
        .quietInk = 0x525A66,
        .accent = 0x1853C0,
        .error = 0xB0131D,
        .success = 0x0B6331,
        .contrast = 0x7A2DA8,
        .seats = {0x1853C0, 0x944100, 0x0B6331, 0x7A2DA8},
        .onAccent = 0xFFFFFF,
        .disabledInk = 0x6B6D70,
        .line = 0xC9C8C3,
        .boxLine = 0x2A313D,
        .shadeLine = 0xC4A96E,
        .clueLine = 0x9A9EA6,
        .border = 0xD3D0C7,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .window = 0x15181D,
        .surface = 0x242932,
        .hover = 0x2E3541,
        .pressed = 0x37404F,
        .paper = 0x1D2129,
        .houseTint = 0x282F3B,
        .sameDigitTint = 0x2B3F61,
        .selectionTint = 0x2D4670,
        .errorTint = 0x54262A,
        .hintTint = 0x21332B,
        .patternTint = 0x234A35,
        .contrastTint = 0x42305A,
        .markingTints = {0x4C4214, 0x26472A, 0x164652, 0x4A2F5B},
        .shade = 0x2F2D29,
        .shadeHouseTint = 0x383B3E,
        .clueGrey = 0x454A53,
        .clueGreen = 0x14562B,
        .cluePurple = 0x613479,
        .ink = 0xEEF0F4,
        .quietInk = 0xB4BCC9,
        .accent = 0x98C0FF,
        .error = 0xFFA49E,
        .success = 0x7EDCA0,
        .contrast = 0xDDB0FF,
        .seats = {0x98C0FF, 0xFFBA70, 0x7EDCA0, 0xDDB0FF},
        .onAccent = 0x10151E,
        .disabledInk = 0x8A92A0,
        .line = 0x3D4451,
        .boxLine = 0x8590A1,
        .shadeLine = 0x80704A,
        .clueLine = 0x6E7785,
        .border = 0x373E4A,
    };
    return theme;
}

const Theme& Theme::highContrastDark()
{
    static const Theme theme{
        .window = Qt::black,
        .surface = Qt::black,
        .hover = 0x262626,
        .pressed = 0x3A3A3A,
        .paper = Qt::black,
        .houseTint = 0x202020,
        .sameDigitTint = 0x00397D,
        .selectionTint = 0x003F8F,
        .errorTint = 0x5C0000,
        .hintTint = 0x002A10,
        .patternTint = 0x00441B,
        .contrastTint = 0x450066,
        .markingTints = {0x473C00, 0x004200, 0x003F4D, 0x4D0066},
        .shade = 0x2B2100,
        .shadeHouseTint = 0x3D3620,
        .clueGrey = 0x474747,
        .clueGreen = 0x005220,
        .cluePurple = 0x661A8C,
        .ink = 0xFFFFFF,
        .quietInk = 0xE6E6E6,
        .accent = 0xFFE94D,
        .error = 0xFFB3B3,
        .success = 0x66FF99,
        .contrast = 0xF0BFFF,
        .seats = {0xFFE94D, 0x6BE6FF, 0x66FF99, 0xF0BFFF},
        .onAccent = Qt::black,
        .disabledInk = 0x8C8C8C,
        .line = 0x9A9A9A,
        .boxLine = 0xFFFFFF,
        .shadeLine = 0xD9A640,
        .clueLine = 0x999999,
        .border = 0xFFFFFF,
    };
    return theme;
}

const Theme& Theme::highContrastLight()
{
    static const Theme theme{
        .window = Qt::white,
        .surface = Qt::white,
        .hover = 0xE6E6E6,
        .pressed = 0xD0D0D0,
        .paper = Qt::white,
        .houseTint = 0xE9E9E9,
        .sameDigitTint = 0xC4DDFF,
        .selectionTint = 0xB3D4FF,
        .errorTint = 0xFFCCCC,
        .hintTint = 0xDDF7DD,
        .patternTint = 0xA8EBB0,
        .contrastTint = 0xEBCCFF,
        .markingTints = {0xFFE566, 0xB0F09C, 0x9CE8F5, 0xF5C6FF},
        .shade = 0xFFF0C2,
        .shadeHouseTint = 0xE6DBB8,
        .clueGrey = 0xD6D6D6,
        .clueGreen = 0x8CF09B,
        .cluePurple = 0xF0CAFF,
        .ink = Qt::black,
        .quietInk = 0x262626,
        .accent = 0x001FB8,
        .error = 0x800000,
        .success = 0x00451A,
        .contrast = 0x5C0099,
        .seats = {0x001FB8, 0x662900, 0x00451A, 0x5C0099},
        .onAccent = Qt::white,
        .disabledInk = 0x6B6B6B,
        .line = 0x858585,
        .boxLine = Qt::black,
        .shadeLine = 0x8F6A00,
        .clueLine = 0x757575,
        .border = Qt::black,
    };
    return theme;
}

const Theme& Theme::print()
{
    static const Theme theme = [] {
        Theme paper = light();
        paper.window = paper.surface = paper.paper = Qt::white;
        paper.ink = paper.boxLine = Qt::black;
        paper.line = paper.shadeLine = paper.clueLine = 0x808080;
        paper.shade = 0xEBEBEB;
        return paper;
    }();
    return theme;
}

const Theme& Theme::current()
{
    return currentTheme();
}

void Theme::setCurrent(const Theme& theme)
{
    currentTheme() = theme;
}

Theme Theme::withAccentHue(int hue) const
{
    Theme theme = *this;
    for (QColor* colour : {&theme.accent, &theme.selectionTint, &theme.sameDigitTint})
        *colour = withHue(*colour, hue);
    // In a dark theme these are greys, like the grounds that they lie on.
    if (!isDark())
        for (QColor* colour : {&theme.houseTint, &theme.hover, &theme.pressed})
            *colour = withHue(*colour, hue);
    return theme;
}

QPalette Theme::palette() const
{
    QPalette result(surface, window);
    const auto set = [&result](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const QPalette::ColorRole role : roles)
            result.setColor(role, colour);
    };
    set({QPalette::Window}, window);
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase}, surface);
    set({QPalette::AlternateBase}, houseTint);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, ink);
    set({QPalette::PlaceholderText}, quietInk);
    set({QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}, accent);
    set({QPalette::HighlightedText}, onAccent);
    set({QPalette::BrightText}, error);
    set({QPalette::Light, QPalette::Midlight, QPalette::Mid, QPalette::Dark, QPalette::Shadow}, border);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        result.setColor(QPalette::Disabled, role, disabledInk);
    return result;
}

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

QColor withLuminance(int hue, int saturation, double wanted)
{
    const auto shade = [&](int lightness) {
        return QColor(QColor::fromHsl(hue, saturation, lightness).rgb());
    };
    int lightness = 0;
    for (int step = 128; step > 0; step /= 2)
        if (luminanceOf(shade(lightness + step - 1)) < wanted)
            lightness += step;
    return shade(wanted < 0.2 && lightness > 0 ? lightness - 1 : lightness);
}

double contrastRatio(const QColor& one, const QColor& other)
{
    const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace ninegrid
