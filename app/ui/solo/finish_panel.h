#pragma once

#include "app/session/solo_controller.h"
#include "app/ui/widgets/card.h"
#include "core/logic/technique.h"

class QBoxLayout;
class QLabel;

namespace ninegrid {

class Button;

/// The reward for a solved game: its time, what that means, and what the puzzle took.
class FinishPanel : public Card {
    Q_OBJECT

public:
    /// The actions step back through the solved game and forward again.
    FinishPanel(QAction* undo, QAction* redo);

    /// Par, the difficulty and the techniques follow as soon as they are worked out.
    void present(const FinishReport& report, const Grid& givens);
    void setReviewable(bool reviewable);
    QWidget* nextButton() const;

signals:
    void nextRequested();
    void reviewRequested();
    void calendarRequested();
    /// After a race against a ghost.
    void challengeRequested();
    void lessonRequested(ninegrid::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit();
    static QString verdict(const FinishReport& report);
    void listTechniques(const std::vector<Technique>& techniques);

    QWidget* m_medal;
    QLabel* m_headline;
    QLabel* m_verdict;
    QLabel* m_counts;
    QLabel* m_par;
    QLabel* m_techniques;
    QBoxLayout* m_buttons;
    Button* m_calendar;
    Button* m_challenge;
    Button* m_review;
    Button* m_next;
    Background m_grading;
};

} // namespace ninegrid
