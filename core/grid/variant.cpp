#include "core/grid/variant.h"

namespace ninegrid {

std::optional<Variant> variantOf(const Layout& layout)
{
    const bool caged = !layout.cages().empty();
    if (layout.hasCluesBesidesCages() || layout.isAsDrawn())
        return std::nullopt;
    if (layout.size() == 9 && layout.extraHouses().empty() && caged != layout.hasRegions())
        return caged ? Variant::Killer : Variant::Jigsaw;
    for (const Variant variant : {Variant::Classic, Variant::X, Variant::Six, Variant::Four})
        if (layout == plainLayoutOf(variant))
            return variant;
    return std::nullopt;
}

Layout plainLayoutOf(Variant variant)
{
    switch (variant) {
    case Variant::X: return *Layout::from({.extraHouses = diagonalsOf(9)});
    case Variant::Six: return *Layout::from({.size = 6});
    case Variant::Four: return *Layout::from({.size = 4});
    case Variant::Classic:
    case Variant::Killer:
    case Variant::Jigsaw: break;
    }
    return {};
}

} // namespace ninegrid
