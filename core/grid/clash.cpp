#include "core/grid/clash.h"

namespace ninegrid {

CellSet clashesWith(const Grid& grid, Cell cell, Digit digit)
{
    CellSet cells;
    for (const Cell peer : grid.layout().peersOf(cell))
        if (grid[peer] == digit)
            cells.insert(peer);
    if (grid.layout().constraints().empty())
        return cells;
    Grid written = grid;
    written.set(cell, digit);
    for (const Constraint& constraint : grid.layout().constraints())
        if (constraint.cells.contains(cell))
            if (const CellSet blamed = constraint.violatedBy(written); blamed.contains(cell))
                cells |= blamed;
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
