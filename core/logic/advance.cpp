#include "core/logic/advance.h"

#include "core/logic/path.h"
#include "core/logic/sums.h"
#include "core/logic/techniques.h"

namespace ninegrid {
namespace {

bool placeHiddenSingles(Candidates& candidates, House house)
{
    bool placed = false;
    for (const Digit digit : candidates.missingFrom(house))
        if (const CellSet places = candidates.placesOf(digit, house); isSingle(places)) {
            candidates.place({places.first(), digit});
            placed = true;
        }
    return placed;
}

/// Up to Hard no deduction spoils another, so any order ends in the same position and all that a finder
/// sees can be applied at once.
bool applyHardDeductions(Candidates& candidates)
{
    for (const Technique technique : gradingTechniques(candidates.layout()))
        if (levelOf(technique) == Level::Hard && applyFirstOf({&technique, 1}, candidates))
            return true;
    return false;
}

} // namespace

void fillEasySingles(Candidates& candidates)
{
    for (bool placed = true; placed;) {
        placed = false;
        for (const House& house : candidates.layout().houses())
            if (house.isBox() || candidates.missingFrom(house).size() == 1)
                placed |= placeHiddenSingles(candidates, house);
    }
}

void fillSingles(Candidates& candidates)
{
    for (bool placed = true; placed;) {
        CellSet once;
        CellSet twice;
        for (const Digit digit : DigitSet::all()) {
            twice |= once & candidates.placesOf(digit);
            once |= candidates.placesOf(digit);
        }
        if (once != candidates.blanks())
            return;

        // Naked singles cost almost nothing to find, so the houses wait until they run out.
        const CellSet naked = once - twice;
        for (const Cell cell : naked)
            if (const DigitSet digits = candidates.at(cell); !digits.empty())
                candidates.place({cell, digits.first()});
        placed = !naked.empty();
        if (!placed)
            for (const House& house : candidates.layout().houses())
                placed |= placeHiddenSingles(candidates, house);
    }
}

ClueFiller::ClueFiller(const Layout& layout, Level level)
{
    for (const House& cage : layout.cages())
        m_sums.push_back({cage.cells(), cage.sum(), layout.size()});
    for (const Constraint& constraint : layout.constraints())
        if (!layout.clueOf(constraint).isCage())
            m_constraints.push_back(&constraint);
    for (const AreaSum& sum : areaSumsOf(layout))
        if (level > Level::Medium || sum.isPlain())
            m_sums.push_back({sum.cells, sum.total, level > Level::Medium ? sum.mostBlanks() : 1});
}

bool ClueFiller::fill(Candidates& candidates, CellSet changed)
{
    if (m_sums.empty() && m_constraints.empty()) {
        fillSingles(candidates);
        return true;
    }
    do {
        CandidateSet before = candidates.all();
        fillSingles(candidates);
        changed |= (before - candidates.all()).cells();
        before = candidates.all();
        for (const Sum& sum : m_sums)
            if (sum.cells.intersects(changed) && !keepUsable(candidates, sum))
                return false;
        for (const Constraint* constraint : m_constraints)
            if (constraint->cells.intersects(changed) && !keepUsable(candidates, *constraint))
                return false;
        changed = (before - candidates.all()).cells();
    } while (!changed.empty());
    return true;
}

bool ClueFiller::keepUsable(Candidates& candidates, const Constraint& constraint)
{
    Options usable = optionsIn(candidates, constraint.cells);
    m_effort += narrow(constraint, candidates.layout(), usable);
    for (const Cell cell : constraint.cells) {
        if (usable[cell.index()].empty())
            return false;
        for (const Digit digit : candidates.at(cell) - usable[cell.index()])
            candidates.eliminate({cell, digit});
    }
    return true;
}

bool ClueFiller::keepUsable(Candidates& candidates, const Sum& sum)
{
    if ((sum.cells & candidates.blanks()).size() > sum.mostBlanks)
        return true;
    const OpenSum open = openSum(candidates, sum.cells, sum.total);
    if (open.cells.empty())
        return open.total == 0;
    const Fillings fillings = fillingsOf(open, candidates.layout());
    m_effort += fillings.effort;
    std::size_t index = 0;
    for (const Cell cell : open.cells)
        for (const Digit digit : candidates.at(cell) - fillings.usable[index++])
            candidates.eliminate({cell, digit});
    return !fillings.usable.front().empty();
}

std::optional<Technique> applyFirstOf(std::span<const Technique> techniques, Candidates& position)
{
    for (const Technique technique : techniques) {
        const std::vector<Deduction> found = findAll(technique, position);
        for (const Deduction& deduction : found)
            // A single may be found in several houses.
            if (!deduction.placement || position.contains(*deduction.placement))
                apply(deduction, position);
        if (!found.empty())
            return technique;
    }
    return std::nullopt;
}

void advanceAt(Level level, Candidates& candidates)
{
    if (level == Level::Easy) {
        do
            fillEasySingles(candidates);
        while (applyFirstOf(std::array{Technique::CageRemainder, Technique::ClueRemainder}, candidates));
        return;
    }
    ClueFiller filler(candidates.layout(), level);
    filler.fill(candidates);
    if (level == Level::Hard)
        while (!candidates.full() && applyHardDeductions(candidates))
            filler.fill(candidates);
    // Uniqueness patterns can spoil each other, so these steps must be the solution path's own.
    if (level == Level::Expert)
        while (const std::optional<Deduction> step = nextDeduction(candidates, Technique::AlsXz)) {
            apply(*step, candidates);
            filler.fill(candidates);
        }
}

} // namespace ninegrid
