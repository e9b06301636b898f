#pragma once

#include "app/render/overlay.h"
#include "core/logic/deduction.h"

namespace ninegrid {

/// Draws one deduction. Callers use overlaysOf().
class OverlayBuilder {
public:
    OverlayBuilder(const Deduction& deduction, const Candidates& before)
        : m_deduction(deduction), m_before(before)
    {
    }

    std::vector<Overlay> finish();

private:
    using Role = Overlay::Mark::Role;
    using Strength = Overlay::Link::Strength;

    const Layout& layout() const { return m_before.layout(); }

    void strikeEliminations();
    /// Strikes those that bear no mark: what a chain rules out may lie on it, and must first do its part.
    void strikeUnmarkedEliminations();
    void turnPage();
    void show(CellSet cells);
    void mark(const CandidateSet& candidates, Role role, bool faint = false);
    /// Frames the cells that have any of the digits, and marks those digits.
    void feature(CellSet cells, DigitSet digits, Role role = Role::Pattern);
    /// A house that the argument is about, with all its candidates, so that what is absent can be seen.
    void survey(House house);
    void link(Candidate from, Candidate to, Strength strength, bool faint = false);

    void draw(const evidence::LastCell& last);
    void draw(const evidence::HiddenSingle& single);
    void draw(const evidence::NakedSingle& single);
    void draw(const evidence::LockedCandidates& locked);
    void draw(const evidence::NakedSubset& subset);
    void draw(const evidence::HiddenSubset& subset);
    void draw(const evidence::Fish& fish);
    void draw(const evidence::Turbot& turbot);
    void draw(const evidence::Wing& wing);
    void draw(const evidence::WWing& wing);
    void draw(const evidence::WxyzWing& wing);
    void draw(const evidence::UniqueRectangle1& type);
    void draw(const evidence::UniqueRectangle2& type);
    void draw(const evidence::UniqueRectangle3& type);
    void draw(const evidence::UniqueRectangle4& type);
    void draw(const evidence::HiddenRectangle& hidden);
    void draw(const evidence::BugPlusOne& bug);
    void drawRectangle(const evidence::Rectangle& rectangle);

    // These are in variant_overlays.cpp.
    void draw(const evidence::CageRemainder& last);
    void draw(const evidence::CageCombinations& cage);
    void draw(const evidence::CageDigit& cage);
    void draw(const evidence::CageOverlap& overlap);
    void draw(const evidence::RuleOf45& rule);
    void draw(const evidence::Leftovers& leftovers);
    void draw(const evidence::ClueFillings& fillings);
    void draw(const evidence::ClueDigit& held);
    void draw(const evidence::SeenPlaces& seen);

    // These draw several pictures, and are in chain_overlays.cpp.
    void draw(const evidence::RemotePair& remote);
    void draw(const evidence::Colouring& colouring);
    void draw(const evidence::Chain& chain);
    void draw(const evidence::GroupedChain& chain);
    void draw(const evidence::SueDeCoq& pattern);
    void draw(const evidence::AlsXz& als);
    void draw(const evidence::ForcingChain& chain);
    /// These draw the first so many links, of which those before `bright` are faint.
    void drawLinks(const evidence::RemotePair& remote, std::size_t bright, std::size_t count);
    void drawLinks(const evidence::Colouring& colouring, std::size_t bright, std::size_t count);
    void drawLinks(const evidence::GroupedChain& chain, std::size_t bright, std::size_t count);

    const Deduction& m_deduction;
    const Candidates& m_before;
    std::vector<Overlay> m_pages;
    Overlay m_overlay;
};

} // namespace ninegrid
