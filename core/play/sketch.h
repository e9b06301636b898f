#pragma once

#include "core/grid/grid.h"

namespace ninegrid {

/// A puzzle part of the way through being copied. Unlike a Grid it may have unfinished regions, and cages
/// whose sums are missing or impossible.
class Sketch {
public:
    int size() const { return m_size; }
    CellSet cells() const { return rectangleOf({}, m_size, m_size); }
    /// With the digits and clues that fit. Regions fit no other size.
    Sketch resized(int size) const;

    std::optional<Digit> operator[](Cell cell) const { return m_digits[cell]; }
    CellSet filled() const { return m_digits.filled(); }
    void set(Cell cell, std::optional<Digit> digit) { m_digits.set(cell, digit); }

    bool hasDiagonals() const { return m_diagonals; }
    void setDiagonals(bool diagonals) { m_diagonals = diagonals; }

    /// Those that were drawn. The last region needs no drawing, since it is what they leave.
    std::span<const CellSet> regions() const { return m_regions; }
    CellSet outsideRegions() const;
    /// Gives the cells to the region that has `start`, or else to a new one.
    void drawRegion(Cell start, CellSet cells);
    void eraseRegionsIn(CellSet cells);

    /// A cage without a sum is a "distinct" clue.
    std::span<const Clue> clues() const { return m_clues; }
    std::optional<Clue> cageOf(Cell cell) const;
    CellSet outsideCages() const;
    /// Replaces the cages that it overlaps. A sum of 0 is none.
    void drawCage(CellSet cells, int sum);
    /// The longest start of a thermometer or arrow that ends in this cell; else the cell alone.
    std::vector<Cell> lineUpTo(Rule rule, Cell cell) const;
    /// Replaces a line that it continues. What is only the start of a line adds nothing.
    void drawLine(Rule rule, const std::vector<Cell>& path);
    void eraseLinesStartingWith(Rule rule, std::span<const Cell> start);
    /// From none to white, to black and to none again. Requires neighbours.
    void cycleDot(Cell one, Cell other);
    /// Those that are drawn like this, and touch any of the cells.
    void eraseClues(RuleRow::Figure figure, CellSet cells);

    /// Nothing while the regions or sums make no layout.
    std::optional<Grid> grid() const;
    /// What stands where no region is drawn yet.
    enum class Blank { Boxes, Open };
    /// To be shown, whatever is unfinished.
    Grid picture(Blank blank) const;
    /// The cells whose digit, region or clues the other has differently.
    CellSet differingFrom(const Sketch& other) const;

    bool operator==(const Sketch&) const = default;

private:
    void add(Clue clue);
    LayoutPlan plan(Blank blank) const;
    Grid digitsOn(const Layout& layout) const;

    int m_size = 9;
    Grid m_digits;
    bool m_diagonals = false;
    std::vector<CellSet> m_regions;
    /// Sorted, so that the order of drawing does not count.
    std::vector<Clue> m_clues;
};

} // namespace ninegrid
