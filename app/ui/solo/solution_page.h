#pragma once

#include "app/base/background.h"
#include "app/ui/widgets/page.h"
#include "core/generate/puzzle.h"
#include "core/logic/path.h"

namespace ninegrid {

class BoardWidget;
class SlideText;
class StepList;

/// For a player who has given up: the solution, and the steps that lead to it from their right digits.
class SolutionPage : public Page {
    Q_OBJECT

public:
    SolutionPage(const Puzzle& puzzle, const Grid& digits);

signals:
    void lessonRequested(ninegrid::Technique technique);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void listPath(SolutionPath path);
    void showRow(int row);

    Puzzle m_puzzle;
    /// The player's right digits, with the givens.
    Grid m_start;
    CellSet m_wrong;
    std::vector<Deduction> m_steps;
    Background m_search;
    QBoxLayout* m_halves;
    QBoxLayout* m_side;
    BoardWidget* m_board;
    SlideText* m_words;
    StepList* m_list;
};

} // namespace ninegrid
