#include "core/logic/earned_notes.h"

#include "core/logic/advance.h"
#include "core/logic/techniques.h"

namespace ninegrid {

CellSet cellsWithEarnedNotes(const Grid& grid, const CellNotes& notes)
{
    std::vector<Technique> striking;
    for (const Technique technique : hintTechniques(grid.layout()))
        if (!placesDigit(technique) && levelOf(technique) <= Level::Hard)
            striking.push_back(technique);

    CellSet noted;
    for (const Cell cell : grid.blanks())
        if (!notes[cell.index()].empty())
            noted.insert(cell);

    Candidates position(grid);
    CellSet earned;
    do {
        for (const Cell cell : noted - earned)
            if (notes[cell.index()].containsAll(position.at(cell)))
                earned.insert(cell);
    } while (earned != noted && applyFirstOf(striking, position));
    return earned;
}

Candidates knownFrom(const Grid& grid, const CellNotes& notes)
{
    Candidates position(grid, notes);
    for (const Cell cell : areFull(notes, grid) ? CellSet() : cellsWithEarnedNotes(grid, notes))
        for (const Digit digit : position.at(cell) - notes[cell.index()])
            position.eliminate({cell, digit});
    return position;
}

} // namespace ninegrid
