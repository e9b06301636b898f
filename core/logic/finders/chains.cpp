#include "core/logic/finders/chain_search.h"

#include <numeric>

namespace ninegrid::finders {
namespace {

using evidence::StrongLink;

/// The strong links that the kind of chain may use, each in both directions, grouped by `from`.
std::vector<StrongLink> strongLinks(const Candidates& candidates, Technique technique)
{
    std::vector<StrongLink> links;
    for (const Candidate from : candidates.all().list()) {
        const DigitSet otherDigits = candidates.at(from.cell) - DigitSet{from.digit};
        if (technique != Technique::XChain && otherDigits.size() == 1)
            links.push_back({from, {from.cell, otherDigits.first()}, std::nullopt});
        if (technique == Technique::XyChain)
            continue;
        CellSet reached;
        for (const House& house : candidates.layout().housesOf(from.cell)) {
            const CellSet others = candidates.placesOf(from.digit, house) - CellSet{from.cell};
            if (isSingle(others) && !reached.intersects(others)) {
                links.push_back({from, {others.first(), from.digit}, house});
                reached |= others;
            }
        }
    }
    return links;
}

class LinkGraph {
public:
    LinkGraph(const Candidates& candidates, Technique technique)
        : m_candidates(candidates),
          m_layout(candidates.layout()),
          m_technique(technique),
          m_links(strongLinks(candidates, technique))
    {
    }

    Successors successors() const
    {
        // The links are in the order of their digits, so those of a digit are a run.
        std::array<std::size_t, 10> runs{};
        for (const StrongLink& link : m_links)
            ++runs[link.from.digit.index() + 1];
        std::partial_sum(runs.begin(), runs.end(), runs.begin());
        std::array<std::vector<std::size_t>, cellCount> byCell;
        if (m_technique == Technique::AlternatingChain)
            for (std::size_t link = 0; link < m_links.size(); ++link)
                byCell[m_links[link].from.cell.index()].push_back(link);

        Successors successors;
        for (const StrongLink& link : m_links) {
            const auto [cell, digit] = link.to;
            for (std::size_t next = runs[digit.index()]; next < runs[digit.index() + 1]; ++next)
                if (m_layout.peersOf(cell).contains(m_links[next].from.cell))
                    successors.add(next);
            for (const std::size_t next : byCell[cell.index()])
                if (m_links[next].from.digit != digit)
                    successors.add(next);
            successors.endLink();
        }
        return successors;
    }

    std::size_t startCount() const { return m_links.size(); }

    bool eliminates(std::size_t first, std::size_t last) const
    {
        const Candidate head = m_links[first].from;
        const Candidate tail = m_links[last].to;
        // A chain reads the same from either end, so one direction is enough.
        return head < tail && haveCommonRival(head, tail);
    }

    void add(Found& found, std::span<const std::size_t> path) const
    {
        evidence::Chain chain;
        for (const std::size_t link : path)
            chain.links.push_back(m_links[link]);
        addIfUseful(found, m_technique, m_candidates,
                    rivalsOf(chain.links.front().from, m_layout) & rivalsOf(chain.links.back().to, m_layout),
                    chain);
    }

private:
    bool haveCommonRival(Candidate head, Candidate tail) const
    {
        if (head.digit == tail.digit)
            return m_candidates.placesOf(head.digit)
                .intersects(m_layout.peersOf(head.cell) & m_layout.peersOf(tail.cell));
        if (m_technique != Technique::AlternatingChain)
            return false;
        if (head.cell == tail.cell)
            return m_candidates.at(head.cell).size() > 2;
        return m_layout.peersOf(head.cell).contains(tail.cell) &&
               (m_candidates.contains({head.cell, tail.digit}) ||
                m_candidates.contains({tail.cell, head.digit}));
    }

    const Candidates& m_candidates;
    const Layout& m_layout;
    Technique m_technique;
    std::vector<StrongLink> m_links;
};

} // namespace

Found xChains(const Candidates& candidates)
{
    return shortestChains(LinkGraph(candidates, Technique::XChain));
}

Found xyChains(const Candidates& candidates)
{
    return shortestChains(LinkGraph(candidates, Technique::XyChain));
}

Found alternatingChains(const Candidates& candidates)
{
    return shortestChains(LinkGraph(candidates, Technique::AlternatingChain));
}

} // namespace ninegrid::finders
