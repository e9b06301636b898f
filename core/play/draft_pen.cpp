#include "core/play/draft_pen.h"

#include "core/play/sketch_flaw.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// A king's move.
Cell stepTowards(Cell from, Cell to)
{
    return {from.row() + std::clamp(to.row() - from.row(), -1, 1),
            from.column() + std::clamp(to.column() - from.column(), -1, 1)};
}

CellSet cellsStillToDraw(const Sketch& sketch, DraftTool tool)
{
    CellSet cells;
    if (tool == DraftTool::Regions && sketch.outsideRegions().size() > sketch.size())
        cells = sketch.outsideRegions();
    if (tool == DraftTool::Cages) {
        cells = sketch.cells();
        for (const Clue& clue : sketch.clues())
            if (clue.isCage())
                cells -= clue.cellSet();
    }
    return cells;
}

} // namespace

void DraftPen::setTool(DraftTool tool)
{
    lift();
    m_tool = tool;
}

bool DraftPen::awaitsDigit() const
{
    return m_typing && 10 * m_sum <= sumsOfCage(stroke().size(), m_draft.sketch().size()).most;
}

void DraftPen::begin(Cell cell)
{
    lift();
    m_draft.moveTo(cell);
    if (m_tool == DraftTool::Dots)
        return;
    m_path = drawsLines() ? m_draft.sketch().lineUpTo(lineRule(), cell) : std::vector{cell};
    m_branches = m_path.size() > 1;
}

void DraftPen::extend(Cell cell)
{
    if (m_path.empty())
        return;
    if (drawsLines()) {
        stepLineTo(cell);
        m_draft.moveTo(m_path.back());
    } else if (stroke().contains(cell)) {
        m_draft.moveTo(cell);
    } else if (canTake(cell)) {
        m_path.push_back(cell);
        m_draft.moveTo(cell);
    }
    if (m_path.size() > 1 || m_recorded)
        record();
}

void DraftPen::stepLineTo(Cell cell)
{
    if (const auto passed = std::ranges::find(m_path, cell); passed != m_path.end())
        m_path.erase(passed + 1, m_path.end());
    while (m_path.back() != cell && canTake(stepTowards(m_path.back(), cell)))
        m_path.push_back(stepTowards(m_path.back(), cell));
}

bool DraftPen::canTake(Cell cell) const
{
    // An arrow of ones has a cell for each digit, after its circle.
    const int most = m_draft.sketch().size() + (m_tool == DraftTool::Arrows ? 1 : 0);
    return std::ssize(m_path) < most && !stroke().contains(cell);
}

void DraftPen::add(Cell cell)
{
    if (!m_path.empty() && (stroke().contains(cell) ||
                            (canTake(cell) && (!drawsLines() || stepTowards(m_path.back(), cell) == cell))))
        extend(cell);
    else
        begin(cell);
}

void DraftPen::drawTo(Cell neighbour)
{
    const Cell cursor = m_draft.cursor();
    if (m_tool == DraftTool::Dots) {
        Sketch next = m_draft.sketch();
        next.cycleDot(cursor, neighbour);
        m_draft.change(next);
        return;
    }
    if (!stroke().contains(cursor) || m_sum != 0 || (drawsLines() && m_path.back() != cursor))
        begin(cursor);
    extend(neighbour);
}

void DraftPen::moveTo(Cell cell)
{
    if (m_sum != 0)
        lift();
    m_draft.moveTo(cell);
}

void DraftPen::lift()
{
    m_path.clear();
    m_sum = 0;
    m_typing = m_recorded = false;
}

bool DraftPen::goOn()
{
    const bool wasDown = !m_path.empty();
    lift();
    const CellSet cells = cellsStillToDraw(m_draft.sketch(), m_tool);
    if (!cells.empty())
        m_draft.moveTo(cells.first());
    return !cells.empty() || (wasDown && drawsLines());
}

void DraftPen::holdCage()
{
    const Cell cursor = m_draft.cursor();
    if (m_recorded && stroke().contains(cursor))
        return;
    begin(cursor);
    if (const std::optional<Clue> cage = m_draft.sketch().cageOf(cursor)) {
        m_path = cage->cells;
        m_sum = cage->number;
    }
}

void DraftPen::typeSum(int digit)
{
    if (m_tool != DraftTool::Cages)
        return;
    const int longer = 10 * m_sum + digit;
    const int sum = m_typing && longer <= Rule("cage")->most ? longer : digit;
    if (sum == 0)
        return;
    holdCage();
    m_sum = sum;
    m_typing = true;
    record();
}

void DraftPen::raiseSum()
{
    holdCage();
    m_sum = std::min(m_sum + 1, Rule("cage")->most);
    m_typing = false;
    record();
}

void DraftPen::backspace()
{
    const std::optional<Clue> cage = m_draft.sketch().cageOf(m_draft.cursor());
    if (m_tool != DraftTool::Cages || !cage || !cage->isCage()) {
        erase({m_draft.cursor()});
        return;
    }
    holdCage();
    m_sum /= 10;
    m_typing = m_sum != 0;
    record();
}

void DraftPen::erase(CellSet cells)
{
    using Figure = RuleRow::Figure;
    lift();
    Sketch next = m_draft.sketch();
    if (m_tool == DraftTool::Regions) {
        next.eraseRegionsIn(cells);
    } else if (m_tool == DraftTool::Dots) {
        next.eraseClues(Figure::WhiteDot, cells);
        next.eraseClues(Figure::BlackDot, cells);
    } else {
        next.eraseClues(drawsLines() ? lineRule()->figure : Figure::Cage, cells);
    }
    m_draft.change(next);
}

void DraftPen::record()
{
    if (m_recorded)
        m_draft.retract();
    Sketch next = m_draft.sketch();
    if (m_tool == DraftTool::Cages) {
        next.drawCage(stroke(), m_sum);
    } else if (m_tool == DraftTool::Regions) {
        next.drawRegion(m_path.front(), stroke());
    } else {
        // A line that sets out just as another does is that one, drawn again.
        if (!m_branches && m_path.size() > 1)
            next.eraseLinesStartingWith(lineRule(), std::span(m_path).first(2));
        next.drawLine(lineRule(), m_path);
    }
    m_recorded = m_draft.change(next);
}

} // namespace ninegrid
