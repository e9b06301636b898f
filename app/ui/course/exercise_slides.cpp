#include "app/ui/course/exercise_slides.h"

#include "app/explain/overlays.h"
#include "app/text/clue_words.h"
#include "app/text/lesson_text.h"
#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

bool isRightCell(const Exercise& exercise, Cell cell)
{
    return std::ranges::any_of(exercise.instances(),
                               [&](const Deduction& instance) { return instance.placement->cell == cell; });
}

const Clue* clueBrokenBy(Candidate answer, const Grid& digits)
{
    Grid written = digits;
    written.set(answer.cell, answer.digit);
    for (const Constraint& constraint : digits.layout().constraints())
        if (constraint.violatedBy(written).contains(answer.cell))
            return &digits.layout().clueOf(constraint);
    return nullptr;
}

} // namespace

std::vector<Slide> ExerciseSlides::question(const Exercise& exercise)
{
    std::vector<Slide> slides = Slides::of(Proof{{exercise.instances().front()}}, exercise.position());
    std::erase_if(slides, [](const Slide& slide) { return slide.step.has_value(); });
    if (!exercise.asksForDigit())
        slides.push_back(pattern(exercise));
    slides.insert(slides.begin(), {.text = LessonText::of(exercise.technique()).howToSpotIt});
    const QString name = TechniqueText::name(exercise.technique());
    const Candidates& position = exercise.position();
    for (Slide& slide : slides) {
        slide.technique = exercise.technique();
        slide.title = name;
        if (exercise.asksForDigit()) {
            slide.conclusion = tr("Select the cell, and press the missing digit to write it in.");
            continue;
        }
        //: %1 is the name of a technique.
        slide.conclusion =
            tr("Find a note that “%1” rules out. Select its cell, and press that digit to cross it out.")
                .arg(name);
        if (position.all() != Candidates(position.grid()).all())
            slide.legend = tr("Earlier steps have already removed some notes.");
    }
    return slides;
}

Slide ExerciseSlides::pattern(const Exercise& exercise)
{
    Overlay overlay = overlaysOf(exercise.instances().front(), exercise.position()).back();
    std::erase_if(overlay.marks,
                  [](const Overlay::Mark& mark) { return mark.role == Overlay::Mark::Role::Struck; });
    return {.text = tr("Look at what is marked on the board. Which note does it rule out?"),
            .overlay = overlay};
}

std::vector<Slide> ExerciseSlides::solution(const Exercise& exercise)
{
    return Slides::of(exercise.instances().front(), exercise.position());
}

std::vector<Slide> ExerciseSlides::reply(const Exercise& exercise, Candidate answer,
                                         const Judgement& judgement)
{
    using Reply = std::vector<Slide>;
    if (isAnyOf<answers::TrueDigit, answers::NotRuledOut>(judgement))
        if (const std::optional<Slide> slide = partOfPattern(exercise, answer))
            return {*slide};
    const QString digit = Places::digit(answer.digit);
    const QString cell = Places::cellInFull(answer.cell);
    Reply slides = match(
        judgement,
        [&](const answers::Right& right) { return Slides::of(right.instance, exercise.position()); },
        [&](answers::RightByLongerChain) {
            Reply shortest = solution(exercise);
            for (Slide& slide : shortest)
                slide.conclusion = Places::sentences(
                    {tr("A longer chain proves your answer. This is the shortest."), slide.conclusion});
            return shortest;
        },
        [](answers::CellFilled) { return Reply{cellFilled()}; },
        [&](Repeated) { return Reply{wrongDigit(answer, exercise.position().grid())}; },
        [&](answers::WrongDigit) {
            if (isRightCell(exercise, answer.cell))
                //: %1 is a digit.
                return Reply{
                    {.text =
                         tr("That is the right cell, but %1 is the wrong digit. Look again.").arg(digit)}};
            return Reply{wrongDigit(answer, exercise.position().grid())};
        },
        [&](answers::NotForced) { return Reply{notForced(exercise, answer)}; },
        [&](answers::NoCandidate) {
            //: %1 is a digit and %2 a cell: "row 3, column 5".
            return Reply{{.text = tr("The digit %1 is not among the candidates in %2.").arg(digit, cell)}};
        },
        [&](answers::TrueDigit) {
            //: %1 is a digit and %2 a cell: "row 3, column 5".
            return Reply{
                {.text = tr("The digit %1 belongs in %2, so nothing rules it out.").arg(digit, cell)}};
        },
        [&](answers::NotRuledOut wrong) { return Reply{notRuledOut(exercise, wrong.other)}; });
    for (Slide& slide : slides) {
        slide.technique.reset();
        //: It heads the reply to an answer that is true, but was not to be found by the lesson's technique.
        slide.title = isRight(judgement)             ? praise()
                      : isTrueButUnproved(judgement) ? tr("Right, but for another reason")
                                                     : correction();
    }
    return slides;
}

QString ExerciseSlides::praise()
{
    //: It heads the reply to a right answer in an exercise.
    return tr("Right!");
}

QString ExerciseSlides::correction()
{
    //: It heads the reply to a wrong answer in an exercise.
    return tr("Not quite");
}

Slide ExerciseSlides::cellFilled()
{
    return {.title = correction(), .text = tr("That cell is filled already. Select an empty one.")};
}

Slide ExerciseSlides::wrongDigit(Candidate answer, const Grid& digits)
{
    const std::optional<Repeated> repeated = repetitionOf(answer, digits);
    if (const Clue* clue = repeated ? nullptr : clueBrokenBy(answer, digits)) {
        //: %1 is a digit. The clue's rule follows.
        const QString broken = tr("The digit %1 would break a clue there.").arg(Places::digit(answer.digit));
        return {.title = correction(),
                .text = Places::sentences({broken, ClueWords::rule(*clue)}),
                .overlay = {.pattern = clue->cellSet()}};
    }
    //: %1 is a digit.
    Slide slide =
        repeated
            ? Slides::repeated(answer, *repeated)
            : Slide{
                  .text =
                      tr("The digit %1 clashes with nothing yet, but it is wrong there, and would lead to a dead end. Look for a cell that you can be sure of.")
                          .arg(Places::digit(answer.digit))};
    slide.title = correction();
    return slide;
}

Slide ExerciseSlides::notForced(const Exercise& exercise, Candidate answer)
{
    const Candidates& position = exercise.position();
    const auto [cell, digit] = answer;
    const QString name = TechniqueText::name(exercise.technique());
    if (exercise.technique() == Technique::ClueRemainder)
        //: %1 is the name of a technique.
        return {
            .text =
                tr("That is the right digit, but “%1” does not prove it. Look for an arrow whose written digits leave a cell only one choice.")
                    .arg(name)};
    if (isVariantTechnique(exercise.technique()))
        //: %1 is the name of a technique.
        return {
            .text =
                tr("That is the right digit, but “%1” does not prove it. Look for a sum with only one empty cell.")
                    .arg(name)};

    const CellSet peers = position.layout().peersOf(cell);
    Slide slide{.overlay = {.houses = position.layout().housesAndCageOf(cell)}};
    if (exercise.technique() == Technique::LastCell) {
        slide.text = tr(
            "That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.");
        slide.overlay.contrast = peers & position.blanks();
    } else if (exercise.technique() == Technique::HiddenSingle) {
        slide.overlay.contrast = peers & position.placesOf(digit);
        //: %1 is a digit, and %2 the name of a technique.
        slide.text =
            tr("The digit %1 is right, but “%2” does not prove it yet: it still has another place in that row, that column and that box.")
                .arg(Places::digit(digit), name);
    } else {
        //: %1 is a list of digits: "2, 5 or 7".
        slide.text =
            tr("That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.")
                .arg(Places::digits(position.at(cell), Places::Joined::Or));
        slide.overlay.candidates[cell.index()] = position.at(cell);
    }
    return slide;
}

std::optional<Slide> ExerciseSlides::partOfPattern(const Exercise& exercise, Candidate answer)
{
    const Overlay overlay = pattern(exercise).overlay;
    if (std::ranges::count(overlay.marks, answer, &Overlay::Mark::candidate) == 0)
        return std::nullopt;
    //: %1 is a digit.
    return Slide{
        .title = correction(),
        .text =
            tr("That is one of the places where the digit %1 may still go. Look for a note that the marked digits rule out.")
                .arg(Places::digit(answer.digit)),
        .overlay = overlay};
}

Slide ExerciseSlides::notRuledOut(const Exercise& exercise, std::optional<Technique> other)
{
    //: %1 is the name of a technique.
    QStringList sentences{tr("That note can be removed, but “%1” does not prove it.")
                              .arg(TechniqueText::name(exercise.technique()))};
    if (other)
        //: %1 is the name of a technique.
        sentences << tr("It takes another technique: “%1”.").arg(TechniqueText::name(*other));
    return {.text = Places::sentences(sentences)};
}

} // namespace ninegrid
