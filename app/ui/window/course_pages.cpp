#include "app/ui/window/course_pages.h"

#include "app/session/solo_controller.h"
#include "app/storage/stores.h"
#include "app/ui/course/course_page.h"
#include "app/ui/course/exercise_page.h"
#include "app/ui/window/navigator.h"
#include "core/learn/practice_puzzle.h"

#include <QRandomGenerator>

namespace ninegrid {

void CoursePages::showLesson(Lesson lesson)
{
    auto* page = new CoursePage(m_stores.course);
    page->teach(lesson);
    connect(page, &CoursePage::exercisesRequested, this,
            [this](Lesson chosen) { showExercises(chosen, ExercisePurpose::Course); });
    m_pages.visit(page);
}

void CoursePages::showExercises(Lesson lesson, ExercisePurpose purpose)
{
    auto* page = new ExercisePage(lesson, purpose, m_stores.course, m_stores.settings.current(),
                                  Rng(QRandomGenerator::global()->generate64()));
    connect(page, &ExercisePage::lessonRequested, this, &CoursePages::showLesson);
    connect(page, &ExercisePage::puzzleRequested, this, [this](Technique needed) {
        Rng rng(QRandomGenerator::global()->generate64());
        m_solo.open(practicePuzzle(needed, rng));
    });
    m_pages.visit(page);
}

} // namespace ninegrid
