#include "app/ui/puzzles/draft_report.h"

#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "app/text/words.h"
#include "core/play/sketch_flaw.h"

namespace ninegrid {

DraftReport DraftReport::on(const Draft& draft, const DraftPen& pen, const DraftJudge& judge,
                            DrawingInput::Device device)
{
    const Sketch& sketch = draft.sketch();
    const std::optional<SketchFlaw> flaw = firstFlawIn(sketch);
    const std::optional<DraftJudge::Finding>& finding = judge.finding();
    const QString howTo = howToUse(pen.tool(), device);
    // While sums are typed the words stay short, because longer ones move the pad in a small window.
    if (const QString work = onWorkInHand(draft, pen); !work.isEmpty())
        return {.headline = work, .guidance = pen.tool() == DraftTool::Cages ? QString() : howTo};
    if (flaw && flaw->isMistake()) {
        DraftReport report = onFlaw(*flaw, sketch.size());
        report.pointTo(judge.suspectCages());
        return report;
    }

    if (finding && *finding) {
        const int digits = sketch.filled().size();
        const bool digitsAlone = sketch.clues().empty();
        //: %1 is a level, such as Easy.
        return {.tone = Tone::Ready,
                .headline = tr("One solution. Level: %1.").arg(Words::level((*finding)->level)),
                .guidance = flaw          ? onFlaw(*flaw, sketch.size()).headline
                            : digitsAlone ? tr("%n given(s)", nullptr, digits)
                                          : QString(),
                .namesCells = flaw.has_value()};
    }
    // Too few clues and several solutions are only stages on the way; these two mean a slip.
    if (finding && (std::holds_alternative<Clash>(finding->error()) ||
                    std::holds_alternative<NoSolution>(finding->error())))
        return onSlip(sketch.picture(Sketch::Blank::Boxes), finding->error(), pen.tool());

    const bool cagesSetAside =
        flaw && flaw->kind == SketchFlaw::Kind::CagesMissing && pen.tool() != DraftTool::Cages;
    DraftReport report =
        flaw && !cagesSetAside ? onFlaw(*flaw, sketch.size()) : onProgress(draft, pen, judge);
    if (report.guidance.isEmpty())
        report.guidance = howTo;
    return report;
}

QString DraftReport::onWorkInHand(const Draft& draft, const DraftPen& pen)
{
    const int count = pen.stroke().size();
    const std::optional<Clue> cage = draft.sketch().cageOf(draft.cursor());
    if (pen.tool() == DraftTool::Cages && cage && pen.stroke() == cage->cellSet() &&
        (!cage->isCage() || pen.awaitsDigit()))
        return tr("This cage has %n cell(s). Type its sum.", nullptr, count);
    if (pen.drawsLines() && count > 0)
        return tr("This line has %n cell(s) so far.", nullptr, count);
    if (pen.tool() == DraftTool::Regions && draft.sketch().regions().empty())
        return tr("Draw the first region.");
    return {};
}

void DraftReport::pointTo(const std::vector<Clue>& suspects)
{
    // A longer list would be no quicker to go through than the whole grid.
    constexpr std::size_t mostNamed = 6;
    if (suspects.empty() || suspects.size() > mostNamed)
        return;
    CellSet corners;
    for (const Clue& cage : suspects) {
        cells |= cage.cellSet();
        corners.insert(cage.cells.front());
    }
    //: %1 lists cells: "R1C3 or R5C2".
    guidance = tr("If one sum is wrong, it is at %1. Select its cage and type the sum again.")
                   .arg(Places::cells(corners, Places::Joined::Or));
}

DraftReport DraftReport::onProgress(const Draft& draft, const DraftPen& pen, const DraftJudge& judge)
{
    const Sketch& sketch = draft.sketch();
    const int clues = sketch.filled().size() + static_cast<int>(sketch.clues().size());
    const bool typing = pen.tool() == DraftTool::Digits;
    DraftReport report{.headline = tr("%n clue(s) so far", nullptr, clues)};
    if (judge.isChecking()) {
        report.headline = tr("Checking for one solution…");
    } else if (pen.tool() == DraftTool::Regions) {
        report.headline = tr("The regions are complete.");
        report.guidance = tr("To type the givens, choose Digits or press D.");
    } else if (clues == 0) {
        report.headline = typing ? tr("Type the digits row by row.") : tr("Draw the first clue.");
        if (typing && sketch == Sketch())
            //: Draw is the label of a button.
            report.guidance = Places::sentences(
                {howToUse(pen.tool(), DrawingInput::Device::Keyboard), tr("For a variant, choose Draw.")});
    } else if (judge.finding()) {
        const PuzzleError& error = judge.finding()->error();
        if (error == PuzzleError(SeveralSolutions{.tooHardToCheck = true}) ||
            (typing && draft.cursor().row() == sketch.size() - 1))
            report.guidance = Words::puzzleError(error);
        else if (!sketch.clues().empty())
            report.headline = tr("%n clue(s) so far, and more than one solution.", nullptr, clues);
    }
    return report;
}

DraftReport DraftReport::onSlip(const Grid& grid, const PuzzleError& error, DraftTool tool)
{
    DraftReport report{.tone = Tone::Mistake, .headline = Words::puzzleError(error)};
    report.guidance = tool == DraftTool::Digits
                          ? tr("Missed a blank? Insert puts it in.")
                          : tr("Compare the latest clues with the original. Undo takes them back.");
    if (const auto* clash = std::get_if<Clash>(&error)) {
        if (clash->house.kind() != House::Kind::Cage && clash->house.kind() != House::Kind::Region)
            return report;
        //: %1 is a digit, and %2 lists cells: "R1C3 and R2C4".
        report.headline = tr("The givens clash: %1 stands in %2.")
                              .arg(Places::digit(clash->digit),
                                   Places::cells(grid.cellsWith(clash->digit) & clash->house.cells()));
        report.namesCells = true;
        return report;
    }
    for (const Constraint& constraint : grid.layout().constraints())
        if (const CellSet blamed = constraint.violatedBy(grid) & grid.filled(); !blamed.empty()) {
            //: %1 lists cells, and %2 is a clue: "the thermometer at R1C3".
            report.headline =
                tr("What stands in %1 does not fit %2.")
                    .arg(Places::cells(blamed), ClueWords::place(grid.layout().clueOf(constraint)));
            report.namesCells = true;
            break;
        }
    return report;
}

DraftReport DraftReport::onFlaw(const SketchFlaw& flaw, int size)
{
    using Kind = SketchFlaw::Kind;
    const int count = flaw.cells.size();
    const int total = size * houseSum(size);
    const QString place = count > 0 ? Places::cell(flaw.cells.first()) : QString();
    DraftReport report{.tone = flaw.isMistake() ? Tone::Mistake : Tone::Calm,
                       .cells = flaw.isMistake() ? flaw.cells : CellSet(),
                       .namesCells = true};
    switch (flaw.kind) {
    case Kind::RegionTooLarge:
        report.guidance = tr("Drag from the neighbouring region into a cell to give it back.");
        [[fallthrough]];
    case Kind::RegionTooSmall:
        //: %1 is a cell, such as R1C3, and %2 is a number.
        report.headline =
            tr("The region at %1 has %n cell(s), and needs %2.", nullptr, count).arg(place).arg(size);
        break;
    case Kind::RegionInPieces:
        //: %1 is a cell, such as R1C3.
        report.headline = tr("The region at %1 is in pieces.").arg(place);
        report.guidance = tr("A region’s cells must be joined by their sides.");
        break;
    case Kind::RegionsMissing:
        //: %1 is the first of those cells, such as R1C3.
        report.headline = tr("%n cell(s) without a region, from %1.", nullptr, count).arg(place);
        break;
    case Kind::ImpossibleSum: {
        const SumRange sums = sumsOfCage(count, size);
        //: %1 is a cell, such as R1C3, and %2 is a sum.
        report.headline = tr("The cage at %1 cannot add up to %2.").arg(place).arg(flaw.number);
        //: %1 and %2 are sums.
        report.guidance =
            tr("With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.",
               nullptr, count)
                .arg(sums.least)
                .arg(sums.most);
        break;
    }
    case Kind::WrongTotal:
        //: %1 and %2 are numbers.
        report.headline = tr("The sums make %1, but a full grid makes %2.").arg(flaw.number).arg(total);
        report.guidance = tr("Compare the sums with the original. To correct one, select its cage and type.");
        break;
    case Kind::SumMissing:
        //: %1 is a cell, such as R1C3.
        report.headline = tr("The cage at %1 has no sum yet.").arg(place);
        break;
    case Kind::CagesMissing:
        //: %1 is the first of those cells, such as R1C3.
        report.headline = tr("%n cell(s) without a cage, from %1.", nullptr, count).arg(place);
        //: %1 and %2 are numbers: "143 of 405". Enter is a key.
        report.guidance = tr("The sums make %1 of %2. Enter goes to that cell.").arg(flaw.number).arg(total);
        break;
    }
    return report;
}

QString DraftReport::howToUse(DraftTool tool, DrawingInput::Device device)
{
    const bool keys = device == DrawingInput::Device::Keyboard;
    switch (tool) {
    //: Space, Enter, Shift and Delete are keys, here and in the next sentences.
    case DraftTool::Digits: return tr("Space or 0 is a blank, and Enter starts the next row.");
    case DraftTool::Cages:
        return keys
                   ? tr("Draw a cage with Shift and the arrow keys, and type its sum. Enter goes to the next.")
                   : tr("Drag over a cage’s cells, and type its sum. A right click removes a cage.");
    case DraftTool::Regions:
        return keys ? tr("Draw a region with Shift and the arrow keys. Enter goes to the next.")
                    : tr("Drag over a region’s cells. To add to a region, start inside it.");
    case DraftTool::Thermometers:
        return keys ? tr("Press Space on each cell from the bulb to the tip, and then Enter.")
                    : tr("Drag from the bulb to the tip. A right click removes a thermometer.");
    case DraftTool::Arrows:
        return keys ? tr("Press Space on each cell from the circle to the tip, and then Enter.")
                    : tr("Drag from the circle to the tip. A right click removes an arrow.");
    case DraftTool::Dots:
        return keys
                   ? tr("Shift and an arrow key put a white dot on that side. Again makes it black, and again removes it.")
                   : tr("Click between two cells for a white dot. A second click makes it black, and a third removes it.");
    }
    Q_UNREACHABLE();
}

} // namespace ninegrid
