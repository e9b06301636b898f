#include "core/logic/fill_sums.h"

#include "core/logic/area_sums.h"
#include "core/logic/fill_singles.h"
#include "core/logic/sums.h"

namespace ninegrid {

SumFiller::SumFiller(const Layout& layout, Level level)
{
    for (const House& cage : layout.cages())
        m_sums.push_back({cage.cells(), cage.sum(), layout.size()});
    for (const AreaSum& sum : areaSumsOf(layout))
        if (level > Level::Medium || sum.isPlain())
            m_sums.push_back({sum.cells, sum.total, level > Level::Medium ? sum.mostBlanks() : 1});
}

bool SumFiller::fill(Candidates& candidates, CellSet changed)
{
    if (m_sums.empty()) {
        fillSingles(candidates);
        return true;
    }
    do {
        CandidateSet before = candidates.all();
        fillSingles(candidates);
        changed |= (before - candidates.all()).cells();
        before = candidates.all();
        for (const Sum& sum : m_sums)
            if (sum.cells.intersects(changed) && !narrow(candidates, sum))
                return false;
        changed = (before - candidates.all()).cells();
    } while (!changed.empty());
    return true;
}

bool SumFiller::narrow(Candidates& candidates, const Sum& sum)
{
    if ((sum.cells & candidates.blanks()).size() > sum.mostBlanks)
        return true;
    const OpenSum open = openSum(candidates, sum.cells, sum.total);
    if (open.cells.empty())
        return open.total == 0;
    const Fillings fillings = fillingsOf(open, candidates.layout());
    m_effort += fillings.effort;
    std::size_t index = 0;
    for (const Cell cell : open.cells)
        for (const Digit digit : candidates.at(cell) - fillings.usable[index++])
            candidates.eliminate({cell, digit});
    return !fillings.usable.front().empty();
}

} // namespace ninegrid
