// Reads any bytes as what a setter's link or one of ours unpacks to, and as a puzzle text. Whatever is read
// must come back from the links that are written. tests/fuzz/formats/seeds has seeds.
#include "app/formats/read/f_puzzles.h"
#include "app/formats/read/links.h"
#include "app/formats/read/lz_string.h"
#include "app/formats/read/read_words.h"
#include "app/formats/read/sudoku_pad.h"
#include "app/formats/write/sudoku_pad_writer.h"
#include "app/formats/write/writers.h"
#include "app/storage/stored_values.h"
#include "core/grid/puzzle_text.h"
#include "tests/fuzz/formats/require.h"

using namespace ninegrid;

namespace {

void requireRoundTrips(const Grid& givens)
{
    const Grid linked = (*gridOfLink(puzzleLink(givens)))->givens();
    require(linked == givens && linked.layout().setting() == givens.layout().setting());
    const bool isHeld = SudokuPadWriter::canHold(givens.layout());
    // Larger grids would spend the time in the solver.
    if (isHeld && givens.layout().size() == 4)
        if (const auto puzzle = Puzzle::from(givens))
            require(gridOfLink(SudokuPadWriter::link(*puzzle)).has_value());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    for (const GridReading& grid : {gridOfFPuzzlesData(bytes), gridOfSclData(text)}) {
        if (!grid) {
            require(!ReadWords::error(grid.error()).isEmpty());
            continue;
        }
        requireRoundTrips(grid->givens());
        if (grid->givens().layout().size() == 4)
            if (const auto puzzle = puzzleIn(*grid))
                requireRoundTrips(puzzle->givens());
    }
    if (const auto grid = readPuzzleText(std::string_view(bytes.constData(), size)))
        requireRoundTrips(*grid);
    if (const auto grid = wire::tryReading(
            bytes, [](const wire::Json& json) { return stored::withStoredSetting({}, json); }))
        requireRoundTrips(*grid);
    if (text.size() <= largestLinkData)
        require(*unpackedLzString(packedLzString(text)) == text);
    return 0;
}
