#pragma once

#include "app/render/overlay.h"
#include "core/logic/hint.h"
#include "core/logic/refutation.h"

#include <QCoreApplication>

namespace ninegrid {

/// What one press of Hint shows.
struct Slide {
    /// The rule at work, if there is one. The title is then its name.
    std::optional<Technique> technique;
    QString title;
    QString text;
    Overlay overlay;
    /// What the text leads to. It stands first, on every slide of a step.
    QString conclusion;
    QString legend;
    /// The cell that the player is to act on, once it has been given away.
    std::optional<Cell> cell;
    /// Which of the proof's steps it explains.
    std::optional<std::size_t> step;
    /// Where in a chain it is, such as "link 2 of 5".
    QString link;
};

class Slides {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Slides)

public:
    /// A proof has a slide that says where to look, a nudge if it is just a single, then those of each step.
    /// Other hints have one.
    static std::vector<Slide> of(const AnyHint& hint, const Candidates& position);
    /// One, or for chains, colouring and sets one a link. A chain is first shown whole.
    static std::vector<Slide> of(const Deduction& deduction, const Candidates& before);

    /// Why the digit is wrong.
    static std::vector<Slide> of(const Refutation& refutation, Candidate wrong, const Candidates& position);
    /// A step with all its words and its last picture.
    static Slide inOne(const Deduction& deduction, const Candidates& before);
    static Slide repeated(Candidate entry, Repeated repeated);

private:
    static QString overview(const Deduction& chain, int links);
    static Slide whereToLook(const Proof& proof, const Layout& layout);
    static Slide nudge(const Deduction& single, const Grid& board);
    static std::vector<Slide> ofProof(const Proof& proof, Candidates position);
};

} // namespace ninegrid
