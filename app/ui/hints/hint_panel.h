#pragma once

#include "app/base/background.h"
#include "app/explain/hint_walk.h"
#include "core/play/timeline.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace ninegrid {

class Button;
class SlideText;

/// All that a hint depends on. See findHint().
struct HintQuestion {
    Grid board;
    Grid solution;
    std::vector<Cell> entryOrder;
    /// Whether the owner answers rewindRequested().
    bool canRewind = false;
    CellNotes notes{};
};

/// The words and buttons of a hint. It searches off the window's thread, shows itself when it has an answer
/// and hides when the hint ends. It changes no board: its owner draws the overlay and makes the moves.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    explicit HintPanel(QWidget* parent = nullptr);

    /// The player asks for a hint, or for the next stage of the one about this board.
    void press(const HintQuestion& question);
    /// Explains a step that holds in the position, which is what the question's board and notes show.
    void explain(const HintQuestion& question, const Deduction& step, const Candidates& position);
    /// Other help has been given with this board. It counts as a hint would.
    void countHelp(const HintQuestion& question, Timeline::Event help);
    /// Ends the hint and drops any search. Call it when the board's digits change or the board is hidden.
    void dismiss();
    /// The player's notes have changed. A proof goes on, and passes over the steps that they now show.
    void followNotes(const CellNotes& notes);
    /// Asks for the eliminations of the step on show, and of those before it, if they are still to be made.
    void applyStep();
    /// The words on show, title first. Empty without a hint.
    QString text() const;

    /// Under the board the panel is wide and short of height, so its buttons stand beside the words.
    void setUnderBoard(bool under);
    /// What the slide on show needs, so as not to scroll.
    int heightForWidth(int width) const override;
    bool hasHeightForWidth() const override { return true; }

signals:
    /// An empty overlay when the hint ends.
    void overlayChanged(const ninegrid::Overlay& overlay);
    /// heightForWidth() may have.
    void heightChanged();
    /// Once a hint, when it is first shown. Asking again about the same board does not count twice.
    void hintCounted(ninegrid::Timeline::Event help);
    /// The cell that the hint has come to, or that the player chose in its words.
    void selectionRequested(ninegrid::Cell cell);
    /// A change to the notes alone.
    void notesRequested(const ninegrid::Move& move);
    // The hint has ended by the time that one of these three is emitted.
    void writeRequested(ninegrid::Candidate answer);
    void takeBackRequested(ninegrid::Cell cell);
    /// Back to the last position in which every digit was right.
    void rewindRequested();
    void lessonRequested(ninegrid::Technique technique);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Idle {};
    struct Searching {
        /// Presses that came before the answer. They still count.
        int furtherPresses = 0;
    };
    const Slide* shown() const;
    void turnToBoardOf(const HintQuestion& question);
    void search();
    void receive(const std::optional<HintWalk>& found);
    void presentSlide();
    void advance();
    void showOverlay(std::optional<Cell> pointedAt);

    void arrangeButtons();
    void refresh();
    int heightWithType(int width, int percent) const;
    void fitType();

    HintQuestion m_question;
    std::variant<Idle, Searching, HintWalk> m_state;
    bool m_counted = false;
    bool m_underBoard = false;
    Background m_search;

    QBoxLayout* m_layout;
    QGridLayout* m_buttons;
    SlideText* m_words;
    Button* m_close;
    Button* m_back;
    Button* m_rewind;
    Button* m_apply;
    Button* m_next;
};

} // namespace ninegrid
