#include "core/base/machine.h"

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

#if defined(_WIN32)
#define NOMINMAX 1
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#if defined(__linux__)
#include <sched.h>
#endif

namespace caniwin {
namespace {

std::uint64_t measureUsableMemory() {
#if defined(_WIN32)
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof(status);
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
#else
    auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
    return std::min(bytes,
                    controlGroupMemoryCap("/proc/self/cgroup", "/sys/fs/cgroup").value_or(bytes));
#endif
}

} // namespace

std::optional<std::uint64_t> controlGroupMemoryCap(const std::filesystem::path& membership,
                                                   const std::filesystem::path& mount) {
    std::optional<std::uint64_t> tightest;
    std::ifstream groups(membership);
    // Each line is "id:controllers:path"; version 2 names no controllers.
    for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                            std::getline(groups, controllers, ':') &&
                                            std::getline(groups, path);) {
        const bool isVersion2 = controllers.empty();
        if (!isVersion2 && controllers.find("memory") == std::string::npos)
            continue;
        const auto root = isVersion2 ? mount : mount / "memory";
        for (auto group = std::filesystem::path(path).relative_path();;
             group = group.parent_path()) {
            std::ifstream file(root / group /
                               (isVersion2 ? "memory.max" : "memory.limit_in_bytes"));
            if (std::uint64_t cap = 0; file >> cap)
                tightest = std::min(cap, tightest.value_or(cap));
            if (group.empty())
                break;
        }
    }
    return tightest;
}

int usableCores() {
#if defined(__linux__)
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

std::uint64_t usableMemory() {
    static const std::uint64_t bytes = measureUsableMemory();
    return bytes;
}

} // namespace caniwin
