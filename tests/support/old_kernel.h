#pragma once

#include <QtGlobal>

#if defined(Q_OS_LINUX)
#include <cerrno>
#include <stdexcept>

#include <seccomp.h>
#endif

namespace caniwin::test {

/// From now on this thread, and all that it starts, has a kernel with no Landlock.
inline void loseLandlock() {
#if defined(Q_OS_LINUX)
    constexpr int createRuleset = 444;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    const bool isLoaded = seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), createRuleset, 0) == 0 &&
                          seccomp_load(filter) == 0;
    seccomp_release(filter);
    if (!isLoaded)
        throw std::runtime_error("cannot load a filter");
#endif
}

} // namespace caniwin::test
