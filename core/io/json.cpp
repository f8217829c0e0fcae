#include "core/io/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caniwin {

namespace {

/// Stands where a space may go. In a JSON string it would be escaped.
constexpr auto jsonGap = "\x01";

} // namespace

Json::Json(const QByteArray& utf8) {
    const auto isPlain = [](char letter) {
        return letter >= ' ' && letter != '"' && letter != '\\' && letter != '\x7F';
    };
    text_ = std::ranges::all_of(utf8, isPlain) ? '"' + utf8 + '"'
                                               : QJsonDocument(QJsonArray{QString(utf8)})
                                                     .toJson(QJsonDocument::Compact)
                                                     .mid(1)
                                                     .chopped(1);
}

Json::Json(QByteArrayView brackets, const std::vector<Json>& items, Flow flow) {
    const bool hasLines = flow == Flow::LineEach;
    text_ = hasLines ? "\n" : "";
    for (const Json& item : items) {
        text_ += item.text_;
        if (&item != &items.back())
            text_.append(',').append(hasLines ? "\n" : jsonGap);
    }
    text_.replace('\n', "\n  ")
        .prepend(brackets.front())
        .append(hasLines ? "\n" : "")
        .append(brackets.back());
}

Json Json::object(const std::vector<std::pair<const char*, Json>>& members, Flow flow) {
    std::vector<Json> items;
    for (const auto& [key, value] : members)
        if (!value.text_.isEmpty())
            items.emplace_back(key).text_.append(':').append(jsonGap).append(value.text_);
    return {"{}", items, flow};
}

QByteArray Json::text(QByteArrayView afterPunctuation) const {
    return QByteArray(text_ + '\n').replace(QByteArrayView(jsonGap), afterPunctuation);
}

Json Json::decimal(double number) {
    Json json;
    json.text_ = QByteArray::number(number);
    return json;
}

} // namespace caniwin
