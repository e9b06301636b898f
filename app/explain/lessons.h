#pragma once

#include "app/explain/slides.h"
#include "core/learn/teaching_order.h"
#include "core/play/sheet.h"

namespace ninegrid {

/// A board, and what is said and drawn about it.
struct LessonPage {
    Sheet sheet;
    Slide slide;
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Lessons)

public:
    static QString name(Lesson lesson);
    /// That of the part of the course to which it belongs.
    static QString heading(Lesson lesson);
    /// For a technique: the idea, an example step by step, why it holds, and how to spot it.
    static std::vector<LessonPage> pages(Lesson lesson);
    /// A puzzle with one row, one column and one box complete.
    static LessonPage fullGrid();

private:
    static std::vector<LessonPage> rules();
    static std::vector<LessonPage> notes();
    static std::vector<LessonPage> ofTechnique(Technique technique);
};

} // namespace ninegrid
