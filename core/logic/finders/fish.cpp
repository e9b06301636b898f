#include "core/logic/finders/combinations.h"
#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// One digit, seen along rows or along columns.
struct FishView {
    Digit digit;
    std::span<const House> bases;
    std::span<const House> covers;
    /// For each base line, the cover lines in which it has the digit.
    SlotTable places{};
};

std::vector<FishView> fishViews(const Candidates& candidates)
{
    std::vector<FishView> views;
    const Layout& layout = candidates.layout();
    for (const Digit digit : layout.digits()) {
        FishView rows{digit, layout.rows(), layout.columns()};
        FishView columns{digit, layout.columns(), layout.rows()};
        for (const Cell cell : candidates.placesOf(digit)) {
            rows.places[cell.row()] |= 1U << cell.column();
            columns.places[cell.column()] |= 1U << cell.row();
        }
        views.insert(views.end(), {rows, columns});
    }
    return views;
}

std::vector<House> linesAt(std::span<const House> all, Slots numbers)
{
    std::vector<House> lines;
    for (const House& line : all)
        if (hasSlot(numbers, line.number()))
            lines.push_back(line);
    return lines;
}

/// The three parallel lines that run through a classic box. Other layouts have fins that these miss.
constexpr std::array<Slots, 3> bands{0b000'000'111, 0b000'111'000, 0b111'000'000};

/// The cover lines in which any of these base lines has the digit.
Slots reachOf(const FishView& view, Slots bases)
{
    Slots reach = 0;
    for (int line = 0; line < 9; ++line)
        if (hasSlot(bases, line))
            reach |= view.places[line];
    return reach;
}

/// Fins that are none leave a plain fish, whose targets need see nothing.
void addFish(Found& found, Technique technique, const Candidates& candidates, const FishView& view,
             Slots bases, Slots covers)
{
    evidence::Fish fish{view.digit, linesAt(view.bases, bases), linesAt(view.covers, covers), {}};
    fish.fins = (candidates.placesOf(view.digit) & cellsOf(fish.bases)) - cellsOf(fish.covers);
    if (!fish.fins.empty() && !candidates.layout().boxOf(fish.fins.first()).cells().containsAll(fish.fins))
        return;
    const CellSet targets =
        (cellsOf(fish.covers) - cellsOf(fish.bases)) & candidates.layout().commonPeers(fish.fins);
    addIfUseful(found, technique, candidates, {targets, {view.digit}}, fish);
}

} // namespace

Found fish(const Candidates& candidates, int size)
{
    constexpr std::array techniques{Technique::XWing, Technique::Swordfish, Technique::Jellyfish};
    Found found;
    for (const FishView& view : fishViews(candidates))
        forEachCombination(view.places, size, size, [&](Slots bases, Slots covers) {
            if ((reachOf(view, ~bases) & covers) != 0)
                addFish(found, techniques[size - 2], candidates, view, bases, covers);
        });
    return found;
}

Found finnedFish(const Candidates& candidates, int size)
{
    constexpr std::array techniques{Technique::FinnedXWing, Technique::FinnedSwordfish,
                                    Technique::FinnedJellyfish};
    // One of the three lines through the fins' box is a cover, so fins reach at most two more.
    const int widest = size + 2;
    Found found;
    for (const FishView& view : fishViews(candidates))
        forEachCombination(view.places, size, widest, [&](Slots bases, Slots reach) {
            for (const Slots along : bands)
                for (const Slots across : bands) {
                    const Slots covers =
                        reachOf(view, bases & ~along) | (reachOf(view, bases & along) & ~across);
                    const Slots targets = reachOf(view, along & ~bases) & across & covers;
                    if (countOf(covers) == size && covers != reach && targets != 0)
                        addFish(found, techniques[size - 2], candidates, view, bases, covers);
                }
        });
    return found;
}

} // namespace ninegrid::finders
