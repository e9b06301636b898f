#pragma once

#include "core/logic/deduction.h"

namespace ninegrid {

/// The step with every elimination that its pattern gives in this position, which may be none. The pattern
/// must hold there, but may have been found in a position with other candidates.
Deduction wholeStep(Deduction step, const Candidates& position);

} // namespace ninegrid
