#include "core/grid/clash.h"

namespace ninegrid {
namespace {

bool breaksSum(const Grid& grid, const House& cage, Candidate written)
{
    int total = written.digit.value();
    bool full = true;
    for (const Cell cell : cage.cells() - CellSet{written.cell})
        if (const std::optional<Digit> digit = grid[cell])
            total += digit->value();
        else
            full = false;
    return full ? total != cage.sum() : total >= cage.sum();
}

} // namespace

CellSet clashesWith(const Grid& grid, Cell cell, Digit digit)
{
    CellSet cells;
    for (const Cell peer : grid.layout().peersOf(cell))
        if (grid[peer] == digit)
            cells.insert(peer);
    if (const std::optional<House> cage = grid.layout().cageOf(cell);
        cage && breaksSum(grid, *cage, {cell, digit}))
        cells |= cage->cells();
    return cells;
}

CellSet clashingCells(const Grid& grid)
{
    const CellSet filled = grid.filled();
    CellSet cells;
    for (const Cell cell : filled)
        cells |= clashesWith(grid, cell, *grid[cell]);
    return cells & filled;
}

std::optional<Clash> firstClash(const Grid& grid)
{
    const CellSet filled = grid.filled();
    for (const std::span<const House> houses : {grid.layout().houses(), grid.layout().cages()})
        for (const House& house : houses) {
            DigitSet seen;
            for (const Cell cell : house.cells() & filled) {
                const Digit digit = *grid[cell];
                if (seen.contains(digit))
                    return Clash{house, digit};
                seen.insert(digit);
            }
        }
    return std::nullopt;
}

DigitSet fittingDigits(const Grid& grid, Cell cell)
{
    DigitSet digits = grid.layout().digits();
    for (const Cell peer : grid.layout().peersOf(cell))
        if (const std::optional<Digit> digit = grid[peer])
            digits.erase(*digit);
    return digits;
}

} // namespace ninegrid
