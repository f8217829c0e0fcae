#pragma once

#include <functional>

namespace caniwin {

/// Runs `work(index)` on this thread (index 0) and on up to `threads - 1` others, then rethrows the
/// first exception. The system may grant fewer threads, so work must be claimed, not assigned.
void runOnThreads(int threads, const std::function<void(int)>& work);

} // namespace caniwin
