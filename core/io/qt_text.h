#pragma once

#include <QString>

#include <string_view>

namespace caniwin {

/// The project's std::strings are UTF-8.
inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline QString capitalized(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace caniwin
