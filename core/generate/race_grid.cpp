#include "core/generate/race_grid.h"

#include "core/generate/disguise.h"
#include "core/generate/generator.h"

#include <cassert>
#include <iterator>

namespace ninegrid {
namespace {

// A literal per grid, as MSVC limits the length of one. CMake makes the file from resources/bank.
constexpr char bank[][cellCount + 1] = {
#include "bank.inc"
};
static_assert(std::size(bank) == servedLevels.size() * bankSize);

} // namespace

Grid bankGrid(Level level, int index)
{
    assert(level != Level::Extreme && index >= 0 && index < bankSize);
    return Grid::parse(bank[static_cast<int>(level) * bankSize + index]).value();
}

Grid raceGrid(Level level, RaceSeed seed)
{
    return raceGrid(Variant::Classic, level, seed);
}

Grid raceGrid(Variant variant, Level level, RaceSeed seed)
{
    // Every bit of the seed stirs the choice, but a grid tells under 50 bits: some 2^78 seeds give each.
    Rng rng(Rng(seed.high).next() ^ seed.low);
    if (variant != Variant::Classic)
        return generate({variant, level}, rng).givens();
    const Grid chosen = bankGrid(level, rng.below(bankSize));
    return disguised(chosen, rng);
}

} // namespace ninegrid
