#pragma once

#include "core/grade/run/confinement.h"

#if defined(Q_OS_LINUX)

#include <linux/filter.h>

#include <vector>

namespace caniwin {

/// Stands in a filter for the process's own id, which is not known before the fork.
inline constexpr std::uint32_t ownProcessInFilter = 0x7E57'C0DE;

/// A seccomp program that allows only what computing needs. Empty if it cannot be made.
const std::vector<sock_filter>& callFilter(Forks forks);

} // namespace caniwin

#endif
