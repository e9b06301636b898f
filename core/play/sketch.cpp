#include "core/play/sketch.h"

#include <algorithm>

namespace ninegrid {
namespace {

bool startsWith(std::span<const Cell> line, std::span<const Cell> start)
{
    return std::ranges::mismatch(line, start).in2 == start.end();
}

} // namespace

Sketch Sketch::resized(int size) const
{
    if (size == m_size)
        return *this;
    Sketch next;
    next.m_size = size;
    next.m_diagonals = m_diagonals;
    for (const Cell cell : next.cells() & filled())
        if (m_digits[cell]->value() <= size)
            next.set(cell, m_digits[cell]);
    for (const Clue& clue : m_clues)
        if (clue.isWellFormed(size))
            next.add(clue);
    return next;
}

CellSet Sketch::outsideRegions() const
{
    CellSet rest = cells();
    for (const CellSet region : m_regions)
        rest -= region;
    return rest;
}

void Sketch::drawRegion(Cell start, CellSet cells)
{
    const bool isNew = outsideRegions().contains(start);
    for (CellSet& region : m_regions)
        region = region.contains(start) ? region | cells : region - cells;
    std::erase(m_regions, CellSet());
    if (isNew && std::ssize(m_regions) < m_size - 1)
        m_regions.push_back(cells);
}

void Sketch::eraseRegionsIn(CellSet cells)
{
    std::erase_if(m_regions, [cells](CellSet region) { return region.intersects(cells); });
}

std::optional<Clue> Sketch::cageOf(Cell cell) const
{
    for (const Clue& clue : m_clues)
        if (clue.rule->figure == RuleRow::Figure::Cage && clue.cellSet().contains(cell))
            return clue;
    return std::nullopt;
}

CellSet Sketch::outsideCages() const
{
    CellSet rest = cells();
    for (const Clue& clue : m_clues)
        if (clue.rule->figure == RuleRow::Figure::Cage)
            rest -= clue.cellSet();
    return rest;
}

void Sketch::drawCage(CellSet cells, int sum)
{
    eraseClues(RuleRow::Figure::Cage, cells);
    Clue cage = Clue::cage(cells, sum);
    if (sum == 0)
        cage.rule = Rule("distinct");
    add(std::move(cage));
}

std::vector<Cell> Sketch::lineUpTo(Rule rule, Cell cell) const
{
    std::vector<Cell> longest{cell};
    for (const Clue& clue : m_clues)
        if (const auto at = std::ranges::find(clue.cells, cell);
            clue.rule == rule && at != clue.cells.end() && at - clue.cells.begin() >= std::ssize(longest))
            longest.assign(clue.cells.begin(), at + 1);
    return longest;
}

void Sketch::drawLine(Rule rule, const std::vector<Cell>& path)
{
    const auto covers = [&](const Clue& clue) { return clue.rule == rule && startsWith(clue.cells, path); };
    if (path.size() < 2 || std::ranges::any_of(m_clues, covers))
        return;
    std::erase_if(m_clues,
                  [&](const Clue& clue) { return clue.rule == rule && startsWith(path, clue.cells); });
    add({rule, path, rule->least});
}

void Sketch::eraseLinesStartingWith(Rule rule, std::span<const Cell> start)
{
    std::erase_if(m_clues,
                  [&](const Clue& clue) { return clue.rule == rule && startsWith(clue.cells, start); });
}

void Sketch::cycleDot(Cell one, Cell other)
{
    const std::vector<Cell> pair{std::min(one, other), std::max(one, other)};
    const Clue white{Rule("difference"), pair, 1};
    const Clue black{Rule("ratio"), pair, 2};
    if (std::erase(m_clues, white) > 0)
        add(black);
    else if (std::erase(m_clues, black) == 0)
        add(white);
}

void Sketch::eraseClues(RuleRow::Figure figure, CellSet cells)
{
    std::erase_if(m_clues, [&](const Clue& clue) {
        return clue.rule->figure == figure && clue.cellSet().intersects(cells);
    });
}

std::optional<Grid> Sketch::grid() const
{
    const auto layout = Layout::from(plan(Blank::Boxes));
    return layout ? std::optional(digitsOn(*layout)) : std::nullopt;
}

Grid Sketch::picture(Blank blank) const
{
    return digitsOn(Layout::unfinished(plan(blank)));
}

CellSet Sketch::differingFrom(const Sketch& other) const
{
    CellSet differing;
    for (const auto& [one, another] : {std::pair(this, &other), std::pair(&other, this)}) {
        differing |= one->m_digits.differingFrom(another->m_digits);
        for (const CellSet region : one->m_regions)
            if (std::ranges::count(another->m_regions, region) == 0)
                differing |= region;
        for (const Clue& clue : one->m_clues)
            if (std::ranges::count(another->m_clues, clue) == 0)
                differing |= clue.cellSet();
    }
    return differing;
}

void Sketch::add(Clue clue)
{
    if (m_clues.size() >= mostClues)
        return;
    const auto place = std::ranges::lower_bound(m_clues, clue);
    m_clues.insert(place, std::move(clue));
}

LayoutPlan Sketch::plan(Blank blank) const
{
    LayoutPlan result{.size = m_size, .regions = m_regions, .clues = m_clues};
    if (m_diagonals)
        result.extraHouses = diagonalsOf(m_size);
    if (!m_regions.empty() || blank == Blank::Open) {
        // A layout has a region for each digit, so what is left stands for all that are missing.
        const CellSet rest = outsideRegions();
        result.regions.resize(static_cast<std::size_t>(m_size), rest.empty() ? m_regions.back() : rest);
    }
    return result;
}

Grid Sketch::digitsOn(const Layout& layout) const
{
    Grid result(layout);
    for (const Cell cell : filled())
        result.set(cell, m_digits[cell]);
    return result;
}

} // namespace ninegrid
