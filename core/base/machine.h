#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace caniwin {

/// The cores that this process may run on.
int usableCores();

/// The least of the machine's memory, the container's cap and the `ulimit` caps, in bytes.
std::uint64_t usableMemory();

/// The tightest cap on the control groups, version 1 or 2, listed in `membership` (the format of
/// /proc/self/cgroup) and on their ancestors under `mount`.
std::optional<std::uint64_t> controlGroupMemoryCap(const std::filesystem::path& membership,
                                                   const std::filesystem::path& mount);

} // namespace caniwin
