#pragma once

#include "core/game/text.h"

#include <chrono>
#include <cmath>

namespace caniwin {

/// "about 20 seconds left", from the pace so far. Empty while it is too early to tell.
inline std::string timeLeft(double shareDone, std::chrono::duration<double> elapsed) {
    if (shareDone < 1e-6 || elapsed.count() < 0.3)
        return {};
    const double seconds = elapsed.count() * (1 - shareDone) / shareDone;
    const auto [unit, name] = seconds < 90     ? std::pair(1, "second")
                              : seconds < 5400 ? std::pair(60, "minute")
                                               : std::pair(3600, "hour");
    return concat("about ", counted(std::max(1LL, std::llround(seconds / unit)), name), " left");
}

} // namespace caniwin
