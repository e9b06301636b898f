#include "core/logic/techniques.h"

#include "core/logic/finders/finders.h"

#include <algorithm>

namespace ninegrid {
namespace {

using Finder = finders::Found (*)(const Candidates&);

template <auto find, int size>
finders::Found sized(const Candidates& candidates)
{
    return find(candidates, size);
}

/// A clue, a region or an extra house can tell apart the two fillings that a uniqueness pattern counts on.
template <auto find>
finders::Found classicOnly(const Candidates& candidates)
{
    return candidates.layout().isClassic() ? find(candidates) : finders::Found();
}

/// What a technique does for the classic game. Every one grades and hints variants.
enum class Use {
    /// These fix the levels, the difficulties and the puzzles that seeds give, so none can join them.
    Grades,
    /// Only hints and lessons use it.
    Hints,
    /// It needs clues or regions.
    Variants,
};
enum class Effect { Places, Strikes };

struct TechniqueRow {
    Technique technique;
    std::string_view id;
    Level level;
    int difficultyTenths;
    Use use;
    Effect effect;
    Finder find;
};

using enum Technique;
using enum Level;
using enum Use;
using enum Effect;

constexpr std::array<TechniqueRow, everyTechnique.size()> techniqueTable{{
    {LastCell, "last-cell", Easy, 10, Grades, Places, finders::lastCells},
    {CageRemainder, "cage-remainder", Easy, 11, Variants, Places, finders::cageRemainders},
    {ClueRemainder, "clue-remainder", Easy, 12, Variants, Places, finders::clueRemainders},
    {HiddenSingle, "hidden-single", Easy, 12, Grades, Places, finders::hiddenSingles},
    {NakedSingle, "naked-single", Medium, 23, Grades, Places, finders::nakedSingles},
    {RuleOf45, "rule-of-45", Medium, 23, Variants, Places, finders::rulesOf45},
    {ClueLimits, "clue-limits", Medium, 23, Variants, Strikes, finders::clueLimits},
    {CageCombinations, "cage-combinations", Medium, 23, Variants, Strikes, finders::cageCombinations},
    {ClueFillings, "clue-fillings", Medium, 25, Variants, Strikes, finders::clueFillings},
    {Pointing, "pointing", Hard, 26, Grades, Strikes, finders::pointing},
    {Claiming, "claiming", Hard, 28, Grades, Strikes, finders::claiming},
    {SeenPlaces, "seen-places", Hard, 29, Variants, Strikes, finders::seenPlaces},
    {NakedPair, "naked-pair", Hard, 30, Grades, Strikes, sized<finders::nakedSubsets, 2>},
    {CageDigit, "cage-digit", Hard, 31, Variants, Strikes, finders::cageDigits},
    {ClueDigit, "clue-digit", Hard, 31, Variants, Strikes, finders::clueDigits},
    {CageOverlap, "cage-overlap", Hard, 32, Variants, Strikes, finders::cageOverlaps},
    {HiddenPair, "hidden-pair", Hard, 34, Grades, Strikes, sized<finders::hiddenSubsets, 2>},
    {InniesAndOuties, "innies-and-outies", Hard, 35, Variants, Strikes, finders::inniesAndOuties},
    {LawOfLeftovers, "law-of-leftovers", Hard, 35, Variants, Strikes, finders::leftovers},
    {NakedTriple, "naked-triple", Hard, 36, Grades, Strikes, sized<finders::nakedSubsets, 3>},
    {HiddenTriple, "hidden-triple", Hard, 40, Grades, Strikes, sized<finders::hiddenSubsets, 3>},
    {LookAhead, "look-ahead", Expert, 41, Variants, Strikes, finders::lookAheads},
    {XWing, "x-wing", Expert, 32, Grades, Strikes, sized<finders::fish, 2>},
    {Swordfish, "swordfish", Expert, 38, Grades, Strikes, sized<finders::fish, 3>},
    {RemotePair, "remote-pair", Expert, 40, Hints, Strikes, finders::remotePairs},
    {Skyscraper, "skyscraper", Expert, 40, Grades, Strikes, finders::skyscrapers},
    {TwoStringKite, "two-string-kite", Expert, 41, Grades, Strikes, finders::twoStringKites},
    {XyWing, "xy-wing", Expert, 42, Grades, Strikes, finders::xyWings},
    {EmptyRectangle, "empty-rectangle", Expert, 43, Grades, Strikes, finders::emptyRectangles},
    {FinnedXWing, "finned-x-wing", Expert, 43, Grades, Strikes, sized<finders::finnedFish, 2>},
    {XyzWing, "xyz-wing", Expert, 44, Grades, Strikes, finders::xyzWings},
    {WWing, "w-wing", Expert, 44, Grades, Strikes, finders::wWings},
    {UniqueRectangle1, "unique-rectangle-1", Expert, 45, Grades, Strikes,
     classicOnly<finders::uniqueRectangles1>},
    {UniqueRectangle2, "unique-rectangle-2", Expert, 45, Grades, Strikes,
     classicOnly<finders::uniqueRectangles2>},
    {UniqueRectangle4, "unique-rectangle-4", Expert, 45, Grades, Strikes,
     classicOnly<finders::uniqueRectangles4>},
    {UniqueRectangle3, "unique-rectangle-3", Expert, 46, Hints, Strikes,
     classicOnly<finders::uniqueRectangles3>},
    {HiddenRectangle, "hidden-rectangle", Expert, 47, Hints, Strikes, classicOnly<finders::hiddenRectangles>},
    {SimpleColouring, "simple-colouring", Expert, 48, Hints, Strikes, finders::simpleColourings},
    {WxyzWing, "wxyz-wing", Expert, 49, Hints, Strikes, finders::wxyzWings},
    {NakedQuad, "naked-quad", Expert, 50, Grades, Strikes, sized<finders::nakedSubsets, 4>},
    {Jellyfish, "jellyfish", Expert, 52, Grades, Strikes, sized<finders::fish, 4>},
    {HiddenQuad, "hidden-quad", Expert, 54, Grades, Strikes, sized<finders::hiddenSubsets, 4>},
    {FinnedSwordfish, "finned-swordfish", Expert, 55, Grades, Strikes, sized<finders::finnedFish, 3>},
    {BugPlusOne, "bug-plus-one", Expert, 56, Grades, Strikes, classicOnly<finders::bugPlusOne>},
    {FinnedJellyfish, "finned-jellyfish", Expert, 58, Grades, Strikes, sized<finders::finnedFish, 4>},
    {SueDeCoq, "sue-de-coq", Expert, 60, Hints, Strikes, finders::sueDeCoqs},
    {XChain, "x-chain", Expert, 66, Grades, Strikes, finders::xChains},
    {XyChain, "xy-chain", Expert, 70, Grades, Strikes, finders::xyChains},
    {AlternatingChain, "alternating-inference-chain", Expert, 70, Grades, Strikes,
     finders::alternatingChains},
    {GroupedChain, "grouped-chain", Expert, 73, Hints, Strikes, finders::groupedChains},
    {AlsXz, "als-xz", Expert, 75, Grades, Strikes, finders::alsXz},
    {ForcingChain, "forcing-chain", Extreme, 85, Grades, Strikes, finders::forcingChains},
}};
static_assert(std::ranges::equal(techniqueTable, everyTechnique, {}, &TechniqueRow::technique),
              "Each technique has a row, in the order of the enumerators.");
static_assert(std::ranges::is_sorted(techniqueTable, {}, &TechniqueRow::level));
static_assert(std::ranges::is_sorted(techniqueTable, {}, &TechniqueRow::effect));

template <Use... uses>
constexpr auto techniquesFor = [] {
    constexpr auto isWanted = [](Technique technique) {
        return ((techniqueTable[static_cast<std::size_t>(technique)].use == uses) || ...);
    };
    std::array<Technique, std::ranges::count_if(everyTechnique, isWanted)> wanted{};
    std::ranges::copy_if(everyTechnique, wanted.begin(), isWanted);
    return wanted;
}();

const TechniqueRow& rowOf(Technique technique)
{
    return techniqueTable[static_cast<std::size_t>(technique)];
}

bool isHiddenSingleInLine(const Deduction& deduction)
{
    const auto* single = std::get_if<evidence::HiddenSingle>(&deduction.evidence);
    return single && !single->house.isBox();
}

/// As in Sudoku Explainer, a tenth for each of these lengths that a chain's candidates outnumber.
int tenthsForLength(std::size_t candidates)
{
    constexpr std::array<std::size_t, 10> lengths{4, 6, 8, 12, 16, 24, 32, 48, 64, 96};
    return static_cast<int>(
        std::ranges::count_if(lengths, [&](std::size_t length) { return candidates > length; }));
}

} // namespace

constinit const std::span<const Technique> classicGradingOrder = techniquesFor<Use::Grades>;
constinit const std::span<const Technique> taughtTechniques = techniquesFor<Use::Grades, Use::Hints>;
constinit const std::span<const Technique> variantTechniques = techniquesFor<Use::Variants>;

bool isVariantTechnique(Technique technique)
{
    return rowOf(technique).use == Use::Variants;
}

bool placesDigit(Technique technique)
{
    return rowOf(technique).effect == Effect::Places;
}

Level levelOf(Technique technique)
{
    return rowOf(technique).level;
}

std::string_view techniqueId(Technique technique)
{
    return rowOf(technique).id;
}

std::span<const Technique> gradingTechniques(const Layout& layout)
{
    return layout.isClassic() ? classicGradingOrder : std::span<const Technique>(everyTechnique);
}

std::span<const Technique> hintTechniques(const Layout& layout)
{
    return layout.isClassic() ? taughtTechniques : std::span<const Technique>(everyTechnique);
}

std::vector<Deduction> findAll(Technique technique, const Candidates& candidates)
{
    return rowOf(technique).find(candidates);
}

Difficulty difficultyOf(const Deduction& deduction)
{
    if (isHiddenSingleInLine(deduction))
        return Difficulty::fromTenths(15);
    int tenths = rowOf(deduction.technique).difficultyTenths;
    if (const auto* chain = std::get_if<evidence::Chain>(&deduction.evidence))
        tenths += tenthsForLength(2 * chain->links.size());
    if (const auto* chain = std::get_if<evidence::GroupedChain>(&deduction.evidence))
        tenths += tenthsForLength(2 * chain->links.size());
    if (const auto* chain = std::get_if<evidence::ForcingChain>(&deduction.evidence))
        tenths += tenthsForLength(2 * (chain->consequences.size() + 1));
    return Difficulty::fromTenths(tenths);
}

Level levelOf(const Deduction& deduction)
{
    return isHiddenSingleInLine(deduction) ? Level::Medium : levelOf(deduction.technique);
}

} // namespace ninegrid
