#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace caniwin {
/// Marks a table's entry for Qt Linguist. Whatever shows it calls translate() with that context.
constexpr const char* translatable(const char* /*context*/, const char* english) {
    return english;
}
} // namespace caniwin

/// Messages in UTF-8, for the folders that have no Qt. All above them use core/io/text.h.
namespace caniwin::plain {

/// Joins strings and integers: concat("max is ", 20).
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text](const auto& part) {
        if constexpr (std::is_integral_v<std::decay_t<decltype(part)>>)
            text += std::to_string(part);
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

std::string withPlaceholdersFilled(std::string_view pattern, std::span<const std::string> values);

std::string translate(const char* context, const char* english, const char* note = nullptr);
std::string translate(const char* context, const char* plural, const char* singular,
                      std::int64_t count);

/// What translate() and grouped() ask, so that they need no Qt.
class Wording {
public:
    virtual ~Wording() = default;
    /// Empty if the catalogue lacks it. The count is -1 for a message with none.
    virtual std::string message(const char* context, const char* english, const char* note,
                                int count) const = 0;
    virtual std::string number(std::int64_t number) const = 0;
};
/// Null is English. It must outlive any work that makes text.
void setWording(const Wording* wording);

template <class... Values>
std::string phrase(std::string_view pattern, const Values&... values) {
    return withPlaceholdersFilled(pattern,
                                  std::array<std::string, sizeof...(Values)>{concat(values)...});
}

/// "1,000,000".
std::string grouped(std::int64_t number);

/// "512 MiB", rounded up so that a budget of that size is enough.
std::string byteSize(std::uint64_t bytes);

} // namespace caniwin::plain
