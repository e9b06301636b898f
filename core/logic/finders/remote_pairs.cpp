#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// Adds the shortest way from the start to each later one of the twins, which all have the start's pair.
void addRemotePairs(Found& found, const Candidates& candidates, Cell start, CellSet twins)
{
    const DigitSet pair = candidates.at(start);
    std::vector<std::vector<Cell>> ways{{start}};
    twins.erase(start);
    for (std::size_t index = 0; index < ways.size(); ++index)
        for (const Cell next : twins& candidates.layout().peersOf(ways[index].back())) {
            twins.erase(next);
            std::vector<Cell> way = ways[index];
            way.push_back(next);
            if (start < next && way.size() >= 4 && way.size() % 2 == 0)
                addIfUseful(found, Technique::RemotePair, candidates,
                            {candidates.layout().commonPeers({start, next}), pair},
                            evidence::RemotePair{pair, way});
            ways.push_back(std::move(way));
        }
}

} // namespace

Found remotePairs(const Candidates& candidates)
{
    Found found;
    for (CellSet rest = candidates.cellsWithCount(2); !rest.empty();) {
        CellSet twins = rest;
        for (const Digit digit : candidates.at(rest.first()))
            twins &= candidates.placesOf(digit);
        rest -= twins;
        if (twins.size() >= 4)
            for (const Cell start : twins)
                addRemotePairs(found, candidates, start, twins);
    }
    return smallestFirst<evidence::RemotePair>(std::move(found),
                                               [](const auto& remote) { return remote.cells.size(); });
}

} // namespace ninegrid::finders
