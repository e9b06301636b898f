#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// Wings whose pivot has two candidates (XY) or three (XYZ).
Found pivotWings(const Candidates& candidates, Technique technique, int pivotSize)
{
    Found found;
    const CellSet pairs = candidates.cellsWithCount(2);
    for (const Cell pivot : candidates.cellsWithCount(pivotSize)) {
        const DigitSet pivotDigits = candidates.at(pivot);
        for (CellSet rest = pairs & candidates.layout().peersOf(pivot); !rest.empty();
             rest = rest.withoutFirst()) {
            const Cell first = rest.first();
            for (const Cell second : rest.withoutFirst()) {
                const DigitSet shared = candidates.at(first) & candidates.at(second);
                const DigitSet links = (candidates.at(first) | candidates.at(second)) - shared;
                if (shared.size() != 1 || pivotDigits - shared != links)
                    continue;
                const evidence::Wing wing{shared.first(),
                                          pivot,
                                          pivotDigits,
                                          {{{first, (candidates.at(first) - shared).first()},
                                            {second, (candidates.at(second) - shared).first()}}}};
                const CellSet holders = CellSet{pivot, first, second} & candidates.placesOf(wing.digit);
                addIfUseful(found, technique, candidates, {candidates.layout().commonPeers(holders), shared},
                            wing);
            }
        }
    }
    return found;
}

void addWWing(Found& found, const Candidates& candidates, Cell first, Cell second, Digit digit)
{
    const CellSet targets = candidates.layout().commonPeers({first, second}) & candidates.placesOf(digit);
    if (targets.empty())
        return;
    const Digit link = (candidates.at(first) - DigitSet{digit}).first();
    for (const House& house : candidates.layout().houses()) {
        const CellSet ends = candidates.placesOf(link, house);
        if (!isPair(ends) || ends.intersects({first, second}))
            continue;
        for (const Cell end : ends) {
            const Cell otherEnd = (ends - CellSet{end}).first();
            if (candidates.layout().peersOf(first).contains(end) &&
                candidates.layout().peersOf(second).contains(otherEnd)) {
                addIfUseful(found, Technique::WWing, candidates, {targets, {digit}},
                            evidence::WWing{digit, link, {first, second}, house, {end, otherEnd}});
                return;
            }
        }
    }
}

} // namespace

Found xyWings(const Candidates& candidates)
{
    return pivotWings(candidates, Technique::XyWing, 2);
}

Found xyzWings(const Candidates& candidates)
{
    return pivotWings(candidates, Technique::XyzWing, 3);
}

Found wWings(const Candidates& candidates)
{
    Found found;
    for (CellSet rest = candidates.cellsWithCount(2); !rest.empty(); rest = rest.withoutFirst()) {
        const Cell first = rest.first();
        for (const Cell second : rest.withoutFirst() - candidates.layout().peersOf(first))
            if (candidates.at(first) == candidates.at(second))
                for (const Digit digit : candidates.at(first))
                    addWWing(found, candidates, first, second, digit);
    }
    return found;
}

} // namespace ninegrid::finders
