#include "core/base/text.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

namespace caniwin {
namespace {

std::atomic<const Wording*> chosenWording = nullptr;

std::string lookUp(std::string_view context, std::string_view english, const char* note,
                   int count) {
    const Wording* wording = chosenWording;
    return wording != nullptr ? wording->message(context, english, note, count) : std::string();
}

} // namespace

void setWording(const Wording* wording) {
    chosenWording = wording;
}

std::string translate(std::string_view context, std::string_view english, const char* note) {
    const std::string found = lookUp(context, english, note, -1);
    return found.empty() ? std::string(english) : found;
}

std::string translate(std::string_view context, std::string_view plural, const char* singular,
                      std::int64_t count) {
    // Qt counts in an int, and a large number's plural form goes by its last digits.
    constexpr std::int64_t million = 1'000'000;
    const std::int64_t size = std::abs(count);
    std::string text = lookUp(context, plural, singular,
                              static_cast<int>(size < million ? size : million + size % million));
    if (text.empty())
        text = count == 1 ? singular : plural;
    for (auto at = text.find("%n"); at != std::string::npos; at = text.find("%n", at))
        text.replace(at, 2, grouped(count));
    return text;
}

std::string withPlaceholdersFilled(std::string_view pattern, std::span<const std::string> values) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : ' ';
        if (const auto index = static_cast<std::size_t>(next - '1');
            pattern[at] == '%' && index < values.size()) {
            text += values[index];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string grouped(std::int64_t number) {
    if (const Wording* wording = chosenWording)
        return wording->number(number);
    std::string text = std::to_string(number);
    const std::size_t signWidth = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > signWidth + 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

std::string joined(std::span<const int> numbers, std::string_view separator) {
    std::string text;
    for (const int number : numbers) {
        if (!text.empty())
            text += separator;
        text += std::to_string(number);
    }
    return text;
}

std::string withCommas(std::span<const std::string> items) {
    std::string text;
    for (const std::string& item : items)
        text += text.empty() ? item : translate("Text", ", ", "between the items of a list") + item;
    return text;
}

std::string listed(std::span<const std::string> items, Conjunction conjunction) {
    if (items.size() < 2)
        return items.empty() ? std::string() : items.front();
    return phrase(conjunction == Conjunction::And
                      ? translate("Text", "%1 and %2", "%2 is the last item of a list")
                      : translate("Text", "%1 or %2", "%2 is the last item of a list"),
                  withCommas(items.first(items.size() - 1)), items.back());
}

std::string listed(std::span<const int> numbers, Conjunction conjunction) {
    std::vector<std::string> items(numbers.size());
    std::ranges::transform(numbers, items.begin(), concat<int>);
    return listed(items, conjunction);
}

std::string sentenceGap() {
    // An empty translation would count as none.
    return phrase(translate("Text", "%1 %2", "one sentence after another"), "", "");
}

std::string paragraph(std::initializer_list<std::string_view> sentences) {
    std::string text;
    for (const std::string_view next : sentences)
        if (!next.empty())
            text += concat(text.empty() ? "" : sentenceGap(), next);
    return text;
}

std::string byteSize(std::uint64_t bytes) {
    if (bytes < 1024)
        return translate("Text", "%n bytes", "%n byte", bytes);
    constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 1024; ++unit)
        amount /= 1024;
    const auto tenths = static_cast<int>(std::ceil(amount * 10));
    if (tenths >= 100 || tenths % 10 == 0)
        return concat((tenths + 9) / 10, " ", units.at(unit));
    return concat(tenths / 10, ".", tenths % 10, " ", units.at(unit));
}

std::string binary(std::uint64_t mask, int digits) {
    std::string text;
    for (int bit = digits - 1; bit >= 0; --bit)
        text += ((mask >> bit) & 1) != 0 ? '1' : '0';
    return text;
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string sentence(std::string message) {
    if (!message.empty() && message.front() >= 'a' && message.front() <= 'z')
        message.front() = static_cast<char>(message.front() - 'a' + 'A');
    const std::string stop = translate("Text", ".", "ends a sentence");
    return message.ends_with('.') || message.ends_with(stop) ? message : message + stop;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool continuesUtf8 = (byte & 0xC0) == 0x80;
        if (shown.size() >= (continuesUtf8 ? longest + 3 : longest)) {
            shown += "…";
            break;
        }
        shown += byte < 0x20 || byte == 0x7F ? ' ' : character;
    }
    return phrase(translate("Text", "\"%1\"", "quotes what the user typed"), shown);
}

} // namespace caniwin
