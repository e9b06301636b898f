#include "core/logic/whole_step.h"

#include "core/logic/groups.h"

namespace ninegrid {
namespace {

/// What a pattern's explanation says cannot be. For a sum, it also brings the evidence up to the position.
struct RuledOut {
    const Candidates& position;
    Technique technique;
    /// Those that the step was found with.
    CandidateSet known;
    const Layout& layout = position.layout();

    CandidateSet seeingAll(CellSet holders, DigitSet digits) const
    {
        return {layout.commonPeers(holders), digits};
    }

    CandidateSet operator()(const evidence::LastCell&) const { return {}; }
    CandidateSet operator()(const evidence::HiddenSingle&) const { return {}; }
    CandidateSet operator()(const evidence::NakedSingle&) const { return {}; }
    CandidateSet operator()(const evidence::CageRemainder&) const { return {}; }
    CandidateSet operator()(const evidence::ForcingChain&) const { return known; }

    CandidateSet operator()(const evidence::LockedCandidates& locked) const
    {
        return {locked.cover.cells() - locked.base.cells(), {locked.digit}};
    }

    CandidateSet operator()(const evidence::NakedSubset& subset) const
    {
        return {subset.house.cells() - subset.cells, subset.digits};
    }

    CandidateSet operator()(const evidence::HiddenSubset& subset) const
    {
        return {subset.cells, DigitSet::all() - subset.digits};
    }

    CandidateSet operator()(const evidence::Fish& fish) const
    {
        return {(cellsOf(fish.covers) - cellsOf(fish.bases)) & layout.commonPeers(fish.fins), {fish.digit}};
    }

    CandidateSet operator()(const evidence::Turbot& turbot) const
    {
        return seeingAll((turbot.arms[0].outer | turbot.arms[1].outer) & position.placesOf(turbot.digit),
                         {turbot.digit});
    }

    CandidateSet operator()(const evidence::Wing& wing) const
    {
        const CellSet pivot = CellSet{wing.pivot} & position.placesOf(wing.digit);
        return seeingAll(pivot | CellSet{wing.pincers[0].cell, wing.pincers[1].cell}, {wing.digit});
    }

    CandidateSet operator()(const evidence::WWing& wing) const
    {
        return seeingAll({wing.twins[0], wing.twins[1]}, {wing.digit});
    }

    CandidateSet operator()(const evidence::WxyzWing& wing) const
    {
        return seeingAll(wing.holders, {wing.digit});
    }

    CandidateSet operator()(const evidence::RemotePair& remote) const
    {
        return seeingAll({remote.cells.front(), remote.cells.back()}, remote.pair);
    }

    CandidateSet operator()(const evidence::UniqueRectangle1& type) const
    {
        return {type.rectangle.roof, type.rectangle.pair};
    }

    CandidateSet operator()(const evidence::UniqueRectangle2& type) const
    {
        return seeingAll(type.rectangle.roof, {type.extra});
    }

    CandidateSet operator()(const evidence::UniqueRectangle3& type) const
    {
        return (*this)(type.subset) - CandidateSet(type.rectangle.roof, DigitSet::all());
    }

    CandidateSet operator()(const evidence::UniqueRectangle4& type) const
    {
        return {type.rectangle.roof, type.rectangle.pair - DigitSet{type.locked}};
    }

    CandidateSet operator()(const evidence::HiddenRectangle& hidden) const
    {
        return {{hidden.opposite}, hidden.rectangle.pair - DigitSet{hidden.locked}};
    }

    CandidateSet operator()(const evidence::BugPlusOne& bug) const
    {
        return {{bug.extra.cell}, DigitSet::all() - DigitSet{bug.extra.digit}};
    }

    CandidateSet operator()(const evidence::Colouring& colouring) const
    {
        const auto& [first, second] = colouring.colours;
        const CellSet seeingBoth = layout.peersOfAny(first) & layout.peersOfAny(second);
        return {colouring.clash ? second : seeingBoth - first - second, {colouring.digit}};
    }

    CandidateSet operator()(const evidence::Chain& chain) const { return (*this)(asGrouped(chain)); }

    CandidateSet operator()(const evidence::GroupedChain& chain) const
    {
        return rivalsOfGroup(layout, chain.links.front().from) & rivalsOfGroup(layout, chain.links.back().to);
    }

    CandidateSet operator()(const evidence::SueDeCoq& pattern) const
    {
        CandidateSet gone;
        for (const auto& arm : {pattern.line, pattern.box})
            gone |= {arm.house.cells() - pattern.crossing - arm.cells, pattern.neededIn(arm)};
        return gone;
    }

    CandidateSet operator()(const evidence::AlsXz& als) const
    {
        const CandidateSet members(als.candidates);
        if (als.links.size() == 1) {
            const Digit digit = known.list().front().digit;
            return seeingAll(members[digit], {digit});
        }
        CandidateSet gone;
        for (const Digit link : als.links)
            gone |= seeingAll(members[link], {link});
        for (const evidence::AlmostLockedSet& set : als.sets)
            for (const Digit digit : set.digits - als.links)
                gone |= seeingAll(members[digit] & set.cells, {digit});
        return gone - members;
    }

    CandidateSet operator()(evidence::CageCombinations& cage) const
    {
        cage.open = openSum(position, cage.cage.cells(), cage.cage.sum());
        return unusable(cage.open, fillingsOf(cage.open, layout));
    }

    CandidateSet operator()(evidence::CageDigit& cage) const
    {
        cage.open = openSum(position, cage.cage.cells(), cage.cage.sum());
        return seeingAll(cage.places, {cage.digit});
    }

    CandidateSet operator()(evidence::CageOverlap& overlap) const
    {
        overlap.open = openSum(position, overlap.cage.cells(), overlap.cage.sum());
        return unusable(overlap.open,
                        fillingsWith(overlap.open, layout, overlap.digit, overlap.house.cells()));
    }

    CandidateSet operator()(evidence::RuleOf45& rule) const
    {
        rule.open = openSum(position, rule.sum.cells, rule.sum.total);
        return unusable(rule.open, fillingsOf(rule.open, layout));
    }

    CandidateSet operator()(const evidence::Leftovers& leftovers) const
    {
        return {leftovers.losing, DigitSet::all() - position.digitsWithin(leftovers.lacking)};
    }

    CandidateSet operator()(evidence::SeenPlaces& seen) const
    {
        seen.places &= position.placesOf(seen.digit);
        return seeingAll(seen.places, {seen.digit});
    }

    CandidateSet operator()(evidence::ClueFillings& fillings) const
    {
        const Constraint& constraint = layout.constraints()[fillings.constraint];
        if (technique != Technique::ClueLimits)
            fillings.options = optionsIn(position, constraint.cells);
        return known | unusable(constraint, layout, fillings.options);
    }

    CandidateSet operator()(evidence::ClueDigit& held) const
    {
        held.fillings.options = optionsIn(position, layout.constraints()[held.fillings.constraint].cells);
        held.places &= position.placesOf(held.digit);
        return seeingAll(held.places, {held.digit});
    }
};

} // namespace

Deduction wholeStep(Deduction step, const Candidates& position)
{
    if (step.placement)
        return step;
    const CandidateSet ruledOut =
        std::visit(RuledOut{position, step.technique, CandidateSet(step.eliminations)}, step.evidence);
    step.eliminations = (ruledOut & position.all()).list();
    return step;
}

} // namespace ninegrid
