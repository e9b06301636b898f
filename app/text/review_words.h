#pragma once

#include "core/logic/difficulty.h"
#include "core/review/solve_review.h"

#include <QCoreApplication>

namespace ninegrid {

/// What is said about a solve, wherever it is shown.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::ReviewWords)

public:
    /// "Par 6:30"
    static QString par(std::chrono::seconds par);
    /// "Difficulty 2.3"
    static QString difficulty(Difficulty difficulty);
    /// "0:40 under par", in the whole seconds that clocks show.
    static QString againstPar(std::chrono::milliseconds time, std::chrono::seconds par);
    /// One sentence.
    static QString advice(const std::optional<Advice>& advice);
};

} // namespace ninegrid
