#pragma once

#include "core/base/text.h"

#include <QStringList>

#include <string_view>

namespace caniwin {

/// The project's std::strings are UTF-8.
inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// phrase() for a message from tr(). Unlike a chain of arg(), it never reads a value as a pattern.
template <class... Values>
QString filled(const QString& pattern, const Values&... values) {
    const auto plain = [](const auto& value) {
        if constexpr (std::is_same_v<std::decay_t<decltype(value)>, QString>)
            return value.toStdString();
        else
            return concat(value);
    };
    return qs(phrase(pattern.toStdString(), plain(values)...));
}

/// paragraph() for a list.
inline QString paragraphOf(QStringList sentences) {
    sentences.removeAll({});
    return sentences.join(qs(sentenceGap()));
}

/// What a Chinese or Japanese keyboard types for ASCII, as ASCII. Every character keeps its place.
inline QString halfWidth(QString text) {
    constexpr char16_t offset = u'！' - u'!';
    for (QChar& letter : text)
        if (letter >= u'！' && letter <= u'～')
            letter = QChar(letter.unicode() - offset);
        else if (const qsizetype at = QStringView(u"\u3000、《》").indexOf(letter); at >= 0)
            letter = u" ,<>"[at];
    return text;
}

inline QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace caniwin
