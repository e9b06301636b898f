#include "app/explain/lessons.h"

#include "app/explain/lesson_examples.h"
#include "app/explain/overlays.h"
#include "app/text/lesson_text.h"
#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "app/text/words.h"
#include "core/generate/generator.h"
#include "core/learn/practice_puzzle.h"

namespace ninegrid {

QString Lessons::name(Lesson lesson)
{
    if (const auto* technique = std::get_if<Technique>(&lesson))
        return TechniqueText::name(*technique);
    //: The names of two lessons.
    return lesson == Lesson(Basics::Rules) ? tr("The rules") : tr("Making notes");
}

QString Lessons::heading(Lesson lesson)
{
    const auto* technique = std::get_if<Technique>(&lesson);
    if (!technique)
        return heading(*taughtNext(lesson));
    if (hasLinesOrDots(variantFor(*technique)))
        //: It heads the lessons on three kinds of Sudoku, and has room for about 24 letters.
        return tr("Thermo, Arrow and Dots");
    return isVariantTechnique(*technique) ? Words::variant(variantFor(*technique))
                                          : Words::level(levelOf(*technique));
}

std::vector<LessonPage> Lessons::pages(Lesson lesson)
{
    if (const auto* technique = std::get_if<Technique>(&lesson))
        return ofTechnique(*technique);
    return lesson == Lesson(Basics::Rules) ? rules() : notes();
}

LessonPage Lessons::fullGrid()
{
    Rng rng(1);
    const Puzzle puzzle = generate(Level::Medium, rng);
    const std::vector houses{House::row(1), House::column(7), House::box(6)};
    Grid digits = puzzle.givens();
    for (const Cell cell : cellsOf(houses))
        digits.set(cell, puzzle.solution()[cell]);
    return {
        Sheet::withEntries(puzzle.givens(), digits),
        {.title = tr("The full grid"),
         .text = tr(
             "A real Sudoku has the same rules on a larger grid. Each of its nine rows, nine columns and nine boxes holds the digits 1 to 9 once."),
         .overlay = {.houses = houses}}};
}

std::vector<LessonPage> Lessons::rules()
{
    const Puzzle puzzle = *Puzzle::from(*Grid::parse("24.31..24..13.24", plainLayoutOf(Variant::Four)));
    const Layout& layout = puzzle.layout();
    const Sheet start(puzzle.givens());
    const Sheet solved = Sheet::withEntries(puzzle.givens(), puzzle.solution());
    const Cell first = puzzle.givens().blanks().first();
    const Cell named(2, 4);
    return {
        {start,
         {.title = tr("The aim"),
          .text = tr(
              "We begin with a small grid. The aim is to fill every empty cell with a digit from 1 to 4. The bold digits are given: they are right, and they never change. There is no arithmetic, and only three rules.")}},
        {solved,
         {.title = tr("Rule 1: rows"),
          .text = tr(
              "Here is the same grid, solved. A row runs from left to right. Each row holds 1, 2, 3 and 4, in any order, and none of them twice."),
          .overlay = {.houses = {layout.rows()[1]}}}},
        {solved,
         {.title = tr("Rule 2: columns"),
          .text = tr("A column runs from top to bottom. Each column also holds every digit once."),
          .overlay = {.houses = {layout.columns()[2]}}}},
        {solved,
         {.title = tr("Rule 3: boxes"),
          .text = tr("The thick lines divide the grid into boxes. Each box holds every digit once too."),
          .overlay = {.houses = {layout.boxes()[0]}}}},
        {start.after(moves::Write{first, Digit(2)}),
         {.title = tr("A clash"),
          .text = tr(
              "A digit that breaks a rule is called a clash, and it turns red. The ringed 2 in the top row is wrong, because its row, its column and its box each have a 2 already. Those three are given, so they are right. They turn red only to show what it clashes with."),
          .overlay = {.wrong = {first}}}},
        {start,
         {.title = tr("You never need to guess"),
          .text = tr(
              "Every puzzle has exactly one solution, and the rules lead you to it. The top row has 2, 4 and 3, so its empty cell must be 1. Each digit that you find helps with the next."),
          .overlay = {.houses = {layout.rows()[0]},
                      .marks = {{{first, Digit(1)}, Overlay::Mark::Role::Placed}}}}},
        fullGrid(),
        {fullGrid().sheet,
         {.title = tr("Finding your way"),
          //: %1 is a cell's short name.
          .text =
              tr("Rows are numbered from the top, and columns from the left. The cell in row 3 and column 5 is called %1 for short. Boxes are numbered as you read, from 1 at the top left to 9 at the bottom right, so this cell is in box 2.")
                  .arg(Places::cell(named)),
          .overlay = {.houses = {House::box(named.box())}, .pattern = {named}}}}};
}

std::vector<LessonPage> Lessons::notes()
{
    const LessonExample example = lessonExample(Technique::Pointing);
    const Candidates position(example.board);
    const Cell cell = position.cellsWithCount(2).first();
    const Sheet bare(example.board);
    const Sheet full = bare.after(moves::NoteAll{});
    const Overlay around{.houses = position.layout().housesAndCageOf(cell), .pattern = {cell}};
    const QString digits = Places::digits(position.at(cell));
    return {
        {bare,
         {.title = tr("Candidates"),
          //: %1 is two digits: "3 and 5"; %2 is a cell: "row 3, column 5".
          .text =
              tr("In a harder puzzle, a cell often has more than one digit that could still go in it. These are its candidates. Count from 1 to 9 for the cell in %2, and pass over each digit that is already in its row, column or box: %1 are left.")
                  .arg(digits, Places::cellInFull(cell)),
          .overlay = around}},
        {bare.after(moves::RestoreNotes{cell}),
         {.title = tr("Notes"),
          .text = tr(
              "So that you need not remember them, write the candidates in the cell as small digits. These are notes. In a game, select the cell, turn Notes on and press each digit. Press a digit again to take its note away."),
          .overlay = {.pattern = {cell}}}},
        {full,
         {.title = tr("All notes"),
          .text = tr(
              "In a game, the button “All notes” writes the candidates of every empty cell for you. When you then write a large digit, it disappears from the notes in its row, column and box.")}},
        {full,
         {.title = tr("What notes are for"),
          .text = tr(
              "The lessons that follow do not give you a digit at once. They show that a candidate cannot be right, so that you can cross it out and take its note away. Sooner or later that leaves a cell with one candidate, or a digit with one place, and you can write again."),
          .overlay = overlaysOf(example.deduction, position).back(),
          .legend = tr(
              "Here, box 1 can have its 5 only in row 2, so the other 5s of that row are crossed out. The next lesson explains this.")}}};
}

std::vector<LessonPage> Lessons::ofTechnique(Technique technique)
{
    const LessonText text = LessonText::of(technique);
    const LessonExample example = lessonExample(technique);
    const Sheet sheet(example.board);
    std::vector<Slide> steps = Slides::of(Proof{{example.deduction}}, Candidates(example.board));
    const Slide whole = steps.back();
    Slide start = steps.front();
    QString legend = whole.legend;
    if (!placesDigit(technique)) {
        // There is nothing to look at in a pattern's place without its candidates.
        start.overlay.candidates = whole.overlay.candidates;
        legend = Places::sentences({legend, tr("Notes are shown only in the cells that matter here.")});
        //: %1 is a cell's short name, "R3C5", and %2 the same cell in full: "row 3, column 5".
        const QString reminder =
            tr("%1 is short for %2.").arg(Places::cell(*whole.cell), Places::cellInFull(*whole.cell));
        steps[1].legend = Places::sentences({reminder, steps[1].legend});
    }

    std::vector<LessonPage> pages{
        {sheet, {.title = tr("The idea"), .text = text.idea, .overlay = whole.overlay, .legend = legend}}};
    for (Slide step : std::span(steps).subspan(1)) {
        step.title = Words::facts({tr("An example"), step.link});
        pages.push_back({sheet, std::move(step)});
    }
    pages.push_back(
        {sheet, {.title = tr("Why it holds"), .text = text.whyItHolds, .overlay = whole.overlay}});
    pages.push_back(
        {sheet, {.title = tr("How to spot it"), .text = text.howToSpotIt, .overlay = start.overlay}});
    return pages;
}

} // namespace ninegrid
