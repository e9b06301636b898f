#pragma once

#include "app/base/background.h"
#include "core/generate/puzzle.h"
#include "core/logic/level.h"
#include "core/play/sketch.h"

namespace ninegrid {

/// Finds out, off the GUI thread, whether the sketch that is being entered is a puzzle. A variant may take
/// seconds and cannot be stopped, so one check runs at a time, and the sketches that come meanwhile give way
/// to the latest.
class DraftJudge : public QObject {
    Q_OBJECT

public:
    struct Graded {
        Puzzle puzzle;
        Level level = Level::Easy;
    };
    using Finding = Result<Graded, PuzzleError>;

    void judge(const Sketch& sketch);
    bool isChecking() const { return m_grid && !m_finding; }
    /// These are only ever of the latest sketch. One that makes no grid has no finding, but may have
    /// suspects.
    const std::optional<Finding>& finding() const { return m_finding; }
    const std::vector<Clue>& suspectCages() const { return m_suspects; }

signals:
    void found();

private:
    void start();

    Background m_checking;
    Background m_suspecting;
    std::optional<Sketch> m_sketch;
    std::optional<Grid> m_grid;
    std::optional<Finding> m_finding;
    std::vector<Clue> m_suspects;
};

} // namespace ninegrid
