// Reads any bytes as a puzzle file. Every fault must have words and a place inside the file, and every
// game must survive being written and read again. The folders tests/fixtures/exchange* make good
// seeds, and tests/fuzz/formats/seeds has what is read only from within a link.
#include "app/formats/read/coach_code.h"
#include "app/formats/read/f_puzzles.h"
#include "app/formats/read/import.h"
#include "app/formats/read/read_words.h"
#include "app/formats/read/region_ids.h"
#include "app/formats/write/solo_writer.h"
#include "app/formats/write/writers.h"
#include "tests/fuzz/formats/require.h"

using namespace ninegrid;

namespace {

SavedGrid readBack(const QByteArray& bytes)
{
    const Reading reading = importBytes(bytes);
    require(reading && reading->size() == 1 && reading->front().grid);
    return *reading->front().grid;
}

void requireRoundTrips(const SavedGrid& grid)
{
    const Grid& givens = grid.givens();
    // Digits that lie as a jigsaw's regions do are read as those.
    if (regionIdsIn(grid) || regionIdsIn(SavedGrid(grid.digits())))
        return;
    require(readBack(linksFile({&grid, 1})).givens() == givens);
    if (soloCanHold(givens.layout())) {
        require(readBack(soloId(givens).toLatin1()).givens() == givens);
        require(readBack(soloSaveFile(grid)).digits() == grid.digits());
    }
    if (givens.layout().isClassic()) {
        require(readBack(openSudokuFile({&grid, 1}, {})) == grid);
        require(readBack(sdkFile(grid)).digits() == grid.digits());
    }
}

/// A mutation of a compressed link hardly ever reaches the data inside it.
void readUnpacked(const QByteArray& bytes)
{
    for (const GridReading& grid : {gridOfFPuzzlesData(bytes), gridOfCoachData(bytes)}) {
        if (grid)
            requireRoundTrips(*grid);
        else
            require(!ReadWords::error(grid.error()).isEmpty());
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    readUnpacked(bytes);
    const Reading reading = importBytes(bytes);
    if (!reading) {
        require(!ReadWords::error(reading.error()).isEmpty());
        return 0;
    }
    int line = 1;
    for (const FoundGrid& found : *reading) {
        require(found.line >= line && static_cast<std::size_t>(found.line) <= size + 1);
        line = found.line;
        require(found.grid || !ReadWords::error(found.grid.error()).isEmpty());
    }
    if (const GridReading& first = reading->front().grid)
        requireRoundTrips(*first);
    return 0;
}
