#pragma once

#include "core/logic/deduction.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninegrid {

/// A deduction in whole sentences about its very position. They name their cells, so they stand without a
/// picture. `before` is the position to which the deduction applies.
class Explanation {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::Explanation)

public:
    static QString of(const Deduction& deduction, const Candidates& before);
    /// The same text in the parts that overlaysOf() draws: one, but for chains, colouring and sets, which go
    /// a link at a time.
    static QStringList parts(const Deduction& deduction, const Candidates& before);
    /// The parts without the conclusion that ends the last.
    static QStringList reasons(const Deduction& deduction, const Candidates& before);
    /// The conclusion, worded to stand before its reasons.
    static QString upshot(const Deduction& deduction);
    /// What the rings and squares in its pictures mean. Empty for a single, which has none.
    static QString legend(const Deduction& deduction);

private:
    Explanation(const Deduction& deduction, const Candidates& before)
        : m_deduction(deduction), m_before(before)
    {
    }

    QStringList reason(const evidence::LastCell& last) const;
    QStringList reason(const evidence::HiddenSingle& single) const;
    QStringList reason(const evidence::NakedSingle& single) const;
    QStringList reason(const evidence::LockedCandidates& locked) const;
    QStringList reason(const evidence::NakedSubset& subset) const;
    QStringList reason(const evidence::HiddenSubset& subset) const;
    QStringList reason(const evidence::Fish& fish) const;
    QStringList reason(const evidence::Turbot& turbot) const;
    QStringList reason(const evidence::Wing& wing) const;
    QStringList reason(const evidence::WWing& wing) const;
    QStringList reason(const evidence::UniqueRectangle1& type) const;
    QStringList reason(const evidence::UniqueRectangle2& type) const;
    QStringList reason(const evidence::UniqueRectangle4& type) const;
    QStringList reason(const evidence::BugPlusOne& bug) const;
    QStringList reason(const evidence::UniqueRectangle3& type) const;
    QStringList reason(const evidence::HiddenRectangle& hidden) const;
    QStringList reason(const evidence::WxyzWing& wing) const;
    // These give a part for each picture, and are in chain_explanation.cpp.
    QStringList reason(const evidence::RemotePair& remote) const;
    QStringList reason(const evidence::Colouring& colouring) const;
    QStringList reason(const evidence::Chain& chain) const;
    QStringList reason(const evidence::GroupedChain& chain) const;
    QStringList reason(const evidence::SueDeCoq& pattern) const;
    QStringList reason(const evidence::AlsXz& als) const;
    QStringList reason(const evidence::ForcingChain& chain) const;
    // These are in variant_explanation.cpp.
    QStringList reason(const evidence::CageRemainder& last) const;
    QStringList reason(const evidence::CageCombinations& cage) const;
    QStringList reason(const evidence::CageDigit& cage) const;
    QStringList reason(const evidence::CageOverlap& overlap) const;
    QStringList reason(const evidence::RuleOf45& rule) const;
    QStringList reason(const evidence::Leftovers& leftovers) const;
    QStringList reason(const evidence::ClueFillings& fillings) const;
    QStringList reason(const evidence::ClueDigit& held) const;
    QStringList reason(const evidence::SeenPlaces& seen) const;
    /// What the innies or outies add up to, and why.
    QString areaSum(const AreaSum& sum) const;
    /// What the blank cells must add up to, and the ways that their candidates leave, if those are few.
    static QString ways(const OpenSum& open, const Fillings& fillings);
    /// Why an eliminated candidate fits none of the ways. Empty where their list shows it.
    QStringList misfit(const OpenSum& open, const Fillings& fillings) const;

    QString conclusion() const;
    /// Whether the digits on the board prove the deduction without any earlier elimination.
    bool followsFromDigits() const;
    /// Whether rows, columns and boxes are all that cells can share.
    bool seesAsClassic() const;

    /// The clues that make one of the cells see one of the others, where no house does.
    QStringList unusualSight(CellSet cells, CellSet others) const;

    static QString twoPlaces(House house, Digit digit, CellSet places);
    QString oneOf(CellSet cells, Digit digit) const;
    static QString twoSolutions(const evidence::Rectangle& rectangle);
    static QString inferred(const evidence::GroupLink& link, bool opens);
    QString forced(const Deduction& consequence) const;

    const Deduction& m_deduction;
    const Candidates& m_before;
};

} // namespace ninegrid
