#pragma once

#include "app/base/background.h"
#include "app/ui/hints/hint_panel.h"
#include "app/ui/widgets/card.h"

class QBoxLayout;
class QLabel;

namespace ninegrid {

class StepList;

/// Lists the steps that are available on a board, easiest first, and has the chosen one drawn. It searches
/// off the window's thread, and shows itself when it has the list.
class StepsPanel : public Card {
    Q_OBJECT

public:
    StepsPanel();

    void open(const HintQuestion& question);
    /// Closes the list and drops any search.
    void dismiss();

signals:
    void listed();
    /// The board has a wrong digit or a missing note, or no rule applies. A hint can say which.
    void nothingToList();
    /// An empty overlay when the list closes.
    void overlayChanged(const ninegrid::Overlay& overlay);
    void explanationRequested(const ninegrid::Deduction& step, const ninegrid::Candidates& position);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Found {
        Candidates position{Grid()};
        std::vector<Deduction> steps;
    };

    void receive(Found found);
    void draw(int row);
    void explain();

    Found m_found;
    Background m_search;
    QLabel* m_title;
    StepList* m_list;
    QBoxLayout* m_buttons;
};

} // namespace ninegrid
