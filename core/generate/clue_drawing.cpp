#include "core/generate/clue_drawing.h"

#include <algorithm>
#include <cstdlib>

namespace ninegrid {
namespace {

struct Heading {
    int down = 0;
    int across = 0;

    bool isDiagonal() const { return down != 0 && across != 0; }
    bool operator==(const Heading&) const = default;
};

constexpr std::array<Heading, 8> headings{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
constexpr int mostBends = 2;
constexpr int longestArrow = 4;
constexpr int mostCellsOnLines = 54;

// What ranks a line. A long one says more, and a straight one looks better.
constexpr int worthOfCell = 600;
constexpr int costOfSlant = 100;
constexpr int costOfBend = 200;
constexpr int costOfZigzag = 600;
constexpr int mostLuck = 400;

/// A line from its bulb or circle, as far as it is drawn.
struct Stroke {
    std::array<Cell, 9> path;
    int length = 1;
    CellSet cells;
    /// The corners that it runs through, each named by the cell above and to the left.
    CellSet corners;
    Heading heading;
    int bends = 0;
    /// What it loses in looks by its bends and slants.
    int untidiness = 0;
    /// Of its digits after the first.
    int sum = 0;

    Cell end() const { return path[length - 1]; }

    /// Nothing if it would leave the grid, bend sharply or too often, or come back beside itself.
    std::optional<Stroke> continued(Heading next, const Grid& solution) const
    {
        const int row = end().row() + next.down;
        const int column = end().column() + next.across;
        const bool bent = length > 1 && next != heading;
        const auto isBeside = [&](Cell cell) {
            return std::abs(cell.row() - row) <= 1 && std::abs(cell.column() - column) <= 1;
        };
        if (row < 0 || row > 8 || column < 0 || column > 8 || (bent && bends == mostBends) ||
            next.down * heading.down + next.across * heading.across < 0 ||
            std::any_of(path.begin(), path.begin() + std::max(length - 2, 0), isBeside))
            return std::nullopt;
        const Cell cell(row, column);
        Stroke longer = *this;
        longer.path[longer.length++] = cell;
        longer.cells.insert(cell);
        longer.heading = next;
        longer.sum += solution[cell]->value();
        if (next.isDiagonal())
            longer.corners.insert({std::min(row, end().row()), std::min(column, end().column())});
        if (bent) {
            ++longer.bends;
            longer.untidiness += next.isDiagonal() && heading.isDiagonal() ? costOfZigzag : costOfBend;
        }
        longer.untidiness += next.isDiagonal() ? costOfSlant : 0;
        return longer;
    }
};

/// Finds every tidy line that the solution allows, and packs the grid with the best.
class LineDrawer {
public:
    LineDrawer(Variant variant, const Grid& solution)
        : m_rising(variant == Variant::Thermo), m_solution(solution)
    {
        for (const Cell cell : CellSet::all())
            follow({.path = {cell}, .cells = {cell}});
    }

    std::vector<Clue> draw(Rng& rng) const
    {
        std::vector<std::pair<int, std::size_t>> ranking;
        ranking.reserve(m_lines.size());
        for (const Stroke& line : m_lines)
            ranking.emplace_back(line.untidiness - worthOfCell * line.length + rng.below(mostLuck),
                                 ranking.size());
        std::ranges::sort(ranking);

        std::vector<Clue> clues;
        CellSet cells;
        CellSet corners;
        for (const auto& [rank, index] : ranking) {
            const Stroke& line = m_lines[index];
            if (line.cells.intersects(cells) || line.corners.intersects(corners) ||
                (cells | line.cells).size() > mostCellsOnLines)
                continue;
            cells |= line.cells;
            corners |= line.corners;
            clues.push_back({m_rising ? Rule("thermometer") : Rule("arrow"),
                             {line.path.begin(), line.path.begin() + line.length},
                             m_rising ? 0 : 1});
        }
        std::ranges::reverse(clues);
        return clues;
    }

private:
    void follow(const Stroke& line)
    {
        const int first = m_solution[line.path.front()]->value();
        if (line.length >= 3 && (m_rising || line.sum == first))
            m_lines.push_back(line);
        if (!m_rising && line.length == longestArrow)
            return;
        for (const Heading next : headings)
            if (const std::optional<Stroke> longer = line.continued(next, m_solution);
                longer &&
                (m_rising ? m_solution[longer->end()] > m_solution[line.end()] : longer->sum <= first))
                follow(*longer);
    }

    /// Thermometers, or else arrows.
    bool m_rising;
    const Grid& m_solution;
    std::vector<Stroke> m_lines;
};

std::vector<Clue> drawDots(const Grid& solution, Rng& rng)
{
    std::vector<Clue> dots;
    for (const Cell cell : CellSet::all())
        for (const Cell next : neighboursOf(cell)) {
            if (next < cell)
                continue;
            const auto holds = [&](const Clue& dot) {
                return dot.rule->relation(solution[cell]->value(), solution[next]->value(), dot.number);
            };
            // Either dot may stand between a 1 and a 2.
            std::array kinds{Clue{Rule("difference"), {cell, next}, 1}, Clue{Rule("ratio"), {cell, next}, 2}};
            rng.shuffle(kinds);
            if (const auto dot = std::ranges::find_if(kinds, holds); dot != kinds.end())
                dots.push_back(*dot);
        }
    rng.shuffle(dots);
    return dots;
}

} // namespace

std::vector<Clue> drawClues(Variant variant, const Grid& solution, Rng& rng)
{
    return variant == Variant::Dots ? drawDots(solution, rng) : LineDrawer(variant, solution).draw(rng);
}

} // namespace ninegrid
