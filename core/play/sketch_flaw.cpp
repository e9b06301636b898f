#include "core/play/sketch_flaw.h"

#include "core/solve/solver.h"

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

std::vector<Clue> suspectCagesIn(const Sketch& sketch, const std::function<bool()>& goOn)
{
    const std::optional<SketchFlaw> flaw = firstFlawIn(sketch);
    if (!flaw || flaw->kind != FlawKind::WrongTotal)
        return {};
    const int lacking = sketch.size() * houseSum(sketch.size()) - flaw->number;
    std::vector<Clue> suspects;
    for (const Clue& cage : sketch.clues()) {
        if (!cage.isCage() || cage.number + lacking <= 0)
            continue;
        Sketch mended = sketch;
        mended.drawCage(cage.cellSet(), cage.number + lacking);
        const std::optional<Grid> grid = mended.grid();
        const Solutions solutions = grid ? solve(*grid) : Solutions();
        if (solutions.gaveUp || !goOn())
            return {};
        if (solutions.count != SolutionCount::None)
            suspects.push_back(cage);
    }
    return suspects;
}

} // namespace ninegrid
