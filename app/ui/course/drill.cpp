#include "app/ui/course/drill.h"

#include "app/explain/lessons.h"
#include "app/text/places.h"
#include "app/ui/course/exercise_slides.h"
#include "core/generate/generator.h"
#include "core/grid/clash.h"

namespace ninegrid {

using Outcome = Drill::Reply::Outcome;

/// Finds one instance of a technique.
class TechniqueDrill : public Drill {
public:
    TechniqueDrill(Technique technique, Rng& rng) : m_exercise(Exercise::make(technique, rng))
    {
        const Candidates& position = m_exercise.position();
        // Only what the player writes is to look written.
        m_sheet = Sheet(position.grid());
        // Notes would give a single away.
        if (!m_exercise.asksForDigit())
            m_sheet = m_sheet.after(
                moves::CompleteNotes{(Candidates(position.grid()).all() - position.all()).list()});
    }

    std::vector<Slide> question() const override { return ExerciseSlides::question(m_exercise); }
    /// A single's question, or where to look for a pattern.
    std::size_t firstHelp() const override { return m_exercise.asksForDigit() ? 2 : 1; }
    std::vector<Slide> solution() override { return ExerciseSlides::solution(m_exercise); }

    Reply answer(Candidate pressed) override
    {
        const Judgement judgement = m_exercise.judge(pressed);
        std::vector<Slide> slides = ExerciseSlides::reply(m_exercise, pressed, judgement);
        if (!isRight(judgement))
            return {Outcome::Wrong, slides};
        if (m_exercise.asksForDigit()) {
            m_sheet = m_sheet.after(moves::Write{pressed.cell, pressed.digit});
            slides.front().overlay.marks.clear();
        }
        return {Outcome::Done, slides};
    }

private:
    Exercise m_exercise;
};

/// Finishes a grid that has a few empty cells.
class RulesDrill : public Drill {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::RulesDrill)

public:
    RulesDrill(int solved, Rng& rng)
        : m_puzzle(generate(PuzzleKind{solved < 2 ? Variant::Four : Variant::Classic}, rng))
    {
        const CellSet blanks = m_puzzle.givens().blanks();
        std::vector<Cell> order(blanks.begin(), blanks.end());
        rng.shuffle(order);
        Grid givens = m_puzzle.solution();
        for (const Cell cell : std::span(order).first(solved == 1 ? 8 : 4))
            givens.set(cell, std::nullopt);
        m_sheet = Sheet(givens);
    }

    std::vector<Slide> question() const override
    {
        const Candidates position(m_sheet.digits());
        std::vector<Slide> slides = Slides::of(*findPlainestProof(position), position);
        std::erase_if(slides, [](const Slide& slide) { return slide.step.has_value(); });
        //: %1 is the highest digit.
        slides.insert(
            slides.begin(),
            {.text = tr("Each row, column and box must hold 1 to %1 once.").arg(position.layout().size())});
        for (Slide& slide : slides) {
            slide.technique.reset();
            slide.title = Lessons::name(Basics::Rules);
            slide.conclusion =
                tr("Fill in the grid: select an empty cell, and press a digit to write it in.");
        }
        return slides;
    }

    std::vector<Slide> solution() override
    {
        m_sheet = Sheet::withEntries(m_sheet.after(moves::Restart{}).digits(), m_puzzle.solution());
        return {{.title = Lessons::name(Basics::Rules), .text = tr("This is the solution.")}};
    }

    Reply answer(Candidate pressed) override
    {
        if (m_sheet.digits()[pressed.cell])
            return {Outcome::Wrong, {ExerciseSlides::cellFilled()}};
        if (m_puzzle.solution()[pressed.cell] != pressed.digit)
            return {Outcome::Wrong, {ExerciseSlides::wrongDigit(pressed, m_sheet.digits())}};
        m_sheet = m_sheet.after(moves::Write{pressed.cell, pressed.digit});
        if (!m_sheet.digits().blanks().empty())
            return {Outcome::PartlyDone, {}};
        return {Outcome::Done,
                {{.title = ExerciseSlides::praise(),
                  .text = tr("The grid is solved: every row, column and box holds each digit once.")}}};
    }

private:
    Puzzle m_puzzle;
};

/// Notes all the candidates of one cell.
class NotesDrill : public Drill {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::NotesDrill)

public:
    NotesDrill(int solved, Rng& rng)
    {
        CellSet cells;
        while (cells.empty()) {
            m_sheet = Sheet(generate(Level::Easy, rng).givens());
            cells = Candidates(m_sheet.digits()).cellsWithCount(solved == 0 ? 2 : 3);
        }
        m_cell = cells.first();
    }

    std::vector<Slide> question() const override
    {
        const int left = (candidates() - m_sheet.notes(m_cell)).size();
        const Slide task{
            .title = Lessons::name(Basics::Notes),
            .text = tr("A candidate is a digit that is not yet in the cell’s row, column or box."),
            .overlay = {.pattern = {m_cell}},
            //: %1 is a cell: "row 3, column 5".
            .conclusion = tr("Press each digit that could go in %1, to write it there as a note.")
                              .arg(Places::cellInFull(m_cell)),
            .cell = m_cell};
        Slide help = task;
        help.text = tr(
            "Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.",
            nullptr, left);
        help.overlay.houses = m_sheet.layout().housesAndCageOf(m_cell);
        return {task, help};
    }

    std::vector<Slide> solution() override
    {
        m_sheet = m_sheet.after(moves::RestoreNotes{m_cell});
        //: %1 lists digits.
        return {
            {.title = Lessons::name(Basics::Notes),
             .text =
                 tr("The candidates are %1. Every other digit is already in this cell’s row, column or box.")
                     .arg(Places::digits(candidates())),
             .overlay = question().back().overlay}};
    }

    Reply answer(Candidate pressed) override
    {
        if (pressed.cell != m_cell)
            return {Outcome::Wrong,
                    {{.title = Lessons::name(Basics::Notes),
                      //: %1 is a cell: "row 3, column 5".
                      .text = tr("Select the cell in %1 first.").arg(Places::cellInFull(m_cell))}}};
        if (!candidates().contains(pressed.digit))
            return {Outcome::Wrong, {ExerciseSlides::wrongDigit(pressed, m_sheet.digits())}};
        m_sheet = m_sheet.after(moves::ToggleNote{{m_cell}, pressed.digit});
        if (m_sheet.notes(m_cell) != candidates())
            return {Outcome::PartlyDone, {}};
        std::vector<Slide> slides = solution();
        slides.front().title = ExerciseSlides::praise();
        return {Outcome::Done, slides};
    }

private:
    DigitSet candidates() const { return fittingDigits(m_sheet.digits(), m_cell); }

    Cell m_cell;
};

std::unique_ptr<Drill> Drill::make(Lesson lesson, int solved, Rng& rng)
{
    if (const auto* technique = std::get_if<Technique>(&lesson))
        return std::make_unique<TechniqueDrill>(*technique, rng);
    if (lesson == Lesson(Basics::Rules))
        return std::make_unique<RulesDrill>(solved, rng);
    return std::make_unique<NotesDrill>(solved, rng);
}

} // namespace ninegrid
