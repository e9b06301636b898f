// The techniques that work for every rule. Cages have their own, which speak of combinations.

#include "core/logic/finders/finders.h"
#include "core/logic/premises.h"

namespace ninegrid::finders {
namespace {

/// Calls visit(index, constraint) for each that has a blank cell and is no cage's.
template <typename Visit>
void forEachOpenConstraint(const Candidates& candidates, const Visit& visit)
{
    const Layout& layout = candidates.layout();
    const auto constraints =
        layout.hasCluesBesidesCages() ? layout.constraints() : std::span<const Constraint>();
    for (std::size_t index = 0; index < constraints.size(); ++index)
        if (const Constraint& constraint = constraints[index];
            constraint.cells.intersects(candidates.blanks()) && !layout.clueOf(constraint).isCage())
            visit(index, constraint);
}

void addUnusable(Found& found, Technique technique, const Candidates& candidates, std::size_t index,
                 const Options& options)
{
    const Layout& layout = candidates.layout();
    addIfUseful(found, technique, candidates, unusable(layout.constraints()[index], layout, options),
                evidence::ClueFillings{index, options});
}

/// The sets of the places that the digit's other cells see, the largest first.
std::vector<CellSet> seenPartsOf(CellSet places, CellSet others, const Layout& layout)
{
    std::vector<CellSet> parts;
    for (const Cell other : others)
        if (const CellSet seen = places & layout.peersOf(other);
            !seen.withoutFirst().empty() && std::ranges::count(parts, seen) == 0)
            parts.insert(std::ranges::find_if(parts, [&](CellSet part) { return part.size() < seen.size(); }),
                         seen);
    return parts;
}

/// What the assumption does to the clues of its own cell, and to the cells that those leave one digit, if
/// that is a dead end.
std::optional<evidence::ForcingChain> lookAhead(Candidates position, Candidate assumption)
{
    position.place(assumption);
    Found steps;
    CellSet touched;
    const auto constraints = position.layout().constraints();
    for (std::size_t index = 0; index < constraints.size(); ++index) {
        const CellSet cells = constraints[index].cells;
        const std::size_t before = steps.size();
        if (cells.contains(assumption.cell))
            addUnusable(steps, Technique::ClueFillings, position, index, optionsIn(position, cells));
        if (steps.size() > before) {
            apply(steps.back(), position);
            touched |= cells;
        }
    }
    for (const Cell cell : touched& position.cellsWithCount(1))
        if (!contradictionIn(position)) {
            steps.push_back({Technique::NakedSingle,
                             Candidate{cell, position.at(cell).first()},
                             {},
                             evidence::NakedSingle{}});
            apply(steps.back(), position);
        }
    const std::optional<Contradiction> contradiction =
        steps.empty() ? std::nullopt : contradictionIn(position);
    if (!contradiction)
        return std::nullopt;
    return evidence::ForcingChain{assumption, std::move(steps), *contradiction};
}

} // namespace

Found clueRemainders(const Candidates& candidates)
{
    Found found;
    forEachOpenConstraint(candidates, [&](std::size_t index, const Constraint& constraint) {
        const Options options = optionsByDigits(candidates.grid(), constraint.cells);
        Options usable = options;
        narrow(constraint, candidates.layout(), usable);
        for (const Cell cell : constraint.cells)
            if (const DigitSet digits = usable[cell.index()];
                digits.size() == 1 && candidates.at(cell).intersects(digits))
                found.push_back({Technique::ClueRemainder,
                                 Candidate{cell, digits.first()},
                                 {},
                                 evidence::ClueFillings{index, options}});
    });
    return found;
}

Found clueLimits(const Candidates& candidates)
{
    Found found;
    forEachOpenConstraint(candidates, [&](std::size_t index, const Constraint& constraint) {
        addUnusable(found, Technique::ClueLimits, candidates, index,
                    optionsByDigits(candidates.grid(), constraint.cells));
    });
    return found;
}

Found clueFillings(const Candidates& candidates)
{
    Found found;
    forEachOpenConstraint(candidates, [&](std::size_t index, const Constraint& constraint) {
        addUnusable(found, Technique::ClueFillings, candidates, index,
                    optionsIn(candidates, constraint.cells));
    });
    return found;
}

Found clueDigits(const Candidates& candidates)
{
    Found found;
    const Layout& layout = candidates.layout();
    forEachOpenConstraint(candidates, [&](std::size_t index, const Constraint& constraint) {
        const Options options = optionsIn(candidates, constraint.cells);
        for (const Digit digit : layout.digits()) {
            const CellSet places = candidates.placesOf(digit) & constraint.cells;
            if (places.withoutFirst().empty() || !mustHold(constraint, layout, options, digit, places))
                continue;
            const CellSet others = candidates.placesOf(digit) - places;
            for (const CellSet part : seenPartsOf(places, others, layout))
                if (mustHold(constraint, layout, options, digit, part))
                    addIfUseful(found, Technique::ClueDigit, candidates, {layout.commonPeers(part), {digit}},
                                evidence::ClueDigit{{index, options}, digit, part});
        }
    });
    return found;
}

Found seenPlaces(const Candidates& candidates)
{
    Found found;
    const Layout& layout = candidates.layout();
    // It holds for X and Killer too, but would change the puzzles that their seeds give.
    for (const House& house : layout.hasCluesBesidesCages() ? layout.houses() : std::span<const House>())
        for (const Digit digit : candidates.missingFrom(house))
            if (const CellSet places = candidates.placesOf(digit, house); !places.empty())
                addIfUseful(found, Technique::SeenPlaces, candidates, {layout.commonPeers(places), {digit}},
                            evidence::SeenPlaces{house, digit, places});
    return smallestFirst<evidence::SeenPlaces>(std::move(found),
                                               [](const auto& seen) { return seen.places.size(); });
}

bool failsOnLookingAhead(const Candidates& candidates, Candidate assumption)
{
    return lookAhead(candidates, assumption).has_value();
}

Found lookAheads(const Candidates& candidates)
{
    CellSet clued;
    forEachOpenConstraint(candidates,
                          [&](std::size_t, const Constraint& constraint) { clued |= constraint.cells; });
    std::vector<evidence::ForcingChain> shortest;
    for (const Candidate assumption : (candidates.all() & CandidateSet(clued, DigitSet::all())).list()) {
        std::optional<evidence::ForcingChain> chain = lookAhead(candidates, assumption);
        if (chain && !shortest.empty() && chain->consequences.size() < shortest.front().consequences.size())
            shortest.clear();
        if (chain && (shortest.empty() || chain->consequences.size() == shortest.front().consequences.size()))
            shortest.push_back(std::move(*chain));
    }
    Found found;
    for (evidence::ForcingChain& chain : shortest) {
        Candidates start = candidates;
        start.place(chain.assumption);
        chain.consequences = stepsNeeded(start, chain.consequences, premisesOf(chain.contradiction));
        found.push_back({Technique::LookAhead, std::nullopt, {chain.assumption}, chain});
    }
    return found;
}

} // namespace ninegrid::finders
