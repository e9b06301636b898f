#include "app/web/clash_json.h"

#include <QJsonObject>

namespace ninegrid {
namespace {

QJsonObject pairJson(const constraint::Pair& pair)
{
    QJsonArray partners;
    for (const DigitSet allowed : pair.partners)
        partners.append(static_cast<int>(allowed.bits() << 1));
    return {{"cells", QJsonArray{pair.first.index(), pair.second.index()}}, {"partners", partners}};
}

constraint::Relation risingBy(int steps)
{
    constraint::Relation partners{};
    for (int low = 1; low + steps <= 9; ++low)
        partners[Digit(low).index()] = DigitSet::range(low + steps, 9);
    return partners;
}

} // namespace

QJsonArray sumsJson(const Layout& layout)
{
    QJsonArray sums;
    for (const Constraint& constraint : layout.constraints())
        if (const auto* sum = std::get_if<constraint::Sum>(&constraint.form)) {
            QJsonArray cells;
            QJsonArray weights;
            for (const auto& [cell, weight] : sum->terms) {
                cells.append(cell.index());
                weights.append(weight);
            }
            sums.append(QJsonObject{{"cells", cells}, {"weights", weights}, {"total", sum->total}});
        }
    return sums;
}

QJsonArray pairsJson(const Layout& layout)
{
    QJsonArray pairs;
    for (const Constraint& constraint : layout.constraints()) {
        if (const auto* pair = std::get_if<constraint::Pair>(&constraint.form))
            pairs.append(pairJson(*pair));
        if (const auto* rising = std::get_if<constraint::Rising>(&constraint.form))
            for (std::size_t high = 1; high < rising->path.size(); ++high)
                for (std::size_t low = 0; low < high; ++low)
                    pairs.append(pairJson(
                        {rising->path[low], rising->path[high], risingBy(static_cast<int>(high - low))}));
    }
    return pairs;
}

} // namespace ninegrid
