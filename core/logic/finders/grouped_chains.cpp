#include "core/logic/finders/chain_search.h"
#include "core/logic/groups.h"

namespace ninegrid::finders {
namespace {

using evidence::Group;
using evidence::GroupLink;

/// Each way to split the digit's places in the house into two groups, in both directions.
void addSplits(std::vector<GroupLink>& links, const Layout& layout, Digit digit, House house, CellSet places)
{
    const auto add = [&](CellSet from) {
        const GroupLink link{{from, digit}, {places - from, digit}, house};
        const auto isSame = [&](const GroupLink& other) {
            return other.from == link.from && other.to == link.to;
        };
        if (std::ranges::none_of(links, isSame)) {
            links.push_back(link);
            links.push_back({link.to, link.from, house});
        }
    };
    if (isPair(places))
        add({places.first()});
    else
        for (const Cell cell : places)
            for (const House& crossing : layout.housesOf(cell))
                if (const CellSet part = places & crossing.cells(); isGroup(layout, places - part))
                    add(part);
}

std::vector<GroupLink> groupLinks(const Candidates& candidates)
{
    std::vector<GroupLink> links;
    const CellSet pairs = candidates.cellsWithCount(2);
    for (const Digit digit : DigitSet::all()) {
        std::vector<GroupLink> ofDigit;
        for (const House& house : candidates.layout().houses())
            addSplits(ofDigit, candidates.layout(), digit, house, candidates.placesOf(digit, house));
        links.insert(links.end(), ofDigit.begin(), ofDigit.end());
        for (const Cell cell : pairs& candidates.placesOf(digit))
            links.push_back(
                {{{cell}, digit}, {{cell}, (candidates.at(cell) - DigitSet{digit}).first()}, std::nullopt});
    }
    return links;
}

/// Whether it has a candidate twice. It may end where it began.
bool crossesItself(const evidence::GroupedChain& chain)
{
    CandidateSet used;
    for (const GroupLink& link : chain.links)
        for (const Group& group : {link.from, link.to}) {
            const bool closes =
                &link == &chain.links.back() && group == link.to && group == chain.links.front().from;
            if (used[group.digit].intersects(group.cells) && !closes)
                return true;
            used[group.digit] |= group.cells;
        }
    return false;
}

/// Has each link twice: as it is reached by single cells alone, and after a group of several. Only the
/// second kind can end a chain.
class GroupGraph {
public:
    GroupGraph(const Candidates& candidates, const CandidateSet& targets)
        : m_candidates(candidates), m_links(groupLinks(candidates))
    {
        for (const GroupLink& link : m_links) {
            m_headRivals.push_back(rivalsOfGroup(candidates.layout(), link.from) & targets);
            m_tailRivals.push_back(rivalsOfGroup(candidates.layout(), link.to));
        }
    }

    Successors successors() const
    {
        Successors plain;
        for (const CandidateSet& rivals : m_tailRivals) {
            for (std::size_t next = 0; next < m_links.size(); ++next)
                if (const Group& from = m_links[next].from; rivals[from.digit].containsAll(from.cells))
                    plain.add(next);
            plain.endLink();
        }
        Successors both;
        for (const bool afterGroup : {false, true})
            for (std::size_t link = 0; link < m_links.size(); ++link) {
                for (const std::size_t next : plain.of(link))
                    both.add(afterGroup || hasGroup(link) || hasGroup(next) ? next + m_links.size() : next);
                both.endLink();
            }
        return both;
    }

    std::size_t startCount() const { return m_links.size(); }

    bool eliminates(std::size_t first, std::size_t last) const
    {
        if (last < m_links.size())
            return false;
        const Group& head = m_links[first].from;
        const Group& tail = m_links[last - m_links.size()].to;
        const CandidateSet& ofHead = m_headRivals[first];
        const CandidateSet& ofTail = m_tailRivals[last - m_links.size()];
        // A chain reads the same from either end, so one direction is enough.
        if (Candidate{tail.cells.first(), tail.digit} < Candidate{head.cells.first(), head.digit})
            return false;
        if (head.cells == tail.cells)
            return !(ofHead & ofTail).empty();
        return ofHead[head.digit].intersects(ofTail[head.digit]) ||
               ofHead[tail.digit].intersects(ofTail[tail.digit]);
    }

    void add(Found& found, std::span<const std::size_t> path) const
    {
        evidence::GroupedChain chain;
        for (const std::size_t link : path)
            chain.links.push_back(m_links[link % m_links.size()]);
        // Else a detour through a group and back would pass off an easier step as a grouped chain.
        if (crossesItself(chain))
            return;
        addIfUseful(found, Technique::GroupedChain, m_candidates,
                    rivalsOfGroup(m_candidates.layout(), chain.links.front().from) &
                        rivalsOfGroup(m_candidates.layout(), chain.links.back().to),
                    chain);
    }

private:
    bool hasGroup(std::size_t link) const
    {
        return !isSingle(m_links[link].from.cells) || !isSingle(m_links[link].to.cells);
    }

    const Candidates& m_candidates;
    std::vector<GroupLink> m_links;
    /// For each link, the targets that its `from` rules out, and all that its `to` does.
    std::vector<CandidateSet> m_headRivals;
    std::vector<CandidateSet> m_tailRivals;
};

} // namespace

Found groupedChains(const Candidates& candidates)
{
    return shortestChains(GroupGraph(candidates, candidates.all()));
}

Found groupedChainsAgainst(const Candidates& candidates, Candidate target)
{
    return shortestChains(
        GroupGraph(candidates, CandidateSet({target.cell}, {target.digit}) & candidates.all()));
}

} // namespace ninegrid::finders
