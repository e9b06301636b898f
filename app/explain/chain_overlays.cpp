// The pictures that go a link at a time, one for each part in chain_explanation.cpp.

#include "app/explain/overlay_builder.h"
#include "core/base/match.h"
#include "core/logic/premises.h"

#include <algorithm>
#include <cstdlib>

namespace ninegrid {
namespace {

/// An arrow to or from a group is drawn at this cell of it.
Cell nearestOf(CellSet cells, Cell other)
{
    const auto distance = [&](Cell cell) {
        return std::abs(cell.row() - other.row()) + std::abs(cell.column() - other.column());
    };
    Cell nearest = cells.first();
    for (const Cell cell : cells)
        if (distance(cell) < distance(nearest))
            nearest = cell;
    return nearest;
}

} // namespace

void OverlayBuilder::drawLinks(const evidence::RemotePair& remote, std::size_t bright, std::size_t count)
{
    for (std::size_t index = 0; index <= count; ++index) {
        const Cell cell = remote.cells[index];
        const DigitSet ringed =
            index % 2 == 0 ? remote.pair - remote.pair.withoutFirst() : remote.pair.withoutFirst();
        mark({{cell}, ringed}, Role::Pattern, index < bright);
        mark({{cell}, remote.pair - ringed}, Role::Contrast, index < bright);
        if (index < count)
            link({cell, ringed.first()}, {remote.cells[index + 1], ringed.first()}, Strength::Weak,
                 index < bright);
    }
}

/// The cells, a picture for each link, and then the whole chain.
void OverlayBuilder::draw(const evidence::RemotePair& remote)
{
    CellSet all;
    for (const Cell cell : remote.cells)
        all.insert(cell);
    m_overlay.pattern = all;
    const std::size_t count = remote.cells.size() - 1;
    for (std::size_t shown = 0; shown <= count; ++shown) {
        show(all);
        if (shown > 0) {
            drawLinks(remote, shown - 1, shown);
            if (const std::optional<House> house =
                    layout().commonHouse({remote.cells[shown - 1], remote.cells[shown]}))
                m_overlay.houses = {*house};
        }
        strikeEliminations();
        turnPage();
    }
    drawLinks(remote, 0, count);
    m_overlay.pattern = {remote.cells.front(), remote.cells.back()};
}

void OverlayBuilder::drawLinks(const evidence::Colouring& colouring, std::size_t bright, std::size_t count)
{
    CellSet reached;
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [from, to, house] = colouring.links[index];
        link(from, to, Strength::Strong, index < bright);
        reached |= {from.cell, to.cell};
    }
    // The colours stay bright, because they are what the reader has to keep.
    mark({reached & colouring.colours[0], {colouring.digit}}, Role::Pattern);
    mark({reached & colouring.colours[1], {colouring.digit}}, Role::Contrast);
}

/// A picture for each link, and then what the colours rule out.
void OverlayBuilder::draw(const evidence::Colouring& colouring)
{
    const std::size_t count = colouring.links.size();
    for (std::size_t index = 0; index < count; ++index) {
        drawLinks(colouring, index, index + 1);
        survey(*colouring.links[index].house);
        strikeUnmarkedEliminations();
        turnPage();
    }
    drawLinks(colouring, count, count);
    if (colouring.clash) {
        m_overlay.contrast = *colouring.clash;
        if (const std::optional<House> house = layout().commonHouse(*colouring.clash)) {
            m_overlay.houses = {*house};
            m_overlay.contrast = colouring.colours[1] & house->cells();
        }
        return;
    }
    // Arrows to every target would run into each other.
    const Candidate target = m_deduction.eliminations.front();
    for (const CellSet colour : colouring.colours)
        link({nearestOf(colour & layout().peersOf(target.cell), target.cell), target.digit}, target,
             Strength::Weak);
}

void OverlayBuilder::drawLinks(const evidence::GroupedChain& chain, std::size_t bright, std::size_t count)
{
    const auto join = [&](const evidence::Group& from, const evidence::Group& to, Strength strength,
                          bool faint) {
        const Cell start = nearestOf(from.cells, to.cells.first());
        link({start, from.digit}, {nearestOf(to.cells, start), to.digit}, strength, faint);
    };
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [from, to, house] = chain.links[index];
        const bool faint = index < bright;
        if (index > 0)
            join(chain.links[index - 1].to, from, Strength::Weak, faint);
        join(from, to, Strength::Strong, faint);
        mark({from.cells, {from.digit}}, Role::Contrast, faint);
        // The present link starts from the end of the one before.
        mark({to.cells, {to.digit}}, Role::Pattern, index + 1 < bright);
        for (const CellSet cells : {from.cells, to.cells})
            if (!isSingle(cells))
                m_overlay.contrast |= cells;
    }
}

void OverlayBuilder::draw(const evidence::Chain& chain)
{
    draw(asGrouped(chain));
}

/// A picture for each link, and then the whole chain.
void OverlayBuilder::draw(const evidence::GroupedChain& chain)
{
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        drawLinks(chain, index, index + 1);
        const evidence::GroupLink& present = chain.links[index];
        if (present.house)
            survey(*present.house);
        else
            m_overlay.pattern = present.to.cells;
        strikeUnmarkedEliminations();
        turnPage();
    }
    drawLinks(chain, 0, chain.links.size());
    m_overlay.pattern = (chain.links.front().from.cells | chain.links.back().to.cells) - m_overlay.contrast;
}

/// The crossing, each arm, and what they need.
void OverlayBuilder::draw(const evidence::SueDeCoq& pattern)
{
    const auto frame = [&](std::vector<House> houses, CellSet inLine, CellSet inBox) {
        m_overlay.houses = std::move(houses);
        m_overlay.pattern = pattern.crossing | inLine;
        m_overlay.contrast = inBox;
        show(pattern.crossing | inLine | inBox);
        strikeEliminations();
    };
    const auto& [crossing, digits, line, box] = pattern;
    frame({line.house, box.house}, {}, {});
    turnPage();
    frame({line.house}, line.cells, {});
    mark({crossing | line.cells, line.digits}, Role::Pattern);
    turnPage();
    frame({box.house}, {}, box.cells);
    mark({crossing | box.cells, box.digits}, Role::Contrast);
    turnPage();
    frame({line.house, box.house}, line.cells, box.cells);
    mark({crossing | line.cells, pattern.neededIn(line)}, Role::Pattern);
    mark({crossing | box.cells, box.digits}, Role::Contrast);
}

/// Each group, what links them, and what they then need.
void OverlayBuilder::draw(const evidence::AlsXz& als)
{
    const CellSet first = als.sets[0].cells;
    const CellSet both = first | als.sets[1].cells;
    const auto frame = [&](CellSet cells, DigitSet boxed) {
        m_overlay.pattern = first;
        m_overlay.contrast = cells - first;
        show(cells);
        mark({cells, boxed}, Role::Contrast);
        strikeEliminations();
    };
    for (const CellSet cells : {first, both}) {
        frame(cells, {});
        turnPage();
    }
    if (als.links.size() == 1) {
        frame(both, als.links);
        const Digit digit = als.links.first();
        const CellSet places = m_before.placesOf(digit) & both;
        link({(places & first).first(), digit}, {(places - first).first(), digit}, Strength::Weak);
        turnPage();
    }
    frame(both, als.links);
    DigitSet needed;
    for (const Candidate elimination : m_deduction.eliminations)
        needed.insert(elimination.digit);
    mark({both, needed - als.links}, Role::Pattern);
}

/// Each picture keeps the digits supposed so far, and points from those that the step follows from.
void OverlayBuilder::draw(const evidence::ForcingChain& chain)
{
    std::vector<Candidate> supposed;
    const auto begin = [&](const CandidateSet& premises) {
        turnPage();
        m_overlay.contrast = {chain.assumption.cell};
        for (const Candidate candidate : supposed)
            mark({{candidate.cell}, {candidate.digit}}, Role::Pattern);
        for (const Candidate lost : (premises & m_before.all()).list()) {
            mark({{lost.cell}, {lost.digit}}, Role::Struck);
            const auto cause = std::ranges::find_if(
                supposed, [&](Candidate candidate) { return rivalsOf(candidate, layout()).contains(lost); });
            if (cause != supposed.end() && cause->cell != lost.cell)
                link(*cause, lost, Strength::Weak);
        }
    };
    const auto suppose = [&](Candidate candidate) {
        feature({candidate.cell}, {candidate.digit});
        supposed.push_back(candidate);
    };

    suppose(chain.assumption);
    for (const Deduction& step : chain.consequences) {
        begin(premisesOf(step, m_before));
        if (const auto* single = std::get_if<evidence::HiddenSingle>(&step.evidence))
            survey(single->house);
        if (const auto* locked = std::get_if<evidence::LockedCandidates>(&step.evidence)) {
            survey(locked->base);
            feature(locked->base.cells() & locked->cover.cells(), {locked->digit});
            mark(CandidateSet(step.eliminations), Role::Struck);
        }
        if (const auto* fillings = std::get_if<evidence::ClueFillings>(&step.evidence)) {
            draw(*fillings);
            mark(CandidateSet(step.eliminations), Role::Struck);
        }
        if (step.placement)
            suppose(*step.placement);
    }
    begin(premisesOf(chain.contradiction));
    match(
        chain.contradiction, [&](CellWithoutDigit dead) { m_overlay.pattern = {dead.cell}; },
        [&](DigitWithoutPlace dead) { survey(dead.house); });
}

} // namespace ninegrid
