#include "core/logic/hint.h"

#include "core/logic/path.h"
#include "core/logic/premises.h"
#include "core/logic/techniques.h"
#include "core/logic/whole_step.h"

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

/// Every list of techniques begins with those that place a digit, and the rest only eliminate.
std::size_t placingCount(std::span<const Technique> techniques)
{
    return static_cast<std::size_t>(std::ranges::find_if_not(techniques, placesDigit) - techniques.begin());
}

std::vector<Deduction> findAllOf(std::span<const Technique> techniques, const Candidates& candidates)
{
    std::vector<Deduction> all;
    for (const Technique technique : techniques)
        for (Deduction& deduction : findAll(technique, candidates))
            all.push_back(std::move(deduction));
    return all;
}

/// How much a proof asks of its reader: the number of steps first, then their difficulty.
std::pair<std::size_t, int> effortOf(const Proof& proof)
{
    int tenths = 0;
    for (const Deduction& step : proof.steps)
        tenths += difficultyOf(step).tenths();
    return {proof.steps.size(), tenths};
}

/// A run of eliminations from a position.
struct Trail {
    Candidates position;
    std::vector<Deduction> steps;

    void take(Deduction step)
    {
        std::erase_if(step.eliminations, [&](Candidate candidate) { return !position.contains(candidate); });
        if (step.eliminations.empty())
            return;
        apply(step, position);
        steps.push_back(std::move(step));
    }
};

/// Those of the steps that the single needs, each with only the eliminations that it needs.
std::vector<Deduction> neededFor(const Deduction& single, std::span<const Deduction> steps,
                                 const Candidates& start)
{
    return stepsNeeded(start, steps, premisesOf(single, start));
}

/// Makes every step whole. A whole step may do a later one's work, or uncover a single sooner, and dropping a
/// step leaves more for the later ones to strike. So it goes on until no step can be dropped.
Proof madeWhole(std::vector<Deduction> steps, Deduction single, const Candidates& start)
{
    const auto singles = techniquesUpTo(Technique::NakedSingle, hintTechniques(start.layout()));
    while (true) {
        Trail trail{start, {}};
        for (const Deduction& step : steps) {
            if (std::optional<Deduction> sooner = nextDeduction(trail.position, singles)) {
                single = std::move(*sooner);
                break;
            }
            trail.take(wholeStep(step, trail.position));
        }
        steps = neededFor(single, trail.steps, start);
        if (steps.size() == trail.steps.size()) {
            trail.steps.push_back(std::move(single));
            return {std::move(trail.steps)};
        }
    }
}

/// Steps by easier techniques that make the step's eliminations, if there are such.
std::optional<std::vector<Deduction>> easierStepsFor(const Deduction& step, const Candidates& before)
{
    const CandidateSet goal(step.eliminations);
    Trail trail{before, {}};
    const std::span<const Technique> techniques = hintTechniques(before.layout());
    for (std::size_t rank = placingCount(techniques); techniques[rank] != step.technique;) {
        std::vector<Deduction> found = findAll(techniques[rank], trail.position);
        rank = found.empty() ? rank + 1 : placingCount(techniques);
        for (Deduction& easier : found)
            trail.take(std::move(easier));
        if ((goal & trail.position.all()).empty())
            return stepsNeeded(before, trail.steps, goal);
    }
    return std::nullopt;
}

bool isSameStep(const Deduction& one, const Deduction& other)
{
    return one.technique == other.technique && one.eliminations == other.eliminations;
}

/// A search for few steps likes a hard one that does the work of several easy ones. This spells them out.
Proof eased(const Proof& found, const Candidates& start)
{
    Proof proof = madeWhole({found.steps.begin(), found.steps.end() - 1}, found.steps.back(), start);
    for (std::size_t index = 0; index + 1 < proof.steps.size();) {
        const std::span<const Deduction> whole = std::span(proof.steps).first(proof.steps.size() - 1);
        std::vector<Deduction> steps = neededFor(proof.steps.back(), whole, start);
        Candidates before = start;
        for (const Deduction& step : whole.first(index))
            apply(step, before);
        if (const auto easier = easierStepsFor(steps[index], before)) {
            steps.insert(steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index)), easier->begin(),
                         easier->end());
            Proof next = madeWhole(std::move(steps), proof.steps.back(), start);
            // An earlier step may have been dropped.
            index = std::ranges::mismatch(next.steps, proof.steps, isSameStep).in1 - next.steps.begin();
            proof = std::move(next);
        } else {
            ++index;
        }
    }
    return proof;
}

/// Whether it is an ALS-XZ that dresses up a cell with one candidate.
bool restsOnASingle(const Deduction& step, const Candidates& position)
{
    const auto* als = std::get_if<evidence::AlsXz>(&step.evidence);
    return als && position.cellsWithCount(1).intersects(als->sets[0].cells | als->sets[1].cells);
}

class ProofSearch {
public:
    ProofSearch(const Candidates& start, std::span<const Technique> techniques)
        : m_start(start), m_techniques(techniques)
    {
    }

    std::optional<Proof> run()
    {
        followEasiest();
        // Forcing chains are too slow to list again and again.
        if (m_best && m_best->steps.size() > 2 && m_best->hardest() != Technique::ForcingChain)
            searchInWaves(
                techniquesUpTo(m_best->hardest(), m_techniques).subspan(placingCount(m_techniques)));
        return std::move(m_best);
    }

private:
    /// Settles how hard a proof must be, though the first easy step is often a detour.
    void followEasiest()
    {
        Trail trail{m_start, {}};
        while (std::optional<Deduction> step = nextDeduction(trail.position, m_techniques)) {
            if (step->placement) {
                considerSingles(trail.position, trail.steps);
                return;
            }
            trail.take(std::move(*step));
        }
    }

    /// Takes everything that holds at once, so that it meets the singles that lie fewest steps deep.
    void searchInWaves(std::span<const Technique> techniques)
    {
        Trail trail{m_start, {}};
        for (std::size_t depth = 1; depth + 1 < m_best->steps.size(); ++depth) {
            std::vector<Deduction> wave = findAllOf(techniques, trail.position);
            bool reached = false;
            for (const Deduction& step : wave) {
                Candidates after = trail.position;
                apply(step, after);
                trail.steps.push_back(step);
                reached = considerSingles(after, trail.steps) || reached;
                trail.steps.pop_back();
            }
            for (Deduction& step : wave)
                trail.take(std::move(step));
            if (reached || considerSingles(trail.position, trail.steps))
                return;
        }
    }

    /// Keeps the best proof among the position's singles. False if it has none.
    bool considerSingles(const Candidates& position, std::span<const Deduction> steps)
    {
        // Eliminations leave a sum's last cell as it was, so only the start can offer one.
        const auto placing = steps.empty() ? m_techniques.first(placingCount(m_techniques))
                                           : techniquesUpTo(Technique::NakedSingle, m_techniques);
        const std::vector<Deduction> singles = findAllOf(placing, position);
        for (const Deduction& single : singles) {
            // Most hints are one single among many, and this spares building a proof of each.
            if (m_best && effortOf(*m_best) <= std::pair<std::size_t, int>(1, difficultyOf(single).tenths()))
                continue;
            Proof proof{neededFor(single, steps, m_start)};
            proof.steps.push_back(single);
            if (!m_best || effortOf(proof) < effortOf(*m_best))
                m_best = std::move(proof);
        }
        return !singles.empty();
    }

    Candidates m_start;
    std::span<const Technique> m_techniques;
    std::optional<Proof> m_best;
};

/// In place of a single that may rest on the player's notes, one as easy that the digits prove by themselves.
Proof preferringDigits(Proof proof, const Candidates& position)
{
    if (proof.steps.size() > 1)
        return proof;
    const Candidates bare(position.grid());
    if (bare.all() == position.all())
        return proof;
    const std::span<const Technique> techniques = hintTechniques(bare.layout());
    std::optional<Proof> plain = ProofSearch(bare, techniques.first(placingCount(techniques))).run();
    return plain && effortOf(*plain) <= effortOf(proof) ? std::move(*plain) : proof;
}

} // namespace

Technique Proof::hardest() const
{
    return std::ranges::max_element(steps, {}, &Deduction::technique)->technique;
}

std::optional<Proof> findPlainestProof(const Candidates& position)
{
    std::optional<Proof> proof = ProofSearch(position, hintTechniques(position.layout())).run();
    if (proof && proof->steps.size() > 1)
        proof = eased(*proof, position);
    return proof;
}

std::vector<Deduction> availableSteps(const Candidates& position)
{
    std::vector<Deduction> steps;
    CandidateSet placed;
    CandidateSet struck;
    for (const Technique technique : hintTechniques(position.layout())) {
        // A forcing chain removes nearly anything, so it is worth listing only as the last resort.
        if (technique == Technique::ForcingChain && !steps.empty())
            break;
        for (Deduction& found : findAll(technique, position)) {
            Deduction step = wholeStep(std::move(found), position);
            const CandidateSet eliminations(step.eliminations);
            if (step.placement ? placed.contains(*step.placement)
                               : struck.containsAll(eliminations) || restsOnASingle(step, position))
                continue;
            struck |= eliminations;
            if (step.placement) {
                placed.insert(*step.placement);
                struck |= rivalsOf(*step.placement, position.layout());
            }
            steps.push_back(std::move(step));
        }
    }
    return steps;
}

CellSet cellsLackingTheirDigit(const Candidates& position, const Grid& solution)
{
    CellSet lacking;
    for (const Cell cell : position.blanks())
        if (!position.contains({cell, *solution[cell]}))
            lacking.insert(cell);
    return lacking;
}

std::optional<AnyHint> findHint(const Candidates& position, const Grid& solution,
                                std::span<const Cell> entryOrder)
{
    const Grid& board = position.grid();
    if (const CellSet wrong = board.differingFrom(solution); !wrong.empty()) {
        const auto earliest =
            std::ranges::find_if(entryOrder, [&](Cell cell) { return wrong.contains(cell); });
        const Cell cell = earliest == entryOrder.end() ? wrong.first() : *earliest;
        return TakeBack{{cell, *board[cell]}};
    }
    if (board.blanks().empty())
        return std::nullopt;
    if (const CellSet lacking = cellsLackingTheirDigit(position, solution); !lacking.empty())
        return MissingNote{lacking.first()};
    if (std::optional<Proof> proof = findPlainestProof(position))
        return preferringDigits(std::move(*proof), position);
    // A cell with few candidates tells the player least that they did not know.
    const Cell cell = position.tightestCell();
    return Reveal{{cell, *solution[cell]}};
}

} // namespace ninegrid
