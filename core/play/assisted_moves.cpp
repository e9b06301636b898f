#include "core/play/assisted_moves.h"

#include "core/grid/clash.h"
#include "core/logic/advance.h"
#include "core/logic/earned_notes.h"

namespace ninegrid {
namespace {

/// Twelve on a 9×9 grid.
int lastFew(const Layout& layout)
{
    return 12 * layout.cells().size() / cellCount;
}

bool isAllSingles(const Sheet& sheet)
{
    Candidates start(sheet.after(moves::Restart{}).digits());
    fillSingles(start);
    return start.full();
}

} // namespace

std::optional<moves::WriteSeveral> lastSingles(const Sheet& sheet)
{
    const CellSet blanks = sheet.digits().blanks();
    Candidates position(sheet.digits(), sheet.notes());
    fillSingles(position);
    if (blanks.empty() || !position.full() || !clashingCells(position.grid()).empty() ||
        (blanks.size() > lastFew(sheet.layout()) && isAllSingles(sheet)))
        return std::nullopt;
    moves::WriteSeveral move;
    for (const Cell cell : blanks)
        move.entries.push_back({cell, *position.grid()[cell]});
    return move;
}

moves::NoteAll allNotes(const Sheet& sheet, Noting noting)
{
    return {cellsWithEarnedNotes(sheet.digits(), sheet.notes()), noting == Noting::Live};
}

moves::Strike applying(CandidateSet struck, CellSet shown, const Candidates& start, const CellNotes& notes)
{
    const Candidates fitting(start.grid());
    const CellSet earned = cellsWithEarnedNotes(start.grid(), notes);
    for (const Cell cell : shown)
        struck |= CandidateSet({cell}, fitting.at(cell) - (earned.contains(cell)
                                                               ? notes[cell.index()] & start.at(cell)
                                                               : start.at(cell)));
    return {struck.list(), shown};
}

CellSet cellsWithNotesAdded(const Sheet& sheet, const Move& move)
{
    const Sheet after = sheet.after(move);
    CellSet cells;
    for (const Cell cell : sheet.digits().blanks())
        if (!sheet.notes(cell).empty() && !sheet.notes(cell).containsAll(after.notes(cell)))
            cells.insert(cell);
    return cells;
}

} // namespace ninegrid
