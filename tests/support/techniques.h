#pragma once

#include "core/logic/technique.h"

#include <optional>

namespace ninegrid::test {

inline std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (const Technique technique : everyTechnique)
        if (techniqueId(technique) == id)
            return technique;
    return std::nullopt;
}

} // namespace ninegrid::test
