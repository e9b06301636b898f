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

} // namespace

std::vector<DigitSet> combinationsOf(const House& cage, const Grid& digits)
{
    const CellSet filled = cage.cells() & digits.filled();
    DigitSet written;
    for (const Cell cell : filled)
        written.insert(*digits[cell]);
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
