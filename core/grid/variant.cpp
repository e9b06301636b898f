#include "core/grid/variant.h"

#include <algorithm>

namespace ninegrid {
namespace {

bool hasOnlyCluesOf(Variant variant, const Layout& layout)
{
    const std::vector<Clue> samples = sampleCluesOf(variant);
    return std::ranges::all_of(layout.clues(), [&](const Clue& clue) {
        return std::ranges::any_of(samples, [&](const Clue& sample) {
            // A dot with another number is another rule.
            return clue.rule == sample.rule && (!clue.rule->relation || clue.number == sample.number);
        });
    });
}

} // namespace

std::optional<Variant> variantOf(const Layout& layout)
{
    if (layout.isAsDrawn())
        return std::nullopt;
    if (layout.size() == 9 && layout.extraHouses().empty() && layout.clues().empty() == layout.hasRegions()) {
        if (layout.hasRegions())
            return Variant::Jigsaw;
        for (const Variant variant : allVariants)
            if (hasOnlyCluesOf(variant, layout))
                return variant;
    }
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
    case Variant::Jigsaw:
    case Variant::Thermo:
    case Variant::Arrow:
    case Variant::Dots: break;
    }
    return {};
}

std::vector<Clue> sampleCluesOf(Variant variant)
{
    switch (variant) {
    case Variant::Killer: return {Clue::cage({Cell(0)}, 1)};
    case Variant::Thermo: return {{Rule("thermometer"), {Cell(2, 0), Cell(1, 0), Cell(0, 1), Cell(0, 2)}}};
    case Variant::Arrow: return {{Rule("arrow"), {Cell(0, 0), Cell(1, 1), Cell(1, 2)}, 1}};
    case Variant::Dots:
        return {{Rule("difference"), {Cell(0, 0), Cell(0, 1)}, 1},
                {Rule("ratio"), {Cell(2, 1), Cell(2, 2)}, 2}};
    default: return {};
    }
}

} // namespace ninegrid
