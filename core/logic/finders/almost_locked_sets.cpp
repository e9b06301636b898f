#include "core/logic/finders/combinations.h"
#include "core/logic/finders/finders.h"

#include <algorithm>

namespace ninegrid::finders {
namespace {

struct AlsEntry {
    evidence::AlmostLockedSet set;
    CandidateSet members;
    /// For each digit of the set, the candidates outside it that see all its places inside.
    CandidateSet watchers;
    /// The digits that have such watchers. No other can link two sets or be eliminated.
    DigitSet watched;
};

AlsEntry entryOf(const Candidates& candidates, const evidence::AlmostLockedSet& set)
{
    AlsEntry entry{set, CandidateSet(set.cells, set.digits) & candidates.all(), {}, {}};
    for (const Digit digit : set.digits) {
        entry.watchers[digit] =
            candidates.layout().commonPeers(entry.members[digit]) & candidates.placesOf(digit);
        if (!entry.watchers[digit].empty())
            entry.watched.insert(digit);
    }
    return entry;
}

/// Calls visit(set) for each set of this many cells. One that lies in a line and a box counts once, for the
/// box.
template <typename Visit>
void forEachAlmostLockedSet(const Candidates& candidates, int size, const Visit& visit)
{
    for (const House& house : candidates.layout().houses()) {
        if (candidates.missingFrom(house).size() <= size)
            continue;
        forEachCombination(digitsByPosition(candidates, house), size, size + 1, [&](Slots at, Slots digits) {
            const CellSet cells = cellsAt(house, at);
            const House& box = candidates.layout().boxOf(cells.first());
            if (countOf(digits) == size + 1 && (house == box || !box.cells().containsAll(cells)))
                visit(evidence::AlmostLockedSet{house, cells, DigitSet::fromBits(digits)});
        });
    }
}

/// Smallest first.
std::vector<AlsEntry> almostLockedSets(const Candidates& candidates)
{
    std::vector<AlsEntry> entries;
    for (int size = 1; size < 9; ++size)
        forEachAlmostLockedSet(candidates, size, [&](const evidence::AlmostLockedSet& set) {
            entries.push_back(entryOf(candidates, set));
        });
    return entries;
}

void addWxyzWings(Found& found, const Candidates& candidates, const evidence::AlmostLockedSet& set,
                  CellSet pincers)
{
    for (const Digit other : DigitSet::all() - set.digits)
        pincers -= candidates.placesOf(other);
    for (const Cell pincer : pincers)
        for (const Digit link : candidates.at(pincer)) {
            if (!candidates.layout().peersOf(pincer).containsAll(set.cells & candidates.placesOf(link)))
                continue;
            const Digit digit = (candidates.at(pincer) - DigitSet{link}).first();
            const CellSet holders = (set.cells & candidates.placesOf(digit)) | CellSet{pincer};
            addIfUseful(found, Technique::WxyzWing, candidates,
                        {candidates.layout().commonPeers(holders), {digit}},
                        evidence::WxyzWing{digit, link, pincer, set, holders});
        }
}

void addAlsXz(Found& found, const Candidates& candidates, const AlsEntry& first, const AlsEntry& second)
{
    const DigitSet shared = first.watched & second.watched;
    if (shared.size() < 2 || first.set.cells.intersects(second.set.cells))
        return;
    DigitSet links;
    for (const Digit digit : shared)
        if (first.watchers[digit].containsAll(second.members[digit]))
            links.insert(digit);
    if (links.empty() || links.size() > 2)
        return;

    const auto add = [&](const CandidateSet& targets) {
        if (!targets.empty())
            addIfUseful(
                found, Technique::AlsXz, candidates, targets,
                evidence::AlsXz{{first.set, second.set}, links, (first.members | second.members).list()});
    };
    const CandidateSet watchBoth = first.watchers & second.watchers;
    if (links.size() == 1) {
        for (const Digit digit : shared - links)
            if (!watchBoth[digit].empty())
                add({watchBoth[digit], {digit}});
        return;
    }
    // Each set takes one of two links and so loses the other: both need every digit they have left.
    const CandidateSet watchEither = (first.watchers | second.watchers) - first.members - second.members;
    add((watchEither - CandidateSet(CellSet::all(), links)) | watchBoth);
}

} // namespace

Found wxyzWings(const Candidates& candidates)
{
    Found found;
    const CellSet pairs = candidates.cellsWithCount(2);
    forEachAlmostLockedSet(candidates, 3, [&](const evidence::AlmostLockedSet& set) {
        addWxyzWings(found, candidates, set, pairs - candidates.layout().commonPeers(set.cells) - set.cells);
    });
    return found;
}

Found alsXz(const Candidates& candidates)
{
    Found found;
    const std::vector<AlsEntry> entries = almostLockedSets(candidates);
    for (std::size_t second = 0; second < entries.size(); ++second)
        for (std::size_t first = 0; first < second; ++first)
            addAlsXz(found, candidates, entries[first], entries[second]);
    const auto smallest = std::ranges::min_element(found, {}, [](const Deduction& deduction) {
        return std::get<evidence::AlsXz>(deduction.evidence).candidates.size();
    });
    std::rotate(found.begin(), smallest, found.end());
    return found;
}

} // namespace ninegrid::finders
