#pragma once

#include "core/generate/puzzle.h"
#include "core/grid/layout_plan.h"

#include <QStringList>

#include <variant>

namespace ninegrid {

inline constexpr qsizetype largestPuzzleFile = 64 * 1024 * 1024;
/// More than the largest file can hold in 81-character lines.
inline constexpr std::size_t mostGridsInFile = 1'000'000;
/// Each carries its own layout, of some kilobytes.
inline constexpr int mostVariantsInFile = 25'000;
/// What a compressed link may expand to. A classic game full of notes takes a tenth of it.
inline constexpr qsizetype largestLinkData = 128 * 1024;

namespace unreadable {

struct CannotOpen {
    /// The system's own words.
    QString reason;
};
struct TooLarge {};
struct TooManyGrids {};
struct TooManyVariants {};
struct NotText {};
struct NoGrid {};

/// A grid on one line or in a link that does not have 81 cells.
struct CellCount {
    int cells = 0;
};
/// Rows count from 0.
struct RowLength {
    int row = 0;
    int cells = 0;
    int size = 0;
};
struct RowCount {
    int rows = 0;
};
/// A spreadsheet with empty rows that may be rows of the grid or only space around it.
struct UnclearEmptyRows {};
struct OtherSize {
    int rows = 0;
    int columns = 0;
};
/// Neither a digit nor the blank that the rest of the grid uses.
struct StrayCharacter {
    Cell cell;
    QChar character;
};
struct SeveralDigits {
    Cell cell;
};
/// In what has the shape of a 4×4 or 6×6.
struct DigitTooHigh {
    Cell cell;
    int size = 0;
};
/// A saved entry in a cell that the puzzle gives as another digit.
struct EntryOnGiven {
    Cell cell;
};
/// Rules that the game lacks.
struct OtherRules {
    /// As the file names them, so they may be any text.
    QStringList keys;
};
/// Such rules could be drawn, but without them or the setter's solution the puzzle has several.
struct NeededRules {
    QStringList keys;
};
/// How it shows that a rule stands only in words or a drawing.
enum class UnreadRule {
    Needed,        ///< The known rules do not settle the solution.
    Contradicts,   ///< The puzzle breaks them.
    OtherSolution, ///< The setter's solution does.
};
/// A jigsaw's regions, with an id for each cell, and no givens beside them.
struct RegionsAlone {
    QString ids;
};
/// Such ids beside a grid that has more or fewer cells.
struct RegionIdCount {
    int ids = 0;
    int cells = 0;
};
/// A row that cannot be parted into its givens and the ids beside them.
struct RowBesideRegions {};
/// A killer's cages as an id for each cell or as lists of cells, which have no settled form.
struct UnreadCages {};
/// A jigsaw of SudokuWiki whose regions only that site holds.
struct NumberedLayout {};
/// SudokuWiki's newer codes for killers and the like.
struct PackedVariant {};
/// HoDoKu's own file, which is an archive.
struct HodokuFile {};
struct CageWithoutSum {
    Cell cell;
};
/// Its texts or drawings are beyond the limits.
struct SettingTooLarge {};
struct LinkWithoutGrid {};
/// Its packed form does not unpack to a grid.
struct PackedLink {};
struct SoloSeed {};
/// A file of a known format that breaks that format's rules, or our limits on its nesting.
struct Damaged {
    QString format;
};
struct NewerVersion {
    QString format;
};
/// The ReadWatch asked for it.
struct Cancelled {};
/// Looks like a grid, in a form that is not read.
struct UnknownForm {};
/// Only the site's server knows which puzzle its id stands for.
struct ShortLink {};
struct LinkTooLarge {};
/// A game that a later release of ours has stored.
struct NewerSave {};

} // namespace unreadable

/// Why a file, or one grid in it, cannot be read. Only puzzleIn() gives a PuzzleError. ReadWords puts it into
/// words.
using ReadError =
    std::variant<unreadable::CannotOpen, unreadable::TooLarge, unreadable::TooManyGrids, unreadable::NotText,
                 unreadable::NoGrid, unreadable::CellCount, unreadable::RowLength, unreadable::RowCount,
                 unreadable::UnclearEmptyRows, unreadable::OtherSize, unreadable::StrayCharacter,
                 unreadable::SeveralDigits, unreadable::EntryOnGiven, unreadable::OtherRules,
                 unreadable::LinkWithoutGrid, unreadable::PackedLink, unreadable::SoloSeed,
                 unreadable::Damaged, unreadable::NewerVersion, unreadable::Cancelled,
                 unreadable::UnknownForm, unreadable::ShortLink, unreadable::LinkTooLarge,
                 unreadable::TooManyVariants, unreadable::CageWithoutSum, unreadable::SettingTooLarge,
                 unreadable::NeededRules, unreadable::NewerSave, unreadable::DigitTooHigh,
                 unreadable::UnreadRule, unreadable::RegionsAlone, unreadable::RegionIdCount,
                 unreadable::NumberedLayout, unreadable::PackedVariant, unreadable::HodokuFile,
                 unreadable::RowBesideRegions, unreadable::UnreadCages, LayoutError, PuzzleError>;

inline ReadError rulesNamed(QStringView key)
{
    return unreadable::OtherRules{{key.toString()}};
}

} // namespace ninegrid
