#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

constexpr int mostLeftovers = 4;

void addLeftovers(Found& found, const Candidates& candidates, std::span<const House> lines)
{
    const Layout& layout = candidates.layout();
    const CellSet band = cellsOf(lines);
    std::vector<House> regions;
    for (const House& region : layout.boxes())
        if (2 * (region.cells() & band).size() > layout.size())
            regions.push_back(region);
    const CellSet innies = band - cellsOf(regions);
    const CellSet outies = cellsOf(regions) - band;
    if (regions.size() != lines.size() || innies.size() > mostLeftovers)
        return;
    for (const auto& [lacking, losing] : {std::pair(innies, outies), std::pair(outies, innies)})
        if (const DigitSet digits = candidates.digitsWithin(losing) - candidates.digitsWithin(lacking);
            !digits.empty())
            addIfUseful(found, Technique::LawOfLeftovers, candidates, {losing, digits},
                        evidence::Leftovers{{lines.begin(), lines.end()}, regions, lacking, losing});
}

} // namespace

Found leftovers(const Candidates& candidates)
{
    Found found;
    const Layout& layout = candidates.layout();
    // Boxes fit their lines exactly. More than half the lines say what the rest do.
    for (std::size_t count = 1; layout.hasRegions() && 2 * count <= layout.rows().size(); ++count)
        for (const auto lines : {layout.rows(), layout.columns()})
            for (std::size_t first = 0; first + count <= lines.size(); ++first)
                addLeftovers(found, candidates, lines.subspan(first, count));
    return smallestFirst<evidence::Leftovers>(std::move(found),
                                              [](const auto& pattern) { return pattern.losing.size(); });
}

} // namespace ninegrid::finders
