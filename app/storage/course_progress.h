#pragma once

#include "app/storage/edited_document.h"
#include "core/learn/teaching_order.h"

#include <QMap>

namespace ninegrid {

/// How many exercises of each lesson the player has solved, in FOLDER/course.json. Running copies add
/// to each other's counts.
class CourseProgress {
public:
    static constexpr int exercisesPerLesson = 3;

    /// Reads nothing yet.
    CourseProgress(const QString& folder, Disk& disk);

    int solved(Lesson lesson) const;
    bool isDone(Lesson lesson) const { return solved(lesson) >= exercisesPerLesson; }
    /// The first that is not done, or the very first once all are. Whoever has done the technique that
    /// follows a lesson on the basics is past that lesson.
    Lesson nextLesson() const;

    void countSolved(Lesson lesson);

private:
    /// By id, so that the lessons of a later release keep their counts.
    using Counts = QMap<QString, int>;

    EditedDocument m_document;
    mutable std::optional<Counts> m_counts;
};

} // namespace ninegrid
