#pragma once

#include "core/logic/candidates.h"
#include "core/logic/level.h"
#include "core/logic/technique.h"

namespace ninegrid {

// These reach the position that the finders of singles would, step by step, but keep no evidence. They are
// the inner loop of generating puzzles and of trying assumptions.

/// Places last cells and hidden singles in boxes until there are none.
void fillEasySingles(Candidates& candidates);
/// Places singles of every kind until there are none, or until a cell is left without a candidate.
void fillSingles(Candidates& candidates);

/// To the techniques of clues and sums what fillSingles() is to singles: it reaches the position that their
/// finders would, and keeps no evidence.
class ClueFiller {
public:
    /// Medium has the clues and the plain rule of 45. Above it come innies and outies.
    ClueFiller(const Layout& layout, Level level);

    /// Places singles and rules out what no clue or sum can use, until neither does more. Those with no cell
    /// among `changed` are taken to have nothing new to say. False if one cannot be filled.
    bool fill(Candidates& candidates, CellSet changed = CellSet::all());

    /// Of all the calls so far, as Fillings measures it.
    std::int64_t effort() const { return m_effort; }

private:
    struct Sum {
        CellSet cells;
        int total = 0;
        int mostBlanks = 0;
    };
    bool keepUsable(Candidates& candidates, const Sum& sum);
    bool keepUsable(Candidates& candidates, const Constraint& constraint);

    std::vector<Sum> m_sums;
    /// Those of other clues than cages. They last as long as the layout.
    std::vector<const Constraint*> m_constraints;
    std::int64_t m_effort = 0;
};

/// Makes every deduction of the first of the techniques that has any, and returns that technique. They are
/// true if the position leads to its puzzle's only solution.
std::optional<Technique> applyFirstOf(std::span<const Technique> techniques, Candidates& position);

/// Goes as far as the techniques of a served level can, far quicker than a solution path. Up to Hard, a
/// position that it fills has exactly one solution or none.
void advanceAt(Level level, Candidates& candidates);

} // namespace ninegrid
