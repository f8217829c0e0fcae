#pragma once

#include <QByteArrayView>
#include <QString>

#include <cstdint>

namespace caniwin {

/// What becomes of bytes that are not valid in the file's encoding.
enum class BadBytes : std::uint8_t {
    Refuse,  ///< Where they would spoil a user's text: a LineError says to save as UTF-8.
    Replace, ///< With U+FFFD.
};

/// The one place where a user's file becomes text: UTF-8, or UTF-16 or UTF-32 if Qt finds it so.
/// Throws a LineError for those two if they are cut off within a character.
QString textOfFile(QByteArrayView bytes, BadBytes badBytes);

} // namespace caniwin
