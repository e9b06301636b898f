#pragma once

#include "core/logic/candidates.h"
#include "core/logic/level.h"

namespace ninegrid {

/// To the techniques of sums what fillSingles() is to singles: it reaches the position that their finders
/// would, and keeps no evidence.
class SumFiller {
public:
    /// Medium has the cages and the plain rule of 45. Above it come innies and outies.
    SumFiller(const Layout& layout, Level level);

    /// Places singles and rules out what no sum can use, until neither does more. Sums with no cell among
    /// `changed` are taken to have nothing new to say. False if a sum cannot be made.
    bool fill(Candidates& candidates, CellSet changed = CellSet::all());

    /// Of all the calls so far, as Fillings measures it.
    std::int64_t effort() const { return m_effort; }

private:
    struct Sum {
        CellSet cells;
        int total = 0;
        int mostBlanks = 0;
    };
    bool narrow(Candidates& candidates, const Sum& sum);

    std::vector<Sum> m_sums;
    std::int64_t m_effort = 0;
};

} // namespace ninegrid
