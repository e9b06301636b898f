#include "core/logic/fill_singles.h"

namespace ninegrid {
namespace {

bool placeHiddenSingles(Candidates& candidates, House house)
{
    bool placed = false;
    for (const Digit digit : candidates.missingFrom(house))
        if (const CellSet places = candidates.placesOf(digit, house); isSingle(places)) {
            candidates.place({places.first(), digit});
            placed = true;
        }
    return placed;
}

} // namespace

void fillEasySingles(Candidates& candidates)
{
    for (bool placed = true; placed;) {
        placed = false;
        for (const House& house : candidates.layout().houses())
            if (house.isBox() || candidates.missingFrom(house).size() == 1)
                placed |= placeHiddenSingles(candidates, house);
    }
}

void fillSingles(Candidates& candidates)
{
    for (bool placed = true; placed;) {
        CellSet once;
        CellSet twice;
        for (const Digit digit : DigitSet::all()) {
            twice |= once & candidates.placesOf(digit);
            once |= candidates.placesOf(digit);
        }
        if (once != candidates.blanks())
            return;

        // Naked singles cost almost nothing to find, so the houses wait until they run out.
        const CellSet naked = once - twice;
        for (const Cell cell : naked)
            if (const DigitSet digits = candidates.at(cell); !digits.empty())
                candidates.place({cell, digits.first()});
        placed = !naked.empty();
        if (!placed)
            for (const House& house : candidates.layout().houses())
                placed |= placeHiddenSingles(candidates, house);
    }
}

} // namespace ninegrid
