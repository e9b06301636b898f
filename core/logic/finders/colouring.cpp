#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// Colours all that strong links on the digit join to this cell.
evidence::Colouring colouringFrom(const Candidates& candidates, Candidate start)
{
    const Digit digit = start.digit;
    evidence::Colouring colouring{digit, {CellSet{start.cell}, CellSet()}, {}, std::nullopt};
    CellSet reached{start.cell};
    for (std::size_t index = 0; index <= colouring.links.size(); ++index) {
        const Cell from = index == 0 ? start.cell : colouring.links[index - 1].to.cell;
        for (const House& house : candidates.layout().housesOf(from)) {
            const CellSet places = candidates.placesOf(digit, house);
            if (!isPair(places) || reached.containsAll(places))
                continue;
            const Cell to = (places - reached).first();
            reached.insert(to);
            colouring.colours[colouring.colours[0].contains(from) ? 1 : 0].insert(to);
            colouring.links.push_back({{from, digit}, {to, digit}, house});
        }
    }
    return colouring;
}

void addColouring(Found& found, const Candidates& candidates, evidence::Colouring colouring)
{
    const Layout& layout = candidates.layout();
    auto& [first, second] = colouring.colours;
    addIfUseful(found, Technique::SimpleColouring, candidates,
                {(layout.peersOfAny(first) & layout.peersOfAny(second)) - first - second, {colouring.digit}},
                colouring);
    if (layout.peersOfAny(first).intersects(first))
        std::swap(first, second);
    if (const CellSet clashing = layout.peersOfAny(second) & second; !clashing.empty()) {
        colouring.clash = CellSet{clashing.first(), (clashing & layout.peersOf(clashing.first())).first()};
        addIfUseful(found, Technique::SimpleColouring, candidates, {second, {colouring.digit}}, colouring);
    }
}

} // namespace

Found simpleColourings(const Candidates& candidates)
{
    Found found;
    for (const Digit digit : DigitSet::all())
        for (CellSet rest = candidates.placesOf(digit); !rest.empty();) {
            evidence::Colouring colouring = colouringFrom(candidates, {rest.first(), digit});
            rest -= colouring.colours[0] | colouring.colours[1];
            // Fewer links prove no more than locked candidates do.
            if (colouring.links.size() >= 3)
                addColouring(found, candidates, std::move(colouring));
        }
    return smallestFirst<evidence::Colouring>(std::move(found),
                                              [](const auto& colouring) { return colouring.links.size(); });
}

} // namespace ninegrid::finders
