#pragma once

#include "app/formats/read/found_grid.h"
#include "net/codec/json.h"

#include <algorithm>

namespace ninegrid {

/// Gathers all that a setter's link holds besides its digits.
class Published {
public:
    /// Requires a layout of rows, columns and boxes.
    explicit Published(const Layout& plain) : m_plain(plain), m_plan{.size = plain.size()} {}

    int size() const { return m_plan.size; }
    LayoutPlan& plan() { return m_plan; }

    /// A cage with no sum is a house if it is as large as one. Any other text is drawn in its corner.
    void addCage(CellSet cells, const QJsonValue& sum);
    /// Passes over a drawing that shows nothing.
    void draw(Drawing drawing);

    /// Takes a title, author, rule text or solution, or a rule's name that is set to true.
    void addFact(const QString& key, const QJsonValue& value);
    void addFacts(const QJsonObject& facts);
    /// SudokuPad keeps such facts in cages, as "title: Mine". False for a cage's own text.
    bool addLabel(const QString& text, bool hasCells);
    bool hasSolution() const { return !m_solution.filled().empty(); }

    /// Of the rules that the game lacks, one whose clues have been drawn.
    void noteDrawnRule(const QString& key) { m_otherRules << key; }
    /// One that has no clues, so that only the rule text can tell it.
    void noteUndrawnRule(const QString& key);
    /// Something may stand for a rule, and cannot be shown.
    void noteLoss() { m_isAllShown = false; }

    /// The position under these rules. Where words may change what the clues mean, those get the blame for a
    /// plan that is no layout.
    GridReading around(const SavedGrid& digits) const;

private:
    Layout m_plain;
    LayoutPlan m_plan;
    /// Blank where the setter does not tell.
    Grid m_solution;
    QStringList m_otherRules;
    bool m_hasUndrawnRule = false;
    bool m_isAllShown = true;
};

inline constexpr Drawing::Colour blackInk{0xFF00'0000};

/// From the ways in which CSS writes one. What is none of them gives the other.
Drawing::Colour colourIn(const QJsonValue& colour, Drawing::Colour otherwise = Drawing::Colour::None);
/// The nearest whole number, or one far beyond every limit.
int roundedMeasure(double measure);
/// So many units, or the usual number of them if the value is missing.
int measureIn(const QJsonValue& value, double usual, double unit);

constexpr Drawing::Point centreOfCell(Cell cell)
{
    return {100 * cell.column() + 50, 100 * cell.row() + 50};
}

template <typename Cells>
std::vector<Drawing::Point> centresOfCells(const Cells& cells)
{
    std::vector<Drawing::Point> points;
    std::ranges::transform(cells, std::back_inserter(points), centreOfCell);
    return points;
}

} // namespace ninegrid
