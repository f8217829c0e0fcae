#pragma once

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/plain_text.h"

#include <QRegularExpression>
#include <QStringList>

namespace caniwin {

/// Joins text, UTF-8 and whole numbers: concat("max is ", 20).
template <class... Parts>
QString concat(const Parts&... parts) {
    QString text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part>)
            text += QString::number(part);
        else if constexpr (std::is_convertible_v<const Part&, std::string_view> &&
                           !std::is_same_v<Part, QByteArray>)
            text += QString::fromUtf8(QByteArrayView(std::string_view(part)));
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

/// A message in the chosen language, or else as it is. Qt Linguist collects every call whose
/// arguments are literals. The note is for the translator.
QString translate(const char* context, const char* english, const char* note = nullptr);
/// The same with a count: translate("Game", "%n picks", "%n pick", count). Carrying both English
/// forms, it needs no catalogue. %n is grouped. lupdate cannot read past a cast, so none is needed.
template <class Count>
QString translate(const char* context, const char* plural, const char* singular, Count count) {
    return concat(plain::translate(context, plural, singular, static_cast<std::int64_t>(count)));
}

/// Fills in a whole message: phrase(translate("Files", "line %1 is not %2"), 3, "JSON"). The
/// placeholders are %1 to %9. Unlike a chain of arg(), it never reads a value as a pattern.
template <class... Values>
QString phrase(const QString& pattern, const Values&... values) {
    return concat(plain::phrase(pattern.toStdString(), concat(values).toStdString()...));
}

/// "1,000,000".
QString grouped(std::int64_t number);
/// "512 MiB", rounded up so that a budget of that size is enough.
QString byteSize(std::uint64_t bytes);
/// A mask in binary, with bit 0 at the right.
QString binary(std::uint64_t mask, int digits);

QString joined(std::span<const int> numbers, const QString& separator);
/// "a, b, c", with no word before the last.
QString withCommas(const QStringList& items);

enum class Conjunction : std::uint8_t { And, Or };

/// "1, 2 and 5".
QString listed(const QStringList& items, Conjunction conjunction = Conjunction::And);
QString listed(std::span<const int> numbers, Conjunction conjunction = Conjunction::And);

/// A space, in a language that has one between sentences.
QString sentenceGap();
/// Whole sentences one after another, without the empty ones.
QString paragraph(QStringList sentences);
/// An error's message, capitalized and with a full stop.
QString sentence(QString message);
QString capitalized(const QString& text);

/// A user's text in quotes, shortened and without control characters, for an error message.
QString excerpt(const QString& text);

/// With each match replaced by what `by` makes of it.
QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const QRegularExpressionMatch&)>& by);

/// What a Chinese or Japanese keyboard types for ASCII, as ASCII. Every character keeps its place.
QString halfWidth(QString text);

/// Of a table whose rows each have a `name`.
QString allNames(const auto& table, const QString& separator) {
    QStringList names;
    for (const auto& row : table)
        names << row.name;
    return names.join(separator);
}

template <class Enum>
QString allNames(const QString& separator = ", ") {
    return allNames(namesOf(Enum{}), separator);
}

/// Throws an InputError that lists the choices; `what` names the option or field.
auto rowNamed(const auto& table, const QString& name, const QString& what) {
    for (const auto& row : table)
        if (row.name == name)
            return row;
    throw InputError(
        phrase(translate("Text", "%1 must be one of %2, not %3", "%1 names an option or a field"),
               what, allNames(table, ", "), excerpt(name)));
}

template <class Enum>
Enum parseName(const QString& name, const QString& what) {
    return rowNamed(namesOf(Enum{}), name, what).value;
}

} // namespace caniwin
