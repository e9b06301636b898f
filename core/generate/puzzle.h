#pragma once

#include "core/base/result.h"
#include "core/grid/clash.h"

#include <variant>

namespace ninegrid {

/// No classic grid with fewer clues has exactly one solution.
inline constexpr int fewestClues = 17;

struct TooFewClues {
    int clues = 0;
    bool operator==(const TooFewClues&) const = default;
};
struct NoSolution {
    bool operator==(const NoSolution&) const = default;
};
struct SeveralSolutions {
    /// They were not found, but the search for them took too long. Never for a classic grid.
    bool tooHardToCheck = false;
    bool operator==(const SeveralSolutions&) const = default;
};
/// Why a grid is not a puzzle. The first that applies, in this order.
using PuzzleError = std::variant<Clash, TooFewClues, NoSolution, SeveralSolutions>;

/// Givens with exactly one solution, which for a puzzle that is played as drawn is the setter's.
class Puzzle {
public:
    static Result<Puzzle, PuzzleError> from(const Grid& givens);
    /// For givens that from() has passed before. It checks that the solution is one, and searches for no
    /// other.
    static Result<Puzzle, PuzzleError> withSolution(const Grid& givens, std::string_view solution);

    const Layout& layout() const { return m_givens.layout(); }
    const Grid& givens() const { return m_givens; }
    const Grid& solution() const { return m_solution; }

    bool operator==(const Puzzle&) const = default;

private:
    Puzzle(Grid givens, Grid solution) : m_givens(std::move(givens)), m_solution(std::move(solution)) {}

    Grid m_givens;
    Grid m_solution;
};

} // namespace ninegrid
