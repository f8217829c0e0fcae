#pragma once

#include "core/io/text.h"

#include <chrono>
#include <cmath>

namespace caniwin {

/// "about 20 seconds left", from the pace so far. Empty while it is too early to tell.
inline QString timeLeft(double shareDone, std::chrono::duration<double> elapsed) {
    if (shareDone < 1e-6 || elapsed.count() < 0.3)
        return {};
    const double seconds = elapsed.count() * (1 - shareDone) / shareDone;
    const int unit = seconds < 90 ? 1 : seconds < 5400 ? 60 : 3600;
    const std::int64_t count = std::max(1LL, std::llround(seconds / unit));
    return unit == 1 ? translate("Progress", "about %n seconds left", "about %n second left", count)
           : unit == 60
               ? translate("Progress", "about %n minutes left", "about %n minute left", count)
               : translate("Progress", "about %n hours left", "about %n hour left", count);
}

} // namespace caniwin
