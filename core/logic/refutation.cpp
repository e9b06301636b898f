#include "core/logic/refutation.h"

#include "core/logic/finders/finders.h"
#include "core/logic/techniques.h"
#include "core/logic/whole_step.h"

namespace ninegrid {

std::optional<Repeated> repetitionOf(Candidate entry, const Grid& grid)
{
    for (const House& house : grid.layout().housesAndCageOf(entry.cell))
        if (const CellSet holders = grid.cellsWith(entry.digit) & house.cells(); !holders.empty())
            return Repeated{house, holders.first()};
    const CellSet holders = grid.cellsWith(entry.digit) & grid.layout().peersOf(entry.cell);
    return holders.empty() ? std::nullopt : std::optional(Repeated{std::nullopt, holders.first()});
}

Refutation refute(Candidate wrong, const Candidates& position)
{
    if (const std::optional<Repeated> repeated = repetitionOf(wrong, position.grid()))
        return *repeated;
    for (const Technique technique : hintTechniques(position.layout())) {
        if (levelOf(technique) > Level::Hard)
            break;
        for (Deduction& step : findAll(technique, position)) {
            Candidates after = position;
            apply(step, after);
            if (!after.contains(wrong))
                return wholeStep(std::move(step), position);
        }
    }
    if (std::optional<Deduction> chain = finders::forcingChainAgainst(position, wrong))
        return std::move(*chain);
    return HardToSee{};
}

} // namespace ninegrid
