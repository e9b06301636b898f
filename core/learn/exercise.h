#pragma once

#include "core/base/rng.h"
#include "core/generate/puzzle.h"
#include "core/logic/deduction.h"
#include "core/logic/refutation.h"

namespace ninegrid {

/// What an answer to an exercise turns out to be.
namespace answers {

struct Right {
    Deduction instance;
};
/// Right by a chain that is longer than the exercise's instances.
struct RightByLongerChain {};

struct CellFilled {};
/// The digit to be placed clashes with nothing, but is not the solution's.
struct WrongDigit {};

/// The digit to be placed is the solution's, but the technique does not prove it.
struct NotForced {};

/// The digit to be removed is not among the cell's candidates.
struct NoCandidate {};
/// The digit to be removed is the solution's.
struct TrueDigit {};
/// The digit to be removed is false, but the technique does not show it.
struct NotRuledOut {
    /// The first that does.
    std::optional<Technique> other;
};

} // namespace answers

using Judgement = std::variant<answers::Right, answers::RightByLongerChain, answers::CellFilled, Repeated,
                               answers::WrongDigit, answers::NotForced, answers::NoCandidate,
                               answers::TrueDigit, answers::NotRuledOut>;

bool isRight(const Judgement& judgement);
/// The answer agrees with the solution, but the technique does not lead to it.
bool isTrueButUnproved(const Judgement& judgement);

/// A position in which a technique is the next step: it applies, and nothing that is taught before it does.
class Exercise {
public:
    /// It follows from the random numbers and the practice bank alone.
    static Exercise make(Technique technique, Rng& rng);

    Technique technique() const { return m_instances.front().technique; }
    const Puzzle& puzzle() const { return m_puzzle; }
    const Candidates& position() const { return m_position; }
    /// Plainest first, and at least one.
    const std::vector<Deduction>& instances() const { return m_instances; }

    /// Whether the answer is a digit to place. Otherwise it is any one candidate that an instance removes.
    bool asksForDigit() const { return m_instances.front().placement.has_value(); }
    Judgement judge(Candidate answer) const;

private:
    Exercise(Puzzle puzzle, Candidates position, std::vector<Deduction> instances)
        : m_puzzle(std::move(puzzle)), m_position(std::move(position)), m_instances(std::move(instances))
    {
    }

    Judgement judgeOtherDigit(Candidate answer) const;
    Judgement judgeOtherRemoval(Candidate answer) const;

    Puzzle m_puzzle;
    Candidates m_position;
    std::vector<Deduction> m_instances;
};

} // namespace ninegrid
