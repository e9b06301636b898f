#pragma once

#include "core/logic/candidates.h"
#include "core/logic/technique.h"

#include <span>
#include <variant>
#include <vector>

namespace ninegrid {

/// The variants' own techniques form a second course, which builds on the classic ones that are easier.
std::span<const Technique> taughtBefore(Technique technique);
/// What the course teaches besides techniques.
enum class Basics { Rules, Notes };

using Lesson = std::variant<Basics, Technique>;

/// The lesson's name in files. An id never changes.
std::string_view lessonId(Lesson lesson);

/// The rules, and then the classic techniques, with notes before the first that needs them.
std::span<const Lesson> classicCourse();
/// That course, and then the variants' techniques: those of Killer and Jigsaw, and those of lines and dots.
std::span<const Lesson> allLessons();
/// Nothing after the last of its course.
std::optional<Lesson> taughtNext(Lesson lesson);

/// Where a player gets stuck who knows only what is taught before the technique.
Candidates stuckBefore(Technique technique, const Grid& givens);

/// Whether what is taught before the technique does not solve the puzzle, and does with its help. If grade()
/// knows the technique, it must also name it as the hardest. A variant's own technique is only ever one of
/// several, so there the puzzle need only be of its level.
bool needsTechnique(const Grid& givens, Technique technique);

} // namespace ninegrid
