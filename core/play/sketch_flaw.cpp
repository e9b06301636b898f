#include "core/play/sketch_flaw.h"

#include <algorithm>

namespace ninegrid {
namespace {

using FlawKind = SketchFlaw::Kind;

void addRegionFlaws(const Sketch& sketch, std::vector<SketchFlaw>& flaws)
{
    if (sketch.regions().empty())
        return;
    for (const CellSet region : sketch.regions())
        if (region.size() != sketch.size())
            flaws.push_back(
                {region.size() > sketch.size() ? FlawKind::RegionTooLarge : FlawKind::RegionTooSmall,
                 region});
        else if (!isConnected(region))
            flaws.push_back({FlawKind::RegionInPieces, region});
    if (const CellSet rest = sketch.outsideRegions(); rest.size() > sketch.size())
        flaws.push_back({FlawKind::RegionsMissing, rest});
    else if (rest.size() == sketch.size() && !isConnected(rest))
        flaws.push_back({FlawKind::RegionInPieces, rest});
}

void addCageFlaws(const Sketch& sketch, std::vector<SketchFlaw>& flaws)
{
    CellSet summed;
    int total = 0;
    for (const Clue& clue : sketch.clues()) {
        const CellSet cells = clue.cellSet();
        if (clue.rule == Rule("distinct"))
            flaws.push_back({FlawKind::SumMissing, cells});
        if (!clue.isCage())
            continue;
        if (const SumRange sums = sumsOfCage(cells.size(), sketch.size());
            clue.number < sums.least || clue.number > sums.most)
            flaws.push_back({FlawKind::ImpossibleSum, cells, clue.number});
        summed |= cells;
        total += clue.number;
    }
    if (summed == sketch.cells() && total != sketch.size() * houseSum(sketch.size()))
        flaws.push_back({FlawKind::WrongTotal, {}, total});
    if (const CellSet rest = sketch.outsideCages(); !rest.empty() && rest != sketch.cells())
        flaws.push_back({FlawKind::CagesMissing, rest, total});
}

} // namespace

std::optional<SketchFlaw> firstFlawIn(const Sketch& sketch)
{
    std::vector<SketchFlaw> flaws;
    addRegionFlaws(sketch, flaws);
    addCageFlaws(sketch, flaws);
    return flaws.empty() ? std::nullopt : std::optional(std::ranges::min(flaws, {}, &SketchFlaw::kind));
}

} // namespace ninegrid
