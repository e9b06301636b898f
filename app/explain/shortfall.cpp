#include "app/explain/shortfall.h"

#include "app/text/places.h"

namespace ninegrid {
namespace {

/// The lowest and the highest total that the terms can make, if they can make any.
std::optional<std::pair<int, int>> totalsOf(const std::vector<constraint::Sum::Term>& terms,
                                            const Layout& layout, const Options& options)
{
    Constraint part{.form = constraint::Sum{terms}};
    int least = 0;
    int most = 0;
    for (const auto& [cell, weight] : terms) {
        part.cells.insert(cell);
        least += weight;
        most += weight * layout.size();
    }
    const auto canMake = [&](int total) {
        std::get<constraint::Sum>(part.form).total = total;
        return hasFilling(part, layout, options);
    };
    while (least <= most && !canMake(least))
        ++least;
    while (most > least && !canMake(most))
        --most;
    return least <= most ? std::optional(std::pair(least, most)) : std::nullopt;
}

/// Such as "1+2+1 = 4". Requires a total that the terms can make, each with a weight of one.
QString wayToMake(int total, const std::vector<constraint::Sum::Term>& terms, const Layout& layout,
                  Options options)
{
    Constraint part{.form = constraint::Sum{terms, total}};
    for (const constraint::Sum::Term& term : terms)
        part.cells.insert(term.cell);
    QStringList digits;
    for (const constraint::Sum::Term& term : terms) {
        narrow(part, layout, options);
        DigitSet& left = options[term.cell.index()];
        if (left.empty())
            return QString::number(total);
        left = {left.first()};
        digits << Places::digits(left);
    }
    return terms.size() == 1 ? digits.front() : digits.join(u'+') + " = " + QString::number(total);
}

} // namespace

std::optional<Shortfall> shortfallOf(const constraint::Sum& sum, const Layout& layout, const Options& options)
{
    std::vector<constraint::Sum::Term> parts;
    std::vector<constraint::Sum::Term> figure;
    for (const auto& [cell, weight] : sum.terms)
        (weight > 0 ? parts : figure).push_back({cell, std::abs(weight)});
    const auto made = totalsOf(parts, layout, options);
    const auto wanted = figure.empty() ? std::pair(sum.total, sum.total) : totalsOf(figure, layout, options);
    if (made && wanted && made->first > wanted->second)
        return Shortfall{true, wayToMake(made->first, parts, layout, options), wanted->second};
    if (made && wanted && made->second < wanted->first)
        return Shortfall{false, wayToMake(made->second, parts, layout, options), wanted->first};
    return std::nullopt;
}

} // namespace ninegrid
