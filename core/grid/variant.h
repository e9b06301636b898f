#pragma once

#include "core/grid/layout.h"

#include <string_view>

namespace ninegrid {

/// The kinds of puzzle that are dealt, and that have best times.
enum class Variant { Classic, Killer, X, Jigsaw, Six, Four, Thermo, Arrow, Dots };

inline constexpr std::array allVariants{Variant::Classic, Variant::Killer, Variant::X,
                                        Variant::Jigsaw,  Variant::Six,    Variant::Four,
                                        Variant::Thermo,  Variant::Arrow,  Variant::Dots};

/// The variant's name in files, messages and the console.
constexpr std::string_view variantId(Variant variant)
{
    constexpr std::array<std::string_view, allVariants.size()> ids{
        "classic", "killer", "x", "jigsaw", "6x6", "4x4", "thermo", "arrow", "dots"};
    return ids[static_cast<std::size_t>(variant)];
}

/// Whether its clues are other than cages.
constexpr bool hasLinesOrDots(Variant variant)
{
    return variant == Variant::Thermo || variant == Variant::Arrow || variant == Variant::Dots;
}

constexpr std::optional<Variant> variantFromId(std::string_view id)
{
    for (const Variant variant : allVariants)
        if (variantId(variant) == id)
            return variant;
    return std::nullopt;
}

/// Nothing for a mix of rules, such as a Killer with diagonals, which only an opened puzzle can have.
std::optional<Variant> variantOf(const Layout& layout);
/// What all the variant's puzzles share: it has no clues, and boxes for regions.
Layout plainLayoutOf(Variant variant);
/// One clue of each kind that the variant has, in the top left box.
std::vector<Clue> sampleCluesOf(Variant variant);

} // namespace ninegrid
