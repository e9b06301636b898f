#include "core/logic/grade.h"

#include "core/grid/clash.h"
#include "core/logic/advance.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

#include <algorithm>

namespace ninegrid {
namespace {

struct BasicMove {
    Technique technique;
    /// Set for a direct move, which places the hidden single and forgets the eliminations.
    std::optional<Difficulty> direct;
};

constexpr std::array<BasicMove, 16> basicMoves{{
    {Technique::LastCell},
    {Technique::HiddenSingle},
    {Technique::Pointing, Difficulty::fromTenths(17)},
    {Technique::Claiming, Difficulty::fromTenths(19)},
    {Technique::HiddenPair, Difficulty::fromTenths(20)},
    {Technique::NakedSingle},
    {Technique::HiddenTriple, Difficulty::fromTenths(25)},
    {Technique::Pointing},
    {Technique::Claiming},
    {Technique::NakedPair},
    {Technique::XWing},
    {Technique::HiddenPair},
    {Technique::NakedTriple},
    {Technique::Swordfish},
    {Technique::HiddenTriple},
    {Technique::Skyscraper},
}};

/// A direct move's single lies in the subset's own house, or in a house parallel to the locked one.
bool countsAsDirect(const Deduction& deduction, House singlesHouse)
{
    if (const auto* subset = std::get_if<evidence::HiddenSubset>(&deduction.evidence))
        return singlesHouse == subset->house;
    return singlesHouse.kind() == std::get<evidence::LockedCandidates>(deduction.evidence).base.kind();
}

std::optional<Candidate> directPlacement(const Deduction& deduction, Candidates candidates)
{
    apply(deduction, candidates);
    for (const Deduction& single : findAll(Technique::HiddenSingle, candidates))
        if (countsAsDirect(deduction, std::get<evidence::HiddenSingle>(single.evidence).house))
            return single.placement;
    return std::nullopt;
}

/// Makes the lowest-rated move, and returns its rating.
std::optional<Difficulty> makeBasicMove(Candidates& candidates)
{
    for (const BasicMove& move : basicMoves)
        for (const Deduction& deduction : findAll(move.technique, candidates)) {
            if (!move.direct) {
                apply(deduction, candidates);
                return difficultyOf(deduction);
            }
            if (const std::optional<Candidate> placement = directPlacement(deduction, candidates)) {
                candidates.place(*placement);
                return move.direct;
            }
        }
    return std::nullopt;
}

} // namespace

std::optional<Difficulty> basicDifficulty(const Grid& givens)
{
    Candidates candidates(givens);
    Difficulty highest;
    while (const std::optional<Difficulty> difficulty = makeBasicMove(candidates))
        highest = std::max(highest, *difficulty);
    return candidates.full() ? std::optional(highest) : std::nullopt;
}

std::vector<Technique> Grade::worthKnowing() const
{
    std::vector<Technique> worth;
    for (const Technique technique : techniques)
        if (technique == hardest() ||
            (technique != Technique::LastCell && levelOf(technique) >= std::min(level, Level::Expert)))
            worth.push_back(technique);
    return worth;
}

Grade grade(const Grid& givens)
{
    const SolutionPath path = solutionPath(givens);
    Grade result{.solved = path.solved};
    for (const Deduction& step : path.steps) {
        result.level = std::max(result.level, levelOf(step));
        result.difficulty = std::max(result.difficulty, difficultyOf(step));
        result.techniques.push_back(step.technique);
    }
    std::ranges::sort(result.techniques);
    result.techniques.erase(std::unique(result.techniques.begin(), result.techniques.end()),
                            result.techniques.end());

    if (!path.solved) {
        result.level = Level::Extreme;
        result.difficulty = difficultyBeyondLogic;
    } else if (result.difficulty <= highestBasicDifficulty && givens.layout().isClassic()) {
        result.difficulty = basicDifficulty(givens).value_or(result.difficulty);
    }
    return result;
}

ClueRange cluesFor(Level level, const Layout& layout)
{
    using Ranges = std::array<ClueRange, servedLevels.size()>;
    constexpr Ranges caged{{{26, 32}, {0, 0}, {0, 0}, {0, 0}}};
    constexpr Ranges clued{{{26, 28}, {10, 14}, {0, 12}, {0, 12}}};
    constexpr Ranges ofNine{{{36, 38}, {28, 30}, {22, 28}, {22, 28}}};
    constexpr Ranges ofSix{{{18, 18}, {10, 16}, {8, 16}, {8, 16}}};
    constexpr Ranges ofFour{{{6, 6}, {4, 6}, {4, 6}, {4, 6}}};
    if (layout.isClassic())
        return cluesFor(level);
    if (layout.size() == 9 && layout.hasCluesBesidesCages())
        return clued[static_cast<std::size_t>(level)];
    const Ranges& plain = layout.size() == 9 ? ofNine : layout.size() == 6 ? ofSix : ofFour;
    return (layout.cages().empty() ? plain : caged)[static_cast<std::size_t>(level)];
}

bool meetsLevel(const Grid& givens, Level level)
{
    if (level == Level::Extreme)
        return false;
    const int clues = givens.filled().size();
    const ClueRange range = cluesFor(level, givens.layout());
    if (clues > range.most || (clues < range.target && givens.layout().isClassic()))
        return false;

    Candidates candidates(givens);
    if (level != Level::Easy) {
        advanceAt(servedLevels[static_cast<std::size_t>(level) - 1], candidates);
        if (candidates.full())
            return false;
    }
    advanceAt(level, candidates);
    return candidates.full() && !firstClash(givens);
}

} // namespace ninegrid
