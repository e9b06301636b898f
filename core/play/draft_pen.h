#pragma once

#include "core/play/draft.h"

namespace ninegrid {

enum class DraftTool { Digits, Cages, Regions, Thermometers, Arrows, Dots };

/// Draws on a draft with any tool but Digits. A stroke shows in the draft as it grows, and is one step of its
/// history, a cage's sum included. Lift the pen before anything else changes the draft.
class DraftPen {
public:
    explicit DraftPen(Draft& draft) : m_draft(draft) {}

    DraftTool tool() const { return m_tool; }
    void setTool(DraftTool tool);
    bool drawsLines() const { return m_tool == DraftTool::Thermometers || m_tool == DraftTool::Arrows; }
    /// Empty while the pen is lifted.
    CellSet stroke() const { return CellSet::of(m_path); }
    /// The sum that is being typed is only the first digit of one that its cage can have.
    bool awaitsDigit() const;

    /// Starts a stroke, which draws nothing yet. On a region or along a line, it carries that on.
    void begin(Cell cell);
    /// Takes the stroke on to the cell. A line gets there step by step, and shortens where it turns back.
    void extend(Cell cell);
    /// Adds the cell to the stroke if it can take it, and otherwise begins there.
    void add(Cell cell);
    /// Draws from the cursor to its neighbour, as part of the stroke if that has reached the cursor. With
    /// Dots it changes the dot between them, and the cursor stays.
    void drawTo(Cell neighbour);
    /// Moves the cursor without drawing. That ends a sum.
    void moveTo(Cell cell);
    void lift();
    /// Lifts the pen, and goes to the first cell that still lacks a cage, a sum or a region, whichever the
    /// tool draws. False if there is nothing to do.
    bool goOn();

    /// A digit of the sum of the cursor's cage. A cell without a cage becomes one.
    void typeSum(int digit);
    void raiseSum();
    /// Takes a digit off the cursor's sum, or else erases.
    void backspace();
    /// Removes what the tool has drawn in these cells.
    void erase(CellSet cells);

private:
    /// Makes the cursor's cage the stroke, unless it is already.
    void holdCage();
    void stepLineTo(Cell cell);
    bool canTake(Cell cell) const;
    Rule lineRule() const { return m_tool == DraftTool::Arrows ? Rule("arrow") : Rule("thermometer"); }
    void record();

    Draft& m_draft;
    DraftTool m_tool = DraftTool::Digits;
    std::vector<Cell> m_path;
    /// The stroke carries on a line that was there.
    bool m_branches = false;
    int m_sum = 0;
    /// The next digit is written after the sum, not over it.
    bool m_typing = false;
    /// The draft's latest step is this stroke.
    bool m_recorded = false;
};

} // namespace ninegrid
