#include "app/explain/overlays.h"

#include "app/explain/overlay_builder.h"

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

/// The peers that a player sees at a glance.
CellSet sharingAHouse(const Layout& layout, Cell cell)
{
    return cellsOf(layout.housesAndCageOf(cell)) - CellSet{cell};
}

/// Lines to the cells from a few of the holders, which must see them all: along houses where those will do.
std::vector<Overlay::Block> blocksOf(const Layout& layout, CellSet cells, CellSet holders)
{
    std::vector<Overlay::Block> blocks;
    for (const bool byHouses : {true, false}) {
        const auto seenBy = [&](Cell holder) {
            return cells & (byHouses ? sharingAHouse(layout, holder) : layout.peersOf(holder));
        };
        while (!holders.empty()) {
            const Cell best =
                *std::ranges::max_element(holders, {}, [&](Cell holder) { return seenBy(holder).size(); });
            const CellSet seen = seenBy(best);
            if (seen.empty())
                break;
            for (const Cell cell : seen)
                blocks.push_back({best, cell});
            cells -= seen;
        }
    }
    return blocks;
}

} // namespace

std::vector<Overlay> overlaysOf(const Deduction& deduction, const Candidates& before)
{
    return OverlayBuilder(deduction, before).finish();
}

std::vector<Overlay> OverlayBuilder::finish()
{
    std::visit([this](const auto& pattern) { draw(pattern); }, m_deduction.evidence);
    if (m_deduction.placement)
        m_overlay.marks.push_back({*m_deduction.placement, Role::Placed});
    strikeEliminations();
    turnPage();
    return m_pages;
}

void OverlayBuilder::strikeEliminations()
{
    const CandidateSet struck(m_deduction.eliminations);
    std::erase_if(m_overlay.marks,
                  [&](const Overlay::Mark& other) { return struck.contains(other.candidate); });
    mark(struck, Role::Struck);
}

void OverlayBuilder::strikeUnmarkedEliminations()
{
    CandidateSet aside(m_deduction.eliminations);
    for (const Overlay::Mark& used : m_overlay.marks)
        aside[used.candidate.digit].erase(used.candidate.cell);
    mark(aside, Role::Struck);
}

void OverlayBuilder::turnPage()
{
    m_pages.push_back(std::exchange(m_overlay, {}));
}

void OverlayBuilder::show(CellSet cells)
{
    for (const Cell cell : cells)
        m_overlay.candidates[cell.index()] = m_before.at(cell);
}

void OverlayBuilder::mark(const CandidateSet& candidates, Role role, bool faint)
{
    const CandidateSet present = candidates & m_before.all();
    for (const Candidate candidate : present.list())
        m_overlay.marks.push_back({candidate, role, faint});
    show(present.cells());
}

void OverlayBuilder::feature(CellSet cells, DigitSet digits, Role role)
{
    const CandidateSet present = CandidateSet(cells, digits) & m_before.all();
    (role == Role::Pattern ? m_overlay.pattern : m_overlay.contrast) |= present.cells();
    mark(present, role);
}

void OverlayBuilder::survey(House house)
{
    m_overlay.houses.push_back(house);
    show(house.cells());
}

void OverlayBuilder::link(Candidate from, Candidate to, Strength strength, bool faint)
{
    m_overlay.links.push_back({from, to, strength, faint});
}

void OverlayBuilder::draw(const evidence::LastCell& last)
{
    m_overlay.houses = {last.house};
    m_overlay.pattern = {m_deduction.placement->cell};
}

void OverlayBuilder::draw(const evidence::HiddenSingle& single)
{
    const Candidate placed = *m_deduction.placement;
    m_overlay.houses = {single.house};
    m_overlay.pattern = {placed.cell};
    const CellSet others = (single.house.cells() & m_before.blanks()) - CellSet{placed.cell};
    const CellSet ruledOut = others & Candidates(m_before.grid()).placesOf(placed.digit);
    for (const Cell cell : ruledOut)
        m_overlay.marks.push_back({{cell, placed.digit}, Role::Struck});
    m_overlay.excluded = others - ruledOut;
    m_overlay.blocks = blocksOf(layout(), m_overlay.excluded, m_before.grid().cellsWith(placed.digit));
    for (const Overlay::Block& block : m_overlay.blocks)
        m_overlay.contrast.insert(block.from);
}

void OverlayBuilder::draw(const evidence::NakedSingle&)
{
    const Cell cell = m_deduction.placement->cell;
    m_overlay.pattern = {cell};
    DigitSet seen;
    m_overlay.houses = layout().housesAndCageOf(cell);
    std::vector<CellSet> groups;
    std::ranges::transform(m_overlay.houses, std::back_inserter(groups), &House::cells);
    groups.push_back(layout().peersOf(cell));
    for (const CellSet peers : groups) {
        for (const Cell peer : peers - m_before.blanks())
            if (const Digit digit = *m_before.grid()[peer]; !seen.contains(digit)) {
                seen.insert(digit);
                m_overlay.contrast.insert(peer);
                m_overlay.blocks.push_back({peer, cell});
            }
    }
    for (const Digit digit : layout().digits() - seen - m_before.at(cell))
        m_overlay.marks.push_back({{cell, digit}, Role::Struck});
}

void OverlayBuilder::draw(const evidence::LockedCandidates& locked)
{
    survey(locked.base);
    m_overlay.houses.push_back(locked.cover);
    feature(locked.base.cells(), {locked.digit});
}

void OverlayBuilder::draw(const evidence::NakedSubset& subset)
{
    survey(subset.house);
    feature(subset.cells, subset.digits);
}

void OverlayBuilder::draw(const evidence::HiddenSubset& subset)
{
    survey(subset.house);
    feature(subset.cells, subset.digits);
}

void OverlayBuilder::draw(const evidence::Fish& fish)
{
    for (const House base : fish.bases)
        survey(base);
    feature(cellsOf(fish.bases) - fish.fins, {fish.digit});
    feature(fish.fins, {fish.digit}, Role::Contrast);
    if (m_deduction.technique != Technique::XWing)
        return;
    // The rectangle and its X. A larger fish would cover most of the board.
    m_overlay.houses.insert(m_overlay.houses.end(), fish.covers.begin(), fish.covers.end());
    const auto corner = [&](int base, int cover) {
        return (fish.bases[base].cells() & fish.covers[cover].cells()).first();
    };
    m_overlay.blocks = {{corner(0, 0), corner(1, 1)}, {corner(0, 1), corner(1, 0)}};
}

void OverlayBuilder::draw(const evidence::Turbot& turbot)
{
    const CellSet places = m_before.placesOf(turbot.digit);
    for (const auto& arm : turbot.arms) {
        survey(arm.house);
        feature(arm.outer, {turbot.digit});
        feature(arm.inner, {turbot.digit}, Role::Contrast);
    }
    const auto at = [&](CellSet cells) { return Candidate{(cells & places).first(), turbot.digit}; };
    const auto& [first, second] = turbot.arms;
    link(at(first.outer), at(first.inner), Strength::Strong);
    link(at(first.inner), at(second.inner), Strength::Weak);
    link(at(second.inner), at(second.outer), Strength::Strong);
}

void OverlayBuilder::draw(const evidence::Wing& wing)
{
    m_overlay.contrast = {wing.pivot};
    mark({{wing.pivot}, {wing.digit}}, Role::Pattern);
    for (const auto& pincer : wing.pincers) {
        feature({pincer.cell}, {wing.digit});
        mark({{wing.pivot, pincer.cell}, {pincer.link}}, Role::Contrast);
        link({wing.pivot, pincer.link}, {pincer.cell, pincer.link}, Strength::Weak);
    }
}

void OverlayBuilder::draw(const evidence::WWing& wing)
{
    survey(wing.house);
    for (std::size_t side = 0; side < wing.twins.size(); ++side) {
        feature({wing.twins[side]}, {wing.digit});
        mark({{wing.twins[side]}, {wing.link}}, Role::Contrast);
        feature({wing.ends[side]}, {wing.link}, Role::Contrast);
        link({wing.ends[side], wing.link}, {wing.twins[side], wing.link}, Strength::Weak);
    }
    link({wing.ends[0], wing.link}, {wing.ends[1], wing.link}, Strength::Strong);
}

void OverlayBuilder::draw(const evidence::WxyzWing& wing)
{
    m_overlay.pattern = wing.set.cells;
    show(wing.set.cells);
    feature({wing.pincer}, {wing.link}, Role::Contrast);
    mark({wing.set.cells, {wing.link}}, Role::Contrast);
    mark({wing.holders, {wing.digit}}, Role::Pattern);
    for (const Cell cell : wing.set.cells & m_before.placesOf(wing.link))
        link({wing.pincer, wing.link}, {cell, wing.link}, Strength::Weak);
}

void OverlayBuilder::drawRectangle(const evidence::Rectangle& rectangle)
{
    feature(rectangle.floor, rectangle.pair);
    m_overlay.contrast = rectangle.roof;
    show(rectangle.roof);
    mark({rectangle.roof, rectangle.pair}, Role::Pattern);
}

void OverlayBuilder::draw(const evidence::UniqueRectangle1& type)
{
    drawRectangle(type.rectangle);
}

void OverlayBuilder::draw(const evidence::UniqueRectangle2& type)
{
    drawRectangle(type.rectangle);
    mark({type.rectangle.roof, {type.extra}}, Role::Contrast);
}

void OverlayBuilder::draw(const evidence::UniqueRectangle3& type)
{
    survey(type.subset.house);
    drawRectangle(type.rectangle);
    feature(type.rectangle.roof | type.subset.cells, type.subset.digits, Role::Contrast);
}

void OverlayBuilder::draw(const evidence::UniqueRectangle4& type)
{
    survey(type.house);
    drawRectangle(type.rectangle);
}

void OverlayBuilder::draw(const evidence::HiddenRectangle& hidden)
{
    survey(House::row(hidden.opposite.row()));
    survey(House::column(hidden.opposite.column()));
    drawRectangle(hidden.rectangle);
    for (const Cell corner : hidden.rectangle.roof - CellSet{hidden.opposite})
        link({hidden.opposite, hidden.locked}, {corner, hidden.locked}, Strength::Strong);
}

void OverlayBuilder::draw(const evidence::BugPlusOne& bug)
{
    show(m_before.blanks());
    feature({bug.extra.cell}, {bug.extra.digit});
}

} // namespace ninegrid
