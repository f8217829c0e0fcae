#pragma once

#include "core/grade/run/call_filter.h"

#if defined(Q_OS_LINUX)

#include <chrono>

namespace caniwin {

/// All that a child needs to confine itself, made before the fork.
class Sandbox {
public:
    /// The kernel ends it after `processorTime`, should the grader be held up.
    Sandbox(const Confinement& confinement, std::chrono::seconds processorTime);

    /// Safe between fork and exec. After a failure nothing may be run.
    [[nodiscard]] bool enter() noexcept;

    static bool isInKernel();

private:
    struct Grant {
        QByteArray path;
        std::uint64_t rights = 0;
    };

    bool restrictFiles() const noexcept;
    bool restrictResources() const noexcept;
    bool restrictCalls() noexcept;

    std::vector<Grant> grants_;
    std::vector<sock_filter> filter_;
    std::uint64_t memoryCap_;
    std::uint64_t seconds_;
};

} // namespace caniwin

#endif
