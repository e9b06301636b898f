#include "app/storage/raced_grids.h"

#include "app/storage/stored_values.h"

#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

DocumentFormat racedFormat()
{
    // A grid is added as its race starts, when there is no time to read all the others.
    return {.name = "ninegrid-raced",
            .version = 1,
            .sizeLimit = 16 << 20,
            .isSound = [](const QJsonObject& content) { return content["grids"].isArray(); }};
}

QStringList racedGridsIn(const QJsonObject& content)
{
    return content["grids"].toVariant().toStringList();
}

} // namespace

bool isRacedGrid(const Puzzle& puzzle, const Grid& raced)
{
    const Grid& givens = puzzle.givens();
    // A host can send anything, and a nearly empty grid would be part of every puzzle.
    return givens.layout() == raced.layout() &&
           (givens.differingFrom(raced).empty() || raced.differingFrom(givens).empty()) &&
           Puzzle::from(raced);
}

RacedGrids::RacedGrids(const QString& folder, Disk& disk)
    : m_document(folder + "/raced.json", racedFormat(), disk)
{
}

void RacedGrids::add(const Grid& givens)
{
    if (std::exchange(m_latest, givens) == givens)
        return;
    m_document.edit([text = wire::toJson(givens).toString()](QJsonObject& content) {
        QStringList grids = racedGridsIn(content) << text;
        grids.removeDuplicates();
        content["grids"] = QJsonArray::fromStringList(grids.last(std::min<qsizetype>(grids.size(), most)));
    });
}

bool RacedGrids::contains(const Puzzle& puzzle) const
{
    return std::ranges::any_of(racedGridsIn(m_document.content()), [&puzzle](const QString& text) {
        const std::optional<Grid> raced = wire::tryReading(wire::Json(text), stored::readGrid);
        return raced && isRacedGrid(puzzle, *raced);
    });
}

} // namespace ninegrid
