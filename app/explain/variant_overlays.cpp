#include "app/explain/overlay_builder.h"

namespace ninegrid {

void OverlayBuilder::draw(const evidence::CageRemainder& last)
{
    m_overlay.houses = {last.cage};
    m_overlay.pattern = {m_deduction.placement->cell};
}

void OverlayBuilder::draw(const evidence::CageCombinations& cage)
{
    survey(cage.cage);
}

void OverlayBuilder::draw(const evidence::CageDigit& cage)
{
    survey(cage.cage);
    feature(cage.places, {cage.digit});
}

void OverlayBuilder::draw(const evidence::CageOverlap& overlap)
{
    survey(overlap.house);
    survey(overlap.cage);
    feature(overlap.house.cells(), {overlap.digit});
}

void OverlayBuilder::draw(const evidence::RuleOf45& rule)
{
    m_overlay.houses = rule.sum.houses(m_before.layout());
    m_overlay.pattern = rule.sum.cells;
    if (!m_deduction.placement)
        show(rule.sum.cells);
}

void OverlayBuilder::draw(const evidence::Leftovers& leftovers)
{
    m_overlay.houses = leftovers.lines;
    m_overlay.pattern = leftovers.lacking;
    m_overlay.contrast = leftovers.losing;
    show(leftovers.lacking | leftovers.losing);
}

void OverlayBuilder::draw(const evidence::ClueFillings& fillings)
{
    m_overlay.pattern = layout().constraints()[fillings.constraint].cells;
    if (!m_deduction.placement)
        show(m_overlay.pattern);
}

void OverlayBuilder::draw(const evidence::ClueDigit& held)
{
    draw(held.fillings);
    feature(held.places, {held.digit});
}

void OverlayBuilder::draw(const evidence::SeenPlaces& seen)
{
    survey(seen.house);
    feature(seen.places, {seen.digit});
    for (const Cell place : seen.places)
        link({place, seen.digit}, m_deduction.eliminations.front(), Strength::Weak);
}

} // namespace ninegrid
