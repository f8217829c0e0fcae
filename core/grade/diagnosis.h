#pragma once

#include "core/base/monitor.h"
#include "core/grade/report.h"
#include "core/solver/options.h"

namespace caniwin {

/// Fills in what can be learned of a report's failures by running the solution again: where it
/// crashes, and its first wrong call. Returns the mistakes that this rules out. With no source
/// nothing is run.
std::set<Mistake> investigate(GradeReport& report, const WrappedSource* source,
                              std::span<const Sitting> sittings, const SolveOptions& options,
                              const Monitor& monitor);

/// Says why the smallest wrong answers are wrong, and what mistakes give these answers.
void explain(GradeReport& report, std::span<const Sitting> sittings, const SolveOptions& options,
             const Monitor& monitor, const std::set<Mistake>& ruledOut);

} // namespace caniwin
