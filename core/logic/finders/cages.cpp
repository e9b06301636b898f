#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// The digit that a sum's one blank cell must hold, if it can.
std::optional<Candidate> lastOfSum(const Candidates& candidates, CellSet cells, int total)
{
    if (!isSingle(cells & candidates.blanks()))
        return std::nullopt;
    const OpenSum open = openSum(candidates, cells, total);
    const std::optional<Digit> digit = Digit::checked(open.total);
    if (!digit || !open.options.front().contains(*digit))
        return std::nullopt;
    return Candidate{open.cells.first(), *digit};
}

/// Calls visit(cage, open) for each cage with several blank cells.
template <typename Visit>
void forEachOpenCage(const Candidates& candidates, const Visit& visit)
{
    for (const House& cage : candidates.layout().cages())
        if (const OpenSum open = openSum(candidates, cage.cells(), cage.sum());
            !open.cells.withoutFirst().empty())
            visit(cage, open);
}

template <typename Pattern>
Found fewestCellsFirst(Found found)
{
    return smallestFirst<Pattern>(std::move(found),
                                  [](const Pattern& pattern) { return pattern.open.cells.size(); });
}

} // namespace

Found cageRemainders(const Candidates& candidates)
{
    Found found;
    for (const House& cage : candidates.layout().cages())
        if (const std::optional<Candidate> last = lastOfSum(candidates, cage.cells(), cage.sum()))
            found.push_back({Technique::CageRemainder, last, {}, evidence::CageRemainder{cage}});
    return found;
}

Found cageCombinations(const Candidates& candidates)
{
    Found found;
    forEachOpenCage(candidates, [&](const House& cage, const OpenSum& open) {
        addIfUseful(found, Technique::CageCombinations, candidates,
                    unusable(open, fillingsOf(open, candidates.layout())),
                    evidence::CageCombinations{cage, open});
    });
    return fewestCellsFirst<evidence::CageCombinations>(std::move(found));
}

Found cageDigits(const Candidates& candidates)
{
    Found found;
    forEachOpenCage(candidates, [&](const House& cage, const OpenSum& open) {
        const Fillings fillings = fillingsOf(open, candidates.layout());
        const CandidateSet usable = candidatesAt(open.cells, fillings.usable);
        for (const Digit digit : fillings.always)
            if (const CellSet places = usable[digit]; !places.empty())
                addIfUseful(found, Technique::CageDigit, candidates,
                            {candidates.layout().commonPeers(places) - cage.cells(), {digit}},
                            evidence::CageDigit{cage, open, digit, places});
    });
    return fewestCellsFirst<evidence::CageDigit>(std::move(found));
}

Found cageOverlaps(const Candidates& candidates)
{
    Found found;
    const Layout& layout = candidates.layout();
    forEachOpenCage(candidates, [&](const House& cage, const OpenSum& open) {
        for (const House& house : layout.houses())
            for (const Digit digit :
                 open.cells.intersects(house.cells()) ? candidates.missingFrom(house) : DigitSet())
                if (const CellSet places = candidates.placesOf(digit, house);
                    !places.withoutFirst().empty() && open.cells.containsAll(places))
                    addIfUseful(found, Technique::CageOverlap, candidates,
                                unusable(open, fillingsWith(open, layout, digit, house.cells())),
                                evidence::CageOverlap{cage, open, digit, house});
    });
    return fewestCellsFirst<evidence::CageOverlap>(std::move(found));
}

Found rulesOf45(const Candidates& candidates)
{
    Found found;
    for (const AreaSum& sum : areaSumsOf(candidates.layout()))
        if (const auto last = sum.isPlain() ? lastOfSum(candidates, sum.cells, sum.total) : std::nullopt)
            found.push_back({Technique::RuleOf45,
                             last,
                             {},
                             evidence::RuleOf45{sum, openSum(candidates, sum.cells, sum.total)}});
    return found;
}

Found inniesAndOuties(const Candidates& candidates)
{
    Found found;
    for (const AreaSum& sum : areaSumsOf(candidates.layout()))
        if (const OpenSum open = openSum(candidates, sum.cells, sum.total);
            !open.cells.empty() && open.cells.size() <= sum.mostBlanks())
            addIfUseful(found, Technique::InniesAndOuties, candidates,
                        unusable(open, fillingsOf(open, candidates.layout())), evidence::RuleOf45{sum, open});
    return smallestFirst<evidence::RuleOf45>(std::move(found), [](const evidence::RuleOf45& rule) {
        return rule.sum.houseCount() + rule.open.cells.size();
    });
}

} // namespace ninegrid::finders
