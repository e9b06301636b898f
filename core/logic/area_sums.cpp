#include "core/logic/area_sums.h"

namespace ninegrid {
namespace {

/// Longer runs of lines say what shorter ones from the other edge do.
constexpr std::size_t mostLinesInArea = 4;

void addAreaSums(std::vector<AreaSum>& sums, const Layout& layout, std::span<const House> houses)
{
    AreaSum innies;
    for (const House& house : houses) {
        innies.houseIndices |= std::uint64_t{1} << house.index();
        innies.area |= house.cells();
        innies.total += house.sum();
    }
    innies.cells = innies.area;
    AreaSum outies{innies.houseIndices, innies.area, AreaSum::Side::Outies, {}, -innies.total};
    for (const House& cage : layout.cages()) {
        if (!innies.area.intersects(cage.cells()))
            continue;
        outies.cells |= cage.cells();
        outies.total += cage.sum();
        if (innies.area.containsAll(cage.cells())) {
            innies.cells -= cage.cells();
            innies.total -= cage.sum();
        }
    }
    const auto add = [&](const AreaSum& sum) {
        if (!sum.cells.empty() && sum.cells.size() <= 9)
            sums.push_back(sum);
    };
    if (innies.cells != innies.area)
        add(innies);
    if (outies.cells.containsAll(outies.area)) {
        outies.cells -= outies.area;
        add(outies);
    }
}

void addTouchingBoxes(std::vector<AreaSum>& sums, const Layout& layout)
{
    for (const House& box : layout.boxes()) {
        const CellSet around = cellsAround(box.cells());
        for (const House& other : layout.boxes())
            if (box < other && around.intersects(other.cells()))
                addAreaSums(sums, layout, std::array{box, other});
    }
}

} // namespace

std::vector<House> AreaSum::houses(const Layout& layout) const
{
    std::vector<House> members;
    for (const House& house : layout.houses())
        if ((houseIndices >> house.index() & 1U) != 0)
            members.push_back(house);
    return members;
}

std::vector<AreaSum> areaSumsOf(const Layout& layout)
{
    std::vector<AreaSum> sums;
    if (layout.cages().empty())
        return sums;
    for (const auto houses : {layout.boxes(), layout.rows(), layout.columns(), layout.extraHouses()})
        for (const House& house : houses)
            addAreaSums(sums, layout, {&house, 1});
    addTouchingBoxes(sums, layout);
    for (std::size_t count = 2; count <= mostLinesInArea; ++count)
        for (const auto lines : {layout.rows(), layout.columns()})
            for (std::size_t first = 0; first + count <= lines.size(); ++first)
                addAreaSums(sums, layout, lines.subspan(first, count));
    return sums;
}

} // namespace ninegrid
