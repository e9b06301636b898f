#include "app/ui/course/exercise_slides.h"

#include "app/explain/overlays.h"
#include "app/text/lesson_text.h"
#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

bool isPartOfPattern(const Exercise& exercise, Candidate candidate)
{
    return std::ranges::any_of(exercise.instances(), [&](const Deduction& instance) {
        return std::ranges::count(overlaysOf(instance, exercise.position()).back().marks, candidate,
                                  &Overlay::Mark::candidate) > 0;
    });
}

bool isRightCell(const Exercise& exercise, Cell cell)
{
    return std::ranges::any_of(exercise.instances(),
                               [&](const Deduction& instance) { return instance.placement->cell == cell; });
}

} // namespace

std::vector<Slide> ExerciseSlides::question(const Exercise& exercise)
{
    std::vector<Slide> slides = Slides::of(Proof{{exercise.instances().front()}}, exercise.position());
    std::erase_if(slides, [](const Slide& slide) { return slide.step.has_value(); });
    if (!exercise.asksForDigit())
        slides.push_back(pattern(exercise));
    slides.insert(slides.begin(), {.text = LessonText::of(exercise.technique()).howToSpotIt});
    for (Slide& slide : slides) {
        slide.technique = exercise.technique();
        slide.title = TechniqueText::name(exercise.technique());
        slide.conclusion =
            exercise.asksForDigit()
                ? tr("Select a cell that this rule fills, and press its digit.")
                : tr("Find a candidate that this rule crosses out. Select its cell, and press its digit.");
    }
    return slides;
}

Slide ExerciseSlides::pattern(const Exercise& exercise)
{
    Overlay overlay = overlaysOf(exercise.instances().front(), exercise.position()).back();
    std::erase_if(overlay.marks,
                  [](const Overlay::Mark& mark) { return mark.role == Overlay::Mark::Role::Struck; });
    return {.text = tr("This is the pattern. What does it rule out?"), .overlay = overlay};
}

std::vector<Slide> ExerciseSlides::solution(const Exercise& exercise)
{
    return Slides::of(exercise.instances().front(), exercise.position());
}

std::vector<Slide> ExerciseSlides::reply(const Exercise& exercise, Candidate answer,
                                         const Judgement& judgement)
{
    using Reply = std::vector<Slide>;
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
                    {.text = tr("This rule does fill that cell, but %1 is the wrong digit. Look again.")
                                 .arg(digit)}};
            return Reply{wrongDigit(answer, exercise.position().grid())};
        },
        [&](answers::NotForced) { return Reply{notForced(exercise, answer)}; },
        [&](answers::NoCandidate) {
            //: %1 is a digit and %2 a cell: "row 3, column 5".
            return Reply{{.text = tr("The digit %1 is not among the candidates in %2.").arg(digit, cell)}};
        },
        [&](answers::TrueDigit) {
            Slide slide = notRuledOut(exercise, answer, std::nullopt);
            if (!isPartOfPattern(exercise, answer))
                //: %1 is a digit and %2 a cell: "row 3, column 5".
                slide.text = tr("The digit %1 belongs in %2, so no rule removes it.").arg(digit, cell);
            return Reply{slide};
        },
        [&](answers::NotRuledOut wrong) { return Reply{notRuledOut(exercise, answer, wrong.other)}; });
    for (Slide& slide : slides) {
        slide.technique.reset();
        //: It heads the reply to an answer that is true, but was not to be found by the lesson's technique.
        slide.title = isRight(judgement)             ? praise()
                      : isTrueButUnproved(judgement) ? tr("True, but not by this rule")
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
    if (isVariantTechnique(exercise.technique()))
        return {
            .text = tr(
                "That is the right digit, but this rule does not prove it. Look for a sum with only one empty cell.")};

    const CellSet peers = position.layout().peersOf(cell);
    Slide slide{.overlay = {.houses = position.layout().housesAndCageOf(cell)}};
    if (exercise.technique() == Technique::LastCell) {
        slide.text = tr(
            "That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.");
        slide.overlay.contrast = peers & position.blanks();
    } else if (exercise.technique() == Technique::HiddenSingle) {
        slide.overlay.contrast = peers & position.placesOf(digit);
        //: %1 is a digit.
        slide.text =
            tr("The digit %1 is right, but this rule does not prove it yet: it still has another place in that row, that column and that box.")
                .arg(Places::digit(digit));
    } else {
        //: %1 is a list of digits: "2, 5 or 7".
        slide.text =
            tr("That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.")
                .arg(Places::digits(position.at(cell), Places::Joined::Or));
        slide.overlay.candidates[cell.index()] = position.at(cell);
    }
    return slide;
}

Slide ExerciseSlides::notRuledOut(const Exercise& exercise, Candidate answer, std::optional<Technique> other)
{
    if (isPartOfPattern(exercise, answer))
        return {.text =
                    tr("That candidate is part of the pattern. Look for one that the pattern rules out.")};
    if (other)
        //: %1 is the name of a technique.
        return {.text =
                    tr("That candidate can go, but by another rule: %1.").arg(TechniqueText::name(*other))};
    return {.text = tr("That candidate is false, but no pattern of this kind on the board shows it.")};
}

} // namespace ninegrid
