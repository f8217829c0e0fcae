#pragma once

#include <QByteArray>

#include <string>

namespace caniwin::cases {

/// UTF-8 with "\n" between lines, and with look-alikes of spaces, digits, minus signs and quotes
/// made plain. Throws an InputError for what is not text.
std::string decoded(const QByteArray& bytes);

} // namespace caniwin::cases
