#include "core/logic/finders/finders.h"

namespace ninegrid::finders {
namespace {

/// Finds the arms of one crossing after another.
class SueDeCoqSearch {
public:
    explicit SueDeCoqSearch(const Candidates& candidates) : m_candidates(candidates) {}

    Found all()
    {
        const Layout& layout = m_candidates.layout();
        for (const House& line : layout.houses().first(2 * layout.rows().size()))
            for (const House& box : layout.boxes()) {
                const CellSet shared = line.cells() & box.cells() & m_candidates.blanks();
                if (shared.empty() || isSingle(shared))
                    continue;
                tryCrossing(line, box, shared);
                if (!isPair(shared))
                    for (const Cell spare : shared)
                        tryCrossing(line, box, shared - CellSet{spare});
            }
        return smallestFirst<evidence::SueDeCoq>(std::move(m_found), [](const auto& pattern) {
            return (pattern.crossing | pattern.line.cells | pattern.box.cells).size();
        });
    }

private:
    struct Option {
        evidence::SueDeCoq::Arm arm;
        /// How many of the crossing's digits the arm must use.
        int taken = 0;
    };

    void tryCrossing(House line, House box, CellSet crossing)
    {
        m_digits = {};
        for (const Cell cell : crossing)
            m_digits |= m_candidates.at(cell);
        const int surplus = m_digits.size() - crossing.size();
        if (surplus < 2)
            return;
        m_inLine.clear();
        m_inBox.clear();
        growArm(m_inLine, {line, {}, {}}, 0, (line.cells() & m_candidates.blanks()) - crossing);
        if (!m_inLine.empty())
            growArm(m_inBox, {box, {}, {}}, 0, (box.cells() & m_candidates.blanks()) - crossing);
        for (const auto& [lineArm, lineTakes] : m_inLine)
            for (const auto& [boxArm, boxTakes] : m_inBox)
                if (lineTakes + boxTakes == surplus && !m_digits.intersects(lineArm.digits & boxArm.digits) &&
                    !lineArm.cells.intersects(boxArm.cells))
                    add({crossing, m_digits, lineArm, boxArm});
    }

    /// Lists each way to add some of the cells to an arm of this size.
    void growArm(std::vector<Option>& options, const evidence::SueDeCoq::Arm& arm, int size,
                 CellSet cells) const
    {
        for (; !cells.empty(); cells = cells.withoutFirst()) {
            const DigitSet digits = arm.digits | m_candidates.at(cells.first());
            // The other arm needs two of the crossing's digits to itself.
            if ((m_digits - digits).size() < 2)
                continue;
            const Option grown{{arm.house, arm.cells | CellSet{cells.first()}, digits},
                               size + 1 - (digits - m_digits).size()};
            // An arm with no digit to spare is a naked subset.
            if (grown.taken > 0 && digits.size() > size + 1)
                options.push_back(grown);
            growArm(options, grown.arm, size + 1, cells.withoutFirst());
        }
    }

    void add(const evidence::SueDeCoq& pattern)
    {
        CandidateSet targets;
        for (const auto& arm : {pattern.line, pattern.box})
            targets |= {arm.house.cells() - pattern.crossing - arm.cells, pattern.neededIn(arm)};
        addIfUseful(m_found, Technique::SueDeCoq, m_candidates, targets, pattern);
    }

    const Candidates& m_candidates;
    /// Of the present crossing.
    DigitSet m_digits;
    std::vector<Option> m_inLine;
    std::vector<Option> m_inBox;
    Found m_found;
};

} // namespace

Found sueDeCoqs(const Candidates& candidates)
{
    return SueDeCoqSearch(candidates).all();
}

} // namespace ninegrid::finders
