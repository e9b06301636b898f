#pragma once

#include "app/ui/hints/hint_panel.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_puzzle.h"

namespace ninegrid::test {

/// What the tests of notes and of hints do in the window, on an Easy puzzle.
struct SampleGame {
    const Puzzle m_puzzle = samplePuzzle();
    const SampleCell m_spot = sampleCell(m_puzzle);
    std::unique_ptr<GameWindow> m_app;

    MainWindow& window() { return *m_app->window; }
    const Sheet& sheet() const { return m_app->board().sheet; }
    HintPanel* panel() { return findVisible<HintPanel>(window()); }
    void keys(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            press(window(), key);
    }
    void write(Cell cell, Digit digit, Qt::KeyboardModifiers modifiers = {})
    {
        clickCell(window(), cell);
        type(window(), digit, modifiers);
    }
    void askForHint()
    {
        press(window(), Qt::Key_H);
        QTRY_VERIFY(panel());
    }
};

} // namespace ninegrid::test
