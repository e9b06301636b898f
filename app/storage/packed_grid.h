#pragma once

#include "core/grid/grid.h"
#include "core/grid/variant.h"

#include <QByteArray>

#include <memory>
#include <optional>

namespace ninegrid {

/// A grid as its puzzle text, for keeping thousands: a Killer's Layout takes thirty times the memory, and
/// long to build. Two are equal if their grids are.
class PackedGrid {
public:
    PackedGrid() : PackedGrid(Grid()) {}
    PackedGrid(const Grid& grid);
    /// From what text() and variant() gave for a grid with no setting. The text is not read until unpacked()
    /// is called.
    PackedGrid(QByteArray text, Variant variant) : m_text(std::move(text)), m_variant(variant) {}

    /// An empty grid if the text makes no sense.
    Grid unpacked() const;
    const QByteArray& text() const { return m_text; }
    /// Null if the grid has none.
    const Setting* setting() const { return m_setting.get(); }
    /// As variantOf() says.
    std::optional<Variant> variant() const { return m_variant; }

    bool operator==(const PackedGrid& other) const { return m_text == other.m_text; }
    std::strong_ordering operator<=>(const PackedGrid& other) const
    {
        return m_text.compare(other.m_text) <=> 0;
    }

private:
    QByteArray m_text;
    std::optional<Variant> m_variant;
    std::shared_ptr<const Setting> m_setting;
};

} // namespace ninegrid
