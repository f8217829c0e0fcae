#pragma once

#include "core/base/errors.h"

#include <atomic>
#include <functional>

namespace caniwin {

/// How a caller follows long work and stops it. The default does neither.
struct Monitor {
    /// May be set from any thread, or from a signal handler.
    const std::atomic<bool>* cancelFlag = nullptr;
    /// Takes the share done, from 0 to 1. Called often, from any solver thread but never from
    /// two at once.
    std::function<void(double)> onProgress;

    bool isCancelled() const {
        return cancelFlag != nullptr && cancelFlag->load(std::memory_order_relaxed);
    }

    void throwIfCancelled() const {
        if (isCancelled())
            throw Cancelled();
    }

    void report(double share) const {
        if (onProgress)
            onProgress(share);
    }

    /// For a step that makes up `width` of the work, from `start`. It must not outlive this.
    Monitor part(double start, double width) const {
        return {cancelFlag, [=, this](double share) { report(start + share * width); }};
    }

    Monitor withoutProgress() const { return {cancelFlag, {}}; }
};

} // namespace caniwin
