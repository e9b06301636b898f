#include "core/play/history.h"

#include <algorithm>

namespace ninegrid {

std::optional<History> History::replay(const Grid& givens, const std::vector<Move>& moves,
                                       std::size_t position)
{
    if (position > moves.size())
        return std::nullopt;
    History history(givens);
    for (const Move& move : moves)
        if (!history.play(move))
            return std::nullopt;
    history.m_position = position;
    return history;
}

std::vector<Cell> History::entryOrder() const
{
    std::vector<Cell> order;
    CellSet unseen = sheet().entries();
    for (std::size_t step = m_position; step > 0 && !unseen.empty(); --step) {
        const CellSet written = unseen & m_sheets[step].digits().differingFrom(m_sheets[step - 1].digits());
        unseen -= written;
        order.insert(order.begin(), written.begin(), written.end());
    }
    return order;
}

bool History::play(const Move& move)
{
    const Sheet next = sheet().after(move);
    if (next == sheet())
        return false;
    m_moves.resize(m_position);
    m_sheets.resize(m_position + 1);
    m_moves.push_back(move);
    m_sheets.push_back(next);
    ++m_position;
    return true;
}

bool History::undo()
{
    if (!canUndo())
        return false;
    --m_position;
    return true;
}

bool History::redo()
{
    if (!canRedo())
        return false;
    ++m_position;
    return true;
}

bool showsProgress(const std::vector<Move>& moves)
{
    return !std::ranges::all_of(moves, [](const Move& move) {
        return std::holds_alternative<moves::SetLiveNotes>(move) ||
               move == Move(moves::NoteAll{.live = true});
    });
}

std::vector<Move> movesToReach(const Grid& givens, const Grid& entries,
                               const std::array<DigitSet, cellCount>& notes)
{
    std::vector<Move> steps;
    for (const Cell cell : givens.blanks() & entries.filled())
        steps.emplace_back(moves::Write{cell, *entries[cell]});
    for (const Digit digit : DigitSet::all()) {
        CellSet noted;
        for (const Cell cell : givens.blanks() - entries.filled())
            if (notes[cell.index()].contains(digit))
                noted.insert(cell);
        if (!noted.empty())
            steps.emplace_back(moves::ToggleNote{noted, digit});
    }
    return steps;
}

} // namespace ninegrid
