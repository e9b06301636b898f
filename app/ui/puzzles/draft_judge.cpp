#include "app/ui/puzzles/draft_judge.h"

#include "core/logic/grade.h"
#include "core/play/sketch_flaw.h"

namespace ninegrid {

void DraftJudge::judge(const Sketch& sketch)
{
    if (std::exchange(m_sketch, sketch) == sketch)
        return;
    m_grid = sketch.grid();
    m_finding.reset();
    m_suspects.clear();
    m_suspecting.cancel();
    start();
    if (m_grid)
        return;
    m_suspecting.run(
        [sketch](const Background::Watch& watch) { return suspectCagesIn(sketch, [&] { return watch(0); }); },
        [this](const std::vector<Clue>& suspects) {
            m_suspects = suspects;
            emit found();
        });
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
