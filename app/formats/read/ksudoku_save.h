#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/xml_elements.h"

namespace ninegrid {

/// The game with its history played through, from a walk that has not yet begun.
FoundGrid readKSudokuSave(XmlElements& xml);

} // namespace ninegrid
