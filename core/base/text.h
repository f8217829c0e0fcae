#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace caniwin {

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

/// A message in the chosen language, or else as it is. Qt Linguist collects every call whose
/// arguments are literals. The note is for the translator.
std::string translate(std::string_view context, std::string_view english,
                      const char* note = nullptr);
/// The same with a count: translate("Game", "%n picks", "%n pick", count). Carrying both English
/// forms, it needs no catalogue. %n is grouped.
std::string translate(std::string_view context, std::string_view plural, const char* singular,
                      std::int64_t count);
/// lupdate cannot read past a cast, so none is needed.
template <class Count, typename = std::enable_if_t<std::is_unsigned_v<Count>>>
std::string translate(std::string_view context, std::string_view plural, const char* singular,
                      Count count) {
    return translate(context, plural, singular, static_cast<std::int64_t>(count));
}
/// Marks a table's entry for Qt Linguist. Whatever shows it calls translate() with that context.
constexpr const char* translatable(const char* /*context*/, const char* english) {
    return english;
}

/// What translate() and grouped() ask, so that they need no Qt.
class Wording {
public:
    virtual ~Wording() = default;
    /// Empty if the catalogue lacks it. The count is -1 for a message with none.
    virtual std::string message(std::string_view context, std::string_view english,
                                const char* note, int count) const = 0;
    virtual std::string number(std::int64_t number) const = 0;
};
/// Null is English. It must outlive any work that makes text.
void setWording(const Wording* wording);

/// Fills in a whole message: phrase(translate("Files", "line %1 is not %2"), 3, "JSON"). The
/// placeholders are %1 to %9, and what fills them is never read as a pattern.
template <class... Values>
std::string phrase(std::string_view pattern, const Values&... values) {
    return withPlaceholdersFilled(pattern,
                                  std::array<std::string, sizeof...(Values)>{concat(values)...});
}

/// "1,000,000".
std::string grouped(std::int64_t number);

std::string joined(std::span<const int> numbers, std::string_view separator);

/// "a, b, c", with no word before the last.
std::string withCommas(std::span<const std::string> items);

enum class Conjunction : std::uint8_t { And, Or };

/// "1, 2 and 5".
std::string listed(std::span<const std::string> items, Conjunction conjunction = Conjunction::And);
std::string listed(std::span<const int> numbers, Conjunction conjunction = Conjunction::And);

/// A space, in a language that has one between sentences.
std::string sentenceGap();
/// Whole sentences one after another, without the empty ones.
std::string paragraph(std::initializer_list<std::string_view> sentences);

/// "512 MiB", rounded up so that a budget of that size is enough.
std::string byteSize(std::uint64_t bytes);

/// A mask in binary, with bit 0 at the right.
std::string binary(std::uint64_t mask, int digits);

std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t");

/// An error's message, capitalized and with a full stop.
std::string sentence(std::string message);

/// A user's text in quotes, shortened and without control characters, for an error message.
std::string excerpt(std::string_view text);

} // namespace caniwin
