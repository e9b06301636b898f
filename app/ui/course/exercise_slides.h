#pragma once

#include "app/explain/slides.h"
#include "core/learn/exercise.h"

namespace ninegrid {

/// All that is said and drawn about an exercise.
class ExerciseSlides {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::ExerciseSlides)

public:
    /// The task, and then each stage of help short of the answer.
    static std::vector<Slide> question(const Exercise& exercise);
    /// For a player who has given up.
    static std::vector<Slide> solution(const Exercise& exercise);
    /// The proof of a right answer, or one slide that says what is wrong with another.
    static std::vector<Slide> reply(const Exercise& exercise, Candidate answer, const Judgement& judgement);

    /// What the exercises on the basics say too.
    static QString praise();
    static Slide cellFilled();
    static Slide wrongDigit(Candidate answer, const Grid& digits);

private:
    static QString correction();
    static Slide pattern(const Exercise& exercise);
    static Slide notForced(const Exercise& exercise, Candidate answer);
    /// Only of the pattern to which the help leads, which it draws.
    static std::optional<Slide> partOfPattern(const Exercise& exercise, Candidate answer);
    static Slide notRuledOut(const Exercise& exercise, std::optional<Technique> other);
};

} // namespace ninegrid
