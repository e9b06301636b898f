#include "core/grid/grid.h"

namespace ninegrid {
namespace {

constexpr std::array masks{CellSet(), CellSet::all()};

template <typename Predicate>
CellSet cellsWhere(Predicate holds)
{
    CellSet cells;
    for (int index = 0; index < cellCount; ++index)
        if (holds(Cell(index)))
            cells.insert(Cell(index));
    return cells;
}

} // namespace

std::optional<Grid> Grid::parse(std::string_view text)
{
    return parse(text, Layout());
}

std::optional<Grid> Grid::parse(std::string_view text, const Layout& layout)
{
    if (std::ssize(text) != layout.cells().size())
        return std::nullopt;
    Grid grid(layout);
    std::size_t position = 0;
    for (const Cell cell : layout.cells()) {
        const char character = text[position++];
        const std::optional<Digit> digit = Digit::checked(character - '0');
        if (digit ? !layout.digits().contains(*digit) : character != '.' && character != '0')
            return std::nullopt;
        grid.set(cell, digit);
    }
    return grid;
}

std::string Grid::toString(char blank) const
{
    std::string text;
    text.reserve(cellCount);
    for (const Cell cell : m_layout.cells()) {
        const std::uint8_t value = m_values[cell.index()];
        text += value == 0 ? blank : static_cast<char>('0' + value);
    }
    return text;
}

Grid Grid::under(Layout layout) const
{
    Grid grid(std::move(layout));
    grid.m_values = m_values;
    return grid;
}

Grid Grid::withSetting(Setting setting) const
{
    LayoutPlan plan = m_layout.plan();
    plan.setting = std::move(setting);
    return under(*Layout::from(std::move(plan)));
}

CellSet Grid::filled() const
{
    // Without a branch, which the processor could not predict.
    CellSet cells;
    for (int index = 0; index < cellCount; ++index)
        cells |= CellSet{Cell(index)} & masks[m_values[index] != 0 ? 1 : 0];
    return cells;
}

CellSet Grid::cellsWith(Digit digit) const
{
    return cellsWhere([&](Cell cell) { return (*this)[cell] == digit; });
}

CellSet Grid::differingFrom(const Grid& other) const
{
    return cellsWhere([&](Cell cell) { return (*this)[cell] && (*this)[cell] != other[cell]; });
}

} // namespace ninegrid
