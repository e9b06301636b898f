#include "app/render/shape_colours.h"

#include <algorithm>

namespace ninegrid {
namespace {

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto part = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

/// The setter's colour as strongly set off from the theme's paper as it is from white, within these limits.
QColor toned(Drawing::Colour own, const Theme& theme, double leastContrast, double mostContrast)
{
    const QColor given = QColor::fromRgba(static_cast<QRgb>(own));
    const QColor onWhite = blend(Qt::white, given, given.alphaF());
    if (onWhite.lightness() >= 252)
        return theme.paper;
    const double contrast = contrastRatio(onWhite, Qt::white);
    if (!theme.isDark() && contrast <= mostContrast)
        return onWhite;
    // A pale colour is told from white by its hue, which a dark one shows far less.
    const double wanted = std::clamp(contrast, std::min(leastContrast, mostContrast), mostContrast);
    const double paper = luminanceOf(theme.paper) + 0.05;
    const int saturation = std::min(onWhite.hslSaturation(), theme.isDark() ? 125 : 255);
    return withLuminance(onWhite.hslHue(), saturation,
                         (theme.isDark() ? paper * wanted : paper / wanted) - 0.05);
}

QColor colourOfRole(const Shape& shape, const Theme& theme)
{
    using enum Shape::Role;
    const auto contrastOf = [&theme](const QColor& colour) { return contrastRatio(colour, theme.paper); };
    switch (shape.role) {
    case Shade: return theme.shade;
    case ShadeLine: return theme.shadeLine;
    case CellLine: return theme.line;
    case BoxLine: return theme.boxLine;
    case Paper: return theme.paper;
    case Ink: return theme.ink;
    case QuietInk: return theme.quietInk;
    case ClueLine: return theme.clueLine;
    case Grey: return theme.clueGrey;
    case Green: return theme.clueGreen;
    case Purple: return theme.cluePurple;
    case White: return Qt::white;
    case Black: return Qt::black;
    case OwnGround: return toned(shape.own, theme, 1.7, contrastOf(theme.clueGrey));
    case OwnFaint: return toned(shape.own, theme, 2.2, contrastOf(theme.clueLine));
    case OwnInk: return toned(shape.own, theme, 4.5, theme.isDark() ? contrastOf(theme.ink) : 21);
    case OwnExact: return QColor::fromRgba(static_cast<QRgb>(shape.own));
    }
    Q_UNREACHABLE();
}

} // namespace

QColor colourOf(const Shape& shape, const Theme& theme)
{
    const QColor colour = colourOfRole(shape, theme);
    if (shape.layer != Shape::Layer::Edge)
        return colour;
    // A yellow or an orange as dark as a band must be can hardly be named, so its edge is bright.
    if (theme.isDark() && shape.role == Shape::Role::OwnGround)
        return toned(shape.own, theme, 5, 5);
    return blend(colour, theme.clueLine, 0.55);
}

} // namespace ninegrid
