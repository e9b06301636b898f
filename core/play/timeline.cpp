#include "core/play/timeline.h"

#include <algorithm>

namespace ninegrid {

Timeline Timeline::takingOver(const History& history, std::chrono::milliseconds time)
{
    Timeline timeline;
    for (const Move& move : history.moves())
        timeline.add(time, move);
    for (std::size_t undone = history.position(); undone < history.moves().size(); ++undone)
        timeline.add(time, Event::Undo);
    if (!history.moves().empty() || time.count() > 0)
        timeline.add(time, Event::TakeOver);
    return timeline;
}

std::chrono::milliseconds Timeline::latest() const
{
    return m_steps.empty() ? std::chrono::milliseconds() : m_steps.back().at;
}

bool Timeline::contains(Event event) const
{
    return std::ranges::find(m_steps, Action(event), &Step::action) != m_steps.end();
}

bool Timeline::leadsTo(const History& history) const
{
    History replayed(history.sheetAt(0).digits());
    for (const Step& step : m_steps)
        ninegrid::apply(step.action, replayed);
    return replayed.moves() == history.moves() && replayed.position() == history.position();
}

void Timeline::add(std::chrono::milliseconds at, Action action)
{
    if (!isFull())
        m_steps.push_back({std::max(at, latest()), std::move(action)});
}

void apply(const Timeline::Action& action, History& history)
{
    if (const auto* move = std::get_if<Move>(&action))
        history.play(*move);
    else if (std::get<Timeline::Event>(action) == Timeline::Event::Undo)
        history.undo();
    else if (std::get<Timeline::Event>(action) == Timeline::Event::Redo)
        history.redo();
}

} // namespace ninegrid
