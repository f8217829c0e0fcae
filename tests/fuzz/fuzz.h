#pragma once

#include "core/base/errors.h"

#include <QByteArray>

#include <cstdint>
#include <cstdlib>
#include <optional>

namespace caniwin::fuzz {

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

inline void require(bool holds) {
    if (!holds)
        std::abort();
}

/// Empty if the reader refuses with an Error. Any other exception is a finding.
template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace caniwin::fuzz
