#pragma once

#include <cstdlib>

/// The fuzzer reports an abort, with the input that led to it.
inline void require(bool holds)
{
    if (!holds)
        std::abort();
}
