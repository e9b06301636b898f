#pragma once

#include "core/base/rng.h"
#include "core/generate/puzzle.h"
#include "core/grid/variant.h"
#include "core/logic/candidates.h"
#include "core/logic/technique.h"

#include <vector>

namespace ninegrid {

/// Whether a chain of this kind and of any length rules the candidate out, where findAll() lists only the
/// shortest. False for a technique that is no chain.
bool chainRulesOut(Technique technique, const Candidates& position, Candidate target);

/// A puzzle of which needsTechnique() holds. It follows from the random numbers and the practice bank alone.
Puzzle practicePuzzle(Technique technique, Rng& rng);

/// Givens with one solution that have a fair chance of needing the technique: new ones for a common
/// technique, and otherwise some from the bank in disguise.
Grid likelyToNeed(Technique technique, Rng& rng);

/// The variant in which the technique is taught.
constexpr Variant variantFor(Technique technique)
{
    switch (technique) {
    case Technique::LawOfLeftovers: return Variant::Jigsaw;
    case Technique::ClueLimits:
    case Technique::SeenPlaces:
    case Technique::LookAhead: return Variant::Thermo;
    case Technique::ClueRemainder: return Variant::Arrow;
    case Technique::ClueFillings:
    case Technique::ClueDigit: return Variant::Dots;
    default: return isVariantTechnique(technique) ? Variant::Killer : Variant::Classic;
    }
}

/// Whether the generator meets the technique too seldom for anyone to wait for it.
inline bool isBanked(Technique technique)
{
    return Technique::Pointing < technique && !isVariantTechnique(technique);
}
std::vector<Grid> bankedPuzzles(Technique technique);

} // namespace ninegrid
