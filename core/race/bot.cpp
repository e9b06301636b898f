#include "core/race/bot.h"

#include "core/grid/clash.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

using std::chrono::milliseconds;

struct Habits {
    /// For a hidden single in a box, with half the grid to go.
    milliseconds plainStep;
    int slipsPerHundred;
};

constexpr std::array<Habits, botStrengths.size()> habits{
    {{milliseconds(21000), 7}, {milliseconds(10500), 3}, {milliseconds(5200), 0}, {milliseconds(2300), 0}}};

/// Below the speed limit on every move, and never so still that the dead-man's switch warns.
constexpr milliseconds quickestMove{700};
constexpr milliseconds longestThought = std::chrono::minutes(3);
constexpr int effortOfMending = 200;
constexpr int effortOfRecalling = 25;

const Habits& habitsOf(BotStrength strength)
{
    return habits[static_cast<std::size_t>(strength)];
}

/// Grows with the square of the rating: a naked single is about four plain steps, an X-Wing seven.
int effortOf(const Deduction& deduction)
{
    // A puzzle with clues has dozens of these, and its players know by heart what fits.
    if (deduction.technique == Technique::CageCombinations || deduction.technique == Technique::ClueLimits ||
        deduction.technique == Technique::ClueFillings)
        return effortOfRecalling;
    const int tenths = difficultyOf(deduction).tenths();
    return tenths * tenths * 100 / (12 * 12);
}

/// Clues show where to look, so a grid with them is as quick to read as a fuller one. Cages cover it all.
int blanksToSearch(const Grid& grid)
{
    const int blanks = grid.blanks().size();
    if (!grid.layout().cages().empty())
        return blanks / 3;
    return grid.layout().clues().empty() ? blanks : blanks / 2;
}

/// One of the eight ways to turn and mirror a grid.
class Turning {
public:
    /// Boxes that are not square must stay the right way up.
    Turning(const Layout& layout, int way)
        : m_last(layout.size() - 1), m_way(layout.size() == 6 ? way & 3 : way)
    {
    }

    /// The grid's own cell for one that is seen.
    Cell actual(Cell seen) const
    {
        const int down = (m_way & 1) != 0 ? m_last - seen.row() : seen.row();
        const int across = (m_way & 2) != 0 ? m_last - seen.column() : seen.column();
        return (m_way & 4) != 0 ? Cell(across, down) : Cell(down, across);
    }

    Grid seen(const Grid& grid) const
    {
        const CellSet all = grid.layout().cells();
        const auto turn = [&](CellSet& cells) {
            const CellSet before = std::exchange(cells, {});
            for (const Cell cell : all)
                if (before.contains(actual(cell)))
                    cells.insert(cell);
        };
        LayoutPlan plan = grid.layout().plan();
        std::ranges::for_each(plan.regions, turn);
        std::ranges::for_each(plan.extraHouses, turn);
        for (Clue& clue : plan.clues)
            for (Cell& cell : clue.cells)
                cell = *std::ranges::find(all, cell, [&](Cell other) { return actual(other); });

        Grid turned(*Layout::from(std::move(plan)));
        for (const Cell cell : all)
            turned.set(cell, grid[actual(cell)]);
        return turned;
    }

private:
    int m_last;
    int m_way;
};

/// The wrong digits that the referee would take in place of this right one.
DigitSet temptingDigits(const Grid& grid, Candidate right)
{
    DigitSet digits;
    for (const Digit digit : fittingDigits(grid, right.cell))
        if (digit != right.digit && clashesWith(grid, right.cell, digit).empty())
            digits.insert(digit);
    return digits;
}

} // namespace

std::chrono::seconds typicalBotTime(BotStrength strength, Level level, Variant variant)
{
    // What bot_bench prints, rounded. Playing that many grids would hold up a lobby.
    constexpr int seconds[allVariants.size()][servedLevels.size()][botStrengths.size()]{
        {{615, 295, 145, 65}, {930, 440, 210, 95}, {1315, 685, 340, 150}, {1710, 995, 610, 330}}, // classic
        {{465, 230, 110, 55}, {1625, 790, 385, 175}, {1820, 1075, 670, 365}},                     // killer
        {{710, 350, 170, 75}, {1095, 505, 240, 110}, {1640, 895, 475, 225}, {2020, 1230, 815, 465}}, // x
        {{715, 350, 165, 75},
         {1065, 520, 245, 110},
         {1935, 1050, 615, 290},
         {2105, 1275, 830, 495}},                                     // jigsaw
        {{145, 70, 35, 17}, {270, 130, 60, 28}, {445, 215, 105, 45}}, // 6x6
        {{65, 30, 15, 8}},                                            // 4x4
        {{670, 320, 155, 70},
         {1500, 710, 345, 155},
         {2115, 1165, 625, 300},
         {2265, 1360, 825, 460}}, // thermo
        {{670, 320, 155, 70},
         {1585, 760, 365, 165},
         {2320, 1455, 920, 475},
         {2440, 1565, 1005, 565}}, // arrow
        {{665, 320, 155, 70},
         {1845, 890, 430, 195},
         {2770, 1685, 1005, 495},
         {2965, 1885, 1195, 705}}, // dots
    };
    return std::chrono::seconds(
        seconds[static_cast<int>(variant)][static_cast<int>(level)][static_cast<int>(strength)]);
}

bool finishesInTime(BotStrength strength, const TableState& table)
{
    return typicalBotTime(strength, table.level, table.variant) < table.rules.longestRace;
}

BotStrength strongEnough(BotStrength wanted, const TableState& table)
{
    for (const BotStrength strength : botStrengths)
        if (strength >= wanted && finishesInTime(strength, table))
            return strength;
    return botStrengths.back();
}

Bot::Bot(BotStyle style, const Grid& givens, std::uint64_t seed)
    : m_style(style), m_rng(seed), m_proved(givens)
{
    plan(givens);
}

std::optional<Bot::Turn> Bot::next(const Grid& grid)
{
    const auto step = std::ranges::find_if(m_steps, [&](const Step& planned) { return !grid[planned.cell]; });
    const int blanks = blanksToSearch(grid);

    // A wrong digit is noticed after a few more, or as soon as it stands in the way of a right one.
    const CellSet wrong = grid.differingFrom(m_proved);
    const bool stuck = step == m_steps.end() || !clashesWith(grid, step->cell, step->digit).empty();
    if (!wrong.empty() && (stuck || --m_unaware < 0))
        return Turn{.thinking = thinkingTime(effortOfMending, blanks), .move = {.cell = wrong.first()}};
    if (stuck)
        return std::nullopt;

    Turn turn{.thinking = thinkingTime(step->effort, blanks),
              .move = {.cell = step->cell, .digit = step->digit}};
    const DigitSet tempting = temptingDigits(grid, {step->cell, step->digit});
    const bool mayErr = !m_style.pace && wrong.empty() && !tempting.empty();
    if (mayErr && m_rng.below(100) < habitsOf(m_style.strength).slipsPerHundred) {
        turn.move.digit = tempting.first();
        m_unaware = 1 + m_rng.below(4);
        // The second look at this cell is a quick one.
        step->effort = 25;
    }
    return turn;
}

void Bot::plan(const Grid& givens)
{
    // Each bot looks at the grid its own way round, or all would fill it in the same order.
    const Turning turning(givens.layout(), m_rng.below(8));

    int effort = 0;
    for (const Deduction& deduction : solutionPath(turning.seen(givens), Technique::AlsXz).steps) {
        effort += effortOf(deduction);
        if (!deduction.placement)
            continue;
        const Cell cell = turning.actual(deduction.placement->cell);
        m_steps.push_back({.cell = cell, .digit = deduction.placement->digit, .effort = effort});
        m_proved.set(cell, deduction.placement->digit);
        effort = 0;
    }
}

milliseconds Bot::thinkingTime(int effort, int blanks)
{
    if (m_style.pace)
        return milliseconds((60'000 + *m_style.pace - 1) / *m_style.pace);
    // A fuller grid is quicker to read, and no two steps take equally long.
    const int luck = 40 + m_rng.below(61);
    const int percent = luck + m_rng.below(61);
    const milliseconds time =
        habitsOf(m_style.strength).plainStep * effort * percent * (blanks + 10) / (100 * 100 * 40);
    return std::clamp(time, quickestMove, longestThought);
}

} // namespace ninegrid
