#pragma once

#include "app/base/background.h"
#include "app/storage/solved_games.h"

#include <span>

namespace ninegrid {

/// Par for any classic finish. That of a game from release 1.0 is worked out in the background when it is
/// asked for.
class ParTimes : public QObject {
    Q_OBJECT

public:
    /// Nothing until found() has come.
    std::optional<std::chrono::seconds> of(const SolvedGame& finish);

signals:
    void found();

private:
    void workOutWanted();

    std::map<Grid, std::optional<std::chrono::seconds>> m_known;
    std::vector<Grid> m_wanted;
    Background m_work;
};

/// In how many games a technique was met.
struct TechniqueCount {
    int unaided = 0;
    int helped = 0;
    bool operator==(const TechniqueCount&) const = default;
};

std::map<Technique, TechniqueCount> techniqueCounts(std::span<const SolvedGame> finishes);

/// The game's time as a percentage of its par. Nothing without a par, or if it was aided or begun elsewhere.
std::optional<double> percentOfPar(const SolvedGame& finish);

/// The level above, if the player is ready for it and has not turned to it yet. `latest` are one level's
/// latest finishes, the earliest first, with their pars.
std::optional<Level> levelDue(std::span<const SolvedGame> latest, const SolvedGames& book);

} // namespace ninegrid
