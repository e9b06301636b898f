#pragma once

#include "app/ui/widgets/page.h"
#include "core/logic/difficulty.h"
#include "core/logic/level.h"
#include "core/review/solve_review.h"

class QBoxLayout;

namespace ninegrid {

/// All that a review shows.
struct ReviewedSolve {
    SolveReview review;
    Level level = Level::Easy;
    Difficulty difficulty;
    /// Nothing for a solve that was aided.
    std::optional<std::chrono::seconds> par;

    /// Too slow for the GUI thread.
    static ReviewedSolve of(const TimedSolve& solve);
};

/// One solve: its replay, its time against par, what to work on, and its hints, mistakes and stalls.
class SolveReviewPage : public Page {
    Q_OBJECT

public:
    /// A challenge carries the player's name.
    SolveReviewPage(ReviewedSolve solve, const QString& playerName);

signals:
    void practiceRequested(ninegrid::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSummary();
    void offerChallenge(const QString& playerName);

    ReviewedSolve m_solve;
    QBoxLayout* m_halves;
};

} // namespace ninegrid
