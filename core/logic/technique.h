#pragma once

#include "core/logic/level.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace ninegrid {

/// The rules of logic, easiest first, so `<` compares any two. Their levels never fall, and those that place
/// a digit come first. Store the id, not the number. All other facts stand in the table of techniques.cpp.
enum class Technique {
    LastCell,
    CageRemainder,
    ClueRemainder,
    HiddenSingle,
    NakedSingle,
    RuleOf45,
    ClueLimits,
    CageCombinations,
    ClueFillings,
    Pointing,
    Claiming,
    SeenPlaces,
    NakedPair,
    CageDigit,
    ClueDigit,
    CageOverlap,
    HiddenPair,
    InniesAndOuties,
    LawOfLeftovers,
    NakedTriple,
    HiddenTriple,
    LookAhead,
    XWing,
    Swordfish,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    XyWing,
    EmptyRectangle,
    FinnedXWing,
    XyzWing,
    WWing,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle4,
    UniqueRectangle3,
    HiddenRectangle,
    SimpleColouring,
    WxyzWing,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    FinnedSwordfish,
    BugPlusOne,
    FinnedJellyfish,
    SueDeCoq,
    XChain,
    XyChain,
    AlternatingChain,
    GroupedChain,
    AlsXz,
    ForcingChain,
};

/// The order in which a variant is graded and hinted.
inline constexpr auto everyTechnique = [] {
    std::array<Technique, static_cast<std::size_t>(Technique::ForcingChain) + 1> techniques{};
    for (std::size_t index = 0; index < techniques.size(); ++index)
        techniques[index] = static_cast<Technique>(index);
    return techniques;
}();
/// Those that grade a classic puzzle, in the order in which a solution tries them.
extern const std::span<const Technique> classicGradingOrder;
/// Those of the classic game, in the order of its hints and lessons.
extern const std::span<const Technique> taughtTechniques;
/// The others, which need clues or regions.
extern const std::span<const Technique> variantTechniques;

/// Of techniques that stand easiest first, those no harder than this one.
constexpr std::span<const Technique> techniquesUpTo(Technique hardest, std::span<const Technique> techniques)
{
    return {techniques.begin(), std::ranges::upper_bound(techniques, hardest)};
}

bool isVariantTechnique(Technique technique);
bool placesDigit(Technique technique);
/// The technique's name in files and the console, such as "x-wing". An id never changes.
std::string_view techniqueId(Technique technique);
/// The easiest level whose puzzles may need the technique. Easy has hidden singles in boxes only.
Level levelOf(Technique technique);

} // namespace ninegrid
