#include "app/explain/hint_walk.h"

#include "app/text/places.h"
#include "core/base/match.h"
#include "core/play/assisted_moves.h"

#include <algorithm>

namespace ninegrid {

HintWalk::HintWalk(AnyHint hint, const Candidates& position, const CellNotes& notes)
    : m_hint(std::move(hint)),
      m_slides(Slides::of(*m_hint, position)),
      m_position(position),
      m_firstNotes(notes)
{
    if (const auto* proof = std::get_if<Proof>(&*m_hint))
        m_steps = proof->steps;
}

HintWalk::HintWalk(const Deduction& step, const Candidates& position, const CellNotes& notes)
    : m_steps{step}, m_slides(Slides::of(step, position)), m_position(position), m_firstNotes(notes)
{
    if (step.placement)
        m_hint = Proof{m_steps};
    for (Slide& slide : m_slides)
        slide.step = 0;
}

QString HintWalk::progress() const
{
    QStringList parts;
    if (m_steps.size() > 1 && slide().step)
        parts << tr("step %1 of %2").arg(*slide().step + 1).arg(m_steps.size());
    if (!slide().link.isEmpty())
        parts << slide().link;
    return parts.join(QStringLiteral(" · "));
}

QString HintWalk::nextLabel() const
{
    if (m_current + 1 < m_slides.size())
        return tr("Next");
    if (!m_hint)
        //: A button: close a hint.
        return tr("Done");
    return match(
        *m_hint,
        //: A button: erase the wrong digit.
        [](const TakeBack&) { return tr("Take back"); },
        //: A button. %1 is a digit.
        [](const Proof& proof) { return tr("Write %1").arg(Places::digit(proof.conclusion().digit)); },
        //: A button: show a digit of the solution.
        [](const Reveal&) { return tr("Reveal"); },
        //: A button: give a cell all its notes again.
        [](const MissingNote&) { return tr("Restore"); });
}

bool HintWalk::goOn(const CellNotes& notes)
{
    for (std::size_t next = m_current + 1; next < m_slides.size(); ++next) {
        // Notes that lacked a digit from the start may only be reminders.
        const std::optional<std::size_t> step = m_slides[next].step;
        if (!step || !isShownBy(*step, notes) || isShownBy(*step, m_firstNotes)) {
            m_current = next;
            return true;
        }
    }
    return false;
}

bool HintWalk::canStrike(const CellNotes& notes) const
{
    return slide().step && !isShownBy(*slide().step, notes);
}

moves::Strike HintWalk::strike(const CellNotes& notes) const
{
    const std::optional<std::size_t> last = slide().step;
    CandidateSet struck;
    for (const Deduction& step : std::span(m_steps).first(*last + 1))
        struck |= CandidateSet(step.eliminations);
    CellSet drawn;
    for (const Slide& each : m_slides)
        // A forcing chain's marks are only supposed.
        if (each.step && each.step <= last && each.technique != Technique::ForcingChain)
            for (const Overlay::Mark& mark : each.overlay.marks)
                drawn.insert(mark.candidate.cell);
    return applying(struck, drawn | struck.cells(), m_position, notes);
}

bool HintWalk::isShownBy(std::size_t step, const CellNotes& notes) const
{
    return std::ranges::all_of(m_steps[step].eliminations, [&](Candidate struck) {
        const DigitSet noted = notes[struck.cell.index()];
        return !noted.empty() && !noted.contains(struck.digit);
    });
}

} // namespace ninegrid
