#pragma once

#include "app/explain/slides.h"
#include "core/play/move.h"

namespace ninegrid {

/// A hint's slides, and how far the player has come through them.
class HintWalk {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::HintWalk)

public:
    /// The notes are the player's as the hint begins.
    HintWalk(AnyHint hint, const Candidates& position, const CellNotes& notes);
    /// For a step that the player has chosen, and so need not be led to.
    HintWalk(const Deduction& step, const Candidates& position, const CellNotes& notes);

    /// What the last press acts on. A chosen step that places no digit has nothing.
    const std::optional<AnyHint>& hint() const { return m_hint; }
    const Slide& slide() const { return m_slides[m_current]; }
    bool isAtStart() const { return m_current == 0; }
    /// Which step and which link it is, where there are several.
    QString progress() const;
    /// What the next press does.
    QString nextLabel() const;

    void goBack() { --m_current; }
    /// Passes over the steps that the player has made in the notes meanwhile. False at the end.
    bool goOn(const CellNotes& notes);
    /// Whether there is a step on show that the notes do not show already.
    bool canStrike(const CellNotes& notes) const;
    /// The move that makes this step and those before it. Requires canStrike().
    moves::Strike strike(const CellNotes& notes) const;

private:
    bool isShownBy(std::size_t step, const CellNotes& notes) const;

    std::optional<AnyHint> m_hint;
    std::vector<Deduction> m_steps;
    std::vector<Slide> m_slides;
    Candidates m_position;
    CellNotes m_firstNotes;
    std::size_t m_current = 0;
};

} // namespace ninegrid
