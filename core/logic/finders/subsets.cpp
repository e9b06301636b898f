#include "core/logic/finders/combinations.h"
#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

SlotTable positionsByDigit(const Candidates& candidates, House house)
{
    SlotTable table{};
    Slots position = 1;
    for (const Cell cell : house.cells()) {
        for (const Digit digit : candidates.at(cell))
            table[digit.index()] |= position;
        position <<= 1;
    }
    return table;
}

} // namespace

Found nakedSubsets(const Candidates& candidates, int size)
{
    constexpr std::array techniques{Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad};
    Found found;
    for (const House& house : candidates.layout().houses()) {
        if (candidates.missingFrom(house).size() <= size)
            continue;
        forEachCombination(digitsByPosition(candidates, house), size, size,
                           [&](Slots positions, Slots digits) {
                               const evidence::NakedSubset subset{house, cellsAt(house, positions),
                                                                  DigitSet::fromBits(digits)};
                               addIfUseful(found, techniques.at(size - 2), candidates,
                                           {house.cells() - subset.cells, subset.digits}, subset);
                           });
    }
    return found;
}

Found hiddenSubsets(const Candidates& candidates, int size)
{
    constexpr std::array techniques{Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad};
    Found found;
    for (const House& house : candidates.layout().houses()) {
        if (candidates.missingFrom(house).size() <= size)
            continue;
        forEachCombination(positionsByDigit(candidates, house), size, size,
                           [&](Slots digits, Slots positions) {
                               const evidence::HiddenSubset subset{house, cellsAt(house, positions),
                                                                   DigitSet::fromBits(digits)};
                               addIfUseful(found, techniques.at(size - 2), candidates,
                                           {subset.cells, DigitSet::all() - subset.digits}, subset);
                           });
    }
    return found;
}

} // namespace ninegrid::finders
