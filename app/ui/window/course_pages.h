#pragma once

#include "core/learn/teaching_order.h"

#include <QObject>

namespace ninegrid {

enum class ExercisePurpose;
class Navigator;
class SoloController;
struct Stores;

/// Leads through the course: from a lesson to its exercises, and from those to the next lesson or a whole
/// puzzle.
class CoursePages : public QObject {
public:
    CoursePages(Navigator& pages, Stores& stores, SoloController& solo)
        : m_pages(pages), m_stores(stores), m_solo(solo)
    {
    }

    void showLesson(Lesson lesson);
    void showExercises(Lesson lesson, ExercisePurpose purpose);

private:
    Navigator& m_pages;
    Stores& m_stores;
    SoloController& m_solo;
};

} // namespace ninegrid
