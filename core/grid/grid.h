#pragma once

#include "core/grid/layout.h"

#include <array>
#include <string>
#include <string_view>

namespace ninegrid {

/// The cells of a layout, each a digit or blank. It may hold clashes. Whatever takes a grid plays by its
/// layout.
class Grid {
public:
    constexpr Grid() = default;
    explicit Grid(Layout layout) : m_layout(std::move(layout)) {}

    /// Reads exactly 81 characters: 1 to 9, and '.' or '0' for a blank.
    static std::optional<Grid> parse(std::string_view text);
    /// The same with a character for each of the layout's cells, and only its digits.
    static std::optional<Grid> parse(std::string_view text, const Layout& layout);
    /// The layout's cells in row order. It does not tell the layout; puzzleText() does.
    std::string toString(char blank = '.') const;

    const Layout& layout() const { return m_layout; }
    /// The same digits under other rules, which must be of its size.
    Grid under(Layout layout) const;
    /// The same digits and rules with another setting.
    Grid withSetting(Setting setting) const;

    constexpr std::optional<Digit> operator[](Cell cell) const
    {
        return Digit::checked(m_values[cell.index()]);
    }
    /// Requires a cell and a digit that the layout admits.
    constexpr void set(Cell cell, std::optional<Digit> digit)
    {
        m_values[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }

    CellSet filled() const;
    CellSet blanks() const { return m_layout.cells() - filled(); }
    CellSet cellsWith(Digit digit) const;
    /// The filled cells whose digit the other grid does not have there.
    CellSet differingFrom(const Grid& other) const;

    auto operator<=>(const Grid&) const = default;

private:
    std::array<std::uint8_t, cellCount> m_values{};
    Layout m_layout;
};

} // namespace ninegrid
