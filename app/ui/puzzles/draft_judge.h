#pragma once

#include "app/base/background.h"
#include "core/generate/puzzle.h"
#include "core/logic/level.h"

namespace ninegrid {

/// Finds out, off the GUI thread, whether the grid that is being entered is a puzzle. A variant may take
/// seconds and cannot be stopped, so one check runs at a time, and the grids that come meanwhile give way to
/// the latest.
class DraftJudge : public QObject {
    Q_OBJECT

public:
    struct Graded {
        Puzzle puzzle;
        Level level = Level::Easy;
    };
    using Finding = Result<Graded, PuzzleError>;

    /// With no grid there is nothing to find.
    void judge(const std::optional<Grid>& grid);
    bool isChecking() const { return m_grid && !m_finding; }
    /// Only ever of the latest grid.
    const std::optional<Finding>& finding() const { return m_finding; }

signals:
    void found();

private:
    void start();

    Background m_checking;
    std::optional<Grid> m_grid;
    std::optional<Finding> m_finding;
};

} // namespace ninegrid
