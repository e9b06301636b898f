#pragma once

#include "core/base/result.h"
#include "core/grid/candidate.h"
#include "core/grid/digit_set.h"
#include "core/grid/house.h"
#include "core/grid/layout_plan.h"

#include <memory>
#include <span>

namespace ninegrid {

/// The rules of one grid: its cells, digits, houses and clues. It never changes and is cheap to copy. What it
/// hands out by reference lasts as long as any copy does.
class Layout {
public:
    static constexpr int mostHouses = House::count + mostExtraHouses;

    /// The classic one.
    constexpr Layout() = default;
    /// Plans that give the same rules give equal layouts.
    static Result<Layout, LayoutError> from(LayoutPlan plan);
    /// For showing a plan while it is being drawn, and never for solving: its cages may have any sums, and
    /// its regions any number of cells. Requires a plan that has no other fault.
    static Layout unfinished(LayoutPlan plan);
    LayoutPlan plan() const;

    /// Whether its rules are the classic ones, whatever a setter has written or drawn.
    bool isClassic() const { return m_tables->classic; }
    /// It has rules that Ninegrid does not know, so only the setter's solution tells which filling is meant.
    bool isAsDrawn() const { return !setting().solution.empty(); }
    const Setting& setting() const;
    /// The number of rows, of columns and of digits.
    int size() const { return m_tables->size; }
    CellSet cells() const { return m_tables->cells; }
    DigitSet digits() const { return m_tables->digits; }
    bool admits(Candidate candidate) const
    {
        return cells().contains(candidate.cell) && digits().contains(candidate.digit);
    }

    /// Rows, columns, boxes or regions, then extra houses. Cages are not among them.
    std::span<const House> houses() const { return {m_tables->houses.data(), m_tables->houseCount}; }
    std::span<const House> rows() const { return housesFrom(0); }
    std::span<const House> columns() const { return housesFrom(1); }
    /// Or the regions in their place.
    std::span<const House> boxes() const { return housesFrom(2); }
    /// Diagonals included.
    std::span<const House> extraHouses() const { return houses().subspan(3 * rows().size()); }
    bool hasRegions() const { return boxes().front().kind() == House::Kind::Region; }

    /// By rule, and then by their cells.
    std::span<const Clue> clues() const { return m_tables->clues; }
    /// What the clues ask besides making peers, in their order.
    std::span<const Constraint> constraints() const
    {
        return m_tables->constraints.first(m_tables->tellingCount);
    }
    const Clue& clueOf(const Constraint& constraint) const { return clues()[constraint.clue]; }
    /// The clues that are cages with sums, in the form that the techniques of houses and sums take.
    std::span<const House> cages() const { return m_tables->cages; }
    /// Whether there is any clue that cages() leaves out.
    bool hasCluesBesidesCages() const { return clues().size() > cages().size(); }

    /// Some of houses(), in their order.
    struct Houses {
        const House* table = nullptr;
        std::uint64_t indices = 0;

        Houses begin() const { return *this; }
        Houses end() const { return {table, 0}; }
        const House& operator*() const { return table[std::countr_zero(indices)]; }
        void operator++() { indices &= indices - 1; }
        bool operator==(const Houses&) const = default;
    };
    /// Its row, column, box and any extra houses.
    Houses housesOf(Cell cell) const { return {m_tables->houses.data(), m_tables->housesOf[cell.index()]}; }
    /// Requires one of cells().
    const House& boxOf(Cell cell) const { return m_tables->houses[m_tables->boxOf[cell.index()]]; }
    std::optional<House> cageOf(Cell cell) const;
    std::vector<House> housesAndCageOf(Cell cell) const;

    /// The other cells that a house or a clue keeps from having the same digit as this one.
    CellSet peersOf(Cell cell) const { return m_tables->peers[cell.index()]; }
    /// The cells that are peers of every one of these.
    CellSet commonPeers(CellSet cells) const;
    /// The cells that are peers of at least one of these.
    CellSet peersOfAny(CellSet cells) const;
    /// The first house that has all these cells, or else such a cage. Requires a cell.
    std::optional<House> commonHouse(CellSet cells) const;
    /// The first that makes two cells peers.
    std::optional<Clue> clueSeparating(Cell one, Cell other) const;

    /// Of the setting, only the solution counts.
    bool operator==(const Layout& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const Layout& other) const;

private:
    struct Tables {
        constexpr Tables(int sideLength, std::span<const CellSet> regions);
        constexpr void addHouse(House::Kind kind, int number, CellSet members);
        constexpr void addPeers(CellSet members);

        int size;
        CellSet cells;
        DigitSet digits;
        std::array<CellSet, cellCount> peers{};
        std::array<std::uint64_t, cellCount> housesOf{};
        std::array<std::uint8_t, cellCount> boxOf{};
        std::size_t houseCount = 0;
        std::array<House, mostHouses> houses{};
        std::span<const Clue> clues;
        std::span<const House> cages;
        /// Those that only make peers come last.
        std::span<const Constraint> constraints;
        std::size_t tellingCount = 0;
        const Setting* setting = nullptr;
        bool classic = true;
    };
    /// Tables with what their spans point to.
    struct OwnTables;
    static const Tables classicTables;

    std::span<const House> housesFrom(std::size_t group) const
    {
        const auto count = static_cast<std::size_t>(size());
        return houses().subspan(group * count, count);
    }

    const Tables* m_tables = &classicTables;
    /// A variant lets a classic Grid be constexpr. A bare shared_ptr would not, nor an optional one in
    /// libc++.
    std::variant<std::monostate, std::shared_ptr<const Tables>> m_owner;
};

} // namespace ninegrid
