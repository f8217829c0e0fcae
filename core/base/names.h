#pragma once

#include "core/base/errors.h"
#include "core/base/text.h"

#include <string_view>

namespace caniwin {

/// An enumerator with the name that command lines and files use for it. An enum opts in by
/// declaring `constexpr auto namesOf(TheEnum)`, which returns an array of these.
template <class Enum>
struct Named {
    Enum value;
    std::string_view name;
};

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    for (const auto& entry : namesOf(value))
        if (entry.value == value)
            return entry.name;
    return {};
}

template <class Enum>
std::string allNames(std::string_view separator = ", ") {
    std::string text;
    for (const auto& entry : namesOf(Enum{}))
        text += concat(text.empty() ? "" : separator, entry.name);
    return text;
}

/// Throws an InputError that lists the choices; `what` names the option or field.
template <class Enum>
Enum parseName(std::string_view name, std::string_view what) {
    for (const auto& entry : namesOf(Enum{}))
        if (entry.name == name)
            return entry.value;
    throw InputError(
        phrase(translate("Text", "%1 must be one of %2, not %3", "%1 names an option or a field"),
               what, allNames<Enum>(), excerpt(name)));
}

} // namespace caniwin
