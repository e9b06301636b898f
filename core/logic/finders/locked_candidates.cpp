#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

void addLocked(Found& found, Technique technique, const Candidates& candidates, House base)
{
    for (const Digit digit : candidates.missingFrom(base)) {
        const CellSet places = candidates.placesOf(digit, base);
        if (places.empty() || isSingle(places))
            continue;
        for (const House& cover : candidates.layout().housesOf(places.first()))
            if (cover != base && cover.cells().containsAll(places))
                addIfUseful(found, technique, candidates, {cover.cells() - base.cells(), {digit}},
                            evidence::LockedCandidates{digit, base, cover});
    }
}

} // namespace

Found pointing(const Candidates& candidates)
{
    Found found;
    for (const House& house : candidates.layout().houses())
        if (house.isBox())
            addLocked(found, Technique::Pointing, candidates, house);
    return found;
}

Found claiming(const Candidates& candidates)
{
    Found found;
    for (const House& house : candidates.layout().houses())
        if (!house.isBox())
            addLocked(found, Technique::Claiming, candidates, house);
    return found;
}

} // namespace ninegrid::finders
