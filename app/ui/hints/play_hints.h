#pragma once

#include "app/ui/hints/hint_panel.h"

namespace ninegrid {

class PlayArea;
class StepsPanel;

/// Gives a play area its hints: the Hint action opens the panel and turns its pages, the board draws the
/// proof, and what a hint writes or erases is asked for like any other move. A hint ends when the digits
/// change or the board is hidden. The list of available steps takes the panel's place, and ends likewise.
class PlayHints : public QObject {
    Q_OBJECT

public:
    /// What the game knows that its area does not; nothing if it allows no hint now. The notes are the
    /// area's.
    using Ask = std::function<std::optional<HintQuestion>()>;

    PlayHints(PlayArea& area, Ask ask);

    void dismiss();

signals:
    /// As HintPanel's.
    void hintCounted(ninegrid::Timeline::Event help);
    void rewindRequested();
    void lessonRequested(ninegrid::Technique technique);

private:
    std::optional<HintQuestion> question() const;
    void pressHint();
    void listSteps();
    void connectSteps();
    void draw(const Overlay& overlay);

    PlayArea& m_area;
    Ask m_ask;
    HintPanel* m_panel;
    /// Made when it is first needed.
    StepsPanel* m_steps = nullptr;
    /// The panel explains a step of the list, which comes back when the panel closes.
    bool m_returnsToList = false;
};

} // namespace ninegrid
