#include "core/base/plain_text.h"

#include <atomic>
#include <cmath>

namespace caniwin::plain {
namespace {

std::atomic<const Wording*> chosenWording = nullptr;

std::string lookUp(const char* context, const char* english, const char* note, int count) {
    const Wording* wording = chosenWording;
    return wording != nullptr ? wording->message(context, english, note, count) : std::string();
}

} // namespace

void setWording(const Wording* wording) {
    chosenWording = wording;
}

std::string translate(const char* context, const char* english, const char* note) {
    const std::string found = lookUp(context, english, note, -1);
    return found.empty() ? std::string(english) : found;
}

std::string translate(const char* context, const char* plural, const char* singular,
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

std::string byteSize(std::uint64_t bytes) {
    if (const auto count = static_cast<std::int64_t>(bytes); bytes < 1024)
        return translate("Text", "%n bytes", "%n byte", count);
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

} // namespace caniwin::plain
