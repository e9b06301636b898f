#pragma once

#include "core/logic/deduction.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninegrid {

/// Why a clue leaves its cells what it does, in the terms of its own rule. Each answer begins with that rule.
class ClueReasons {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::ClueReasons)

public:
    ClueReasons(const evidence::ClueFillings& fillings, const Layout& layout);

    QStringList against(const CandidateSet& eliminated) const;
    QStringList forPlacing(Candidate placed) const;
    QStringList forHolding(Digit digit, CellSet places) const;

private:
    QString demand() const;

    QStringList against(const constraint::Pair& pair, const CandidateSet& eliminated) const;
    QStringList against(const constraint::Rising& rising, const CandidateSet& eliminated) const;
    QStringList against(const constraint::Sum& sum, const CandidateSet& eliminated) const;
    QStringList against(const constraint::Run& run, const CandidateSet& eliminated) const;
    QStringList against(const constraint::Between& between, const CandidateSet& eliminated) const;
    QStringList against(const constraint::Holding& holding, const CandidateSet& eliminated) const;

    /// Why the path's first cell is no higher, or no lower, than it is, if one other cell or the path's end
    /// tells.
    std::optional<QString> bound(std::span<const Cell> path, bool upper) const;
    /// Why one digit does not fit a sum.
    QString misfit(const constraint::Sum& sum, Candidate tried) const;
    QString remainder(const constraint::Sum& sum, Candidate tried) const;
    /// "R1C1 is 4." or "R1C1 can only be 4 or 6."
    static QString state(Cell cell, DigitSet digits);

    DigitSet at(Cell cell) const { return m_options[cell.index()]; }
    DigitSet usableAt(Cell cell) const { return m_usable[cell.index()]; }

    const Layout& m_layout;
    const Constraint& m_constraint;
    const Options& m_options;
    Options m_usable;
};

} // namespace ninegrid
