#pragma once

#include "core/grade/process.h"
#include "core/grade/report.h"

namespace caniwin {

struct BatchResult {
    /// For every case, or for those before the fault.
    std::vector<bool> answers;
    Seconds time{};
    std::optional<Fault> fault;
};

/// Gives the program these cases in the judge format. If it fails, it gets them again one at a
/// time, to find the case that causes it: its output alone cannot tell, as most is buffered.
BatchResult runBatch(const Program& program, std::span<const Cell> cells, Seconds timeLimit,
                     const Monitor& monitor = {});

} // namespace caniwin
