#include "core/logic/finders/combinations.h"
#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// The cells that complete a rectangle of two boxes with these two, which share a line.
std::vector<CellSet> oppositeSides(Cell first, Cell second)
{
    std::vector<CellSet> sides;
    const bool inRow = first.row() == second.row();
    for (int line = 0; line < 9; ++line) {
        const Cell third = inRow ? Cell(line, first.column()) : Cell(first.row(), line);
        const Cell fourth = inRow ? Cell(line, second.column()) : Cell(second.row(), line);
        if (third != first && (first.box() == second.box()) != (first.box() == third.box()))
            sides.push_back({third, fourth});
    }
    return sides;
}

/// Every rectangle of blank cells with a side that holds just one pair. The roof need not still have both
/// digits of the pair: what matters is that none of the four cells is a given.
std::vector<evidence::Rectangle> rectanglesIn(const Candidates& candidates)
{
    std::vector<evidence::Rectangle> rectangles;
    for (CellSet rest = candidates.cellsWithCount(2); !rest.empty(); rest = rest.withoutFirst()) {
        const Cell first = rest.first();
        const CellSet inLine = House::row(first.row()).cells() | House::column(first.column()).cells();
        for (const Cell second : rest.withoutFirst() & inLine) {
            if (candidates.at(first) != candidates.at(second))
                continue;
            for (const CellSet roof : oppositeSides(first, second))
                if (candidates.blanks().containsAll(roof))
                    rectangles.push_back({candidates.at(first), {first, second}, roof});
        }
    }
    return rectangles;
}

/// The naked subsets of the house that the roof completes with its extra digits.
void addRoofSubsets(Found& found, const Candidates& candidates, const evidence::Rectangle& rectangle,
                    House house, DigitSet extra)
{
    SlotTable table = digitsByPosition(candidates, house);
    for (int position = 0; position < 9; ++position)
        if ((table[position] & rectangle.pair.bits()) != 0)
            table[position] = 0;
    for (int size = extra.size() - 1; size <= 3; ++size) {
        const auto add = [&](Slots at, Slots digits) {
            const evidence::NakedSubset subset{house, cellsAt(house, at), DigitSet::fromBits(digits)};
            addIfUseful(found, Technique::UniqueRectangle3, candidates,
                        {house.cells() - rectangle.roof - subset.cells, subset.digits},
                        evidence::UniqueRectangle3{rectangle, subset});
        };
        forEachCombination(table, size, size + 1, add, 0, 0, extra.bits());
    }
}

/// The rectangles from this corner whose other three corners are all the digit's places in the two far lines.
void addHiddenRectangles(Found& found, const Candidates& candidates, Cell corner, Digit locked)
{
    const DigitSet pair = candidates.at(corner);
    const CellSet places = candidates.placesOf(locked);
    const CellSet withBoth = places & candidates.placesOf((pair - DigitSet{locked}).first());
    for (const Cell opposite :
         withBoth - House::row(corner.row()).cells() - House::column(corner.column()).cells()) {
        const Cell inRow(opposite.row(), corner.column());
        const Cell inColumn(corner.row(), opposite.column());
        const CellSet farLines =
            House::row(opposite.row()).cells() | House::column(opposite.column()).cells();
        const CellSet roof{opposite, inRow, inColumn};
        if ((places & farLines) == roof && (corner.box() == inRow.box()) != (corner.box() == inColumn.box()))
            addIfUseful(found, Technique::HiddenRectangle, candidates, {{opposite}, pair - DigitSet{locked}},
                        evidence::HiddenRectangle{{pair, {corner}, roof}, opposite, locked});
    }
}

/// The digit whose removal from the cell would leave every missing digit two places in each house.
std::optional<Digit> graveBreaker(const Candidates& candidates, Cell cell)
{
    for (const Digit extra : candidates.at(cell)) {
        Candidates grave = candidates;
        grave.eliminate({cell, extra});
        bool allTwice = true;
        for (const House& house : candidates.layout().houses())
            for (const Digit digit : grave.missingFrom(house))
                allTwice = allTwice && isPair(grave.placesOf(digit, house));
        if (allTwice)
            return extra;
    }
    return std::nullopt;
}

} // namespace

Found uniqueRectangles1(const Candidates& candidates)
{
    Found found;
    for (const auto& [pair, floor, roof] : rectanglesIn(candidates))
        for (const Cell third : roof) {
            const CellSet corner = roof - CellSet{third};
            // Three cells make two sides; taking the one along a row lists the rectangle once.
            if (candidates.at(third) == pair && corner.first().row() == third.row())
                addIfUseful(found, Technique::UniqueRectangle1, candidates, {corner, pair},
                            evidence::UniqueRectangle1{{pair, floor | CellSet{third}, corner}});
        }
    return found;
}

Found uniqueRectangles2(const Candidates& candidates)
{
    Found found;
    for (const evidence::Rectangle& rectangle : rectanglesIn(candidates)) {
        const DigitSet extra = candidates.at(rectangle.roof.first()) - rectangle.pair;
        if (extra.size() == 1 &&
            candidates.at(rectangle.roof.withoutFirst().first()) - rectangle.pair == extra)
            addIfUseful(found, Technique::UniqueRectangle2, candidates,
                        {candidates.layout().commonPeers(rectangle.roof), extra},
                        evidence::UniqueRectangle2{rectangle, extra.first()});
    }
    return found;
}

Found uniqueRectangles3(const Candidates& candidates)
{
    Found found;
    for (const evidence::Rectangle& rectangle : rectanglesIn(candidates)) {
        const DigitSet first = candidates.at(rectangle.roof.first());
        const DigitSet second = candidates.at(rectangle.roof.withoutFirst().first());
        const DigitSet extra = (first | second) - rectangle.pair;
        // Anything less is type 1, type 2 or a plain subset.
        const auto isMixed = [&](DigitSet digits) {
            return digits.intersects(rectangle.pair) && digits.intersects(extra);
        };
        if (extra.size() < 2 || !isMixed(first) || !isMixed(second))
            continue;
        for (const House& house : candidates.layout().housesOf(rectangle.roof.first()))
            if (house.cells().containsAll(rectangle.roof))
                addRoofSubsets(found, candidates, rectangle, house, extra);
    }
    return smallestFirst<evidence::UniqueRectangle3>(
        std::move(found), [](const auto& type) { return type.subset.digits.size(); });
}

Found uniqueRectangles4(const Candidates& candidates)
{
    Found found;
    for (const evidence::Rectangle& rectangle : rectanglesIn(candidates))
        for (const House& house : candidates.layout().housesOf(rectangle.roof.first()))
            for (const Digit locked : rectangle.pair)
                if (candidates.placesOf(locked, house) == rectangle.roof)
                    addIfUseful(found, Technique::UniqueRectangle4, candidates,
                                {rectangle.roof, rectangle.pair - DigitSet{locked}},
                                evidence::UniqueRectangle4{rectangle, house, locked});
    return found;
}

Found hiddenRectangles(const Candidates& candidates)
{
    Found found;
    for (const Cell corner : candidates.cellsWithCount(2))
        for (const Digit locked : candidates.at(corner))
            addHiddenRectangles(found, candidates, corner, locked);
    return found;
}

Found bugPlusOne(const Candidates& candidates)
{
    Found found;
    const CellSet odd = candidates.blanks() - candidates.cellsWithCount(2);
    if (!isSingle(odd) || candidates.at(odd.first()).size() != 3)
        return found;
    if (const std::optional<Digit> extra = graveBreaker(candidates, odd.first()))
        addIfUseful(found, Technique::BugPlusOne, candidates, {odd, DigitSet::all() - DigitSet{*extra}},
                    evidence::BugPlusOne{{odd.first(), *extra}, candidates.all().list()});
    return found;
}

} // namespace ninegrid::finders
