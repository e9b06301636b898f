#include "app/formats/read/read_words.h"

#include "app/formats/read/rule_names.h"
#include "app/storage/setting_json.h"
#include "app/text/words.h"
#include "core/base/match.h"
#include "net/codec/names.h"

namespace ninegrid {
namespace {

/// By its number if it is invisible, or would reorder the sentence around it.
QString shownCharacter(QChar character)
{
    const bool isShown = character == u' ' || !cleanText(character, 1).isEmpty();
    return isShown ? QString(character) : QString::asprintf("U+%04X", character.unicode());
}

QString namesOfRules(const QStringList& keys)
{
    constexpr int longestKey = 30;
    constexpr qsizetype mostNames = 4;
    QStringList names;
    for (const QString& key : keys) {
        const QString shown = cleanText(key.left(4 * longestKey), longestKey);
        const QString name = RuleNames::of(shown).value_or(shown.isEmpty() ? QStringLiteral("?") : shown);
        if (names.contains(name))
            continue;
        names << (names.size() < mostNames ? name : QStringLiteral("…"));
        if (names.size() > mostNames)
            break;
    }
    return names.join(u", ");
}

} // namespace

QString ReadWords::error(const ReadError& error)
{
    using namespace unreadable;
    const auto naming = [](const QString& sentence, Cell cell) {
        return sentence.arg(cell.row() + 1).arg(cell.column() + 1);
    };
    return match(
        error,
        //: %1 is the system's reason, such as "Permission denied".
        [](const CannotOpen& fault) { return tr("The file cannot be read: %1.").arg(fault.reason); },
        [](TooLarge) {
            return tr("The file is larger than %1 MiB. Split it into smaller ones.")
                .arg(largestPuzzleFile >> 20);
        },
        [](TooManyGrids) {
            return tr("The file holds more than a million grids. Split it into smaller ones.");
        },
        [](TooManyVariants) {
            return tr("The file holds more than %L1 puzzles with other rules or sizes. Split it into smaller ones.")
                .arg(mostVariantsInFile);
        },
        [](NotText) { return tr("This is not a text file. Save the puzzle as plain text or CSV."); },
        [](NoGrid) {
            return tr("No puzzle found. Use 81 cells on a line, nine rows of nine, or a puzzle link.");
        },
        [](CellCount fault) { return tr("The grid has %n cell(s), not 81.", nullptr, fault.cells); },
        [](RowLength fault) {
            return tr("In this grid, row %1 has %n cell(s), not %2.", nullptr, fault.cells)
                .arg(fault.row + 1)
                .arg(fault.size);
        },
        [](RowCount fault) { return tr("The grid has %n row(s), not 9.", nullptr, fault.rows); },
        [](UnclearEmptyRows) {
            return tr("It is unclear which empty rows belong to the grid. Write 0 in its blank cells.");
        },
        [](OtherSize fault) {
            return tr("The grid is not 4 by 4, 6 by 6 or 9 by 9: it is %1 by %2.")
                .arg(fault.rows)
                .arg(fault.columns);
        },
        [&](StrayCharacter fault) {
            return naming(tr("Row %1, column %2 holds “%3”, which is neither a digit nor this grid's blank."),
                          fault.cell)
                .arg(shownCharacter(fault.character));
        },
        [&](SeveralDigits fault) {
            return naming(tr("Row %1, column %2 holds more than one digit."), fault.cell);
        },
        [&](DigitTooHigh fault) {
            return naming(
                       tr("Row %1, column %2 holds a digit too high for a grid of %3 by %3. If this is a piece of a larger grid, copy all of it."),
                       fault.cell)
                .arg(fault.size);
        },
        [&](EntryOnGiven fault) {
            return naming(tr("The saved game changes the given in row %1, column %2."), fault.cell);
        },
        //: %1 names a kind of Sudoku, such as Samurai, or lists its rules, such as "arrows, thermometers".
        [](const OtherRules& fault) {
            return tr("This puzzle has other rules (%1), so it cannot be opened.")
                .arg(namesOfRules(fault.keys));
        },
        [](const NeededRules& fault) {
            //: %1 lists rules, such as "sandwich sums, X-sums".
            return tr("This puzzle seems to have a rule that Ninegrid cannot read (%1). It could be played as drawn if its link held the setter's solution.")
                .arg(namesOfRules(fault.keys));
        },
        [](UnreadRule sign) { return unreadRule(sign); },
        [](const RegionsAlone&) {
            return tr(
                "These are the regions of a jigsaw, without its givens. Write the givens first, and the regions after them.");
        },
        [](RegionIdCount fault) {
            return tr("The jigsaw's regions are given for %n cell(s), not %1.", nullptr, fault.ids)
                .arg(fault.cells);
        },
        [](RowBesideRegions) {
            return tr(
                "This is a jigsaw, but this row does not have one given or blank, and one region, for each cell. Check the row, or write the regions below the givens.");
        },
        [](UnreadCages) {
            return tr(
                "This seems to be a killer whose cages are written as a map of letters or numbers, or as lists of cells. Ninegrid cannot read that form. Use a link to the puzzle instead.");
        },
        [](NumberedLayout) {
            return tr(
                "The link names its jigsaw's regions only by a number that SudokuWiki knows. Write out the givens, and after them a region's number for each cell.");
        },
        [](PackedVariant) {
            return tr(
                "This is SudokuWiki's packed code for a puzzle with further rules, which Ninegrid cannot read. Use a link that writes the puzzle out in digits.");
        },
        [](HodokuFile) {
            return tr(
                "This is HoDoKu's own kind of file. Open it in HoDoKu, copy the puzzle there, and paste it here.");
        },
        [](const PuzzleError& fault) { return Words::puzzleError(fault); },
        [&](CageWithoutSum fault) {
            return naming(
                tr("The cage at row %1, column %2 has no sum, which this form needs for every cage."),
                fault.cell);
        },
        [](SettingTooLarge) {
            using namespace setting_limits;
            //: Each placeholder is a number.
            return tr("The puzzle's drawings or texts are too large. Ninegrid shows up to %L1 drawings with %L2 points, within %3 cells of the grid, and %L4 characters of text.")
                .arg(mostDrawings)
                .arg(mostPoints)
                .arg(widestMargin)
                .arg(mostCharacters);
        },
        [](LinkWithoutGrid) { return tr("The link holds no grid. Copy the whole link again."); },
        [](PackedLink) {
            return tr("The packed form of this grid is damaged or cut short. Copy all of it again.");
        },
        //: Solo is a program; "Specific" is in its Game menu, and is not translated there.
        [](SoloSeed) {
            return tr("This is a random seed of Solo. Copy the game id from Game > Specific instead.");
        },
        //: %1 names a program, such as KSudoku.
        [](const Damaged& fault) { return tr("The %1 data is damaged or cut short.").arg(fault.format); },
        //: %1 names a program, such as OpenSudoku.
        [](const NewerVersion& fault) {
            return tr("This comes from a newer %1 than Ninegrid can read.").arg(fault.format);
        },
        [](Cancelled) { return tr("Reading was cancelled."); },
        [](UnknownForm) {
            return tr(
                "This looks like a puzzle, but its form cannot be read. Use 81 cells on a line, or nine rows of nine.");
        },
        [](ShortLink) {
            return tr(
                "The link holds no grid, only an id. Open it in a browser and share or export the puzzle from there as a full link, or ask its setter for one. For a classic puzzle, its 81 digits will do.");
        },
        [](LinkTooLarge) { return tr("The link holds far more data than a Sudoku needs."); },
        [](NewerSave) { return tr("This game was saved by a newer Ninegrid. Update Ninegrid to open it."); },
        [](const LayoutError& fault) { return layoutError(fault); });
}

QString ReadWords::unreadRule(unreadable::UnreadRule sign)
{
    using enum unreadable::UnreadRule;
    switch (sign) {
    case Needed:
        return tr(
            "This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. The rules that it can read are not enough to solve it. You can still play it where it was published.");
    case Contradicts:
        return tr(
            "This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. It does not fit the rules that Ninegrid can read.");
    case OtherSolution:
        return tr(
            "This puzzle seems to have a rule that Ninegrid cannot read: its setter's solution does not fit the rules that it can read.");
    }
    Q_UNREACHABLE();
}

QString ReadWords::layoutError(const LayoutError& error)
{
    using Kind = LayoutError::Kind;
    const auto placed = [&](const QString& sentence) {
        return sentence.arg(error.cell.row() + 1).arg(error.cell.column() + 1);
    };
    switch (error.kind) {
    case Kind::Size: return ReadWords::error(unreadable::OtherSize{error.found, error.found});
    case Kind::OutsideGrid: return tr("A region or cage is empty, or reaches outside the grid.");
    case Kind::HouseSize:
        return placed(tr("The region at row %1, column %2 has %n cell(s), and needs one for each digit.",
                         nullptr, error.found));
    case Kind::RegionsOverlap: return placed(tr("The regions overlap or leave a gap at row %1, column %2."));
    case Kind::RegionInPieces: return placed(tr("The region at row %1, column %2 is not in one piece."));
    case Kind::TooManyHouses:
        return tr("The puzzle has %1 extra regions and diagonals; at most %2 can be played.")
            .arg(error.found)
            .arg(mostExtraHouses);
    case Kind::CagesOverlap: return placed(tr("Two cages overlap at row %1, column %2."));
    case Kind::CageSize:
        return placed(tr("The cage at row %1, column %2 has more cells than there are digits."));
    case Kind::ImpossibleSum:
        return placed(tr("The cage at row %1, column %2 cannot add up to %3.")).arg(error.found);
    case Kind::CagesTotal:
        return tr("The cages add up to %1, which is not the sum of a full grid.").arg(error.found);
    case Kind::TooManyClues:
        return tr("The puzzle has %1 clues; at most %2 can be played.").arg(error.found).arg(mostClues);
    case Kind::BadClue: return placed(tr("The clue at row %1, column %2 does not fit its rule."));
    }
    Q_UNREACHABLE();
}

QString ReadWords::atLine(int line, const QString& sentence)
{
    //: %1 is the number of a line in a file, and %2 a sentence that says what is wrong there.
    return tr("Line %1: %2").arg(QString::number(line), sentence);
}

} // namespace ninegrid
