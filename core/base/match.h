#pragma once

#include <utility>
#include <variant>

namespace ninegrid {

template <typename... Cases>
struct Overloads : Cases... {
    using Cases::operator()...;
};

/// Calls the case that takes the variant's alternative. A missing case is a compile error.
template <typename Variant, typename... Cases>
constexpr decltype(auto) match(Variant&& variant, Cases... cases)
{
    return std::visit(Overloads<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

template <typename... Kinds, typename Variant>
constexpr bool isAnyOf(const Variant& variant)
{
    return (std::holds_alternative<Kinds>(variant) || ...);
}

} // namespace ninegrid
