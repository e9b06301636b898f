#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

using Arm = evidence::Turbot::Arm;

/// Each line with two places for the digit, once from either end.
std::vector<Arm> lineArms(const Candidates& candidates, Digit digit)
{
    std::vector<Arm> arms;
    for (const House& house : candidates.layout().houses()) {
        const CellSet places = candidates.placesOf(digit, house);
        if (house.isLine() && isPair(places))
            for (const Cell inner : places)
                arms.push_back({house, {inner}, places - CellSet{inner}});
    }
    return arms;
}

/// The line through the arm's inner cell at right angles to the arm.
const House& crossingLine(const Layout& layout, const Arm& arm)
{
    const Cell inner = arm.inner.first();
    return arm.house.kind() == House::Kind::Row ? layout.columns()[inner.column()]
                                                : layout.rows()[inner.row()];
}

void addTurbot(Found& found, Technique technique, const Candidates& candidates,
               const evidence::Turbot& turbot)
{
    const auto& [first, second] = turbot.arms;
    const CellSet firstCells = first.inner | first.outer;
    const CellSet secondCells = second.inner | second.outer;
    if (firstCells.intersects(secondCells))
        return;
    const CellSet targets =
        candidates.layout().commonPeers(first.outer | second.outer) - firstCells - secondCells;
    addIfUseful(found, technique, candidates, {targets, {turbot.digit}}, turbot);
}

/// Turbots of two lines. bridgeOf(first, second) gives the house that joins them, if they fit the technique.
template <typename BridgeOf>
Found lineTurbots(const Candidates& candidates, Technique technique, BridgeOf bridgeOf)
{
    Found found;
    for (const Digit digit : DigitSet::all()) {
        const std::vector<Arm> arms = lineArms(candidates, digit);
        for (const Arm& first : arms)
            for (const Arm& second : arms)
                if (first.house < second.house)
                    if (const std::optional<House> bridge = bridgeOf(first, second))
                        addTurbot(found, technique, candidates, {digit, {first, second}, *bridge});
    }
    return found;
}

/// The box as an arm, if its places lie in the bridge and in one line across it, and in neither alone.
void addEmptyRectangles(Found& found, const Candidates& candidates, Digit digit, const Arm& line, House box)
{
    const Layout& layout = candidates.layout();
    const House& bridge = crossingLine(layout, line);
    const CellSet places = candidates.placesOf(digit, box);
    const CellSet beyond = places - bridge.cells();
    if (beyond.empty() || beyond == places || box.cells().intersects(line.house.cells()))
        return;
    const House& across = crossingLine(layout, {bridge, beyond, {}});
    if (!across.cells().containsAll(beyond) || across.cells().containsAll(places))
        return;
    const Arm corner{box, box.cells() & bridge.cells(), (box.cells() & across.cells()) - bridge.cells()};
    const CellSet targets = (across.cells() - box.cells()) & layout.commonPeers(line.outer);
    addIfUseful(found, Technique::EmptyRectangle, candidates, {targets, {digit}},
                evidence::Turbot{digit, {line, corner}, bridge});
}

} // namespace

Found skyscrapers(const Candidates& candidates)
{
    return lineTurbots(candidates, Technique::Skyscraper, [&](const Arm& first, const Arm& second) {
        const House& bridge = crossingLine(candidates.layout(), first);
        // With the outer cells in line as well, it is an X-Wing.
        const Cell top = first.outer.first();
        const Cell otherTop = second.outer.first();
        const bool level = top.row() == otherTop.row() || top.column() == otherTop.column();
        return bridge == crossingLine(candidates.layout(), second) && !level ? std::optional(bridge)
                                                                             : std::nullopt;
    });
}

Found twoStringKites(const Candidates& candidates)
{
    return lineTurbots(candidates, Technique::TwoStringKite, [&](const Arm& first, const Arm& second) {
        const House& box = candidates.layout().boxOf(first.inner.first());
        const bool fits = first.house.kind() != second.house.kind() &&
                          box.cells().containsAll(second.inner) &&
                          !box.cells().intersects(first.outer | second.outer);
        return fits ? std::optional(box) : std::nullopt;
    });
}

Found emptyRectangles(const Candidates& candidates)
{
    Found found;
    for (const Digit digit : DigitSet::all())
        for (const Arm& line : lineArms(candidates, digit))
            for (const House& box : candidates.layout().boxes())
                addEmptyRectangles(found, candidates, digit, line, box);
    return found;
}

} // namespace ninegrid::finders
