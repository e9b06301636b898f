#include "app/ui/puzzles/draft_judge.h"

#include "core/logic/grade.h"

namespace ninegrid {

void DraftJudge::judge(const std::optional<Grid>& grid)
{
    if (grid == m_grid)
        return;
    m_grid = grid;
    m_finding.reset();
    start();
}

void DraftJudge::start()
{
    if (!m_grid || m_checking.isBusy())
        return;
    m_checking.run(
        [grid = *m_grid](const Background::Watch& /*watch*/) -> Finding {
            const auto puzzle = Puzzle::from(grid);
            return puzzle ? Finding(Graded{*puzzle, grade(grid).level}) : Finding(puzzle.error());
        },
        [this, grid = *m_grid](const Finding& finding) {
            if (grid != m_grid) {
                start();
                return;
            }
            m_finding = finding;
            emit found();
        });
}

} // namespace ninegrid
