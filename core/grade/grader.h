#pragma once

#include "core/grade/process.h"
#include "core/grade/report.h"
#include "core/io/cases/cases.h"
#include "core/solver/options.h"

namespace caniwin {

inline constexpr std::size_t casesInBatch = 50;

struct GradeJob {
    Program program;
    MapRange range;
    /// For each batch. Empty means usualTimeLimit().
    std::optional<Seconds> timeLimit;
    SolveOptions solving;
    /// Called many times a second, with the share done and a few words on the work.
    std::function<void(double, const std::string&)> onProgress;
};

/// Ample for correct Python, whose time doubles with each max.
Seconds usualTimeLimit(int max);

/// From small max to large, until the first fault. Once the program is running, cancelling gives a
/// report of what was checked.
GradeReport gradeProgram(const GradeJob& job, const Monitor& monitor = {});

/// There must be cases, and each must have an answer.
GradeReport gradeAnswers(const std::vector<Case>& cases, const SolveOptions& options = {},
                         const Monitor& monitor = {});

} // namespace caniwin
