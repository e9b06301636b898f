#pragma once

#include "core/logic/technique.h"

#include <QCoreApplication>
#include <QString>

namespace ninegrid {

/// What a teacher says of a technique, a paragraph each. A player may come to any lesson straight from a
/// hint, so each explains the words that the lessons on the rules and on notes do not.
struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::LessonText)

public:
    QString idea;
    QString whyItHolds;
    QString howToSpotIt;

    static LessonText of(Technique technique);
};

} // namespace ninegrid
