#include "app/session/progress.h"

#include "core/logic/par.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr std::size_t gamesJudged = 5;
constexpr int goodGamesNeeded = 4;
/// With so many solved at higher levels, the player needs no suggestion.
constexpr int enoughAbove = 3;

bool isGoodGame(const SolvedGame& finish)
{
    const std::optional<double> percent = percentOfPar(finish);
    return finish.counts && percent && *percent <= 100;
}

} // namespace

std::optional<std::chrono::seconds> ParTimes::of(const SolvedGame& finish)
{
    if (finish.par || !finish.isOf(Variant::Classic))
        return finish.par;
    const auto [known, isNew] = m_known.try_emplace(finish.givens.unpacked());
    if (isNew) {
        m_wanted.push_back(known->first);
        QMetaObject::invokeMethod(this, &ParTimes::workOutWanted, Qt::QueuedConnection);
    }
    return known->second;
}

void ParTimes::workOutWanted()
{
    if (m_work.isBusy() || m_wanted.empty())
        return;
    using Found = std::map<Grid, std::chrono::seconds>;
    m_work.run(
        [wanted = std::exchange(m_wanted, {})](const Background::Watch& watch) {
            Found pars;
            for (const Grid& givens : wanted)
                if (watch(0) && Puzzle::from(givens))
                    pars.emplace(givens, parTime(givens));
            return pars;
        },
        [this](const Found& pars) {
            for (const auto& [givens, par] : pars)
                m_known[givens] = par;
            emit found();
            workOutWanted();
        });
}

std::map<Technique, TechniqueCount> techniqueCounts(std::span<const SolvedGame> finishes)
{
    std::map<Technique, TechniqueCount> counts;
    for (const SolvedGame& finish : finishes) {
        if (!finish.techniques)
            continue;
        for (const Technique technique : finish.techniques->unaided)
            ++counts[technique].unaided;
        for (const Technique technique : finish.techniques->helped)
            ++counts[technique].helped;
    }
    return counts;
}

std::optional<double> percentOfPar(const SolvedGame& finish)
{
    if (!finish.par || finish.par->count() <= 0 || finish.begunElsewhere || finish.isAided())
        return std::nullopt;
    return 100.0 * finish.tally.time / *finish.par;
}

std::optional<Level> levelDue(std::span<const SolvedGame> latest, const SolvedGames& book)
{
    if (latest.size() < gamesJudged || latest.back().level >= servedLevels.back())
        return std::nullopt;
    const Level level = latest.back().level;
    const auto isAbove = [level](const SolvedGame& finish) {
        return finish.level > level && finish.isOf(Variant::Classic);
    };
    if (std::ranges::count_if(latest.last(gamesJudged), isGoodGame) < goodGamesNeeded ||
        std::ranges::count_if(book.finishes(), isAbove) >= enoughAbove)
        return std::nullopt;
    return servedLevels[static_cast<std::size_t>(level) + 1];
}

} // namespace ninegrid
