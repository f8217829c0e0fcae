#pragma once

#include <array>

namespace caniwin {

/// An enumerator with the name that command lines and files use for it. An enum opts in by
/// declaring `constexpr auto namesOf(TheEnum)`, which returns an array of these.
template <class Enum>
struct Named {
    Enum value;
    const char* name;
};

template <class Enum>
constexpr const char* nameOf(Enum value) {
    for (const auto& entry : namesOf(value))
        if (entry.value == value)
            return entry.name;
    return "";
}

} // namespace caniwin
