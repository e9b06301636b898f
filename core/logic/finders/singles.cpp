#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// Boxes first, because the eye takes one in at a glance.
std::array<std::span<const House>, 4> housesByEase(const Layout& layout)
{
    return {layout.boxes(), layout.rows(), layout.columns(), layout.extraHouses()};
}

} // namespace

Found lastCells(const Candidates& candidates)
{
    Found found;
    for (const auto houses : housesByEase(candidates.layout()))
        for (const House& house : houses) {
            const DigitSet missing = candidates.missingFrom(house);
            if (missing.size() != 1)
                continue;
            for (const Cell cell : candidates.placesOf(missing.first(), house))
                found.push_back(
                    {Technique::LastCell, Candidate{cell, missing.first()}, {}, evidence::LastCell{house}});
        }
    return found;
}

Found hiddenSingles(const Candidates& candidates)
{
    Found found;
    for (const auto houses : housesByEase(candidates.layout()))
        for (const House& house : houses)
            for (const Digit digit : candidates.missingFrom(house))
                if (const CellSet places = candidates.placesOf(digit, house); isSingle(places))
                    found.push_back({Technique::HiddenSingle,
                                     Candidate{places.first(), digit},
                                     {},
                                     evidence::HiddenSingle{house}});
    return found;
}

Found nakedSingles(const Candidates& candidates)
{
    Found found;
    for (const Cell cell : candidates.cellsWithCount(1))
        found.push_back({Technique::NakedSingle,
                         Candidate{cell, candidates.at(cell).first()},
                         {},
                         evidence::NakedSingle{}});
    return found;
}

} // namespace ninegrid::finders
