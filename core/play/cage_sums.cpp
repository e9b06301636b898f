#include "core/play/cage_sums.h"

#include "core/logic/sums.h"

namespace ninegrid {
namespace {

int writtenSumOf(CellSet cells, const Grid& digits)
{
    int sum = 0;
    for (const Cell cell : cells& digits.filled())
        sum += digits[cell]->value();
    return sum;
}

DigitSet digitsIn(CellSet cells, const Grid& digits)
{
    DigitSet written;
    for (const Cell cell : cells)
        if (const std::optional<Digit> digit = digits[cell])
            written.insert(*digit);
    return written;
}

/// The sets of digits with this sum, which is at most 45.
const std::vector<DigitSet>& setsAddingUpTo(int sum)
{
    static const auto table = [] {
        std::array<std::vector<DigitSet>, houseSum(9) + 1> sets;
        for (unsigned bits = 0; bits <= DigitSet::all().bits(); ++bits) {
            std::size_t total = 0;
            for (const Digit digit : DigitSet::fromBits(bits))
                total += static_cast<std::size_t>(digit.value());
            sets[total].push_back(DigitSet::fromBits(bits));
        }
        return sets;
    }();
    return table[static_cast<std::size_t>(sum)];
}

} // namespace

std::vector<DigitSet> combinationsOf(const House& cage, const Grid& digits)
{
    const CellSet filled = cage.cells() & digits.filled();
    const DigitSet written = digitsIn(filled, digits);
    const int rest = cage.sum() - writtenSumOf(filled, digits);
    const bool full = filled == cage.cells();
    if (written.size() < filled.size() || (full ? rest != 0 : rest <= 0))
        return {};
    if (full)
        return {written};
    std::vector<DigitSet> combinations =
        fillingsOf(openSum(Candidates(digits), cage.cells(), cage.sum()), digits.layout()).combinations();
    for (DigitSet& combination : combinations)
        combination |= written;
    return combinations;
}

DigitSet digitsForSum(const Grid& digits, Cell cell)
{
    const std::optional<House> cage = digits.layout().cageOf(cell);
    if (!cage)
        return DigitSet::all();
    const DigitSet written = digitsIn(cage->cells(), digits);
    DigitSet usable;
    for (const DigitSet set : setsAddingUpTo(cage->sum()))
        if (set.size() == cage->cells().size() && set.containsAll(written) &&
            digits.layout().digits().containsAll(set))
            usable |= set;
    return usable - written;
}

std::optional<int> knownSumOf(CellSet cells, const Grid& digits)
{
    const CellSet blanks = digits.blanks();
    CellSet unknown = cells & blanks;
    int sum = writtenSumOf(cells, digits);
    for (const House& cage : digits.layout().cages()) {
        const CellSet open = cage.cells() & blanks;
        if (!open.empty() && unknown.containsAll(open)) {
            sum += cage.sum() - writtenSumOf(cage.cells(), digits);
            unknown -= open;
        }
    }
    return unknown.empty() ? std::optional(sum) : std::nullopt;
}

} // namespace ninegrid
