#pragma once

#include "core/io/text.h"

#include <benchmark/benchmark.h>

#include <fstream>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace caniwin::bench {

/// Adds the counter "MiB" to a benchmark: how far resident memory rose while this lived. Only Linux
/// can reset the peak, so elsewhere it adds nothing.
class PeakMemory {
public:
    explicit PeakMemory(benchmark::State& state) : state_(state) {
#if defined(__GLIBC__)
        malloc_trim(0);
#endif
        std::ofstream("/proc/self/clear_refs") << "5";
        idleKiB_ = statusKiB("VmRSS:");
    }
    PeakMemory(const PeakMemory&) = delete;
    PeakMemory& operator=(const PeakMemory&) = delete;
    ~PeakMemory() {
        if (idleKiB_ > 0)
            state_.counters["MiB"] = (statusKiB("VmHWM:") - idleKiB_) / 1024;
    }

private:
    static double statusKiB(const std::string& field) {
        std::ifstream status("/proc/self/status");
        double kibibytes = 0;
        for (std::string word; status >> word;)
            if (word == field)
                status >> kibibytes;
        return kibibytes;
    }

    benchmark::State& state_;
    double idleKiB_ = 0;
};

} // namespace caniwin::bench
