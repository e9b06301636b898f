#pragma once

#include "core/logic/deduction.h"

namespace ninegrid {

/// Whether the cells lie where one line crosses one box.
inline bool isGroup(const Layout& layout, CellSet cells)
{
    return !cells.empty() && layout.boxOf(cells.first()).cells().containsAll(cells) &&
           layout.commonHouse(cells)->isLine();
}

/// What cannot be true together with the group.
inline CandidateSet rivalsOfGroup(const Layout& layout, const evidence::Group& group)
{
    CandidateSet rivals(isSingle(group.cells) ? group.cells : CellSet(), DigitSet::all());
    rivals[group.digit] = layout.commonPeers(group.cells);
    return rivals;
}

} // namespace ninegrid
