#include "core/grid/puzzle_text.h"

#include <algorithm>
#include <charconv>

namespace ninegrid {
namespace {

/// A part is a hyphen, a tag, a number and cells, each as a letter for its row and one for its column.
template <typename Cells>
std::string partText(std::string_view tag, int number, const Cells& cells)
{
    std::string text = '-' + std::string(tag) + std::to_string(number);
    for (const Cell cell : cells)
        text += {static_cast<char>('a' + cell.row()), static_cast<char>('a' + cell.column())};
    return text;
}

struct TextPart {
    std::string_view tag;
    int number = 0;
    std::vector<Cell> cells;
};

std::optional<TextPart> readPart(std::string_view text)
{
    const std::size_t figure = text.find_first_of("0123456789");
    if (figure == std::string_view::npos)
        return std::nullopt;
    TextPart part{.tag = text.substr(0, figure)};
    const auto [end, error] = std::from_chars(&text[figure], &text.back() + 1, part.number);
    text.remove_prefix(static_cast<std::size_t>(end - &text.front()));
    const auto isLine = [](char letter) { return letter >= 'a' && letter <= 'i'; };
    if (error != std::errc() || text.size() % 2 != 0 || !std::ranges::all_of(text, isLine))
        return std::nullopt;
    for (; !text.empty(); text.remove_prefix(2))
        part.cells.emplace_back(text[0] - 'a', text[1] - 'a');
    return part;
}

std::optional<std::vector<TextPart>> readParts(std::string_view text)
{
    std::vector<TextPart> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('-', start), text.size());
        const std::optional<TextPart> part = readPart(text.substr(start, end - start));
        if (!part)
            return std::nullopt;
        parts.push_back(*part);
        start = end + 1;
    }
    return parts;
}

/// Requires the size's part, which comes first, and the closing one.
std::optional<LayoutPlan> planOf(std::span<const TextPart> parts)
{
    LayoutPlan plan{.size = parts.front().number};
    for (const auto& [tag, number, cells] : parts.subspan(1, parts.size() - 2))
        if (tag == "r")
            plan.regions.push_back(CellSet::of(cells));
        else if (tag == "h")
            plan.extraHouses.push_back(CellSet::of(cells));
        else if (const std::optional<Rule> rule = Rule::fromTag(tag))
            plan.clues.push_back({*rule, cells, number});
        else if (tag != "g" && tag != "so")
            return std::nullopt;
    return plan;
}

std::string digitParts(std::string_view tag, const Grid& grid)
{
    std::string text;
    for (const Digit digit : grid.layout().digits())
        if (const CellSet cells = grid.cellsWith(digit); !cells.empty())
            text += partText(tag, digit.value(), cells);
    return text;
}

std::optional<Grid> digitsIn(std::span<const TextPart> parts, std::string_view tag, const Layout& layout)
{
    Grid grid(layout);
    for (const TextPart& part : parts)
        for (const Cell cell : part.tag == tag ? CellSet::of(part.cells) : CellSet()) {
            const std::optional<Digit> digit = Digit::checked(part.number);
            if (!digit || !layout.admits({cell, *digit}) || grid[cell])
                return std::nullopt;
            grid.set(cell, digit);
        }
    return grid;
}

} // namespace

std::string puzzleText(const Grid& grid, char blank)
{
    const Layout& layout = grid.layout();
    if (layout.isClassic())
        return grid.toString(blank);
    std::string text = 's' + std::to_string(layout.size());
    for (const House& house : layout.houses())
        if (house.kind() == House::Kind::Region)
            text += partText("r", house.number() + 1, house.cells());
    int extras = 0;
    for (const House& house : layout.extraHouses())
        text += partText("h", ++extras, house.cells());
    for (const Clue& clue : layout.clues())
        text += partText(clue.rule->tag, clue.number, clue.cells);
    text += digitParts("g", grid);
    if (const std::optional<Grid> solution = Grid::parse(layout.setting().solution, layout))
        text += digitParts("so", *solution);
    // A text that is cut short would else be another puzzle.
    return text + partText("z", static_cast<int>(std::ranges::count(text, '-')), CellSet());
}

Result<Grid, PuzzleTextError> readPuzzleText(std::string_view text)
{
    if (const std::optional<Grid> classic = Grid::parse(text))
        return *classic;
    const auto parts = std::ssize(text) <= longestPuzzleText ? readParts(text) : std::nullopt;
    if (!parts || parts->front().tag != "s" || parts->back().tag != "z" ||
        parts->back().number != std::ssize(*parts) - 2)
        return PuzzleTextError();
    const std::optional<LayoutPlan> plan = planOf(*parts);
    if (!plan)
        return PuzzleTextError();
    const Result<Layout, LayoutError> layout = Layout::from(*plan);
    if (!layout)
        return PuzzleTextError(layout.error());

    const std::optional<Grid> grid = digitsIn(*parts, "g", *layout);
    const std::optional<Grid> solution = digitsIn(*parts, "so", *layout);
    if (grid && solution && solution->filled().empty())
        return *grid;
    if (grid && solution && solution->blanks().empty())
        return grid->withSetting({.solution = solution->toString()});
    return PuzzleTextError();
}

} // namespace ninegrid
