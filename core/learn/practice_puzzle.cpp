#include "core/learn/practice_puzzle.h"

#include "core/generate/full_grid.h"
#include "core/generate/generator.h"
#include "core/generate/race_grid.h"
#include "core/learn/teaching_order.h"
#include "core/logic/advance.h"
#include "core/logic/finders/finders.h"
#include "core/logic/groups.h"

#include <algorithm>

namespace ninegrid {
namespace {

/// Which links a kind of chain may use, besides a digit keeping itself out of the cells that it sees.
struct AllowedLinks {
    /// A digit with two places in a house is in one of them.
    bool twoPlaces = false;
    /// A cell with two candidates holds one of them.
    bool twoDigits = false;
    /// A digit keeps the others out of its cell.
    bool sameCell = false;
    /// The places where a line crosses a box may count as one.
    bool groups = false;
};

CandidateSet ruledOutBy(const Layout& layout, const evidence::Group& claim, AllowedLinks links)
{
    return links.sameCell ? rivalsOfGroup(layout, claim)
                          : CandidateSet(layout.commonPeers(claim.cells), {claim.digit});
}

/// What one strong link makes true once these candidates are false.
std::vector<evidence::Group> claimsWithout(const CandidateSet& gone, const Candidates& position,
                                           AllowedLinks links)
{
    std::vector<evidence::Group> claims;
    const auto isEnd = [&](CellSet cells) {
        return links.groups ? isGroup(position.layout(), cells) : isSingle(cells);
    };
    for (const auto [cell, digit] : (gone & position.all()).list()) {
        if (const DigitSet other = position.at(cell) - DigitSet{digit}; links.twoDigits && other.size() == 1)
            claims.push_back({{cell}, other.first()});
        if (!links.twoPlaces)
            continue;
        for (const House& house : position.layout().housesOf(cell)) {
            const CellSet places = position.placesOf(digit, house);
            const CellSet lost = links.groups ? places & gone[digit] : CellSet{cell};
            if (isEnd(lost) && isEnd(places - lost))
                claims.push_back({places - lost, digit});
        }
    }
    return claims;
}

/// Supposes the target, and follows weak and strong links in turn until one leads back against it.
bool refutesItself(const Candidates& position, Candidate target, AllowedLinks links)
{
    std::vector<evidence::Group> claims{{{target.cell}, target.digit}};
    for (std::size_t next = 0; next < claims.size(); ++next) {
        const CandidateSet gone = ruledOutBy(position.layout(), claims[next], links);
        if (gone.contains(target))
            return true;
        for (const evidence::Group& claim : claimsWithout(gone, position, links))
            if (std::ranges::count(claims, claim) == 0)
                claims.push_back(claim);
    }
    return false;
}

bool forcesContradiction(Candidates position, Candidate target)
{
    position.place(target);
    fillSingles(position);
    return contradictionIn(position).has_value();
}

/// Arrays and not pointers, which the loader would have to relocate at every launch.
struct BankLine {
    char technique[32];
    char givens[cellCount + 1];
};

// CMake makes the file from resources/practice.
constexpr BankLine practiceBank[] = {
#include "practice_bank.inc"
};

/// Each cell is taken from a house that is still full, so in reverse order each is a last cell.
Grid ofLastCells(Rng& rng)
{
    Grid givens = randomFullGrid(rng);
    std::vector<Cell> order(CellSet::all().begin(), CellSet::all().end());
    rng.shuffle(order);
    for (const Cell cell : order)
        if (std::ranges::any_of(housesOf(cell),
                                [&](House house) { return givens.filled().containsAll(house.cells()); }))
            givens.set(cell, std::nullopt);
    return givens;
}

} // namespace

bool chainRulesOut(Technique technique, const Candidates& position, Candidate target)
{
    switch (technique) {
    case Technique::XChain: return refutesItself(position, target, {.twoPlaces = true});
    case Technique::XyChain: return refutesItself(position, target, {.twoDigits = true});
    case Technique::AlternatingChain:
        return refutesItself(position, target, {.twoPlaces = true, .twoDigits = true, .sameCell = true});
    case Technique::GroupedChain:
        return refutesItself(position, target,
                             {.twoPlaces = true, .twoDigits = true, .sameCell = true, .groups = true});
    case Technique::ForcingChain: return forcesContradiction(position, target);
    case Technique::LookAhead: return finders::failsOnLookingAhead(position, target);
    default: return false;
    }
}

std::vector<Grid> bankedPuzzles(Technique technique)
{
    std::vector<Grid> puzzles;
    for (const BankLine& line : practiceBank)
        if (line.technique == techniqueId(technique))
            puzzles.push_back(Grid::parse(line.givens).value());
    return puzzles;
}

Grid likelyToNeed(Technique technique, Rng& rng)
{
    if (technique == Technique::LastCell)
        return ofLastCells(rng);
    if (!isBanked(technique))
        return generate({variantFor(technique), levelOf(technique)}, rng).givens();
    const std::vector<Grid> puzzles = bankedPuzzles(technique);
    return disguised(puzzles.at(rng.below(static_cast<int>(puzzles.size()))), rng);
}

Puzzle practicePuzzle(Technique technique, Rng& rng)
{
    // Even a banked puzzle is checked: a disguise reorders the steps, and one may then spoil another.
    while (true)
        if (const Grid givens = likelyToNeed(technique, rng); needsTechnique(givens, technique))
            return *Puzzle::from(givens);
}

} // namespace ninegrid
