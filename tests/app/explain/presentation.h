#pragma once

#include "app/explain/explanation.h"
#include "app/explain/overlays.h"

#include <QRegularExpression>

namespace ninegrid::test {

using Role = Overlay::Mark::Role;

inline CandidateSet marked(const Overlay& overlay, Role role)
{
    CandidateSet candidates;
    for (const Overlay::Mark& mark : overlay.marks)
        if (mark.role == role)
            candidates.insert(mark.candidate);
    return candidates;
}

/// Empty if the deduction's words are whole and its pictures show only what is so; else the fault.
inline QString presentationFault(const Deduction& deduction, const Candidates& before)
{
    static const QRegularExpression sentences(R"(^[A-Z][^%]*\.$)");
    static const QRegularExpression gap("  | [,.]");
    const QStringList parts = Explanation::parts(deduction, before);
    const std::vector<Overlay> overlays = overlaysOf(deduction, before);
    if (std::ssize(overlays) != parts.size())
        return "not a picture for each part";
    for (const QString& part : parts)
        if (!part.contains(sentences) || part.contains(gap))
            return part;
    for (const Overlay& overlay : overlays) {
        CandidateSet shown;
        for (const Cell cell : CellSet::all())
            shown |= CandidateSet({cell}, overlay.candidates[cell.index()]);
        CandidateSet used = marked(overlay, Role::Pattern) | marked(overlay, Role::Contrast);
        for (const Overlay::Link& link : overlay.links)
            used |= CandidateSet(std::array{link.from, link.to});
        if (!shown.containsAll(used) || !before.all().containsAll(shown))
            return "a candidate that is not shown, or not there";
    }
    if (deduction.placement)
        return marked(overlays.back(), Role::Placed).contains(*deduction.placement) ? ""
                                                                                    : "no placement drawn";
    return marked(overlays.back(), Role::Struck).containsAll(CandidateSet(deduction.eliminations))
               ? ""
               : "an elimination not drawn";
}

} // namespace ninegrid::test
