#pragma once

#include "core/logic/technique.h"

#include <QCoreApplication>

namespace ninegrid {

/// What is said of a technique in general, in the player's language.
class TechniqueText {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::TechniqueText)

public:
    /// Such as "Hidden single", fit for a heading or a list.
    static QString name(Technique technique);
};

} // namespace ninegrid
