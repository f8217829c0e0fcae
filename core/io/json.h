#pragma once

#include "core/game/game_map.h"
#include "core/io/text.h"

#include <optional>
#include <ranges>
#include <vector>

namespace caniwin {

/// A value, written as JSON. QJsonDocument would sort the keys and give every number a line.
class Json {
public:
    enum class Flow : std::uint8_t { OneLine, LineEach };

    /// No value: an object leaves such a member out.
    Json() = default;
    Json(const char* utf8) : Json(QByteArray(utf8)) {}
    Json(const QString& text) : Json(text.toUtf8()) {}
    Json(std::same_as<bool> auto flag) : text_(flag ? "true" : "false") {}
    template <std::integral Number>
        requires(!std::same_as<Number, bool>)
    Json(Number number) : text_(QByteArray::number(number)) {}
    /// To eight digits. It must be finite.
    Json(std::same_as<double> auto number) : text_(QByteArray::number(number, 'g', 8)) {}
    template <class Enum>
        requires std::is_enum_v<Enum>
    Json(Enum value) : Json(nameOf(value)) {}
    template <class Value>
    Json(const std::optional<Value>& value) : text_(value ? Json(*value).text_ : "null") {}
    /// These are as JsonField reads them.
    Json(Cell cell) : Json(std::vector{cell.max, cell.total}) {}
    Json(Range range) : Json(std::vector{range.first, range.last}) {}
    Json(const MapRange& range) : Json(object({{"max", range.maxes}, {"total", range.totals}})) {}
    template <std::ranges::range Items>
        requires(!std::convertible_to<Items, QString>)
    Json(const Items& items, Flow flow = Flow::OneLine)
        : Json("[]", {items.begin(), items.end()}, flow) {}

    static Json object(const std::vector<std::pair<const char*, Json>>& members,
                       Flow flow = Flow::OneLine);

    static Json decimal(double number);

    Json onlyIf(bool isWanted) const { return isWanted ? *this : Json(); }
    /// With a line end.
    QByteArray text(QByteArrayView afterPunctuation = " ") const;

private:
    explicit Json(const QByteArray& utf8);
    Json(QByteArrayView brackets, const std::vector<Json>& items, Flow flow);

    QByteArray text_;
};

} // namespace caniwin
