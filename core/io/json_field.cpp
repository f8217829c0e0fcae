#include "core/io/json_field.h"

#include "core/io/file_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace caniwin {

JsonField JsonField::parse(const QByteArray& json) {
    const QByteArray utf8 = textOfFile(json, BadBytes::Refuse).toUtf8();
    if (utf8.trimmed().isEmpty())
        throw InputError(translate("Files", "it is empty"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(phrase(translate("Files", "line %1 is not valid JSON (%2)"),
                                utf8.left(error.offset).count('\n') + 1, error.errorString()));
    if (!document.isObject())
        throw InputError(translate("Files", "it does not hold a JSON object"));
    return {document.object(), {}};
}

void JsonField::require(bool isRightKind, const char* message, Range bounds) const {
    if (*this && !isRightKind)
        throw InputError(phrase(translate("Files", message), path_, grouped(bounds.first),
                                grouped(bounds.last)));
}

JsonField JsonField::operator[](const char* key) const {
    require(value_.isObject(), translatable("Files", "%1 must be an object"));
    return {value_[QLatin1String(key)], concat(path_, path_.isEmpty() ? "" : ".", key)};
}

std::vector<JsonField> JsonField::items() const {
    require(value_.isArray(), translatable("Files", "%1 must be a list"));
    std::vector<JsonField> items;
    for (const QJsonArray array = value_.toArray(); const auto& item : array)
        items.push_back({item, concat(path_, "[", items.size(), "]")});
    return items;
}

int JsonField::integer(Range allowed) const {
    if (!*this)
        throw InputError(phrase(translate("Files", "%1 is missing"), path_));
    const double number = value_.toDouble();
    require(value_.isDouble() && std::floor(number) == number && number >= allowed.first &&
                number <= allowed.last,
            translatable("Files", "%1 must be a whole number from %2 to %3"), allowed);
    return static_cast<int>(number);
}

std::vector<int> JsonField::integers(Range allowed) const {
    std::vector<int> numbers;
    for (const JsonField& item : items())
        numbers.push_back(item.integer(allowed));
    return numbers;
}

std::pair<int, int> JsonField::pair(Range first, Range second) const {
    const std::vector<JsonField> both = items();
    if (both.size() != 2)
        throw InputError(phrase(translate("Files", "%1 must be a list of two numbers"), path_));
    return {both[0].integer(first), both[1].integer(second)};
}

Cell JsonField::cell() const {
    const auto [max, total] = pair(anyMax, anyTotal);
    return {max, total};
}

MapRange JsonField::mapRange() const {
    return {(*this)["max"].range(anyMax), (*this)["total"].range(anyTotal)};
}

bool JsonField::flag() const {
    require(value_.isBool(), translatable("Files", "%1 must be true or false"));
    return value_.toBool();
}

QString JsonField::text() const {
    require(value_.isString(), translatable("Files", "%1 must be text"));
    return value_.toString();
}

double JsonField::number(int least, int most) const {
    require(value_.isDouble() && value_.toDouble() >= least && value_.toDouble() <= most,
            translatable("Files", "%1 must be a number from %2 to %3"), {least, most});
    return value_.toDouble();
}

Range JsonField::range(Range allowed) const {
    const auto [first, last] = pair(allowed, allowed);
    return {first, last};
}

} // namespace caniwin
