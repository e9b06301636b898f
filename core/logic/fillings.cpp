#include "core/logic/fillings.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int mostFillingEffort = 200'000;

class ConstraintSearch {
public:
    ConstraintSearch(const Constraint& constraint, const Layout& layout)
        : m_constraint(constraint), m_layout(layout), m_effortPerTry(2 * constraint.cells.size())
    {
    }

    int effort() const { return m_effort; }
    /// What the fillings found so far have used.
    DigitSet usedIn(Cell cell) const { return m_used[cell.index()]; }

    bool prune(Options& options)
    {
        m_effort += m_effortPerTry;
        return m_constraint.prune(options);
    }

    /// Requires pruned options.
    bool canFill(const Options& options, CellSet open)
    {
        if (open.empty() || m_effort > mostFillingEffort) {
            for (const Cell cell : m_constraint.cells)
                m_used[cell.index()] |= options[cell.index()];
            return true;
        }
        const Cell cell =
            *std::ranges::min_element(open, {}, [&](Cell one) { return options[one.index()].size(); });
        // Options that no filling has used yet come first, so that each filling settles several.
        for (const DigitSet digits :
             {options[cell.index()] - usedIn(cell), options[cell.index()] & usedIn(cell)})
            for (const Digit digit : digits)
                if (canFillWith({cell, digit}, options, open))
                    return true;
        return false;
    }

    bool canFillWith(Candidate choice, Options options, CellSet open)
    {
        open.erase(choice.cell);
        options[choice.cell.index()] = {choice.digit};
        for (const Cell peer : open& m_layout.peersOf(choice.cell))
            options[peer.index()].erase(choice.digit);
        return prune(options) && canFill(options, open);
    }

private:
    const Constraint& m_constraint;
    const Layout& m_layout;
    int m_effortPerTry;
    int m_effort = 0;
    Options m_used{};
};

} // namespace

Options optionsIn(const Candidates& position, CellSet cells)
{
    Options options{};
    for (const Cell cell : cells) {
        const std::optional<Digit> digit = position.grid()[cell];
        options[cell.index()] = digit ? DigitSet{*digit} : position.at(cell);
    }
    return options;
}

Options optionsByDigits(const Grid& grid, CellSet cells)
{
    Options options{};
    for (const Cell cell : cells) {
        const std::optional<Digit> digit = grid[cell];
        options[cell.index()] = digit ? DigitSet{*digit} : grid.layout().digits();
    }
    return options;
}

CandidateSet candidatesIn(const Options& options, CellSet cells)
{
    CandidateSet candidates;
    for (const Cell cell : cells)
        for (const Digit digit : options[cell.index()])
            candidates.insert({cell, digit});
    return candidates;
}

bool hasFilling(const Constraint& constraint, const Layout& layout, const Options& options)
{
    ConstraintSearch search(constraint, layout);
    Options pruned = options;
    return search.prune(pruned) && (constraint.prunesFully() || search.canFill(pruned, constraint.cells));
}

int narrow(const Constraint& constraint, const Layout& layout, Options& options)
{
    if (constraint.prunesFully()) {
        constraint.prune(options);
        return 2 * constraint.cells.size();
    }
    ConstraintSearch search(constraint, layout);
    const bool possible = search.prune(options) && search.canFill(options, constraint.cells);
    for (const Cell cell : constraint.cells)
        for (const Digit digit : options[cell.index()])
            if (!possible || !(search.usedIn(cell).contains(digit) ||
                               search.canFillWith({cell, digit}, options, constraint.cells)))
                options[cell.index()].erase(digit);
    return search.effort();
}

CandidateSet unusable(const Constraint& constraint, const Layout& layout, const Options& options)
{
    Options lost = options;
    narrow(constraint, layout, lost);
    for (const Cell cell : constraint.cells)
        lost[cell.index()] = options[cell.index()] - lost[cell.index()];
    return candidatesIn(lost, constraint.cells);
}

bool mustHold(const Constraint& constraint, const Layout& layout, Options options, Digit digit,
              CellSet places)
{
    for (const Cell cell : places)
        options[cell.index()].erase(digit);
    return !hasFilling(constraint, layout, options);
}

} // namespace ninegrid
