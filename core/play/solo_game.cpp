#include "core/play/solo_game.h"

#include "core/logic/hint.h"

namespace ninegrid {

SoloGame::SoloGame(const Puzzle& puzzle, const GameInfo& info)
    : SoloGame(puzzle, info, History(puzzle.givens()), {}, {})
{
}

SoloGame::SoloGame(const Puzzle& puzzle, const GameInfo& info, History history, const Tally& tally,
                   const Selection& selection, std::optional<Timeline> timeline)
    : m_puzzle(puzzle),
      m_info(info),
      m_history(std::move(history)),
      m_timeline(timeline ? std::move(*timeline) : Timeline::takingOver(m_history, tally.time)),
      m_selection(selection),
      m_stopwatch(tally.time),
      m_mistakes(tally.mistakes),
      m_hints(tally.hints)
{
}

SoloGame::Phase SoloGame::phase() const
{
    if (sheet().digits() == m_puzzle.solution())
        return Phase::Solved;
    return m_stopwatch.isRunning() ? Phase::Playing : Phase::Paused;
}

CellSet SoloGame::checkedErrors() const
{
    return wrongEntries() - sheet().digits().differingFrom(m_digitsAtCheck);
}

void SoloGame::resume(Moment now)
{
    if (phase() == Phase::Paused)
        m_stopwatch.start(now);
}

bool SoloGame::play(const Move& move, Moment now)
{
    if (phase() != Phase::Playing || !m_history.play(move))
        return false;
    m_timeline.add(m_stopwatch.elapsed(now), move);
    const auto* write = std::get_if<moves::Write>(&move);
    if (write && m_puzzle.solution()[write->cell] != write->digit)
        ++m_mistakes;
    if (phase() == Phase::Solved)
        m_stopwatch.stop(now);
    return true;
}

bool SoloGame::undo(Moment now)
{
    if (phase() != Phase::Playing || !m_history.undo())
        return false;
    m_timeline.add(m_stopwatch.elapsed(now), Timeline::Event::Undo);
    return true;
}

bool SoloGame::redo(Moment now)
{
    // A solved sheet cannot be undone, so redo never reaches one and never has to stop the clock.
    if (phase() != Phase::Playing || !m_history.redo())
        return false;
    m_timeline.add(m_stopwatch.elapsed(now), Timeline::Event::Redo);
    return true;
}

bool SoloGame::rewind(Moment now)
{
    bool changed = false;
    while (!wrongEntries().empty() && undo(now))
        changed = true;
    return changed;
}

void SoloGame::check()
{
    if (phase() != Phase::Playing)
        return;
    m_digitsAtCheck = sheet().digits();
    m_lackingAtCheck = lackingNotes();
}

void SoloGame::showWrongDigits()
{
    if (phase() != Phase::Playing || sheet().entries().empty())
        return;
    m_digitsAtCheck = sheet().digits();
    m_info.ranked = false;
    m_info.wrongDigitsShown = true;
}

void SoloGame::markBegunElsewhere()
{
    unrank();
    m_info.begunElsewhere = true;
}

CellSet SoloGame::lackingNotes() const
{
    // A wrong digit erases true notes, and that is not the notes' fault.
    if (!wrongEntries().empty())
        return {};
    return cellsLackingTheirDigit(Candidates(sheet().digits(), sheet().notes()), m_puzzle.solution());
}

void SoloGame::countHelp(Timeline::Event help, Moment now)
{
    if (phase() != Phase::Playing)
        return;
    ++m_hints;
    m_timeline.add(m_stopwatch.elapsed(now), help);
}

} // namespace ninegrid
