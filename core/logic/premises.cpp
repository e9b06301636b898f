#include "core/logic/premises.h"

#include "core/base/match.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// The cells hold nothing but these digits.
CandidateSet onlyDigits(CellSet cells, DigitSet digits)
{
    return {cells, DigitSet::all() - digits};
}

/// In the house, the digits lie nowhere but in these cells.
CandidateSet onlyPlaces(House house, DigitSet digits, CellSet cells)
{
    return {house.cells() - cells, digits};
}

CandidateSet premisesOfLink(const evidence::GroupLink& link)
{
    const auto& [from, to, house] = link;
    return house ? onlyPlaces(*house, {from.digit}, from.cells | to.cells)
                 : onlyDigits(from.cells, {from.digit, to.digit});
}

CandidateSet premisesOfLinks(std::span<const evidence::StrongLink> links)
{
    CandidateSet gone;
    for (const evidence::StrongLink& link : links)
        gone |= premisesOfLink(asGrouped(link));
    return gone;
}

CandidateSet removedBy(const Deduction& deduction, const Layout& layout)
{
    return deduction.placement ? rivalsOf(*deduction.placement, layout)
                               : CandidateSet(deduction.eliminations);
}

struct Premises {
    const Deduction& deduction;
    const Candidates& start;
    /// What a single places.
    Candidate placed = deduction.placement.value_or(Candidate{});

    CandidateSet operator()(const evidence::LastCell& last) const
    {
        return onlyPlaces(last.house, DigitSet::all(), {placed.cell});
    }
    CandidateSet operator()(const evidence::HiddenSingle& single) const
    {
        return onlyPlaces(single.house, {placed.digit}, {placed.cell});
    }
    CandidateSet operator()(const evidence::NakedSingle&) const
    {
        return onlyDigits({placed.cell}, {placed.digit});
    }
    CandidateSet operator()(const evidence::LockedCandidates& locked) const
    {
        return onlyPlaces(locked.base, {locked.digit}, locked.cover.cells());
    }
    CandidateSet operator()(const evidence::NakedSubset& subset) const
    {
        return onlyDigits(subset.cells, subset.digits);
    }
    CandidateSet operator()(const evidence::HiddenSubset& subset) const
    {
        return onlyPlaces(subset.house, subset.digits, subset.cells);
    }
    CandidateSet operator()(const evidence::Fish& fish) const
    {
        return {cellsOf(fish.bases) - cellsOf(fish.covers) - fish.fins, {fish.digit}};
    }
    CandidateSet operator()(const evidence::Turbot& turbot) const
    {
        CandidateSet gone;
        for (const auto& arm : turbot.arms)
            gone |= onlyPlaces(arm.house, {turbot.digit}, arm.inner | arm.outer);
        return gone;
    }
    CandidateSet operator()(const evidence::Wing& wing) const
    {
        CandidateSet gone = onlyDigits({wing.pivot}, wing.pivotDigits);
        for (const auto& pincer : wing.pincers)
            gone |= onlyDigits({pincer.cell}, {pincer.link, wing.digit});
        return gone;
    }
    CandidateSet operator()(const evidence::WWing& wing) const
    {
        return onlyDigits({wing.twins[0], wing.twins[1]}, {wing.digit, wing.link}) |
               onlyPlaces(wing.house, {wing.link}, {wing.ends[0], wing.ends[1]});
    }
    CandidateSet operator()(const evidence::RemotePair& remote) const
    {
        CandidateSet gone;
        for (const Cell cell : remote.cells)
            gone |= onlyDigits({cell}, remote.pair);
        return gone;
    }
    CandidateSet operator()(const evidence::UniqueRectangle1& type) const
    {
        return onlyDigits(type.rectangle.floor, type.rectangle.pair);
    }
    CandidateSet operator()(const evidence::UniqueRectangle2& type) const
    {
        return onlyDigits(type.rectangle.floor, type.rectangle.pair) |
               onlyDigits(type.rectangle.roof, type.rectangle.pair | DigitSet{type.extra});
    }
    CandidateSet operator()(const evidence::UniqueRectangle3& type) const
    {
        return onlyDigits(type.rectangle.floor, type.rectangle.pair) |
               onlyDigits(type.rectangle.roof, type.rectangle.pair | type.subset.digits) |
               (*this)(type.subset);
    }
    CandidateSet operator()(const evidence::UniqueRectangle4& type) const
    {
        return onlyDigits(type.rectangle.floor, type.rectangle.pair) |
               onlyPlaces(type.house, {type.locked}, type.rectangle.roof);
    }
    CandidateSet operator()(const evidence::HiddenRectangle& hidden) const
    {
        const auto& [pair, floor, roof] = hidden.rectangle;
        return onlyDigits(floor, pair) |
               onlyPlaces(House::row(hidden.opposite.row()), {hidden.locked}, roof) |
               onlyPlaces(House::column(hidden.opposite.column()), {hidden.locked}, roof);
    }
    CandidateSet operator()(const evidence::BugPlusOne& bug) const
    {
        return CandidateSet(CellSet::all(), DigitSet::all()) - CandidateSet(bug.candidates);
    }
    CandidateSet operator()(const evidence::Colouring& colouring) const
    {
        return premisesOfLinks(colouring.links);
    }
    CandidateSet operator()(const evidence::Chain& chain) const { return premisesOfLinks(chain.links); }
    CandidateSet operator()(const evidence::GroupedChain& chain) const
    {
        CandidateSet gone;
        for (const evidence::GroupLink& link : chain.links)
            gone |= premisesOfLink(link);
        return gone;
    }
    CandidateSet operator()(const evidence::WxyzWing& wing) const
    {
        return onlyDigits({wing.pincer}, {wing.digit, wing.link}) |
               onlyDigits(wing.set.cells, wing.set.digits) |
               CandidateSet(wing.set.cells - start.layout().peersOf(wing.pincer), {wing.link}) |
               CandidateSet(wing.set.cells - wing.holders, {wing.digit});
    }
    CandidateSet operator()(const evidence::SueDeCoq& pattern) const
    {
        return onlyDigits(pattern.crossing, pattern.digits) |
               onlyDigits(pattern.line.cells, pattern.line.digits) |
               onlyDigits(pattern.box.cells, pattern.box.digits);
    }
    CandidateSet operator()(const evidence::AlsXz& als) const
    {
        return CandidateSet(als.sets[0].cells | als.sets[1].cells, DigitSet::all()) -
               CandidateSet(als.candidates);
    }
    CandidateSet operator()(const evidence::ForcingChain& chain) const
    {
        CandidateSet gone;
        CandidateSet byTheChain = rivalsOf(chain.assumption, start.layout());
        for (const Deduction& step : chain.consequences) {
            gone |= premisesOf(step, start) - byTheChain;
            byTheChain |= removedBy(step, start.layout());
        }
        return gone | (premisesOf(chain.contradiction) - byTheChain);
    }
    CandidateSet operator()(const evidence::CageRemainder&) const { return {}; }
    CandidateSet operator()(const evidence::CageCombinations& cage) const { return premisesOfSum(cage.open); }
    CandidateSet operator()(const evidence::RuleOf45& rule) const { return premisesOfSum(rule.open); }
    CandidateSet operator()(const evidence::CageDigit& cage) const
    {
        return premisesOfSum(cage.open, [&](const OpenSum& open) {
            const Fillings fillings = fillingsOf(open, start.layout());
            return fillings.always.contains(cage.digit) &&
                   cage.places.containsAll(candidatesAt(open.cells, fillings.usable)[cage.digit]);
        });
    }
    CandidateSet operator()(const evidence::CageOverlap& overlap) const
    {
        return onlyPlaces(overlap.house, {overlap.digit}, overlap.cage.cells()) |
               premisesOfSum(overlap.open, [&](const OpenSum& open) {
                   return stillEliminates(
                       open, fillingsWith(open, start.layout(), overlap.digit, overlap.house.cells()));
               });
    }
    CandidateSet operator()(const evidence::Leftovers& leftovers) const
    {
        CandidateSet gone;
        for (const Candidate eliminated : deduction.eliminations)
            gone[eliminated.digit] = leftovers.lacking;
        return gone;
    }
    CandidateSet operator()(const evidence::SeenPlaces& seen) const
    {
        return onlyPlaces(seen.house, {seen.digit}, seen.places);
    }
    CandidateSet operator()(const evidence::ClueFillings& fillings) const
    {
        return premisesOfClue(fillings, [&](const Constraint& constraint, const Options& options) {
            return std::ranges::none_of(deduction.eliminations, [&](Candidate eliminated) {
                Options chosen = options;
                chosen[eliminated.cell.index()] &= {eliminated.digit};
                return hasFilling(constraint, start.layout(), chosen);
            });
        });
    }
    CandidateSet operator()(const evidence::ClueDigit& held) const
    {
        return premisesOfClue(held.fillings, [&](const Constraint& constraint, const Options& options) {
            return mustHold(constraint, start.layout(), options, held.digit, held.places);
        });
    }

    /// As premisesOfSum(), below.
    template <typename Holds>
    CandidateSet premisesOfClue(const evidence::ClueFillings& fillings, const Holds& holds) const
    {
        const Constraint& constraint = start.layout().constraints()[fillings.constraint];
        Options options = fillings.options;
        for (const Cell cell : constraint.cells) {
            DigitSet kept = options[cell.index()];
            for (const Digit digit : start.at(cell) - kept) {
                options[cell.index()] = {digit};
                if (holds(constraint, options))
                    kept.insert(digit);
            }
            options[cell.index()] = kept;
        }
        return onlyDigits(constraint.cells, {}) - candidatesIn(options, constraint.cells);
    }
    bool stillEliminates(const OpenSum& open, const Fillings& fillings) const
    {
        return unusable(open, fillings).containsAll(CandidateSet(deduction.eliminations));
    }
    CandidateSet premisesOfSum(const OpenSum& open) const
    {
        return premisesOfSum(open, [&](const OpenSum& wider) {
            return stillEliminates(wider, fillingsOf(wider, start.layout()));
        });
    }
    /// Gives the cells back each candidate of the start that the deduction holds in spite of. Else a hint
    /// would have to show every step that ever touched the cage.
    template <typename Holds>
    CandidateSet premisesOfSum(OpenSum open, const Holds& holds) const
    {
        std::size_t index = 0;
        for (const Cell cell : open.cells) {
            DigitSet& options = open.options[index++];
            for (const Digit digit : start.at(cell) - options) {
                options.insert(digit);
                if (!holds(open))
                    options.erase(digit);
            }
        }
        return onlyDigits(open.cells, {}) - candidatesAt(open.cells, open.options);
    }
};

} // namespace

CandidateSet premisesOf(const Deduction& deduction, const Candidates& start)
{
    return std::visit(Premises{deduction, start}, deduction.evidence);
}

CandidateSet premisesOf(const Contradiction& contradiction)
{
    return match(
        contradiction, [](CellWithoutDigit dead) { return onlyDigits({dead.cell}, {}); },
        [](DigitWithoutPlace dead) { return onlyPlaces(dead.house, {dead.digit}, {}); });
}

std::vector<Deduction> stepsNeeded(const Candidates& start, std::span<const Deduction> steps,
                                   const CandidateSet& goal)
{
    std::vector<CandidateSet> removedBefore(steps.size() + 1);
    for (std::size_t index = 0; index < steps.size(); ++index)
        removedBefore[index + 1] = removedBefore[index] | removedBy(steps[index], start.layout());

    // From the end backwards, a step stays only if the earlier ones cannot do its part.
    std::vector<Deduction> needed;
    CandidateSet wanted = goal & start.all();
    for (std::size_t index = steps.size(); index-- > 0;) {
        if (removedBefore[index].containsAll(wanted))
            continue;
        Deduction& step = needed.emplace_back(steps[index]);
        std::erase_if(step.eliminations, [&](Candidate candidate) { return !wanted.contains(candidate); });
        wanted = (wanted - removedBy(step, start.layout())) | (premisesOf(step, start) & start.all());
    }
    std::reverse(needed.begin(), needed.end());
    return needed;
}

} // namespace ninegrid
